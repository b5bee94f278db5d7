"""How quick the parser is, and how its cost grows. Run: python benchmarks/parser.py

Times are processor time, and the best of several rounds, so that other programs matter little.
The exit status is 1 if a target is missed.
"""

import gc
import platform
import sys
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.metadata import version

import pywhatwgurl

import urllesson

Parser = Callable[[str, str | None], object]
Inputs = list[tuple[str, str | None]]

WORST_RATIO = 2.0  # of our time to pywhatwgurl's
WORST_GROWTH = 2.0  # of the cost per character, for ten times the input: 1 is linear, 10 quadratic

EVERYDAY: Inputs = [
    ("https://example.com/", None),
    ("https://www.example.org/wiki/Uniform_Resource_Locator#History", None),
    ("https://shop.example.com/search?q=red+shoes&size=42&page=2&utm_source=newsletter", None),
    ("https://cdn.example.net/assets/2026/js/app.4f9c2b1e.min.js", None),
    ("https://api.example.com/v2/users/1234/orders?since=2026-01-01T00%3A00%3A00Z", None),
    ("https://example.com/caf%C3%A9/menu.pdf", None),
    ("http://localhost:8888/lab/tree/00_welcome.ipynb", None),
    ("http://192.0.2.7:8080/status", None),
    ("postgres://app:secret@db.example.com:5432/shop?sslmode=require", None),
    ("mailto:team@example.com?subject=Hello", None),
    ("../images/logo.png", "https://example.com/docs/guide/intro.html"),
    ("/login?next=%2Faccount", "https://example.com/account"),
]

# Short and odd, like the browsers' test file: half have a base, and a third fail.
BASE = "http://example.org/foo/bar"
AWKWARD: Inputs = [
    ("http://a:b@c:29/d", BASE),
    (" \t:foo.com \n", BASE),
    ("http:foo.com", BASE),
    ("\\\\x\\hello", BASE),
    ("#;?", BASE),
    ("//[2001:db8::1]:80/", BASE),
    ("http://f:999999/c", BASE),
    ("http://f:b/c", BASE),
    ("http://2001::1", BASE),
    ("..", "file:///C:/a/b"),
    ("C|/foo", "file://host/dir/file"),
    ("i", "sc:sd"),
    ("http://example.com/foo/%2e./%2e%2e/.%2e/%2e.bar", None),
    ("http://example.com/你好?é#😀", None),
    ("https://faß.ExAmPlE/", None),
    ("http://%30%78c0.0250.01", None),
    ("http://[::ffff:192.0.2.1]", None),
    ("sc://ñ.test/a b", None),
    ("data:text/plain,a b#c", None),
    ("http://a<b", None),
    ("http://1.2.3.4.5", None),
    ("http://user:pass@/", None),
    ("sc://a^b/", None),
    ("file:\\\\localhost\\a", None),
]

# The start, the part that is repeated, and the end.
SHAPES = {
    "long path": ("https://example.com/", "a", ""),
    "many segments": ("https://example.com", "/a", ""),
    "many ..": ("https://example.com", "/a/b/..", ""),
    "many @": ("https://", "a@", "example.com/"),
    "long query": ("https://example.com/?", "a=b&", ""),
    "non-ASCII path": ("https://example.com/", "é", ""),
    "long host": ("https://", "a", ".example/"),
    "long scheme": ("", "a", ":"),
    "long port": ("https://example.com:", "0", "/"),
    "many errors": ("sc://", "{", "/"),
}


def seconds(work: Callable[[], object]) -> float:
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def parse_all(parser: Parser, inputs: Inputs) -> None:
    for text, base in inputs:
        with suppress(ValueError):
            parser(text, base)


def compare(name: str, inputs: Inputs) -> bool:
    """The two parsers take turns, so that both meet the same conditions."""
    inputs = inputs * 100
    parsers: list[Parser] = [urllesson.parse, pywhatwgurl.URL]
    rounds = [[seconds(partial(parse_all, parser, inputs)) for parser in parsers] for _ in range(7)]
    ours, theirs = (min(times) / len(inputs) * 1e6 for times in zip(*rounds, strict=True))
    print(f"{name:16}{ours:12.1f}{theirs:13.1f}{ours / theirs:8.2f}")
    return bool(ours / theirs <= WORST_RATIO)


def cost(function: Callable[[str], object], shape: str, size: int) -> tuple[float, int]:
    start, unit, end = SHAPES[shape]
    work = partial(function, start + unit * ((size - len(start + end)) // len(unit)) + end)
    return min(seconds(work) for _ in range(3)), peak_bytes(work)


def growth(function: Callable[[str], object], shape: str, size: int) -> bool:
    small, large = cost(function, shape, size // 10), cost(function, shape, size)
    slower, bigger = (after / before / 10 for before, after in zip(small, large, strict=True))
    print(f"{shape:16}{large[0] * 1e3:8.0f}{slower:8.2f}{large[1] / 1e6:8.1f}{bigger:8.2f}")
    return max(slower, bigger) <= WORST_GROWTH


def main() -> int:
    print(f"Python {platform.python_version()}, pywhatwgurl {version('pywhatwgurl')}")
    print(f"\n{'µs for each URL':16}{'urllesson':>12}{'pywhatwgurl':>13}{'ratio':>8}")
    met = [compare("everyday", EVERYDAY), compare("awkward", AWKWARD)]
    for function, size in ((urllesson.parse, 1_000_000), (urllesson.trace, 5_000)):
        print(f"\n{function.__name__} on {size:,} characters; growth is 1 if linear from a tenth")
        print(f"{'':16}{'ms':>8}{'growth':>8}{'peak MB':>8}{'growth':>8}")
        met += [growth(function, shape, size) for shape in SHAPES]
    print("\nEvery target is met." if all(met) else "\nA target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
