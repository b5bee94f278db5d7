"""History."""

import re
from collections.abc import Callable
from random import Random
from urllib.parse import unquote, unquote_to_bytes

from ...parser.references import resolve
from ..kinds import Exercise, Find, Predict, Write
from ..random_text import word

UNRESERVED_MARKS = {1994: "!$'()*+,-._", 1998: "!'()*-._~", 2005: "-._~"}
PAGE = "http://example.com/shop/list?page=1"
ZONED = re.compile(r"(https?://\[[^%\]]*)%25(\w+)(\].*)")

Events = list[tuple[int, str, int]]


def escaped(text: str, marks: str) -> str:
    return "".join(c if c.isalnum() or c in marks else f"%{ord(c):02X}" for c in text)


def meanings(link: str) -> list[str]:
    return [resolve(link, PAGE, standard) for standard in ("rfc1808", "rfc2396", "rfc3986")]


def three_meanings(link: str) -> str | None:
    results = meanings(link)
    if len(set(results)) == 3:
        return None
    return "It leads to `{}` in 1995, `{}` in 1998 and `{}` in 2005.".format(*results)


def old_or_new_text(random: Random) -> str:
    utf8, latin1 = ["%C3%A9", "%c3%bc", "%E2%82%AC", "%EF%BF%BD"], ["%E9", "%FC", "%a3"]
    pieces = ["a", "b", "+", "%20", "%2541", *random.choice([utf8, utf8, latin1, utf8 + latin1])]
    return word(random, pieces, 4, shortest=1)


def decode_either(text: str) -> str:
    data = unquote_to_bytes(text)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def zoned_url(random: Random) -> str:
    address = random.choice(["fe80::1", "fe80::25", "fe80::a:2"])
    zone = random.choice(["eth0", "en1", "2", "5", "25", "Wlan0"])
    host = random.choice([f"[{address}%25{zone}]"] * 3 + [f"[{address}]", "a.test"])
    tail = random.choice(["", "", "a", "5%25", "a%20b", "a%2Fb", "?q=%25eth0", "?h=[fe80::2%25e]"])
    return f"{random.choice(['http', 'https'])}://{host}{random.choice(['', ':8080'])}/{tail}"


def split_zone(url: str) -> tuple[str, str | None]:
    match = ZONED.fullmatch(url)
    return (match[1] + match[3], match[2]) if match else (url, None)


def zone_by(pattern: str) -> Callable[[str], tuple[str, str | None]]:
    """Take out the first match, wherever it is."""

    def split(url: str) -> tuple[str, str | None]:
        match = re.search(pattern, url)
        return (url[: match.start()] + url[match.end() :], match[1]) if match else (url, None)

    return split


def zone_by_position(url: str, bracket: Callable[[int], int]) -> tuple[str, str | None]:
    """Cut from the first "%25" to the "]" that `bracket` finds, wherever they are."""
    if (start := url.find("%25")) < 0:
        return url, None
    end = bracket(start)
    return url[:start] + url[end:], url[start + 3 : end]


def zone_by_partition(url: str) -> tuple[str, str | None]:
    before, found, rest = url.partition("%25")
    zone, _, after = rest.partition("]")
    return (f"{before}]{after}", zone) if found else (url, None)


def rfc_history(random: Random) -> tuple[int, Events]:
    pairs = [(later, earlier) for later in range(2, 7) for earlier in range(1, later)]
    chosen = sorted(random.sample(pairs, random.randint(1, 7)))
    verbs = ["obsoletes", "obsoletes", "updates"]
    events = [(later, random.choice(verbs), earlier) for later, earlier in chosen]
    random.shuffle(events)
    return random.choice([1, 1, 2, 3]), events


def successors(rfc: int, events: Events) -> list[int]:
    return [later for later, verb, earlier in events if verb == "obsoletes" and earlier == rfc]


def standing(rfc: int, events: Events) -> list[int]:
    ends = {end for later in successors(rfc, events) for end in standing(later, events)}
    return sorted(ends) or [rfc]


def every_route(rfc: int, events: Events) -> list[int]:
    ends = [end for later in successors(rfc, events) for end in every_route(later, events)]
    return sorted(ends) or [rfc]


def one_route(rfc: int, events: Events) -> list[int]:
    later = successors(rfc, events)
    return one_route(later[0], events) if later else [rfc]


def path_and_link(random: Random) -> tuple[str, str]:
    folders = random.choices(["a/", "b/"], k=random.randint(0, 2))
    steps = random.choices(["../", "../", "../", "./", "c/", "d../"], k=random.randint(0, 4))
    return "/" + "".join(folders) + random.choice(["", "p"]), "".join(steps) + "x"


def resolved_path(base_path: str, link: str, standard: str = "rfc2396") -> str:
    return resolve(link, "http://h" + base_path, standard).removeprefix("http://h")


def cancels_anything(base_path: str, link: str) -> str:
    stack: list[str] = []
    for segment in base_path.split("/")[1:-1] + link.split("/"):
        if segment == ".." and stack:
            stack.pop()
        elif segment != ".":
            stack.append(segment)
    return "/" + "/".join(stack)


EXERCISES: dict[str, Exercise] = {
    "09-three-spellings": Predict(
        key=lambda: [escaped("~a+b!", marks) for marks in UNRESERVED_MARKS.values()],
        beliefs={
            "The tilde became legal only in 1998.": ["~a+b!", "~a%2Bb!", "~a%2Bb%21"],
            "In 1994 `+` needed no escape.": ["%7Ea%2Bb!", "~a%2Bb!", "~a%2Bb%21"],
            "`+` left the unreserved marks in 1998.": ["%7Ea+b!", "~a+b!", "~a+b%21"],
            "The list did not only grow: `!` left it in 2005.": ["%7Ea+b!", "~a%2Bb!", "~a%2Bb!"],
        },
        hints=[
            "The lesson's table of unreserved marks has a row for each year.",
            "Between 1994 and 1998 one of these marks came and one went. Another went in 2005.",
        ],
    ),
    "09-old-escapes": Write(
        rule=decode_either,
        cases=["a", "+", "%E9", "%C3%A9", "%2541", "%EF%BF%BD", "%C3%A9%E9"],
        generate=old_or_new_text,
        beliefs={
            "`unquote` never fails by default: it puts U+FFFD for bytes that are not UTF-8.": (
                unquote
            ),
            "You take each byte for a character. That is Latin-1. Try UTF-8 first.": (
                lambda text: unquote(text, encoding="latin-1")
            ),
            "`+` means a space only in a form. In a path it is a plus.": (
                lambda text: decode_either(text.replace("+", " "))
            ),
            "U+FFFD can itself be written in UTF-8, so finding one does not prove an error.": (
                lambda text: unquote(text, "latin-1" if "\ufffd" in unquote(text) else "utf-8")
            ),
        },
        hints=[
            "Latin-1 accepts any bytes, so UTF-8 has to be tried first.",
            'Return `data.decode("utf-8")` inside a `try`. Under `except`, use `"latin-1"`.',
        ],
    ),
    "09-three-meanings": Find(
        miss=three_meanings,
        beliefs={
            "At the end of a path, params resolve alike in 1995 and 1998. Put the `;` first.": (
                lambda link: link.find(";") > 0 and meanings(link)[0] == meanings(link)[1]
            ),
            "All three years agree on that link. Start from one whose meaning changed.": (
                lambda link: len(set(meanings(link))) == 1
            ),
            "That link changed only in 1998. Add something that changed in 2005.": (
                lambda link: meanings(link)[1] == meanings(link)[2]
            ),
            "That link changed only in 2005. Add something that changed in 1998.": (
                lambda link: meanings(link)[0] == meanings(link)[1]
            ),
            "On that link 2005 went back to the rule of 1995.": (
                lambda link: meanings(link)[0] == meanings(link)[2]
            ),
        },
        hints=[
            "Put two changes in one link: one from 1998, and one from 2005.",
            "In 1995 all that followed a `;` was params, slashes and dots included.",
            "Begin with `;x/`, and then climb above the root.",
        ],
    ),
    "09-split-zone": Write(
        rule=split_zone,
        cases=["http://[fe80::1%25e]/", "http://[fe80::1]/", "http://a.test/5%25"],
        generate=zoned_url,
        beliefs={
            "The zone is still in the URL, so the program will refuse it.": lambda url: (url, None),
            "The delimiter is `%25`, an escaped `%`. The `25` is no part of the zone.": (
                zone_by(r"%(\w+)(?=\])")
            ),
            "You decode before you split, which changes the escapes in the rest of the URL.": (
                lambda url: zone_by(r"%(\w+)(?=\])")(unquote(url))
            ),
            "You search the whole URL for brackets. Only the host can have a zone.": (
                lambda url: split_zone(url) if "//[" in url else zone_by(r"%25(\w+)(?=\])")(url)
            ),
            "You take any `%25` for a zone. Outside the host it is an escaped `%`.": (
                zone_by(r"%25(\w*)")
            ),
            "You cut the whole URL at `%25`. Only in the host does that begin a zone.": (
                zone_by_partition
            ),
            "You search the whole URL for `%25`. Outside the host it is no zone, and `find` gives "
            "-1 for the missing `]`.": lambda url: zone_by_position(url, lambda _: url.find("]")),
            "You search the whole URL for `%25`. Outside the host it is no zone, and no `]` need "
            "follow it.": lambda url: zone_by_position(url, lambda at: url.index("]", at)),
        },
        hints=[
            "Find the host first, and look for `%25` only there.",
            '`url.split("/", 3)` gives the scheme, an empty string, the authority and the rest.',
            "In the authority, the zone stands between `%25` and `]`.",
        ],
    ),
    "09-still-standing": Write(
        rule=standing,
        cases=[
            (1, []),
            (1, [(2, "updates", 1)]),
            (1, [(2, "obsoletes", 1)]),
            (1, [(3, "obsoletes", 2), (2, "obsoletes", 1)]),
            (1, [(3, "obsoletes", 1), (2, "obsoletes", 1)]),
            (1, [(2, "obsoletes", 1), (3, "obsoletes", 1), (3, "obsoletes", 2)]),
        ],
        generate=rfc_history,
        beliefs={
            "An update changes a part, and leaves the older RFC standing.": lambda rfc, events: (
                standing(rfc, [(later, "obsoletes", earlier) for later, _, earlier in events])
            ),
            "You take one step. The replacement may have been replaced in its turn.": (
                lambda rfc, events: sorted(successors(rfc, events)) or [rfc]
            ),
            "You follow one replacement. An RFC can be replaced by several.": one_route,
            "Two routes can lead to one RFC. List it once.": every_route,
        },
        hints=[
            "First list the RFCs that obsolete this one. If there are none, it stands.",
            "If there are some, ask the same question of each, and gather the answers in a set.",
            "A function may call itself. Inside `standing`, `standing(later, events)` gives all "
            "that stands in the place of `later`.",
        ],
    ),
    "09-resolve-1998": Write(
        rule=resolved_path,
        cases=[("/", "x"), ("/p", "x"), ("/", "../x"), ("/", "../../x"), ("/a/p", "../x")],
        generate=path_and_link,
        beliefs={
            "You drop a spare `..`, which is the rule of 2005. The examples of 1998 keep it.": (
                lambda base_path, link: resolved_path(base_path, link, "rfc3986")
            ),
            "You let one `..` cancel another. It can only cancel a name.": cancels_anything,
            "You join by concatenation. The base's last segment is replaced.": (
                lambda base_path, link: resolved_path(base_path.rstrip("/") + "/", link)
            ),
            "You merge, but leave in all the dot segments. That is the first attempt.": (
                lambda base_path, link: base_path[: base_path.rfind("/") + 1] + link
            ),
        },
        hints=[
            "Merge as in lesson 05, and then go through the segments with a stack.",
            "A `..` pops the stack only if there is a name on top. Otherwise it is pushed.",
        ],
    ),
}
