"""Text whose whole shape says that it was meant as something else."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from .. import ipv6, percent
from ..errors import URLError
from ..schemes import SPECIAL_SCHEMES
from ..sentences import is_invisible, quote
from ..url import URL

SCHEME = r"[A-Za-z][A-Za-z0-9+.-]*"
NAME = r"[\w-]+(?:\.[\w-]+)*\.?"
LIKELY_SITE = rf"(?:www\.{NAME}|{NAME}\.(?:com|org|net|edu|gov|io|example|test))"
LIKELY_HOST = rf"(?:(?:[\w-]+\.{NAME}|localhost|\[[^\]]*\])(?::\d*)?|{NAME}:\d+)"
# Schemes that really are followed by a number, or by something with a colon and an @.
LOOK_LIKE_HOSTS = {"tel", "sms", "fax", "callto", "geo", "urn", "mailto", "sip", "sips", "xmpp"}
WRAPPERS = {"view-source", "blob", "filesystem", "jar", "data", "javascript", "mailto"}


@dataclass(frozen=True)
class Case:
    text: str
    has_base: bool
    result: URL | None


def suggest(text: str) -> str:
    return quote(text, longest=160)


def has_scheme(text: str) -> bool:
    return re.match(f"{SCHEME}:", text) is not None


def stray_wrapping(case: Case) -> str | None:
    text = case.text
    if text and is_invisible(text[0]):
        return f"The text begins with the invisible character {quote(text[0])}; delete it."
    if found := re.fullmatch(rf"[<\"'“‘(]\s*(?:URL:)?({SCHEME}:.*?)\s*[>\"'”’)]?", text):
        return f"The quotation marks or brackets are no part of the URL: write {suggest(found[1])}."
    return None


def windows_path(case: Case) -> str | None:
    if re.match(r"[A-Za-z]:(?:\\|/(?!/)|$)", case.text):
        prefix = "file:///"
    elif re.match(r"\\\\[^\\]", case.text) and not case.has_base:
        prefix = "file:"
    else:
        return None
    path = percent.encode(case.text.replace("%", "%25").replace("\\", "/"), percent.PATH)
    return f"This looks like a Windows path, which is not a URL: write {suggest(prefix + path)}."


def bare_ipv6(case: Case) -> str | None:
    pattern = rf"({SCHEME}://(?:[^/?#]*@)?)?([0-9A-Fa-f:.]+)(%[^/?#]*)?([/?#].*)?"
    if found := re.fullmatch(pattern, case.text):
        start, address, _zone, rest = found.groups("")
        head, _, port = address.rpartition(":")
        for host, after in ((address, ""), (head, f":{port}")):
            if is_ipv6(host) and (not after or port.isdigit()):
                meant = f"{start or 'http://'}[{host}]{after}{rest}"
                return f"An IPv6 address needs brackets round it: write {suggest(meant)}."
    if not case.result and (found := re.search(r"\[[0-9A-Fa-f:.]+(%[^\]]*)\]", case.text)):
        return f"Browsers accept no zone id in an IPv6 address: leave out {quote(found[1])}."
    return None


def is_ipv6(text: str) -> bool:
    try:
        ipv6.parse(text)
    except URLError:
        return False
    return True


def delimiter_in_password(case: Case) -> str | None:
    found = re.fullmatch(
        rf"({SCHEME}://)([^:/?#\[]*):(.*)@((?:{NAME}|\[[^\]]*\])(?::\d*)?(?:[/?#][^@]*)?)",
        case.text,
    )
    if not found:
        return None
    start, user, password, rest = found.groups()
    earlier_host = re.match(rf"([^/?#]*)@({LIKELY_HOST}[/?#].*)", password)
    if earlier_host and case.result:  # the last @ belongs to the path or the query
        password, rest = earlier_host[1], f"{earlier_host[2]}@{rest}"
    meant = suggest(f"{start}{escape(user)}:{escape(password)}@{rest}")
    special = start[:-3].lower() in SPECIAL_SCHEMES
    if delimiter := re.search(r"[/?#\\]" if special else "[/?#]", password):
        # "host:8080/?to=a@example.com" has this shape too, and means what it says.
        ordinary = "." in user or user == "localhost" or re.search(r"/$|\?.*=|/.*/", password)
        if case.result and ordinary and not case.result.username:
            return None
        return (
            f"A raw {quote(delimiter[0])} ends the authority, even inside a password. "
            f"If it is part of one, escape it: {meant}."
        )
    if "@" in user + password:
        return (
            "The user name or password holds a raw “@”. Browsers split at the last one, "
            f"some libraries at the first, so escape it: {meant}."
        )
    return None


def escape(credential: str) -> str:
    return percent.encode(credential, percent.USERINFO)


def scp_address(case: Case) -> str | None:
    found = re.fullmatch(
        rf"((?:git\+)?ssh://)?([\w.-]+@)?({NAME}):(?!//|\d*(?:[/?#]|$))/?(.*)", case.text
    )
    if not found:
        return None
    start, user, host, path = found.groups("")
    # An app's own scheme may have dots too, as in "com.example.app:/callback".
    if start or user or path.endswith(".git") or re.fullmatch(LIKELY_SITE, host):
        meant = suggest(f"{start or 'ssh://'}{user}{host}/{path}")
        return (
            "The “host:path” form of scp and git is not a URL, in which a colon after the host "
            f"begins a port. The URL form is {meant}."
        )
    return None


def mistyped_scheme(case: Case) -> str | None:
    if found := re.match(r"(?i)(https?|ftp|wss?)(?:;|\s+:|)//(.*)", case.text):
        return f"A colon must follow the scheme: write {suggest(f'{found[1]}://{found[2]}')}."
    if found := re.match(r"(?i)https?://(https?):?//(.*)", case.text):
        return f"The scheme is written twice: write {suggest(f'{found[1]}://{found[2]}')}."
    found = re.match(rf"({SCHEME}):({SCHEME}://.*)", case.text)
    if found and found[1].lower() not in WRAPPERS | SPECIAL_SCHEMES:
        return (
            f"A scheme ends at the first colon, so it is {quote(found[1])}, there is no host, and "
            f"the rest is a path. To take that apart, parse {suggest(found[2])}."
        )
    return None


def missing_scheme(case: Case) -> str | None:
    text = case.text
    meant = suggest("https://" + text.removeprefix("//"))
    if has_scheme(text):
        name, _, rest = text.partition(":")
        like_port = re.match(r"\d{1,5}(?:[/?#]|$)", rest)
        like_login = re.match(rf"[^/?#@:]*@{NAME}(?::\d+)?(?:[/?#]|$)", rest)
        if name.lower() in LOOK_LIKE_HOSTS | SPECIAL_SCHEMES | WRAPPERS:
            return None
        if like_port or like_login:
            return (
                f"The scheme is probably missing: {quote(name)} stands before the first colon, so "
                f"it is read as the scheme, and there is no host. Did you mean {meant}?"
            )
    elif case.has_base:
        if case.result and re.match(rf"{LIKELY_SITE}(?:[/?#]|$)", text):
            return f"With no scheme, this is a path on the base's host. Did you mean {meant}?"
    elif not text:
        return "The text is empty."
    elif re.fullmatch(rf"[\w.+-]+@{NAME}", text):
        return f"This looks like an email address, whose URL is {suggest('mailto:' + text)}."
    elif found := re.match(r"([^/?#:]*)://", text):
        return (
            f"The scheme cannot be {quote(found[1])}: it must begin with a letter, and hold only "
            "letters, digits, “+”, “-” and “.”."
        )
    elif re.match(rf"(?://)?(?:[^/?#\s]*@)?(?:{NAME}|\[[^\]]*\])(?::\d+)?(?:[/?#]|$)", text):
        return f"The scheme is missing: write {meant}, or give a base if this is a relative link."
    else:
        return "Begin with a scheme such as “https://”, or give a base if this is a relative link."
    return None


# The first that fits is the one given.
SHAPES: list[Callable[[Case], str | None]] = [
    stray_wrapping,
    windows_path,
    bare_ipv6,
    scp_address,
    mistyped_scheme,
    delimiter_in_password,
    missing_scheme,
]
