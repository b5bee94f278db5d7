"""Queries and forms."""

from collections.abc import Callable, Iterable
from random import Random
from urllib.parse import parse_qs, parse_qsl, quote, quote_plus, unquote, unquote_plus, urlencode

from ...parser import forms
from ..kinds import Exercise, Find, Predict, Write
from ..random_text import pieces, word

Decoder = Callable[[str], str]


def roles(query: str) -> list[str]:
    return [value for name, value in forms.parse(query) if name == "role"]


def raised_role(query: str) -> str | None:
    if "admin" in query:
        return "The gate finds the text `admin`, and stops it."
    if roles(query)[:1] != ["guest"]:
        return "The gate stops it, because its first `role` is not `guest`."
    role = roles(query)[-1]
    return None if role == "admin" else f"It passes the gate, but the application sees `{role}`."


def query_of(random: Random, names: list[str], values: str) -> str:
    return "&".join(
        random.choice(names) + random.choice(["", *["=" + pieces(random, values, 0, 2)] * 5])
        for _ in range(random.randint(1, 4))
    )


def grouped(pairs: Iterable[forms.Pair]) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for name, value in pairs:
        values.setdefault(name, []).append(value)
    return values


def mail_link(escape: Callable[[str], str]) -> Callable[[str, str], str]:
    return lambda subject, body: (
        f"mailto:team@example.com?subject={escape(subject)}&body={escape(body)}"
    )


def search_url(random: Random) -> str:
    tag, words = pieces(random, "c c + + %20 %2B %3F", 1), pieces(random, "a + + %20 %2B %26 =", 1)
    query = random.choice(["q={}", "q={}", "page=2&q={}", "q={}&page=2", "faq=1&q={}"])
    return f"/tags/{tag}?{query.format(words)}"


def tag_and_words(text: str, in_path: Decoder, in_query: Decoder) -> tuple[str, str]:
    path, _, query = text.partition("?")
    words = next((piece[2:] for piece in query.split("&") if piece.startswith("q=")), "")
    return in_path(path.removeprefix("/tags/")), in_query(words)


def without(query: str, name: str, decode: Decoder = unquote_plus) -> str:
    return "&".join(p for p in query.split("&") if decode(p.partition("=")[0]) != name)


def without_first(query: str, name: str) -> str:
    written = query.split("&")
    first = next((n for n, piece in enumerate(written) if not without(piece, name)), None)
    return "&".join(piece for n, piece in enumerate(written) if n != first)


def rewritten(pairs: Iterable[forms.Pair], name: str) -> str:
    return urlencode([pair for pair in pairs if pair[0] != name])


EXERCISES: dict[str, Exercise] = {
    "04-pairs": Predict(
        key=lambda: forms.parse("a=1+2&&b&a=%2B%26c=3"),
        beliefs={
            "You take a query for a dict. A name may repeat, and each pair keeps its place.": (
                [("a", "+&c=3"), ("b", "")]
            ),
            "You decode before splitting. `%26` is data, so it divides nothing.": (
                [("a", "1 2"), ("b", ""), ("a", "+"), ("c", "3")]
            ),
            "In form data a bare `+` is a space.": [("a", "1+2"), ("b", ""), ("a", "+&c=3")],
            "Plus signs become spaces before the escapes are decoded, so `%2B` stays a plus.": (
                [("a", "1 2"), ("b", ""), ("a", " &c=3")]
            ),
            "`parse_qsl` drops a valueless name by default, but the standard keeps it.": (
                [("a", "1 2"), ("a", "+&c=3")]
            ),
            "A value is always a string. With no `=` it is the empty one.": (
                [("a", "1 2"), ("b", None), ("a", "+&c=3")]
            ),
            "An empty piece is skipped, and makes no pair.": (
                [("a", "1 2"), ("", ""), ("b", ""), ("a", "+&c=3")]
            ),
        },
        hints=[
            "Cut at each bare `&` before you do anything else. That gives four pieces.",
            "One piece is skipped. Cut the others at their first `=`, and decode last.",
        ],
    ),
    "04-layers": Predict(
        key=lambda: forms.encode({"next": "/s?" + forms.encode({"q": "C+ D"})}),
        beliefs={
            "The outer layer knows nothing of the inner one. To it, `%` and `+` are data like "
            "the rest.": "next=%2Fs%3Fq%3DC%2B+D",
            "The inner escape's `%` is data to the outer layer, so it becomes `%25`.": (
                "next=%2Fs%3Fq%3DC%2B%2BD"
            ),
            "The inner layer's `+` is data to the outer one. Left bare, it would become a space "
            "a layer too soon.": "next=%2Fs%3Fq%3DC%252B+D",
            "`urlencode` writes a space as `+`, not as `%20`.": "next=%2Fs%3Fq%3DC%252B%2520D",
            "That is the inner layer alone. The whole link is a value, and is encoded again.": (
                "next=/s?q=C%2B+D"
            ),
            "Unlike plain `quote`, `urlencode` escapes a slash.": "next=/s%3Fq%3DC%252B%2BD",
        },
        hints=[
            "Write down `inner` first. Then forget that it is a link, and encode it as any text.",
            "`inner` is `/s?q=C%2B+D`. Five of its characters need an escape.",
        ],
    ),
    "04-logger": Write(
        rule=lambda query: grouped(forms.parse(query)),
        cases=["", "a", "a=", "a=1", "a=+", "a=%26", "a=1&a=2", "a=1&a=1"],
        generate=lambda random: query_of(random, ["a", "a", "b", "a+b"], "1 2 3 + %2B %26 = ;"),
        beliefs={
            "You take a query for a dict, which keeps only a name's last value.": lambda query: (
                grouped(dict(forms.parse(query)).items())
            ),
            "You take a query for a dict with one value a name. Each name needs a list.": (
                lambda query: dict(forms.parse(query))
            ),
            "You take a query for a dict, which keeps one value a name. And `parse_qsl` drops "
            "blank values by default.": lambda query: dict(parse_qsl(query)),
            "Python drops blank values unless you pass `keep_blank_values=True`.": parse_qs,
            "You decode before splitting, or twice, so escaped data acts as punctuation.": (
                lambda query: grouped(forms.parse(unquote(query)))
            ),
            "`unquote` keeps a `+`, but in form data it is a space.": (
                lambda query: grouped(forms.parse(query.replace("+", "%2B")))
            ),
            "You never decode the names and values.": (
                lambda query: grouped(forms.parse(quote(query, safe="&=")))
            ),
        },
        hints=[
            "The old line loses two things: one to `dict`, and one to a default of `parse_qsl`.",
            "`parse_qs` groups values by name, and takes the same options as `parse_qsl`.",
        ],
    ),
    "04-mail-link": Write(
        rule=mail_link(lambda text: quote(text, safe="")),
        cases=[("a", "b"), (" ", "b"), ("a", " "), ("+", "b"), ("&", "b"), ("/", "b"), ("a", "")],
        generate=lambda random: (word(random, "ab  +&=/%é"), word(random, "ab  +&?#é")),
        beliefs={
            "You treat `+` alike everywhere. It is a space only to a form parser, and a mail "
            "program is not one.": mail_link(quote_plus),
            "The texts go in raw, so an `&` or a `#` in them acts as a delimiter.": mail_link(str),
            "You escape only spaces. An `&`, a `#` or a `%` in the text needs it too.": (
                mail_link(lambda text: text.replace(" ", "%20"))
            ),
            '`quote` leaves `/` alone unless you pass `safe=""`.': mail_link(quote),
            "You encode twice. `urlencode` escapes its values, so give it plain text.": (
                mail_link(lambda text: quote_plus(quote(text, safe="")))
            ),
        },
        hints=[
            "Which spelling of a space is safe with any reader?",
            'Use `quote(text, safe="")` on each text, or tell `urlencode` to, with `quote_via`.',
        ],
    ),
    "04-two-readers": Find(
        miss=raised_role,
        beliefs={
            "The gate searches the query as written. A value has other spellings.": (
                lambda query: "admin" in query
            ),
            "Both readers split before they decode, so `%26` is only data.": (
                lambda query: "%26" in query
            ),
            "Only `&` separates pairs. A `;` is data.": lambda query: ";" in query,
            "A dict keeps the last value of a name, and the gate reads the first.": (
                lambda query: "admin" in roles(query)
            ),
            "Give the query alone. A `?` in front becomes part of the first name.": (
                lambda query: "?role" in query
            ),
        },
        hints=[
            "The two disagree twice: on a name that repeats, and on whether the text is decoded.",
            "Any character may be escaped, even a letter. `a` is `%61`.",
        ],
    ),
    "04-two-pluses": Write(
        rule=lambda text: tag_and_words(text, unquote, unquote_plus),
        cases=["/tags/c?q=a", "/tags/+?q=+", "/tags/c?q=%2B", "/tags/c?q=%26", "/tags/%3F?q=a"],
        generate=search_url,
        beliefs={
            "You treat `+` alike everywhere, as a space. In a path it is a plus sign.": (
                lambda text: tag_and_words(text, unquote_plus, unquote_plus)
            ),
            "You treat `+` alike everywhere, as a plus sign. In form data it is a space.": (
                lambda text: tag_and_words(text, unquote, unquote)
            ),
            "You decode before splitting, so `%3F`, `%26` and `%2B` act as punctuation.": (
                lambda text: tag_and_words(unquote(text), str, unquote_plus)
            ),
            "You turn `+` into a space after decoding, so `%2B` becomes a space too.": (
                lambda text: tag_and_words(text, unquote, lambda q: unquote(q).replace("+", " "))
            ),
            "`urlsplit` decodes nothing. The tag still needs `unquote`.": (
                lambda text: tag_and_words(text, str, unquote_plus)
            ),
        },
        hints=[
            "Split first, with `urlsplit`. Then give the path and the query each its own decoder.",
            "The tag needs `unquote`. `parse_qsl` splits and decodes the query by itself.",
        ],
    ),
    "04-without": Write(
        rule=without,
        cases=[("", "a"), ("a", "a"), ("b", "a"), ("ab=1", "a"), ("%61=1", "a"), ("a+b=1", "a b")],
        generate=lambda random: (
            query_of(random, ["a", "a", "b", "b", "ab", "%61", "a+b"], "1 a + %20 %26 %2f ="),
            random.choice(["a", "a", "a", "b", "a b"]),
        ),
        beliefs={
            "You read the pairs and write them again, which respells them. Decode only to "
            "compare.": lambda query, name: rewritten(forms.parse(query), name),
            "You take a query for a dict. That merges repeated names, and writing it out "
            "respells the rest.": lambda query, name: rewritten(
                dict(forms.parse(query)).items(), name
            ),
            "Python's readers drop blank values by default, and writing the pairs again respells "
            "them. Keep each piece's own text.": lambda query, name: rewritten(
                [pair for pair in forms.parse(query) if pair[1]], name
            ),
            "You compare names as written. A name can hold escapes and `+`, as a value can.": (
                lambda query, name: without(query, name, str)
            ),
            "`unquote` keeps a `+`, but in a name it is a space.": (
                lambda query, name: without(query, name, unquote)
            ),
            "You decode before splitting, so `%26` divides a value and the spelling is lost.": (
                lambda query, name: without(unquote_plus(query), name, str)
            ),
            "You look at how a piece begins. Cut its name off at the first `=`, decode that, and "
            "compare all of it.": lambda query, name: "&".join(
                piece for piece in query.split("&") if not piece.startswith(name)
            ),
            "You remove only the first match. A name may repeat.": without_first,
        },
        hints=[
            "`urlencode` would choose its own spelling, so do not use it. Work on the pieces "
            "between the `&` signs.",
            "Decode a piece's name to decide, but keep the piece itself as it came.",
            'A piece\'s name is `unquote_plus(piece.partition("=")[0])`.',
        ],
    ),
}
