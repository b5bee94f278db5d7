"""What the course teaches: the URL Standard's parser, and the algorithms that it calls.

Start reading at loop.py, then machine.py and states/.
"""

from dataclasses import replace
from functools import partial

from . import advice, loop
from .arguments import LONGEST_URL, check_length, check_type
from .errors import URLError, ValidationError
from .recorder import trace_call
from .traces import Step, Trace
from .url import URL

__all__ = ["URL", "Step", "Trace", "URLError", "ValidationError", "parse", "trace", "trace_call"]


def parse(text: str, base: URL | str | None = None) -> URL:
    """Parse a URL as a browser does, or raise URLError.

    >>> parse("../b?q", base="HTTPS://Example.com:443/a/")
    URL('https://example.com/b?q')
    """
    check_type(text, str, "URL")
    check_type(base, str | URL | None, "base")
    check_length(text, LONGEST_URL, "a URL")
    if isinstance(base, str):
        check_length(base, LONGEST_URL, "a base URL")
    try:
        return loop.run(text, base)
    except URLError as error:
        error.advise = partial(advice.likely_causes, text, base, result=None)
        raise


def trace(text: str, base: URL | str | None = None) -> Trace:
    """Parse a URL and keep every step. A URL that fails has a trace too."""
    record = trace_call(parse, text, base.href if isinstance(base, URL) else base)
    return replace(record, advice=advice.likely_causes(text, base, record.result))
