"""Percent-encoding."""

import re
from collections.abc import Callable
from random import Random
from urllib.parse import quote, unquote, unquote_plus

from ...parser import parse, percent
from ...parser.normalising import normalise
from ..kinds import Exercise, Find, Predict, Write
from ..random_text import pieces, word

SPELLINGS = [("/a-b", "/a%2Db"), ("/a,b", "/a%2Cb"), ("/a%2fb", "/a%2Fb"), ("/%41", "/%2541")]


def smuggled_slash(segment: str) -> str | None:
    name = unquote(segment)
    if "/" in name:
        return f"The check sees `{name}`, and refuses it."
    opened = unquote(name)
    return None if opened == "../secret" else f"It passes the check, but names the file `{opened}`."


def escape(text: str, punctuation: str) -> str:
    return percent.encode(text, percent.EncodeSet("given", punctuation))


def escape_with(spell: Callable[[str], str]) -> Callable[[str, str], str]:
    """An encoder that picks the right characters, and has its own way to write them."""
    return lambda text, punctuation: "".join(
        c if escape(c, punctuation) == c else spell(c) for c in text
    )


def upload(random: Random) -> tuple[str, str]:
    folder = f"/{pieces(random, 'a b %20 %C3%A9 %2F %25 /c', 1, 2)}/".replace("//", "/")
    # A name with a slash is long, so that double encoding is the first fault to be shown.
    return folder, "n" + word(random, "ab  ?#+é", 2) + random.choice(["", "", "%", "%20", "/draft"])


def conversion_path(random: Random) -> str:
    count = random.choice([1, 2, 2, 2, 2, 3])
    units = [pieces(random, "m m h %2F %2F %20 %C2%B5 %25 %2541 +", 1) for _ in range(count)]
    return "/".join([random.choice(["/convert"] * 7 + ["/units"]), *units])


def units_in(path: str, decode: Callable[[str], str] = percent.decode_text) -> list[str] | None:
    page, *units = map(decode, path.split("/")[1:])
    return units if page == "convert" and len(units) == 2 else None


def decode_fully(text: str) -> str:
    return text if unquote(text) == text else decode_fully(unquote(text))


def decode_like_int(text: str) -> str:
    """`int(digits, 16)` is content with one digit, and with a sign before it."""
    return unquote(re.sub(r"%(?:\+([0-9A-Fa-f])|([0-9A-Fa-f])\Z)", r"%0\1\2", text))


EXERCISES: dict[str, Exercise] = {
    "03-sale": Predict(
        key=lambda: parse("https://example.com/50% off/£5").path,
        beliefs={
            "The parser never escapes a `%`, since it cannot tell yours from an escape.": (
                "/50%25%20off/%C2%A35"
            ),
            "You take a character for a byte. `£` is two bytes, and each gets an escape.": (
                "/50%%20off/%A35"
            ),
            "An escape is a byte, not a character's number. And the parser leaves `%` alone.": (
                "/50%25%20off/%A35"
            ),
            "An address bar may show `£`, but a parsed URL is all ASCII.": "/50%%20off/£5",
            "This slash is a delimiter, and the path's set keeps it.": "/50%%20off%2F%C2%A35",
            "The path includes its first slash.": "50%%20off/%C2%A35",
            "The parser writes hex digits in capitals.": "/50%%20off/%c2%a35",
        },
        hints=[
            "Take `%`, the space, `/` and `£` in turn. Which of them are in the path's set?",
            "Two characters are escaped, and they make three escapes.",
        ],
    ),
    "03-equivalent": Predict(
        key=lambda: [len({normalise(f"https://a.test{p}") for p in two}) == 1 for two in SPELLINGS],
        beliefs={
            "You decode and then compare. But a comma is reserved, so a server may give it a "
            "meaning that its escape lacks.": [True, True, True, False],
            "You decode until no escape is left. `%2541` stands for the text `%41`, and a "
            "reserved character differs from its escape.": [True, True, True, True],
            "You decode twice. `%2541` stands for the text `%41`, not for `A`.": (
                [True, False, True, True]
            ),
            "Case matters in a path, but not in an escape's hex digits.": (
                [True, False, False, False]
            ),
            "A hyphen is unreserved. It is never a delimiter, so its escape means the same.": (
                [False, False, True, False]
            ),
        },
        hints=[
            "For each escape, ask which character it stands for, and whether that is reserved.",
            "The unreserved characters are ASCII's letters and digits, and `-._~`.",
        ],
    ),
    "03-route": Write(
        rule=units_in,
        cases=["/convert", "/convert/m/h", "/convert/m%2Fh", "/convert/%2F/h", "/convert/+/h"],
        generate=conversion_path,
        beliefs={
            "You decode before splitting, so an escaped slash has become a delimiter.": (
                lambda path: units_in(unquote(path), str)
            ),
            "You split, but never decode the segments.": lambda path: units_in(path, str),
            "You decode twice. `%2541` stands for the text `%41`.": (
                lambda path: units_in(path, lambda segment: unquote(unquote(segment)))
            ),
            "You read `+` as a space. In a path it is only a plus sign.": (
                lambda path: units_in(path, unquote_plus)
            ),
            "You decode only `%2F`. A segment can hold any escape.": (
                lambda path: units_in(path, lambda segment: segment.replace("%2F", "/"))
            ),
        },
        hints=[
            "After the first line, can the code still tell `km%2Fh` from `km/h`?",
            "Split the path as it arrived, and call `unquote` on each segment.",
        ],
    ),
    "03-twice": Find(
        miss=smuggled_slash,
        beliefs={
            "The check comes after the first decoding, so one layer of escapes hides nothing.": (
                lambda segment: "/" in unquote(segment) and "/" not in segment
            ),
            "The check looks for a slash, so that is the character to hide.": (
                lambda segment: "/" in segment
            ),
            "That is a layer too many. Each `unquote` makes one pass, and there are two.": (
                lambda segment: decode_fully(segment) == "../secret"
            ),
        },
        hints=[
            "Work backwards. What must `name` be, to hold no slash and yet decode to `../secret`?",
            "`name` can be `..%2Fsecret`. Which segment decodes to that?",
        ],
    ),
    "03-escape": Write(
        rule=escape,
        cases=[("", ""), ("é", ""), ("€", ""), ("\n", ""), ("/", "/"), ("/", ""), ("/%", "/%")],
        generate=lambda random: (
            word(random, "ab/? %~\né€😀"),
            "".join(random.sample("/? %~", random.randint(0, 3))),
        ),
        beliefs={
            "You take characters for bytes. `ord` gives a character's number, and an escape "
            "holds one byte of its UTF-8.": escape_with(lambda c: f"%{ord(c):02X}"),
            "An escape always has two digits. The format `02X` adds the missing zero.": (
                escape_with(lambda c: "".join(f"%{byte:X}" for byte in c.encode()))
            ),
            "Small hex digits mean the same, but encoders write capitals.": (
                escape_with(lambda c: quote(c, safe="").replace("~", "%7E").lower())
            ),
            "Every byte needs a `%` of its own.": (
                escape_with(lambda c: "%" + c.encode().hex().upper())
            ),
            "`quote` has a set of its own, and never escapes `~`. Write the escapes yourself.": (
                escape_with(lambda c: quote(c, safe=""))
            ),
            "Control characters, such as a newline, are ASCII, but they are in every set.": (
                lambda text, marks: "\n".join(escape(line, marks) for line in text.split("\n"))
            ),
            "Every set also holds the control characters and all that is beyond ASCII.": (
                lambda text, marks: "".join(escape(c, marks) if c in marks else c for c in text)
            ),
        },
        hints=[
            'Go through the characters once. `" " <= c <= "~"` is true for printable ASCII.',
            'For one in the set, loop over `c.encode()`, and add `f"%{byte:02X}"` for each.',
        ],
    ),
    "03-file-link": Write(
        rule=lambda folder, name: folder + quote(name, safe=""),
        cases=[
            ("/", "n"),
            ("/", "a b"),
            ("/%20/", "n"),
            ("/", "km/hour"),
            ("/", "%20"),
            ("/%2F/", "n"),
        ],
        generate=upload,
        beliefs={
            "The folder is escaped already, so escaping it again turns each `%` into `%25`.": (
                lambda folder, name: quote(folder + name)
            ),
            "You decode first, to be safe. That turns a `%2F` into a delimiter, and damages a "
            "name that really holds `%20`.": lambda folder, name: quote(unquote(folder + name)),
            "You decode the folder and encode it again. That loses the difference between a "
            "delimiter and its escape.": lambda folder, name: (
                quote(unquote(folder)) + quote(name, safe="")
            ),
            "You spare `%`, to be safe. In the name it is data, and has to become `%25`.": (
                lambda folder, name: quote(folder + name, safe="/%")
            ),
            '`quote` leaves `/` alone unless you pass `safe=""`, so the name becomes two '
            "segments.": lambda folder, name: folder + quote(name),
            "The name is plain text, and still needs its one round of encoding.": (
                lambda folder, name: folder + name
            ),
        },
        hints=[
            "One argument is part of a URL already, and the other is data. Which needs encoding?",
            "Leave `folder` as it is. Encode `name` as one piece of data, and then join.",
        ],
    ),
    "03-decode": Write(
        rule=percent.decode_text,
        cases=["", "%", "+", "é", "%4", "%41", "%2f", "%zz", "%E9", "%%41", "%2541", "%C3%A9"],
        generate=lambda random: pieces(
            random, "a z 4 41 + é % % %25 %25 %20 %2f %C3%A9 %c3%a9 %E2%82%AC %E9", 1, 4
        ),
        beliefs={
            "You take each byte for a character. Collect all the bytes, and then read them as "
            "UTF-8.": lambda text: unquote(text, encoding="latin-1"),
            "You read each byte as UTF-8 by itself, but one character can take up to four.": (
                lambda text: re.sub("%[0-9A-Fa-f]{2}", lambda escape: unquote(escape[0]), text)
            ),
            "You read your own output again. A decoder makes one pass.": decode_fully,
            "You read `+` as a space. That is a rule of forms, not of percent-encoding.": (
                unquote_plus
            ),
            "Hex digits may be small letters too.": lambda text: re.sub(
                "(%[0-9A-F]{2})+", lambda escapes: unquote(escapes[0]), text
            ),
            "An escape needs two hex digits, but `int` also accepts `4` and `+4`. "
            "Check the two characters yourself.": decode_like_int,
            'Bytes that are not UTF-8 are no error here. Pass `"replace"` to `decode`.': (
                lambda text: unquote(text, errors="strict")
            ),
            "A character that is no escape goes in as its UTF-8 bytes, not as its number.": (
                lambda text: unquote(quote(text, safe="%", encoding="latin-1"))
            ),
        },
        hints=[
            "Work in two stages: text to bytes, and then, once, bytes to text.",
            "Keep a pointer in a `while` loop. It moves by 3 after an escape, and otherwise by 1.",
            "An escape is `%` with exactly two characters after it, both in `hexdigits`. Any "
            "other character adds `c.encode()`.",
        ],
    ),
}
