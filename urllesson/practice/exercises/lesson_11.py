"""On the wire. Nothing here is sent: requests are worked out from the parser's results."""

from base64 import b64encode, urlsafe_b64encode
from collections.abc import Callable
from functools import partial
from random import Random
from urllib.parse import quote, unquote, unquote_plus, urlsplit

from ...parser import URL, parse
from ..kinds import Exercise, Find, Predict, Write
from ..random_text import word


def target_of(text: str) -> str:
    url = parse(text)
    return url.path if url.query is None else f"{url.path}?{url.query}"


def target_and_host(text: str) -> list[str]:
    return [target_of(text), parse(text).fields()["host"]]


def last_address(text: str, locations: list[str]) -> str:
    """https://fetch.spec.whatwg.org/#concept-response-location-url"""
    url = parse(text)
    for location in locations:
        following = url.join(location)
        url = following.replace(fragment=url.fragment) if following.fragment is None else following
    return url.href


def past_the_guard(text: str) -> str | None:
    if parse(text).origin != "http://shop.example":
        return "It has to be a URL on `http://shop.example`."
    target = target_of(text)
    if target.lower().startswith("/admin"):
        return f"The target is `{target}`, and the answer is 403."
    if unquote(target) != "/admin":
        return f"The target is `{target}`, and the answer is 404."
    return None


def login_url(random: Random) -> str:
    name = "a" + quote(word(random, "b@+é", 2), safe="+")
    password = quote(word(random, "pw@:+/%é~ ", 4), safe=random.choice(["+", "+@:"]))
    userinfo = random.choice(["", f"{name}@", *[f"{name}:{password}@"] * 6])
    return f"http://{userinfo}a.test/{random.choice(['', '', '@b'])}"


def authorization(
    text: str,
    to_bytes: Callable[[str], bytes] = lambda login: unquote(login).encode(),
    to_base64: Callable[[bytes], bytes] = b64encode,
) -> str | None:
    url = parse(text)
    if not (url.username or url.password):
        return None
    return "Basic " + to_base64(to_bytes(f"{url.username}:{url.password}")).decode()


def cut_at_first_at(text: str) -> str | None:
    """Whatever stands before the first "@" is taken for the userinfo."""
    userinfo, at_sign, _ = text.removeprefix("http://").partition("@")
    name, _, password = userinfo.partition(":")
    return (
        "Basic " + b64encode(unquote(f"{name}:{password}").encode()).decode() if at_sign else None
    )


def request_text(random: Random) -> str:
    path = random.choice(["/", "/a", "/a/b", "/A%2Fb", "/a//b", "//b.test", "//b.test/a"])
    query = random.choice(["", "", "?", "?q=a+b", "?to=//b.test"])
    name = random.choice(["Host", "Host", "Host", "host", "HOST"])
    headers = [f"{name}: {random.choice(['a.test', 'a.test:3000', 'www.a.test'])}"]
    others = ["Accept: */*", "X-Forwarded-Host: c.test", "Hosting: d.test"]
    headers += random.sample(others, k=random.randint(0, 2))
    random.shuffle(headers)
    return "\r\n".join([f"GET {path}{query} HTTP/1.1", *headers, "", ""])


def requested_url(
    request: str,
    combine: Callable[[str, str], str] = lambda origin, target: origin + target,
    is_host: Callable[[str], bool] = lambda name: name.lower() == "host",
) -> str:
    first, *lines = request.splitlines()
    headers = (line.partition(": ") for line in lines)
    host = next(value for name, _, value in headers if is_host(name))
    return parse(combine(f"http://{host}", first.split()[1])).href


def redirects(random: Random) -> tuple[str, list[str]]:
    near = ["b", "c/", "/", "/d/e", "../f", "?q", "//a.test/", "https://A.test:443/g"]
    far = ["//b.test/", "https://b.test/h", "http://a.test/", "//a.test:8443/", "//a.test.b.test/"]
    start = random.choice(["https://a.test/", "https://a.test/x/y", "https://a.test/x?k"])
    return start, random.choices(near + far, k=random.randint(1, 3))


def one_origin(urls: list[URL]) -> bool:
    return len({url.origin for url in urls}) == 1


def follow(
    start: str,
    locations: list[str],
    trusted: Callable[[list[URL]], bool] = one_origin,
    resolve: Callable[[list[URL], str], URL] = lambda urls, location: urls[-1].join(location),
) -> list[tuple[str, bool]]:
    """https://fetch.spec.whatwg.org/#http-redirect-fetch"""
    urls = [parse(start)]
    requests = []
    for location in locations:
        urls.append(resolve(urls, location))
        requests.append((urls[-1].href, trusted(urls)))
    return requests


EXERCISES: dict[str, Exercise] = {
    "11-request": Predict(
        key=lambda: target_and_host("https://Shop.Example:443?q=green tea#top"),
        beliefs={
            "A target always has a path, if only `/`.": ["?q=green%20tea", "shop.example"],
            "The fragment stays with the client.": ["/?q=green%20tea#top", "shop.example"],
            "A bare space would divide the request's first line, so the parser escapes it.": [
                "/?q=green tea",
                "shop.example",
            ],
            "Only a form writes a space as `+`. The URL parser uses an escape.": [
                "/?q=green+tea",
                "shop.example",
            ],
            "The parser has dropped the default port before the request is written.": [
                "/?q=green%20tea",
                "shop.example:443",
            ],
            "A browser sends the parsed host, which is lowercase.": [
                "/?q=green%20tea",
                "Shop.Example",
            ],
            "The query travels in the target, after the path.": ["/", "shop.example"],
        },
        hints=[
            "Work out the URL's `href` first. A browser writes its request from that.",
            "The target is the path and the query. `Host` is the host, with a port if one is left.",
        ],
    ),
    "11-three-redirects": Predict(
        key=lambda: last_address(
            "http://shop.example/menu/chai?size=large#price",
            ["/drinks/hot/", "../tea#cups", "green"],
        ),
        beliefs={
            "A link would lose the fragment, but a redirect keeps it if `Location` has none.": (
                "http://shop.example/drinks/green"
            ),
            "A fragment in `Location` replaces the one that the browser had kept.": (
                "http://shop.example/drinks/green#price"
            ),
            "The query is lost at the first redirect, because `Location` does not repeat it.": (
                "http://shop.example/drinks/green?size=large#cups"
            ),
            "Each `Location` is resolved against the URL just asked for, and not the first.": (
                "http://shop.example/menu/green#cups"
            ),
            "You take joining for concatenation. `green` replaces the last segment.": (
                "http://shop.example/drinks/tea/green#cups"
            ),
        },
        hints=[
            "Write down the whole URL after each redirect. It is the base for the next.",
            "After the first, the browser is at `http://shop.example/drinks/hot/#price`.",
        ],
    ),
    "11-past-the-guard": Find(
        miss=past_the_guard,
        beliefs={
            "A browser removes dot segments before it sends, so the guard sees plain `/admin`.": (
                lambda text: target_of(text) == "/admin" and urlsplit(text).path != "/admin"
            ),
            "Capitals do not help: the guard ignores case, and the page needs small letters.": (
                lambda text: (
                    (page := unquote(target_of(text))) != "/admin" and page.lower() == "/admin"
                )
            ),
            "The fragment is never sent, so the server cannot be misled by it.": (
                lambda text: parse(text).fragment is not None
            ),
            "The site decodes only once, so `%25` leaves a `%` behind.": (
                lambda text: "%25" in target_of(text)
            ),
        },
        hints=[
            "The two `if` lines do not look at the same text. What does only the second one do?",
            "Any character can be written as an escape, even a letter, and a browser leaves it so.",
        ],
    ),
    "11-basic": Write(
        rule=authorization,
        cases=[
            "http://a:p@a.test/",
            "http://a:p%40@a.test/",
            "http://a:p@w@a.test/",
            "http://:pw@a.test/",
        ],
        generate=login_url,
        beliefs={
            "You leave the escapes in. The server needs the password itself.": (
                partial(authorization, to_bytes=str.encode)
            ),
            "You treat `+` as a form does. In userinfo it is a plus.": (
                partial(authorization, to_bytes=lambda login: unquote_plus(login).encode())
            ),
            "You take each character for one byte. In UTF-8, `é` is two.": (
                partial(authorization, to_bytes=lambda login: unquote(login).encode("latin-1"))
            ),
            "The colon is always written, even with no password after it.": (
                partial(authorization, to_bytes=lambda s: unquote(s.removesuffix(":")).encode())
            ),
            "You split at the first `@`. Userinfo ends at the last one in the authority, and an "
            "`@` in the path is only text.": cut_at_first_at,
            "You decode before parsing, so an escaped delimiter becomes a real one.": (
                lambda text: authorization(unquote(text))
            ),
            "`b64encode` returns bytes. Call `.decode()` on them before they go into a string.": (
                partial(authorization, to_base64=lambda data: repr(b64encode(data)).encode())
            ),
            "The header uses base64's ordinary alphabet, with `+` and `/`.": (
                partial(authorization, to_base64=urlsafe_b64encode)
            ),
            "You look only for a name. Userinfo can be a password alone.": (
                lambda text: authorization(text) if parse(text).username else None
            ),
            'With no userinfo there is no header. `parse` gives `""` for the name, not `None`.': (
                lambda text: authorization(text) or "Basic " + b64encode(b":").decode()
            ),
        },
        hints=[
            '`parse` gives `.username` and `.password`, still escaped, and `""` if there is none.',
            "The steps are `unquote`, `.encode()`, `b64encode` and `.decode()`.",
        ],
    ),
    "11-requested-url": Write(
        rule=requested_url,
        cases=["GET //b.test HTTP/1.1\r\nHost: a.test\r\n\r\n"],
        generate=request_text,
        beliefs={
            "You resolve the target as a reference, so `//` begins a host. In a target it only "
            "begins a path.": partial(requested_url, combine=lambda o, t: parse(o).join(t).href),
            "You remove a slash. `//b.test` and `/b.test` are different paths.": (
                partial(requested_url, combine=lambda origin, t: f"{origin}/{t.lstrip('/')}")
            ),
            "You decode the target. It is part of a URL already, and stays as it came.": (
                partial(requested_url, combine=lambda origin, target: origin + unquote(target))
            ),
            "You lose the port. Only the first colon of a header ends its name.": (
                partial(requested_url, combine=lambda o, t: f"http://{parse(o).host}{t}")
            ),
            "You take `Host` for the second line. Headers come in any order.": (
                partial(requested_url, is_host=bool)
            ),
            "You accept any header with `Host` in its name. Compare the whole name.": (
                partial(requested_url, is_host=lambda name: "host" in name.lower())
            ),
            "You accept any header that begins with `Host`. Compare the whole name.": (
                partial(requested_url, is_host=lambda name: name.lower().startswith("host"))
            ),
        },
        hints=[
            "`request.splitlines()` gives the lines. The target is the second word of the first.",
            "Cut each other line at its first colon, and compare the name in lowercase.",
            "The client cut the URL into a host and a target. Put them side by side again.",
        ],
    ),
    "11-follow": Write(
        rule=follow,
        cases=[
            ("https://a.test/", ["b"]),
            ("https://a.test/", ["c/", "b"]),
            ("https://a.test/", ["//b.test/", "b"]),
            ("https://a.test/", ["//b.test/", "//a.test/"]),
        ],
        generate=redirects,
        beliefs={
            "You send the token wherever a redirect leads.": partial(follow, trusted=bool),
            "You compare only hosts. Another scheme or port is another origin.": (
                partial(follow, trusted=lambda urls: len({url.host for url in urls}) == 1)
            ),
            "You compare only with the previous URL, so another origin gets the token by "
            "redirecting to itself.": partial(
                follow, trusted=lambda u: u[-1].origin == u[-2].origin
            ),
            "You bring the token back on a return to the first origin. Once dropped, it stays "
            "dropped.": partial(follow, trusted=lambda urls: urls[-1].origin == urls[0].origin),
            "You resolve against the first URL. The base is the URL just asked for.": (
                partial(follow, resolve=lambda urls, location: urls[0].join(location))
            ),
            "You take joining for concatenation. A `Location` is a reference, to be resolved.": (
                partial(follow, resolve=lambda urls, location: parse(urls[-1].href + location))
            ),
            "You list the first request too. Only those that the redirects cause are wanted.": (
                lambda start, locations: [(start, True), *follow(start, locations)]
            ),
        },
        hints=[
            "Keep two variables through the loop: the current URL, and whether you have the token.",
            "`url.join(location)` is the next URL. Compare its `.origin` with the current one's.",
            "Your flag starts as `True`, and nothing ever sets it back to `True`.",
        ],
    ),
}
