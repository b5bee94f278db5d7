"""Anatomy."""

from random import Random
from urllib.parse import quote, urlsplit

from ...parser import parse
from ..kinds import Exercise, Find, Predict, Write
from ..random_text import word


def tail_text(random: Random) -> str:
    return "/" + word(random, "ab/??##", 7)


def split_tail(text: str) -> tuple[str, str | None, str | None]:
    url = parse("x://h" + text)
    return url.path, url.query, url.fragment


def query_first(text: str) -> tuple[str, str | None, str | None]:
    path, question_mark, rest = text.partition("?")
    if not question_mark:
        return split_tail(text)
    query, hash_sign, fragment = rest.partition("#")
    return path, query, fragment if hash_sign else None


def last_delimiter(text: str, of: str) -> tuple[str, str | None, str | None]:
    found: list[str | None] = []
    for delimiter in "#?":
        before, seen, after = (text.rpartition if delimiter in of else text.partition)(delimiter)
        text = before if seen else text
        found.append(after if seen else None)
    return text, found[1], found[0]


def web_url(random: Random) -> str:
    scheme = random.choice(["http", "https", "https", "HTTPS"])
    user = random.choice(["", "", "", "ada@"])
    host = random.choice(["a.test", "a.test", "a.test", "A.test", "www.a.test"])
    port = random.choice(["", "", ":443", ":80", ":8443"])
    return f"{scheme}://{user}{host}{port}{random.choice(['', '/', '/a', '/b?q', '#c'])}"


def origin_parts(text: str) -> tuple[str, str | None, int]:
    parts = urlsplit(text)
    return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)


def database_url(user: str, password: str) -> str:
    return f"postgres://{quote(user, safe='')}:{quote(password, safe='')}@db.example.com/shop"


def credentials(random: Random) -> tuple[str, str]:
    return "a" + word(random, "bc@:", 2), "p" + word(random, "wxyz#?/@:% ")


def hidden_host(text: str) -> str | None:
    if not text.startswith("https://bank.example"):
        return "It has to begin with `https://bank.example`."
    url = parse(text)
    if url.host != "evil.example":
        return f"Its host is `{url.host}`."
    if not url.password:
        return "The host is right, but it has no password."
    return None if url.password == "login" else f"Its password is `{url.password}`."


def host_of(text: str) -> str:
    return parse(text).host or ""


EXERCISES: dict[str, Exercise] = {
    "01-href": Predict(
        key=lambda: parse("HTTP://Shop.Example:80?Item=Tea").href,
        beliefs={
            "A web URL always has a path, if only `/`.": "http://shop.example?Item=Tea",
            "80 is the default port of `http`, so it is dropped.": "http://shop.example:80/?Item=Tea",
            "Only the scheme and the host ignore case.": "http://shop.example/?item=tea",
            "Parsing keeps the meaning, not the spelling.": "HTTP://Shop.Example:80?Item=Tea",
            "A web host ignores case, so it is lowercased.": "http://Shop.Example/?Item=Tea",
        },
        hints=[
            "Take it one component at a time: scheme, host, port, path, query.",
            "Two components change case, one goes, and one appears.",
        ],
    ),
    "01-no-host": Predict(
        key=lambda: [getattr(parse("localhost:8080/menu"), n) for n in ("scheme", "host", "path")],
        beliefs={
            "That is how a person reads it. A parser takes all before the first colon as the "
            "scheme.": [None, "localhost", "/menu"],
            "An address bar guesses `http`, but a parser never does.": [
                "http",
                "localhost",
                "/menu",
            ],
            "Only `//` announces a host, and there is none here.": ["localhost", "8080", "/menu"],
            "With no `//` the host is absent, which is `None`, and not empty.": [
                "localhost",
                "",
                "8080/menu",
            ],
        },
        hints=["Where does a scheme end?", "What has to follow the scheme for there to be a host?"],
    ),
    "01-disguise": Find(
        miss=hidden_host,
        beliefs={
            "The authority ended at a `/`, `?` or `#` before the parser reached your host.": (
                lambda text: host_of(text) == "bank.example" and "evil.example" in text
            ),
            "A dot only makes the host longer. The bank's name must be in another component.": (
                lambda text: host_of(text).startswith("bank.example.")
            ),
            "The password is all that stands between the userinfo's first colon and its `@`.": (
                lambda text: host_of(text) == "evil.example" and parse(text).password != "login"
            ),
        },
        hints=[
            "Which components stand between `//` and the host?",
            "Make `bank.example` the username. Which delimiter ends that, and which the password?",
        ],
    ),
    "01-database-url": Write(
        rule=database_url,
        cases=[("a", "p#w"), ("a", "p/w"), ("a@b", "pw"), ("a", "p%41")],
        generate=credentials,
        beliefs={
            "The pieces go in raw, so their delimiters still act as delimiters.": (
                lambda user, password: f"postgres://{user}:{password}@db.example.com/shop"
            ),
            '`quote` leaves `/` alone unless you pass `safe=""`.': lambda user, password: (
                f"postgres://{quote(user)}:{quote(password)}@db.example.com/shop"
            ),
            "The user name is data too, and can hold `@` or `:`.": lambda user, password: (
                f"postgres://{user}:{quote(password, safe='')}@db.example.com/shop"
            ),
            "You escape after joining, so the real delimiters are escaped too.": (
                lambda user, password: (
                    f"postgres://{quote(f'{user}:{password}', safe='')}@db.example.com/shop"
                )
            ),
        },
        hints=[
            "Escape each piece by itself, and then put the delimiters round them.",
            'The call is `quote(piece, safe="")`.',
        ],
    ),
    "01-split-tail": Write(
        rule=split_tail,
        cases=["/a", "/a?b#c", "/?", "/#", "/#?", "/??", "/##"],
        generate=tail_text,
        beliefs={
            "You look for `?` before `#`. A `?` inside the fragment is only text.": query_first,
            "You treat empty as absent. `/?` has a query, with nothing in it.": lambda text: [
                part or None for part in split_tail(text)
            ],
            "You treat absent as empty. With no delimiter the answer is `None`.": lambda text: [
                part or "" for part in split_tail(text)
            ],
            "You cut at the last `?`. The first one begins the query.": (
                lambda text: last_delimiter(text, of="?")
            ),
            "You cut at the last `#`. The first one begins the fragment.": (
                lambda text: last_delimiter(text, of="#")
            ),
        },
        hints=[
            "Which component can hold the other's delimiter? Cut that one off first.",
            "`partition` returns three things. The middle one is empty if it found no delimiter.",
        ],
    ),
    "01-same-origin": Write(
        rule=lambda one, other: parse(one).origin == parse(other).origin,
        cases=[("http://a.test", "http://a.test:80"), ("http://a.test:443", "https://a.test")],
        generate=lambda random: (web_url(random), web_url(random)),
        beliefs={
            "You compare only the hosts. The scheme and the port count too.": (
                lambda *urls: len({origin_parts(url)[1] for url in urls}) == 1
            ),
            "You leave out the port, which is part of an origin.": (
                lambda *urls: len({origin_parts(url)[:2] for url in urls}) == 1
            ),
            "You leave out the scheme, which is part of an origin.": (
                lambda *urls: len({origin_parts(url)[1:] for url in urls}) == 1
            ),
            "You compare ports as written. No port means the scheme's default port.": (
                lambda *urls: len({(*origin_parts(u)[:2], urlsplit(u).port) for u in urls}) == 1
            ),
            "You compare `netloc`, the authority as written. It keeps userinfo, capitals and a "
            "default port.": lambda *urls: len({urlsplit(url)[:2] for url in urls}) == 1,
        },
        hints=[
            "Write a helper that turns a URL into (scheme, host, port), and compare two of those.",
            "`urlsplit(url)` has `.scheme`, `.hostname` (already lowercase) and `.port`.",
            "`.port` is `None` when none is written. Use 80 for `http` and 443 for `https` then.",
        ],
    ),
}
