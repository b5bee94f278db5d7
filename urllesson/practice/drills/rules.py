"""The sentence that opens a drill's key: the rule that decides the question."""

import re


class Rules(dict[str, str]):
    """Each pattern spots a trap in an input. The first to fit counts, and the last fits all."""

    def on(self, text: str) -> str:
        return next(rule for trap, rule in self.items() if re.search(trap, text, re.IGNORECASE))


# Anatomy

PORT_NUMBERS = {
    r"^(http://[^/?#]*:0*80|https://[^/?#]*:0*443)([/?#]|$)": (
        "A port that is the scheme's default is dropped: 80 for http, and 443 for https."
    ),
    r"^\w+://[^/?#]*:0*(80|443)([/?#]|$)": (
        "Only a scheme's own default port is dropped: 80 for http, and 443 for https."
    ),
    r"^\w+://[^/?#]*:([/?#]|$)": "A colon with no digits after it gives no port.",
}
PORT = Rules(
    PORT_NUMBERS | {"": "A port is decimal digits straight after the host's colon, up to 65535."}
)
HOST = Rules(
    {
        r"//[^/?#\\]*@": "All of the authority before its last “@” is userinfo, not the host.",
        r"\\": "In a special URL a backslash ends the authority, just as a slash does.",
        "@": "The authority ends at the first “/”, “?” or “#”, so a later “@” does not count.",
        "": "The host runs from “//” to a “:”, “/”, “?” or “#”, and a domain is put in lowercase.",
    }
)
USERINFO = Rules({"": "The userinfo ends at the authority's last “@”, and its first “:” cuts it."})
COMPONENTS = {
    "username": USERINFO,
    "password": USERINFO,
    "host": HOST,
    "port": PORT,
    "path": Rules(
        {
            r"//[^/?#]*([?#]|$)": "A special URL always has a path, if only “/”.",
            "": "The path runs from the slash after the authority to the first “?” or “#”.",
        }
    ),
    "query": Rules(
        {
            r"^[^?]*#.*\?": "A “?” after the “#” is part of the fragment, and begins no query.",
            r"^[^?]*\?(#|$)": "A “?” with nothing after it makes a query that is empty.",
            "": "A query needs a “?”, and runs from the first one to a “#” or the end.",
        }
    ),
    "fragment": Rules({"": "A fragment needs a “#”, and is all that follows the first one."}),
}
NO_AUTHORITY = (
    "The first colon ends the scheme, and unless that is special, only “//” straight after it "
    "begins a host; otherwise the path begins there."
)


def component(name: str, text: str) -> str:
    return COMPONENTS[name].on(text) if re.match(r"\w+://", text) else NO_AUTHORITY


HREF = Rules(
    PORT_NUMBERS | {"": "The scheme and the host are put in lowercase, and no path becomes “/”."}
)
ORIGIN = Rules(
    PORT_NUMBERS | {"": "An origin is the scheme, host and port, in lowercase, with no userinfo."}
)

# The state machine

READINGS = (
    "A character is read again after a rewind: the host state rereads what the authority state "
    "scanned, and a state may leave the character that it stopped at to the next."
)
BUFFER = "The buffer holds only what was collected since a delimiter last emptied it."
REWIND = "The host begins after the authority's last “@”, or at its start if it has none."
VALIDITY = {
    "valid": "An input is valid if the parser reports nothing, even if it is written out anew.",
    "forgiven": "An input is forgiven if the parser reports an error, and still makes a URL.",
    "failure": "The parser gives up when it lacks a scheme, or a usable host or port.",
}

# Percent-encoding and form data

AS_DATA = "As data, all but ASCII letters, digits and “-._~” is escaped, byte by byte in UTF-8."
TWICE = "An encoder cannot tell an escape from data, so each “%” becomes “%25”."
DECODING = Rules(
    {
        r"\+": "Percent-decoding leaves “+” alone: only form data takes it for a space.",
        "%%|%-": "A “%” is an escape only if two hex digits follow it.",
        "": "Decoding is one pass, so a “%” that comes out of “%25” begins no new escape.",
    }
)
BYTES = "An escape is one byte, not one character, and what it decodes to is not decoded again."
IN_COMPONENT = "The parser escapes only what this component may not hold, and never touches “%”."
FORM_VALUE = Rules(
    {
        "#": "A “#” ends the query, so the server never sees what follows it.",
        "&": "A bare “&” ends the value, even in the middle of a link.",
        r"\+": "In form data a bare “+” is a space.",
        "%": "Form data is split first and decoded once afterwards, so an escape is only data.",
        "^[^=]*=?$": "A name with nothing after it is there, and its value is empty.",
        "": "Only the first “=” of a piece cuts it, and only “&” ends it.",
    }
)
NAME_CASE = "Names are compared exactly, so one in capitals is another name."
PAIRS = "Only a bare “&” divides pairs, and every piece that is not empty makes one."
FORM_ENCODING = "A form writes a space as “+”, and escapes all but letters, digits and “*-._”."

# References

REFERENCE = Rules(
    {
        "^//": "After “//” comes a new host, so the base lends only its scheme.",
        "^/": "A leading “/” replaces the base's whole path, and “..” cannot climb above it.",
        r"^\?": "A reference that is only a query keeps the base's whole path.",
        "^#": "A reference that is only a fragment keeps the base's path and query.",
        "^www": "With no “//” before it, what looks like a host is a relative path.",
        r"\?": "Dot segments count only in the path, which replaces the base's last segment.",
        r"\.\.": "The base's last segment goes first, and then each “..” removes one more, if any.",
        "": "A relative path replaces what follows the last slash of the base's path.",
    }
)
DOT_SEGMENTS = "Only a whole segment of “.” or “..” counts, and “..” cannot climb above the root."
LINK = Rules(
    {
        "^///": "Two slashes begin a host, and in a special URL a third slash is skipped.",
        r"^[/\\]{2}": "Two slashes begin a host, and in a special URL either may be a backslash.",
        "^https:": "After the base's own scheme, a link is still relative unless “//” follows.",
        "^http:": "A special scheme that is not the base's begins a host, even with no slashes.",
        "": "With no scheme and fewer than two slashes, a link is a path on the base's host.",
    }
)

# Hosts and domains

IPV4 = Rules(
    {
        "0x": "A part that begins with “0x” is hexadecimal.",
        r"(^|\.)0\d": "A part that begins with “0” is octal.",
        r"\.$": "One trailing dot is dropped from an IPv4 address.",
        "": "There are at most four parts, of one byte each, but the last fills all that is left.",
    }
)
IPV6 = (
    "Pieces are in lowercase with no leading zeros, and the first of the longest runs of two or "
    "more zero pieces becomes “::”."
)
HOST_KIND = Rules(
    {
        r"^http.*\.\d+/": "In a special URL, a host that ends in a number must be an IPv4 address.",
        "^http": "In a special URL a domain is put in lowercase, and keeps a “_” or a last dot.",
        "": "Under a scheme that is not special the host is opaque, and stays as it is written.",
    }
)
MAPPING = "Each character is mapped first, and the result must hold nothing that a domain forbids."
PREFIX = "Only a label that is still not ASCII after mapping gets “xn--”."
SAME_DOMAIN = "Two domains are one host if their ASCII forms are equal, however they look."

# Punycode

FIRST_DELTA = "A delta counts every slot passed, at each code point from 128 up to the new one."
NEXT_DELTA = "Insertions go in code point order, and a delta counts from just after the last one."
WHOLE_LABEL = "The ASCII characters come first, then a hyphen, and then each delta in digits."
DIGITS = "The first digit weighs least, and one that is below its threshold ends the number."
INSERTION = "Divide by the number of slots: the quotient adds to 128, and the rest is the slot."
