"""Schemes."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import partial
from random import Random
from urllib.parse import quote, unquote, unquote_plus, unquote_to_bytes

from ...parser import data_urls, parse
from ..kinds import Exercise, Find, Predict, Write
from ..random_text import word

Decoder = Callable[[str], str]
byte_by_byte = partial(unquote, encoding="latin-1")


def script_with_a_host(text: str) -> str | None:
    url = parse(text)
    if url.host != "shop.example":
        return f"`is_ours` refuses it, because its host is `{url.host!r}`."
    return None if url.scheme == "javascript" else f"Its scheme is `{url.scheme}`."


def mailto_url(random: Random) -> str:
    names = ["a", "b", "ada", "a+b", "%22a%2Cb%22", "zo%C3%AB"]
    path = ",".join(f"{name}@a.test" for name in random.choices(names, k=random.randint(0, 2)))
    fields = [
        f"{name}={quote(word(random, 'ab +&=?%é', 3), safe='+=')}"
        for name in random.sample(["subject", "body"], k=random.randint(0, 2))
    ]
    return f"mailto:{path}{'?' * bool(fields)}{'&'.join(fields)}"


def read_mailto(
    text: str,
    decode: Decoder = unquote,
    cut: Callable[[str], list[str]] = lambda field: field.split("=", 1),
) -> tuple[list[str], str | None]:
    url = parse(text)
    fields = dict(cut(field) for field in (url.query or "").split("&") if field)
    addresses = [decode(address) for address in url.path.split(",") if address]
    return addresses, decode(fields["subject"]) if "subject" in fields else None


def mailto_decoded_first(text: str) -> tuple[list[str], str | None]:
    url = parse(text)
    fields = dict(field.partition("=")[::2] for field in unquote(url.query or "").split("&"))
    return unquote(url.path).split(",") if url.path else [], fields.get("subject")


def file_url(random: Random) -> str:
    start = random.choice(["///C:", "///C:", "///D:", "//localhost/C:", "//pc/share"])
    names = ["a" + word(random, "b +#%é", 2) + "c" for _ in range(random.randint(1, 2))]
    return f"file:{start}/{quote('/'.join(names), safe='/+')}{random.choice(['', '', '', '#top'])}"


def windows_name(text: str, decode: Decoder = unquote) -> str:
    url = parse(text)
    name = "\\".join(map(decode, url.segments))
    return f"\\\\{url.host}\\{name}" if url.host else name


def data_url(random: Random) -> str:
    label = random.choice(["", "", "text/plain", "text/plain;charset=utf-8"])
    if random.random() < 0.5:
        label += random.choice([";base64", ";base64", ";base64", ";BASE64", ";base64;a=b"])
        body = b64encode(random.randbytes(random.randint(0, 4))).decode()
        body = random.choice([body, body, body.rstrip("="), quote(body, safe="")])
    else:
        pieces = ["a", "b", ",", "+", "?", "%20", "%23", "%FF", "%C3%A9", ";base64"]
        body = word(random, pieces, 3)
    return f"data:{label},{body}{random.choice(['', '', '', '#', '#a,b'])}"


def forgiving(digits: bytes) -> bytes:
    return b64decode(digits + b"==")


def body_of(
    text: str,
    cut: Callable[[str], tuple[str, str, str]] = lambda text: text.partition("#")[0].partition(","),
    unescape: Callable[[str], bytes] = unquote_to_bytes,
    marked: Callable[[str], bool] = lambda label: label.lower().endswith(";base64"),
    from_base64: Callable[[bytes], bytes] = forgiving,
) -> bytes:
    """The decoder's steps, so that a belief can change one of them."""
    label, _, body = cut(text)
    return from_base64(unescape(body)) if marked(label) else unescape(body)


def base64_still_escaped(text: str) -> bytes:
    is_base64 = text.partition(",")[0].lower().endswith(";base64")
    return body_of(text, unescape=str.encode if is_base64 else unquote_to_bytes)


EXERCISES: dict[str, Exercise] = {
    "10-special-or-not": Predict(
        key=lambda: [parse(s + "://Tv.Example:443/a/../b").href for s in ("WSS", "RTSP")],
        beliefs={
            "You tidy both alike. `rtsp` is not special, so its host and port stay as written.": [
                "wss://tv.example/b",
                "rtsp://tv.example/b",
            ],
            "Only a special scheme's host is read as a domain. Any other keeps its case.": [
                "wss://tv.example/b",
                "rtsp://tv.example:443/b",
            ],
            "A path that begins with `/` loses its dot segments, special or not.": [
                "wss://tv.example/b",
                "rtsp://Tv.Example:443/a/../b",
            ],
            "The scheme itself is always lowercased, even one that the parser does not know.": [
                "wss://tv.example/b",
                "RTSP://Tv.Example:443/b",
            ],
            "`wss` has the same default port as `https`, so 443 is dropped.": [
                "wss://tv.example:443/b",
                "rtsp://Tv.Example:443/b",
            ],
        },
        hints=[
            "Which of the two schemes is special?",
            "Special or not, the scheme is lowercased, and a path that begins with `/` loses its "
            "dot segments. The host and the port are tidied only under a special scheme.",
        ],
    ),
    "10-base64": Predict(
        key=lambda: b64encode(b"Hi").decode(),
        beliefs={
            "The bits are right. A short group still needs padding, up to four characters.": "SGk",
            "Padding fills the group to four characters, and you have three already.": "SGk==",
            "The last four bits begin a group of six, so the zeros go on their right.": "SGJ=",
            "The alphabet is numbered from 0, so `A` is 0 and `a` is 26.": "RFj=",
            "That is three bytes, the last of them zero. A missing byte is shown by `=`.": "SGkA",
            "You encode each byte alone. Join the bits first, and then cut them.": "SA==aQ==",
            "The base64 is right. Give only what follows the comma.": "data:;base64,SGk=",
        },
        hints=[
            "Write the 16 bits in a row, and cut them into sixes from the left.",
            "The groups are `010010`, `000110` and `100100`. `A` is 0, and `a` is 26.",
        ],
    ),
    "10-right-host": Find(
        miss=script_with_a_host,
        beliefs={
            "Without `//` straight after the scheme's colon, there is no host.": (
                lambda text: parse(text).scheme == "javascript" and parse(text).host is None
            ),
            "`javascript` is not special, so its host keeps the capitals that you write.": (
                lambda text: (
                    (host := parse(text).host) != "shop.example"
                    and (host or "").lower() == "shop.example"
                )
            ),
            "Only the first scheme counts. Further on, `javascript:` is ordinary text.": (
                lambda text: parse(text).scheme != "javascript" and "javascript:" in text
            ),
        },
        hints=[
            "The parser treats `javascript` as it treats `telnet`, or any scheme that you invent.",
            "What gives a `telnet` URL its host?",
        ],
    ),
    "10-read-mailto": Write(
        rule=read_mailto,
        cases=[
            "mailto:a@a.test",
            "mailto:?subject=1+1",
            "mailto:?subject=Q%26A",
            "mailto:?subject=a=b",
        ],
        generate=mailto_url,
        beliefs={
            "You treat `+` as a form does, as `parse_qsl` and `unquote_plus` do. In `mailto` it "
            "is a plus.": partial(read_mailto, decode=unquote_plus),
            "You decode before splitting, so an escaped delimiter becomes a real one.": (
                mailto_decoded_first
            ),
            "You expect one `=` in a field. A value may hold more, so cut only at the first.": (
                partial(read_mailto, cut=lambda field: field.split("="))
            ),
            "You stop at a second `=`. Everything after the first is the value.": (
                partial(read_mailto, cut=lambda field: field.split("=")[:2])
            ),
            "You split, but leave escapes in the pieces.": partial(read_mailto, decode=str),
            'An empty path has no addresses, but `"".split(",")` is `[""]`.': lambda text: (
                read_mailto(text)[0] or [""],
                read_mailto(text)[1],
            ),
            "You treat an empty subject as absent. `parse_qsl` drops blank values unless told to "
            "keep them.": lambda text: (read_mailto(text)[0], read_mailto(text)[1] or None),
            'You treat an absent subject as empty. It is `None`, and not `""`.': lambda text: (
                read_mailto(text)[0],
                read_mailto(text)[1] or "",
            ),
        },
        hints=[
            "`parse` gives the path and the query, still escaped. The query may be `None`.",
            "Split the query at `&`, and each field at its first `=`. Call `unquote` last.",
        ],
    ),
    "10-windows-name": Write(
        rule=windows_name,
        cases=["file:///C:/a", "file:///C:/a%20b", "file:///C:/a%23b", "file://pc/share/a"],
        generate=file_url,
        beliefs={
            "You take the URL's path for the file's name.": lambda text: parse(text).path,
            "The slash before the drive belongs to the URL, and not to the name.": (
                lambda text: unquote(parse(text).path).replace("/", "\\")
            ),
            "Windows separates the parts of a name with backslashes.": (
                lambda text: windows_name(text).replace("\\", "/")
            ),
            "You leave the escapes in. A file's name has none.": partial(windows_name, decode=str),
            'A file URL always has a host. For this computer it is `""`, and not `None`.': (
                lambda text: ("" if parse(text).host else "\\" * 3) + windows_name(text)
            ),
            "You drop the host. It names the computer that has the file.": (
                lambda text: "\\".join(map(unquote, parse(text).segments))
            ),
            "You treat `+` as a form does. In a path it is a plus.": (
                partial(windows_name, decode=unquote_plus)
            ),
            "You decode before parsing, so a `#` in the name begins a fragment.": (
                lambda text: windows_name(unquote(text))
            ),
            "You take each byte for a character. The escapes are UTF-8.": (
                partial(windows_name, decode=byte_by_byte)
            ),
        },
        hints=[
            "Look at the `host` and the `segments` that `parse` gives for the two examples.",
            'Decode each segment, and join them with `"\\\\"`, which is one backslash.',
            "If the host is not empty, put two backslashes, the host and one more in front.",
        ],
    ),
    "10-data-body": Write(
        rule=lambda text: data_urls.decode(text)[1],
        cases=["data:,a", "data:,%FF", "data:,a#b", "data:,a?b", "data:;base64,YQ%3D%3D"],
        generate=data_url,
        beliefs={
            "You keep the fragment. A `#` ends the body, as in any URL.": (
                partial(body_of, cut=lambda text: text.partition(","))
            ),
            "You read only the path. A `?` and what follows it are part of the body.": (
                partial(body_of, cut=lambda text: parse(text).path.partition(","))
            ),
            "You cut at the last comma. The body begins after the first.": (
                partial(body_of, cut=lambda text: text.partition("#")[0].rpartition(","))
            ),
            "You stop at a second comma. After the first, commas are content.": (
                lambda text: body_of(",".join(text.split(",")[:2]))
            ),
            "You decode before splitting, so `%23` begins a fragment.": (
                lambda text: body_of(text.replace("%23", "#"))
            ),
            "You take the body for characters. It is bytes, which need not be UTF-8: use "
            "`unquote_to_bytes`.": partial(body_of, unescape=lambda body: unquote(body).encode()),
            "You treat `+` as a form does. Here it is a plus.": (
                lambda text: body_of(text.replace("+", " "))
            ),
            "You accept the mark anywhere. It counts only just before the first comma.": (
                partial(body_of, marked=lambda label: ";base64" in label.lower())
            ),
            "You miss the mark when it is written in capitals.": (
                partial(body_of, marked=lambda label: label.endswith(";base64"))
            ),
            "You leave the escapes in base64. Every body is percent-decoded first.": (
                base64_still_escaped
            ),
            "`b64decode` insists on padding, which a `data:` URL may leave out.": (
                partial(body_of, from_base64=b64decode)
            ),
        },
        hints=[
            "Cut twice with `partition`: first the fragment, and then at the comma.",
            "Percent-decode every body. Only then ask whether it is base64 as well.",
            'To put the padding back, add `b"="` until the length is a multiple of 4.',
        ],
    ),
}
