"""Details of a URL that parsed, but probably not as it was meant."""

import re

from ..schemes import SPECIAL_SCHEMES
from ..sentences import quote
from ..url import URL
from .shapes import has_scheme


def padded_ipv4(text: str, url: URL) -> str | None:
    found = re.search(r"(?:^|[/@])(\d{1,3}(?:\.\d{1,3}){3})(?:[:/?#]|$)", text)
    if (
        not found
        or url.scheme not in SPECIAL_SCHEMES
        or not re.fullmatch(r"[\d.]+", url.host or "")
    ):
        return None
    unpadded = ".".join(str(int(part)) for part in found[1].split("."))
    if unpadded == url.host or found[1] in url.href:
        return None
    return (
        f"A leading zero makes a number octal, so this is {quote(url.host or '')}. "
        f"For {quote(unpadded)}, leave the zeros out."
    )


def encoded_twice(text: str, url: URL) -> str | None:
    if found := re.search("%25([0-9A-F]{2})", url.path):
        return f"{quote(found[0])} is {quote('%' + found[1])} encoded again: was it encoded twice?"
    return None


def hash_in_data(text: str, url: URL) -> str | None:
    if url.scheme == "data" and url.fragment:
        return "A “#” ends a data URL's content and begins a fragment. In the content, write “%23”."
    return None


def ambiguous_plus(text: str, url: URL) -> str | None:
    if url.scheme == "mailto":
        if re.search(r"(?i)(?:^|&)(?:subject|body)=[^&]*\+", url.query or ""):
            return "In a mailto URL a “+” is a plus sign. For a space, write “%20”."
    elif re.search(r"=[\w.-]+\+[\w.-]+@", url.query or ""):
        return "Form decoding reads “+” as a space. For a plus in an email address, write “%2B”."
    return None


SURPRISES = [padded_ipv4, encoded_twice, hash_in_data, ambiguous_plus]


def lost_segment(text: str, base: URL) -> str | None:
    last = base.segments[-1] if base.segments else ""
    if last and "." not in last and re.match(r"\w", text) and not has_scheme(text):
        return (
            f"The base does not end in a slash, so its last segment, {quote(last)}, is replaced. "
            "To keep it, end the base's path with “/”."
        )
    return None
