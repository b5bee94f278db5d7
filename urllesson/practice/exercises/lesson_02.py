"""The state machine."""

import re
from random import Random

from ...parser import URLError, parse, trace
from ..kinds import Exercise, Find, Predict, Write
from ..random_text import word

FLAWED = [
    "HTTPS://example.com:443",
    r"https:\\example.com\menu",
    "https://example.com:80a/",
    "https://example.com/?q=green tea",
]


def outcome(text: str) -> str:
    record = trace(text)
    return "refused" if record.result is None else "forgiven" if record.errors else "valid"


def readers(text: str, position: int) -> list[str]:
    return [step.state for step in trace(text).steps if step.pointer == position]


def route(text: str) -> list[str]:
    return [run[0].state for run in trace(text).runs()]


def skipped_authority(text: str) -> str | None:
    states = route(text)
    if "path or authority" in states and "authority" not in states:
        return None
    return f"Its states are: {', '.join(states)}."


def is_shop(text: str) -> bool:
    return re.match(r"https://([^/]*@)?shop\.example(/|$)", text) is not None


def fooled_pattern(text: str) -> str | None:
    if not is_shop(text):
        return "`is_shop` says `False` for it."
    host = parse(text).host
    return None if host == "evil.example" else f"`is_shop` accepts it, but its host is `{host}`."


def scheme_by(pattern: str, text: str) -> str | None:
    match = re.match(f"({pattern}):", text)
    return match[1].lower() if match else None


def scheme_of(text: str) -> str | None:
    return scheme_by("[A-Za-z][A-Za-z0-9+.-]*", text)


def link_text(random: Random) -> str:
    start = random.choice("aaabbB3+/é") + word(random, "abbB3+-./? é", 3)
    return start + random.choice(["", ":", ":", "://"]) + word(random, "a:/", 2)


def database_address(random: Random) -> str:
    password, host = "p" + word(random, "w@@:", 3), random.choice(["h", "db", "db.test"])
    port, path = random.choice(["", ":3306"]), word(random, "ab@:", 3)
    return f"mysql://{random.choice(['u', 'app', 'a@b'])}:{password}@{host}{port}/{path}"


def password_and_host(text: str) -> tuple[str, str | None]:
    url = parse(text)
    return url.password.replace("%40", "@").replace("%3A", ":"), url.host


def captured(pattern: str, text: str) -> tuple[str, ...] | None:
    match = re.match(f"mysql://{pattern}", text)
    return match.groups() if match else None


def careless_link(random: Random) -> str:
    slashes = random.choice(["//", "//", "//", word(random, "/\\", 3)])
    user = random.choice(["", "", word(random, "u:@", 3) + "@"])
    host = random.choice(["a", "a", "b", "shop", "shop", ""])
    port = random.choice(["", "", "", "", "", ":", ":80", ":65535", ":65536", ":8x", ":8:8"])
    tail = random.choice(["", random.choice("/\\?#") + word(random, "c@@:/", 3)])
    return f"https:{slashes}{user}{host}{port}{tail}"


def browser_host(text: str) -> str | None:
    try:
        return parse(text).host
    except URLError:
        return "refused"


def host_by_hand(
    text: str,
    slashes: str = r"[/\\]*",
    ends: str = r"/\\?#",
    userinfo: str = ".*@",
    port: str = r"\d*",
    highest: int = 65535,
) -> str:
    """The browser's steps, as patterns. A belief changes one of them."""
    match = re.match(f"https:{slashes}([^{ends}]*)", text)
    host, colon, number = re.sub(f"^{userinfo}", "", match[1] if match else "").partition(":")
    bad_port = colon and not re.fullmatch(port, number)
    return (
        "refused" if not host or bad_port or (number.isdigit() and int(number) > highest) else host
    )


EXERCISES: dict[str, Exercise] = {
    "02-outcomes": Predict(
        key=lambda: [outcome(text) for text in FLAWED],
        beliefs={
            "Not every flaw is a failure. Where the meaning is clear, the parser notes a "
            "validation error and carries on.": ["valid", "refused", "refused", "refused"],
            "A URL can be valid and still be respelled. Capitals and a default port are no "
            "flaws.": ["forgiven", "forgiven", "refused", "forgiven"],
            "The parser does not guess at a port. Anything but digits there is a failure.": (
                ["valid", "forgiven", "forgiven", "forgiven"]
            ),
            "A URL that parses need not be valid. A raw space is a validation error, even where "
            "it can be escaped.": ["valid", "forgiven", "refused", "valid"],
            "In a special URL a backslash is a flaw, but it is read as a slash.": (
                ["valid", "refused", "refused", "forgiven"]
            ),
        },
        hints=[
            "Ask of each: does it break a rule? If so, is it still clear what was meant?",
            "One is valid, and one is refused. A different spelling in `href` is not a flaw.",
        ],
    ),
    "02-readers": Predict(
        key=lambda: readers("https://shop.example:81/tea", len("https://shop.example:81")),
        beliefs={
            "That is a single pass. The authority state runs ahead to the slash in search of an "
            "`@`, and then rewinds.": ["port", "path start"],
            "An earlier state reads ahead to this slash, in search of an `@`. And another state "
            "comes between the port and the path.": ["port", "path"],
            "The path state begins after this slash. Another state uses it up first.": (
                ["authority", "port", "path"]
            ),
            "The host state stops at the colon and hands over, so it never gets this far.": (
                ["authority", "host", "port", "path start"]
            ),
            "That is the route with no port. Here the host state hands over at the colon.": (
                ["authority", "host", "path start"]
            ),
            "The port state only peeks at the slash. It rewinds by 1, so another state reads it "
            "too.": ["authority", "port"],
            "The path start state uses the slash up, so the path state begins after it.": (
                ["authority", "port", "path start", "path"]
            ),
        },
        hints=[
            "How does the authority state learn that no `@` is coming? What does it do then?",
            "After the rewind, which state is running when the pointer gets back to the slash?",
            "There are three. The second one rewinds by 1, and the third uses the slash up.",
        ],
    ),
    "02-other-road": Find(
        miss=skipped_authority,
        beliefs={
            "A special scheme takes a route of its own, which has no such choice.": (
                lambda text: "special authority slashes" in route(text) or "file" in route(text)
            ),
            "A second slash announces an authority, even an empty one.": (
                lambda text: {"path or authority", "authority"} <= set(route(text))
            ),
            "With no slash after the colon, the rest is an opaque path, and there is nothing to "
            "decide.": lambda text: "opaque path" in route(text),
            "With no base, the parser needs a scheme before it can go anywhere.": (
                lambda text: "no scheme" in route(text)
            ),
        },
        hints=[
            "Step through `ssh://host/a`. What has been read when the machine enters that state?",
            "Keep a scheme that is not special, and change the number of slashes after it.",
        ],
    ),
    "02-fool-the-pattern": Find(
        miss=fooled_pattern,
        beliefs={
            "A slash does end the authority, but the pattern knows that too. What else ends it?": (
                lambda text: not is_shop(text) and re.match(r"https://[^/]+/.*@shop", text)
            ),
            "Both agree that what stands before this `@` is userinfo. The browser's authority has "
            "to end before the `@`.": lambda text: is_shop(text) and "@" in text,
            "The pattern checks what follows `shop.example`, so this `@` cannot come after it.": (
                lambda text: re.match(r"https://shop\.example[^/]*@", text)
            ),
        },
        hints=[
            "`[^/]*@` takes all up to an `@` for userinfo, unless a slash comes first.",
            "Which characters end the authority for a browser? Put one between the two hosts.",
        ],
    ),
    "02-scheme": Write(
        rule=scheme_of,
        cases=["", ":", "a", "a:", "A:", "3:", "é:", "a3:", "a/:", "a::", "a+b:", "a:b:c"],
        generate=link_text,
        beliefs={
            "You take all before the first colon. A character that no scheme can hold means that "
            "there is none.": lambda text: scheme_by("[^:]+", text),
            "You take all before the first colon, even nothing. A scheme begins with a letter.": (
                lambda text: scheme_by("[^:]*", text)
            ),
            "The first character has a state of its own, which accepts only a letter.": (
                lambda text: scheme_by("[A-Za-z0-9+.-]+", text)
            ),
            "After its first letter a scheme may hold digits, `+`, `-` and `.`, as `s3` does.": (
                lambda text: scheme_by("[A-Za-z]+", text)
            ),
            "`isalpha` and `isalnum` accept the letters of every alphabet. A scheme's are only "
            "`a` to `z`.": lambda text: scheme_by(r"[^\W\d][\w+.-]*", text),
            "You wait for `://`. The colon alone ends a scheme, as in `mailto:`.": (
                lambda text: scheme_of(text) if text.partition(":")[2].startswith("//") else None
            ),
            "At the end of input the buffer is no scheme. Only a colon makes it one.": (
                lambda text: scheme_of(text + ":")
            ),
            "You keep the capitals. A scheme is lowercased as it joins the buffer.": (
                lambda text: scheme_of(text) and text.partition(":")[0]
            ),
        },
        hints=[
            'Begin with `buffer = ""`. An empty buffer tells you that you are in the first state.',
            "Each character does one of three things: it joins the buffer, ends the scheme, or "
            "shows that there is none.",
            "If the loop ends, you have met the end of input with no colon. Return `None` there.",
        ],
    ),
    "02-which-at": Write(
        rule=password_and_host,
        cases=["mysql://u:p@h/", "mysql://u:p@w@h/", "mysql://u:p@h/@", "mysql://u:p:w@h/"],
        generate=database_address,
        beliefs={
            "You split at the first `@`. The authority's last one ends the userinfo.": (
                lambda text: captured("[^:]*:([^@]*)@([^:/]*)", text)
            ),
            "You split at the last `@` of the whole URL. Cut the authority out first, since a "
            "path can hold an `@` too.": lambda text: captured("[^:]*:(.*)@([^:/]*)", text),
            "You split the userinfo at its last colon. The first one ends the user name.": (
                lambda text: captured("[^/]*:([^/]*)@([^:/]*)", text)
            ),
            "What follows the `@` is a host and perhaps a port. A colon ends the host.": (
                lambda text: captured("[^:]*:([^/]*)@([^/]*)", text)
            ),
        },
        hints=[
            "Follow the machine's order: find the end of the authority, and only then look inside.",
            '`authority.rpartition("@")` cuts at the last `@`. Each half then has a first colon.',
        ],
    ),
    "02-host": Write(
        rule=browser_host,
        cases=[
            "https:",
            "https:a",
            "https:///a",
            "https://a:",
            "https://u@",
            "https://a?@b",
            "https://a\\@b",
            "https://u@u@a",
            "https://a:-1",
            "https://a:+80",
            "https://a:8_0",
            "https://a:65535",
            "https://a:65536",
        ],
        generate=careless_link,
        beliefs={
            "You expect exactly `//`. After `https:` any number of slashes will do, even none.": (
                lambda text: host_by_hand(text, slashes="//")
            ),
            "In a special URL a backslash ends the authority, as a slash does.": (
                lambda text: host_by_hand(text, ends="/?#")
            ),
            "Backslashes before the authority are skipped, as slashes are.": (
                lambda text: host_by_hand(text, slashes="/*")
            ),
            "You take a backslash for ordinary text. In a special URL it counts as a slash.": (
                lambda text: host_by_hand(text, slashes="/*", ends="/?#")
            ),
            "A `?` or a `#` ends the authority too.": lambda text: host_by_hand(text, ends=r"/\\"),
            "You split at the first `@`. The host begins after the authority's last one.": (
                lambda text: host_by_hand(text, userinfo="[^@]*@")
            ),
            "You refuse an empty port. A colon with nothing after it is allowed.": (
                lambda text: host_by_hand(text, port=r"\d+")
            ),
            "Digits are not enough: the port state also checks the number's size.": (
                lambda text: host_by_hand(text, highest=99999)
            ),
            "`int` accepts signs and underscores, but a port holds only digits.": (
                lambda text: host_by_hand(text, port=r"([+-]?\d+(_\d+)*)?")
            ),
            "You drop the port unread. A bad port makes the whole URL fail.": (
                lambda text: host_by_hand(text, port=".*", highest=99999)
            ),
        },
        hints=[
            "Do one state's job at a time: skip the slashes, collect the authority, drop the "
            "userinfo, cut off the port, check it.",
            "The authority ends at `/`, `\\`, `?`, `#` or the end of input. Look for `@` only "
            "inside it.",
            '`authority.rpartition("@")[2].partition(":")` gives the host, the colon and the port.',
        ],
    ),
}
