"""Parsers disagree. Only our parser and urllib.parse are used, and nothing is fetched."""

from collections.abc import Callable
from functools import partial
from random import Random
from urllib.parse import parse_qsl, unquote, urlsplit

from ...parser import URL, URLError, parse
from ...parser.normalising import normalise
from ..kinds import Exercise, Find, Predict, Write

LOGIN = "https://shop.example/login"


def two_hosts(text: str) -> list[str | None]:
    return [urlsplit(text).hostname, parse(text).host]


def arrival(link: str) -> str | None:
    """Why a browser that is sent to this link has not reached the other site, if it has not."""
    url = parse(link, LOGIN)
    return None if url.host == "evil.example" else f"It passes, and a browser goes to `{url}`."


def past_the_patch(link: str) -> str | None:
    if not link.startswith("/") or link.startswith("//") or "\\" in link:
        return "`is_local` returns `False` for it."
    return arrival(link)


def past_the_path(link: str) -> str | None:
    url = parse(link, LOGIN)
    if (url.scheme, url.host, url.port) != ("https", "shop.example", None):
        return f"It resolves to `{url}`, so `after_sign_in` returns `/`."
    return arrival(url.path)


def url_and_name(random: Random) -> tuple[str, str]:
    hosts = ["a.test", "a.test", "A.Test", "b.a.test", "ba.test", "%61.test", "faß.test"]
    host = random.choice(hosts) + random.choice(["", ".", "."])
    rest = random.choice(["", "/", ":8443/", "/b.", "\\@b.test/"])
    names = ["xn--fa-hia.test", "fass.test"] if "ß" in host else ["a.test", "a.test", "b.a.test"]
    return f"https://{host}{rest}", random.choice(names)


def fits(text: str, name: str, host_of: Callable[[str], object] = lambda t: parse(t).host) -> bool:
    return str(host_of(text)).removesuffix(".") == name


def some_urls(random: Random) -> list[str]:
    alike = [
        ["/", "", "/#a", "/.", "/?"],
        ["/b", "/B", "/b/", "/c/../b", "/b#c", "/b#"],
        ["/b/c", "/b%2Fc", "/b\\c", "/%62/c"],
        ["/?b=1&c=2", "/?c=2&b=1", "/?b=1&c=2#d", "/?b=0&b=1&c=2"],
    ]
    starts = ["http://a.test"] * 4 + ["http://A.test", "http://a.test:80", "https://a.test"]
    rests = random.choices(random.choice(alike), k=random.randint(1, 4))
    return [random.choice(starts) + rest for rest in rests]


def less_fragment(text: str) -> str:
    return parse(text).href.partition("#")[0]


def with_query_as_dict(text: str) -> object:
    before, mark, query = less_fragment(text).partition("?")
    return before, mark, frozenset(dict(parse_qsl(query)).items())


def distinct(urls: list[str], key: Callable[[str], object] = less_fragment) -> list[str]:
    first: dict[object, str] = {}
    for text in urls:
        first.setdefault(key(text), text)
    return list(first.values())


def download_text(random: Random) -> str:
    """Each part is usually acceptable, so that most refusals have a single reason."""

    def usually(good: list[str], bad: list[str]) -> str:
        return random.choice(good if random.random() < 0.8 else bad)

    scheme = usually(["https://", "https://", "HTTPS://", "https:///"], ["http://", "//"])
    userinfo = usually([""], ["u@", ":p@", "b.test\\@"])
    host = usually(["a.test", "A.test", "b.a.test"], ["ba.test", "a.test.b.test", "a.test."])
    port = usually(["", "", ":443"], [":0", ":8443", ":x"])
    path = usually(
        ["/pub/", "/pub/b", "/b/../pub/c", "\\pub\\@b.test", "/pub/b c?d#e"],
        ["/", "/pub", "/public", "/pub/../b", "/pub/%2e%2e/b"],
    )
    return scheme + userinfo + host + port + path


TESTS: dict[str, Callable[[URL], bool]] = {
    "scheme": lambda url: url.scheme == "https",
    "userinfo": lambda url: not (url.username or url.password),
    "host": lambda url: f".{url.host}".endswith(".a.test"),
    "port": lambda url: url.port is None,
    "path": lambda url: url.path.startswith("/pub/"),
}


def to_fetch(text: str, **instead: Callable[[URL], bool]) -> str | None:
    try:
        url = parse(text)
    except URLError:
        return None
    return url.href if all(test(url) for test in (TESTS | instead).values()) else None


EXERCISES: dict[str, Exercise] = {
    "12-two-hosts": Predict(
        key=lambda: two_hosts("http://192.0.2.010\\@Shop.Example/"),
        beliefs={
            "A browser ends the authority at the backslash, before it reaches the `@`.": [
                "shop.example",
                "shop.example",
            ],
            "A browser reads a part that begins with `0` as octal.": ["shop.example", "192.0.2.10"],
            "A browser does not keep an address as written. It works out the number.": [
                "shop.example",
                "192.0.2.010",
            ],
            "`.hostname` is in lowercase. It is `.netloc` that keeps capitals.": [
                "Shop.Example",
                "192.0.2.8",
            ],
            "To `urlsplit` a backslash is an ordinary character, so it reads on to the `@`.": [
                "192.0.2.010",
                "192.0.2.8",
            ],
            "Those are the hosts, but `urlsplit`'s comes first.": ["192.0.2.8", "shop.example"],
        },
        hints=[
            "For each parser, first mark where the authority ends. Only then look for an `@`.",
            "One of the two hosts ends in a number. What did lesson 06 say of a leading zero?",
        ],
    ),
    "12-normal-form": Predict(
        key=lambda: normalise("HTTP://Shop.Example:80/%7eAda/a%2fb/../c%2fd?"),
        beliefs={
            "An empty query is not an absent one, so its `?` stays.": (
                "http://shop.example/~Ada/c%2Fd"
            ),
            "You decode before splitting the path. `%2f` is no delimiter, and stays an escape.": (
                "http://shop.example/~Ada/a/c/d?"
            ),
            "You take `%2f` for a slash. `a%2fb` is one segment, and `..` removes all of it.": (
                "http://shop.example/~Ada/a/c%2Fd?"
            ),
            "`/` is reserved, so its escape is not decoded.": "http://shop.example/~Ada/c/d?",
            "An escape that stays is written in capitals.": "http://shop.example/~Ada/c%2fd?",
            "A path keeps its case.": "http://shop.example/~ada/c%2Fd?",
            "The default port is dropped.": "http://shop.example:80/~Ada/c%2Fd?",
            "That is the browser's `href`, which leaves escapes alone. The RFC tidies them.": (
                "http://shop.example/%7eAda/c%2fd?"
            ),
        },
        hints=[
            "Take one component at a time. In the path, tidy the escapes before the dots.",
            "`%7e` is `~`, which is unreserved. `%2f` is `/`, which is reserved.",
        ],
    ),
    "12-patched": Find(
        miss=past_the_patch,
        beliefs={
            "The idea is right, but your string holds a backslash and a letter. Write it with one "
            "backslash, and no `r` before the quotes.": (
                lambda link: any(f"\\{letter}/" in link for letter in "tnr")
            ),
            "That is the trick which the patch knows. Which other characters does a browser "
            "forgive?": lambda link: "\\" in link,
            "An escape stays in the path as it is. It never becomes a delimiter.": (
                lambda link: "%" in link
            ),
            "The check sees two slashes at the start. It must not see them, though a browser "
            "does.": lambda link: link.startswith("//"),
            "A browser strips spaces only from the ends. In this path it escapes them.": (
                lambda link: " " in link.strip()
            ),
        },
        hints=[
            "The browser has to see `//evil.example`, and the check something else.",
            "Before its state machine starts, a browser removes some characters from anywhere.",
            'In an ordinary Python string, with no `r` before it, a tab is written `"\\t"`.',
        ],
    ),
    "12-certificate": Write(
        rule=fits,
        cases=[
            ("https://a.test./", "a.test"),
            ("https://a.test/", "a.test"),
            ("https://a.test../", "a.test"),
        ],
        generate=url_and_name,
        beliefs={
            "You keep the trailing dot, as the parser does. For this comparison it has to go.": (
                lambda text, name: parse(text).host == name
            ),
            "You ask `urlsplit`, whose host is not always a browser's.": (
                partial(fits, host_of=lambda text: urlsplit(text).hostname)
            ),
            "You look for the name inside the host. Compare the whole host.": (
                lambda text, name: name in str(parse(text).host)
            ),
            "You remove every trailing dot, as `rstrip` does. Only one may go.": (
                lambda text, name: str(parse(text).host).rstrip(".") == name
            ),
            "You take the dot off the end of the text, but the host may end earlier.": (
                lambda text, name: parse(text.rstrip(".")).host == name
            ),
        },
        hints=[
            "There are two faults: which parser finds the host, and what is then done with it.",
            '`parse(text).host` is the browser\'s host, and strings have `.removesuffix(".")`.',
        ],
    ),
    "12-distinct": Write(
        rule=distinct,
        cases=[[], ["http://a.test/", "http://a.test"], ["http://a.test/", "http://a.test/#b"]],
        generate=some_urls,
        beliefs={
            "You compare the texts, but one URL has many spellings. Compare what `parse` gives.": (
                partial(distinct, key=lambda text: text.partition("#")[0])
            ),
            "You count the fragment. It is never sent, so it makes no new page.": (
                partial(distinct, key=lambda text: parse(text).href)
            ),
            "You ignore case everywhere. In a path it may matter.": (
                partial(distinct, key=lambda text: less_fragment(text).lower())
            ),
            "You decode before comparing, but equal URLs have the very same escapes.": (
                partial(distinct, key=lambda text: unquote(less_fragment(text)))
            ),
            "You drop a trailing slash. `/b/` and `/b` are different paths.": (
                partial(distinct, key=lambda text: less_fragment(text).rstrip("/"))
            ),
            "You take an empty query for an absent one. Its `?` is part of the `href`.": (
                partial(distinct, key=lambda text: less_fragment(text).removesuffix("?"))
            ),
            "You take a query for a dict. Its order and its repeats may matter to the server.": (
                partial(distinct, key=with_query_as_dict)
            ),
            "You return the parsed URLs. The task asks for them as they were written.": (
                lambda urls: [less_fragment(text) for text in distinct(urls)]
            ),
        },
        hints=[
            "Work out a key for each URL, and keep a set of the keys that you have seen.",
            "In an `href`, the first `#` always begins the fragment.",
        ],
    ),
    "12-to-fetch": Write(
        rule=to_fetch,
        cases=[
            "https://a.test/pub/",
            "https://A.test/pub/",
            "https://ba.test/pub/",
            "https://:p@a.test/pub/",
            "https://a.test:0/pub/",
            "https://a.test/pub/..",
        ],
        generate=download_text,
        beliefs={
            "You hand on the original text, which the next parser may read differently.": (
                lambda text: to_fetch(text) and text
            ),
            "You accept any host that ends in those letters. A subdomain has a dot before them.": (
                partial(to_fetch, host=lambda url: str(url.host).endswith("a.test"))
            ),
            "You turn away subdomains, which the task allows.": (
                partial(to_fetch, host=lambda url: url.host == "a.test")
            ),
            "You look only for a username. Userinfo can be a password alone.": (
                partial(to_fetch, userinfo=lambda url: not url.username)
            ),
            "`parse` drops a default port, so `.port` is `None`, and not 443.": (
                partial(to_fetch, port=lambda url: url.port == 443)
            ),
            "You take port 0 for no port. Test with `is None`.": (
                partial(to_fetch, port=lambda url: not url.port)
            ),
            "You accept any port, and another port may be another service.": (
                partial(to_fetch, port=bool)
            ),
            "You leave out the folder's last slash, so `/pub` and `/public` pass.": (
                partial(to_fetch, path=lambda url: url.path.startswith("/pub"))
            ),
            "Text that does not parse should give `None`. Catch the `ValueError`.": (
                lambda text: parse(text) and to_fetch(text)
            ),
        },
        hints=[
            "Call `parse` once, inside `try`. After that, never look at `text` again.",
            "The parser has already lowercased the host, dropped `:443` and removed dot segments.",
            'The host is `"a.test"`, or it ends with `".a.test"`.',
        ],
    ),
    "12-only-the-path": Find(
        miss=past_the_path,
        beliefs={
            "The check itself is sound, so the link has to be on the shop. Look at what is "
            "returned.": lambda link: parse(link, LOGIN).host != "shop.example",
            "An escaped slash stays escaped, in both parses.": lambda link: "%2f" in link.lower(),
            "Only the path is returned. A query or a fragment is thrown away.": (
                lambda link: "?" in link or "#" in link
            ),
        },
        hints=[
            "The browser reads the returned path as a reference. Which references name a host?",
            "You need a URL on the shop whose path begins with an empty segment.",
        ],
    ),
}
