"""The capstone's stages. capstone/cases.py leaves out the inputs that a stage has not covered."""

from random import Random

from ..kinds import Stage
from ..random_text import word

TO_HOST = ("scheme", "username", "password", "host")
TO_PATH = (*TO_HOST, "port", "path")
EVERYTHING = (*TO_PATH, "query", "fragment")

OPENINGS = ["http://", "https://", "https://", "HTTPS://", "http:", "https:/", "http:\\\\"]
HOSTS = ["a.test", "B.Test", "0x7F.1", "[::1]", "[0:0::A]", "%61.test", "a.test."]
BAD_HOSTS = ["", "a b", "[::1", "a]", "1.2.3.256", "a<b"]
PORTS = ["", "", ":", ":80", ":443", ":0", ":8080", ":0443", ":65535"]
BAD_PORTS = [":65536", ":8a", ":+80", ":8_0", ":-1", ":٨", ":80:80", ": 80"]
SEGMENTS = ["a", "b", "B", "", ".", "..", "..", "%2e", ".%2E", "...", "a b", "é", "%2F", "a:@"]
PAGE = "https://a.test/b/c?q#f"
BASES = [PAGE, "http://u:p@a.test:81/b/c/?q", "https://a.test/", "http://a.test/b?"]


def scheme_text(random: Random) -> str:
    if random.random() < 0.2:
        return absolute(random)
    return word(random, "abcXY" * 2 + "1+-._/é", 5) + random.choice([":a", "://a/", ":a:b", ""])


def authority(random: Random, flawed: str = "") -> str:
    userinfo = word(random, "abC::@ é%", 6) + "@" if random.random() < 0.5 else ""
    host = random.choice(HOSTS * 2 + BAD_HOSTS * (flawed == "host"))
    return userinfo + host + random.choice(PORTS + BAD_PORTS * (flawed == "port"))


def path(random: Random) -> str:
    segments = random.choices(SEGMENTS, k=random.randint(0, 4))
    return "".join(random.choice("////\\") + segment for segment in segments)


def ending(random: Random) -> str:
    return "".join(c + word(random, "aB?#/\\ '\"é@:", 3) for c in "?#" if random.random() < 0.4)


def absolute(random: Random, flawed: str = "") -> str:
    return random.choice(OPENINGS) + authority(random, flawed) + path(random) + ending(random)


def relative(random: Random) -> tuple[str, str]:
    start = random.choice(["", "", "", "", "http:", "https:", "a_b:", "1:"])
    return start + path(random)[1:] + ending(random), random.choice(BASES)


def any_reference(random: Random) -> tuple[str, str]:
    slashes = random.choice(["//", "//", "\\/", "/\\", "///"])
    texts = [
        random.choice(["", "", "http:", "https:"]) + path(random) + ending(random),
        slashes + authority(random, random.choice(["", "host", "port"])) + path(random),
        absolute(random),
        relative(random)[0],
    ]
    return random.choices(texts, weights=[3, 3, 1, 1])[0], random.choice(BASES)


# A belief is tested on the input, the right components and the student's. None is a refusal.
EXERCISES: dict[str, Stage] = {
    "capstone-scheme": Stage(
        states=("scheme start", "scheme", "no scheme"),
        components=("scheme",),
        cases=[
            *("http://a", "HTTP://a", "A:", "aB:", "a1+-.:", "a:b:", "", "a", ":", "1a:", "é:"),
            *("aé:", "a_:"),
            *((text, PAGE) for text in ["", "d", "de/f", "1:", "?r", "https:d"]),
        ],
        generate=scheme_text,
        beliefs={
            "A scheme ignores case, so it is stored in lowercase.": (
                lambda text, right, got: got["scheme"].lower() == right["scheme"]
            ),
            "`isalpha` and `isalnum` are true of letters such as `é`. A scheme is ASCII.": (
                lambda text, right, got: not got["scheme"].isascii()
            ),
            "A scheme may hold digits and `+-.`, but only a letter can begin one.": (
                lambda text, right, got: got["scheme"][0] in "0123456789+-."
            ),
        },
        hints=[
            "`scheme start` looks at one character only. `scheme` has three branches: a scheme "
            "character, the colon, and anything else. The first letter is one of the scheme's too.",
            "`c in ascii_letters` is false for `é` and for `EOF`. Add `c.lower()` to the buffer.",
        ],
    ),
    "capstone-userinfo": Stage(
        states=("special authority ignore slashes", "authority"),
        components=TO_HOST[:3],
        cases=[
            *("http://u@a", "http://u:p@a", "http://u@v@a", "http://u:p:q@a", "http://a:1"),
            *("http://a/@b", "http://a\\@b", "http://a?@b", "http://a#@b", "http:/\\/u@a"),
        ],
        generate=absolute,
        beliefs={
            "You split at the first `@`. The last one ends the userinfo.": (
                lambda text, right, got: (
                    "%40" in str(right) and "@" not in str(got) and "%40" not in str(got)
                )
            ),
            "You split at the last colon. The first one ends the user name.": (
                lambda text, right, got: "%3A" in got["username"] and right["password"]
            ),
            "In an http(s) URL a backslash ends the authority, just as a slash does.": (
                lambda text, right, got: "%5C" in got["username"] if got else "\\@" in text
            ),
        },
        hints=[
            "Let the whole authority collect in the buffer, and cut it up only when it ends.",
            '`rpartition("@")` cuts at the last `@`, and its first part is empty with no `@`.',
            "The host begins at `m.pointer`, less the length of what follows the last `@`.",
        ],
    ),
    "capstone-host": Stage(
        states=("host",),
        components=TO_HOST,
        cases=[
            *("http://a", "http://A", "http://a:1", "http://[::1]", "http://[::1]:1", "http://"),
            *("http://u@", "http://:1", "http://a\\b", "http://a?b", "http://a#b", "http://u@a"),
        ],
        generate=lambda random: absolute(random, "host"),
        beliefs={
            "A colon between `[` and `]` is part of an IPv6 address, and begins no port.": (
                lambda text, right, got: got is None and right["host"].startswith("[")
            ),
            "The host is stored as it was written. `parse_host` gives it its one spelling.": (
                lambda text, right, got: got["host"] in text and right["host"] not in text
            ),
        },
        hints=[
            "There are three branches: a colon outside brackets, one of `ENDS`, and anything else.",
            "You are inside brackets when the buffer holds a `[` and no `]`.",
        ],
    ),
    "capstone-port": Stage(
        states=("port",),
        components=(*TO_HOST, "port"),
        cases=[f"{s}://a{port}" for s in ("http", "https") for port in PORTS + BAD_PORTS],
        generate=lambda random: absolute(random, "port"),
        beliefs={
            "A port is stored as a number, not as text.": (
                lambda text, right, got: isinstance(got["port"], str)
            ),
            "The scheme's default port is dropped: 80 for `http`, and 443 for `https`.": (
                lambda text, right, got: right["port"] is None and got["port"] in (80, 443)
            ),
            "Only the scheme's own default is dropped, and 0 is a port like any other.": (
                lambda text, right, got: got["port"] is None and right["port"] in (0, 80, 443)
            ),
            "`int` and `isdigit` accept more than a port may hold, which is only 0 to 9.": (
                lambda text, right, got: (
                    right is None and got["port"] <= 65535 and any(c in text for c in "+_-٨ ")
                )
            ),
        },
        hints=[
            "There are three branches: a digit, the end of the authority, and anything else.",
            "An empty buffer means no port, so test for it before you call `int`.",
        ],
    ),
    "capstone-path": Stage(
        states=("path start", "path"),
        components=TO_PATH,
        cases=[
            "http://a" + text
            for text in [
                *("", "/", "//", "/b", "/b/", "\\b\\c", "/b c", "/.", "/..", "/b/..", "/b/../c"),
                *("/b/.", "/%2e", "/b/%2E%2e", "/b/%2e.", "/b/.%2e", "/b//..", "?b", "/b/.#c"),
            ]
        ],
        generate=absolute,
        beliefs={
            "A path that ends in a slash or a dot segment has an empty last segment.": (
                lambda text, right, got: [*got["path"], ""] == right["path"]
            ),
            "`%2e` is a dot too, in either case.": (
                lambda text, right, got: (
                    "%2e" in str(got["path"]).lower() and "%2e" not in str(right["path"]).lower()
                )
            ),
            "The slash that opens the path ends no segment, so `path start` has to use it up.": (
                lambda text, right, got: got["path"] == ["", *right["path"]] and "." not in text
            ),
        },
        hints=[
            "Decide nothing until a segment ends: only a whole segment can be `.` or `..`.",
            '`segment.lower().replace("%2e", ".")` leaves just two spellings to test for.',
            'After a dot segment, add `""` to the path unless `c` is a slash.',
        ],
    ),
    "capstone-query": Stage(
        states=("query", "fragment"),
        components=EVERYTHING,
        cases=[
            "http://a/" + text
            for text in ["?", "#", "?#", "#?", "??", "##", "?b#c", "?b c", "#b c", "?'", "#'"]
        ],
        generate=lambda random: absolute(random) + ending(random),
        beliefs={
            'A `?` or `#` with nothing after it makes an empty component, `""`, and not `None`.': (
                lambda text, right, got: any(right[n] == "" and got[n] is None for n in right)
            ),
            "A `?` inside the fragment is only text.": (
                lambda text, right, got: (
                    right["query"] is None and got["query"] is not None and "#" in text
                )
            ),
        },
        hints=[
            "Collect characters in the buffer, and encode and store them when the component ends.",
            "`query` ends at `#` or `EOF`. Only `EOF` ends `fragment`.",
        ],
    ),
    "capstone-relative": Stage(
        states=("relative",),
        components=EVERYTHING,
        cases=[
            (text, PAGE)
            for text in [
                *("", "d", "..", "../../d", "?", "?r", "#", "#g", "https:d", "http:d", "d/"),
                *("/d", "\\d", "//d"),
            ]
        ],
        generate=relative,
        beliefs={
            "A base never lends its fragment.": (
                lambda text, right, got: right["fragment"] is None and got["fragment"] == "f"
            ),
            "The base's query belongs to its path, so a new path drops it.": (
                lambda text, right, got: right["query"] is None and got["query"] is not None
            ),
            "Joining is not concatenation: a new path replaces the base's last segment.": (
                lambda text, right, got: len(got["path"]) == len(right["path"]) + 1
            ),
            "After the base's own scheme, the rest is still relative: see `after_scheme`.": (
                lambda text, right, got: (
                    text.lower().startswith(right["scheme"] + ":")
                    and (got is None or got["host"] != right["host"])
                )
            ),
        },
        hints=[
            "Deal with a slash first. All the other cases begin alike, with the base's authority.",
            "For a new path, keep `m.base.path[:-1]`, and let `path` reread `c`.",
        ],
    ),
    "capstone-slashes": Stage(
        states=("relative slash",),
        components=EVERYTHING,
        cases=[
            (text, base)
            for text in ["/", "/d", "\\d", "//d", "/\\d", "///d", "//", "/?r", "https:/d", "/../d"]
            for base in BASES[:2]
        ],
        generate=any_reference,
        beliefs={
            "A backslash counts as a slash here too, so `/\\` begins a new host.": (
                lambda text, right, got: (
                    text.startswith("/\\") and (not right or got["host"] != right["host"])
                )
            ),
            "One slash keeps all of the base's authority: its userinfo and its port too.": (
                lambda text, right, got: (
                    got["host"] == right["host"]
                    and any(right[n] and not got[n] for n in ("username", "password", "port"))
                )
            ),
        },
        hints=[
            "Only the scheme has been copied so far. Two slashes need nothing more from the base.",
            "After two slashes, stage 2's states do the rest. After one, `path` does.",
        ],
    ),
}
