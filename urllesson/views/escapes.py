"""Pictures of percent-encoding: a text byte by byte, and one text in every component."""

from collections.abc import Sequence
from urllib.parse import quote

from ..parser import percent
from . import markup
from .tables import table

MOST_CHARACTERS = 24

# Where a text may go in a web URL: the set that applies there, and the component's colour.
PLACES = {
    "userinfo": (percent.USERINFO, "username"),
    "path": (percent.PATH, "path"),
    "query": (percent.SPECIAL_QUERY, "query"),
    "fragment": (percent.FRAGMENT, "fragment"),
}


def byte_by_byte(text: str, encoding: str = "UTF-8") -> markup.Display:
    """Each character above its bytes, and those above their escapes."""
    if not text:
        raise ValueError("Type some text to see its bytes.")
    shown = text[:MOST_CHARACTERS]
    encoded = [bytes_of(c, encoding) for c in shown]
    rows = {
        "character": list(shown),
        f"bytes in {encoding}": [each.hex(" ").upper() for each in encoded],
        "as data in a URL": [quote(each, safe="") for each in encoded],
    }
    html = "".join(row(heading, cells) for heading, cells in rows.items())
    html = f'<table class="ul-columns">{html}</table>'
    if shown != text:
        html += f'<p class="ul-caption">These are the first {MOST_CHARACTERS} characters.</p>'
    plain = table(dict(zip(rows, cells, strict=True)) for cells in zip(*rows.values(), strict=True))
    style = f"<style>{markup.read_static('escapes.css')}</style>"
    return markup.Display(repr(plain), markup.block("scroll", style + html))


def bytes_of(c: str, encoding: str) -> bytes:
    try:
        return c.encode(encoding)
    except UnicodeEncodeError:
        raise ValueError(f"{encoding} has no bytes for “{c}”, so it cannot be escaped.") from None


def row(heading: str, cells: Sequence[str]) -> str:
    data = "".join(f"<td>{markup.code(cell)}</td>" for cell in cells)
    return f"<tr><th>{markup.sentence(heading)}</th>{data}</tr>"


def in_every_component(text: str) -> markup.Display:
    """The text as each set writes it, and whether decoding brings it back."""
    places = {**PLACES, "component": (percent.COMPONENT, None)}
    rows, html = [], "<tr><th>set</th><th>encoded</th><th>decoded again</th></tr>"
    for name, (encode_set, colour) in places.items():
        encoded = percent.encode(text, encode_set)
        decoded = percent.decode_text(encoded)
        rows.append({"set": name, "encoded": encoded, "decoded again": decoded})
        verdict = "the same" if decoded == text else f"✕ {markup.value(decoded)}"
        html += (
            f"<tr><td>{name}</td><td>{markup.value(encoded, colour)}</td><td>{verdict}</td></tr>"
        )
    return markup.Display(repr(table(rows)), markup.block("table", f"<table>{html}</table>"))
