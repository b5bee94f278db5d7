"""International domains."""

from collections.abc import Callable, Iterable
from random import Random
from unicodedata import name as unicode_name
from unicodedata import normalize

import idna

from ...parser import parse
from ...parser.domains import to_ascii
from ..kinds import Exercise, Find, Predict, Write
from ..random_text import word

# The spellings in a row are of one name. Rows next to each other are nearly, but not, the same.
SPELLINGS = [
    ["ß", "xn--zca"],
    ["ss", "SS", "ｓｓ"],
    ["maße", "Maße", "ｍaße", "xn--mae-6ka"],
    ["masse", "MASSE", "Mas\xadse"],
    ["ü", "Ü", "u\u0308", "xn--tda"],
    ["u", "U", "ｕ"],
    ["ως", "Ως"],
    ["ωσ", "Ωσ"],
]


def fate(convert: Callable[[str], bytes]) -> str:
    try:
        return "encoded" if convert("Fuß.example").startswith(b"xn--") else "plain"
    except ValueError:
        return "refused"


def fates() -> list[str]:
    return [
        fate(lambda name: name.encode("idna")),
        fate(idna.encode),
        fate(lambda name: to_ascii(name).encode()),
    ]


def two_names(random: Random) -> tuple[str, str]:
    row = random.randrange(len(SPELLINGS))
    other = random.choice([row, row ^ 1])
    return random.choice(SPELLINGS[row]) + ".test", random.choice(SPELLINGS[other]) + ".test"


def compared_by(key: Callable[[str], object]) -> Callable[[str, str], bool]:
    return lambda one, other: key(one) == key(other)


def has_delimiter(name: str) -> bool:
    return any(c in name for c in "/\\?#@")


def leaves_the_shop(name: str) -> str | None:
    if has_delimiter(name):
        return "`shop_url` refuses that name."
    url = f"https://{name.encode('idna').decode()}.shop.example/"
    host = parse(url).host
    return None if host == "evil.example" else f"That gives `{url}`, whose host is `{host}`."


def scripted_name(random: Random) -> str:
    def label() -> str:
        letters = "".join(random.sample(["abé", "aoü", "аож", "λο"], random.choice([1, 1, 2])))
        return random.choice(letters) + word(random, letters + "1-", 2) + random.choice(letters)

    return ".".join(label() for _ in range(random.randint(1, 3)))


def scripts(text: Iterable[str]) -> set[str]:
    """The name of each letter that the task allows begins with its script."""
    return {unicode_name(c).split()[0] for c in text}


def labels_where(test: Callable[[str], bool]) -> Callable[[str], list[str]]:
    return lambda name: [label for label in name.split(".") if test(label)]


def letters_of(text: str) -> Iterable[str]:
    return filter(str.isalpha, text)


def typed_name(random: Random) -> str:
    letters = ["a", "b", "B", "ü", "Ü", "ß", "é", "u\u0308", "E\u0301", "a\xad", "u\xad\u0308"]
    labels = (word(random, letters, 3, shortest=1) for _ in range(3))
    return random.choice(".。").join(list(labels)[: random.randint(1, 3)])


def mapped(name: str) -> str:
    return name.lower().replace("。", ".").replace("\xad", "")


def encoded(labels: Iterable[str]) -> str:
    return ".".join(x if x.isascii() else "xn--" + x.encode("punycode").decode() for x in labels)


def nfc(text: str) -> str:
    return normalize("NFC", text)


EXERCISES: dict[str, Exercise] = {
    "07-mapped": Predict(
        key=lambda: parse("https://Ｔea\xadShop²。example/").host,
        beliefs={
            "A soft hyphen is a hint about layout. The table drops it.": "tea-shop2.example",
            "`²` is another form of `2`, so the table replaces it.": "teashop.example",
            "The table also maps capitals, wide or not, to small letters.": "TeaShop2.example",
            "A parsed host is all ASCII, and `²` is another form of `2`.": "teashop².example",
        },
        hints=[
            "For each unusual character, decide: is it kept, replaced or dropped?",
            "One is dropped, the others are replaced, and nothing is left that needs `xn--`.",
        ],
    ),
    "07-three-standards": Predict(
        key=fates,
        beliefs={
            "IDNA2008 does no mapping, so this capital is refused.": [
                "plain",
                "encoded",
                "encoded",
            ],
            "IDNA2003 maps `ß` to `ss`, which leaves nothing to encode.": [
                "encoded",
                "refused",
                "encoded",
            ],
            "`ß` is a deviation: there a browser follows IDNA2008, and keeps it.": [
                "plain",
                "refused",
                "plain",
            ],
            "The standards differ both on capitals and on `ß`.": ["encoded"] * 3,
        },
        hints=[
            "Two characters matter: the `F` and the `ß`.",
            "One standard maps both, one maps neither, and one maps only the `F`.",
        ],
    ),
    "07-same-host": Write(
        rule=compared_by(to_ascii),
        cases=[("ß.test", "ss.test"), ("ü.test", "Ü.test"), ("ü.test", "xn--tda.test")],
        generate=two_names,
        beliefs={
            'The `"idna"` codec is IDNA2003, which turns `ß` into `ss` and `ς` into `σ`.': (
                compared_by(lambda name: name.encode("idna").lower())
            ),
            'The `"idna"` codec keeps capitals in an ASCII label, and turns `ß` into `ss`.': (
                compared_by(lambda name: name.encode("idna"))
            ),
            "Without `uts46=True`, `idna.encode` does no mapping, and refuses other forms.": (
                compared_by(idna.encode)
            ),
            "Lowercasing is only a part of mapping. Compare the ASCII forms.": (
                compared_by(str.lower)
            ),
            "`casefold` makes the same mistake as IDNA2003: it turns `ß` into `ss`.": (
                compared_by(str.casefold)
            ),
        },
        hints=[
            "Comparing ASCII forms is right. Which standard should make them?",
            "The `idna` package maps as a browser does if you pass `uts46=True`.",
        ],
    ),
    "07-late-mapping": Find(
        miss=leaves_the_shop,
        beliefs={
            "The check sees an ASCII delimiter. Use a character that only becomes one later.": (
                has_delimiter
            ),
            "Nothing ends the authority, so `.shop.example` is still a part of the host.": (
                lambda name: not has_delimiter(name.encode("idna").decode())
            ),
        },
        hints=[
            "The name is checked first, and mapped afterwards. What can mapping produce?",
            'The wide form of an ASCII character `c` is `chr(ord(c) + 0xFEE0)`, such as `"Ａ"`.',
            "End `evil.example` with a wide slash.",
        ],
    ),
    "07-mixed-labels": Write(
        rule=labels_where(lambda label: len(scripts(letters_of(label))) > 1),
        cases=["a", "ж", "aж", "aé", "a1", "ж1", "aλ", "жλ", "ж.a", "aж.aж"],
        generate=scripted_name,
        beliefs={
            "You take ASCII for a script. `é` is Latin, and Greek and Cyrillic are two scripts.": (
                labels_where(lambda label: len({c.isascii() for c in letters_of(label)}) > 1)
            ),
            "You count digits or hyphens as a script. They go with any.": (
                labels_where(lambda label: len(scripts(label)) > 1)
            ),
            "You report every label that is not ASCII. One script throughout is no mixture.": (
                labels_where(lambda label: not label.isascii())
            ),
            "You look only for Latin with Cyrillic. Greek has look-alikes too.": (
                labels_where(lambda label: scripts(label) >= {"LATIN", "CYRILLIC"})
            ),
            "You judge the name as a whole. Each label may have a script of its own.": (
                lambda name: name.split(".") if len(scripts(letters_of(name))) > 1 else []
            ),
        },
        hints=[
            "For each label, collect the scripts of its letters in a set.",
            '`c.isalpha()` picks out letters, and `unicodedata.name("ж").split()[0]` is '
            '`"CYRILLIC"`.',
        ],
    ),
    "07-pipeline": Write(
        rule=to_ascii,
        cases=["a", "B", "ü", "Ü", "ß", "a。b", "ü.a", "a\xad", "u\u0308", "u\xad\u0308"],
        generate=typed_name,
        beliefs={
            "You do not normalise, so a letter and its mark stay two code points.": (
                lambda name: encoded(mapped(name).split("."))
            ),
            "You normalise before you map. A soft hyphen then keeps a letter from its mark.": (
                lambda name: encoded(mapped(nfc(name)).split("."))
            ),
            "You split before you map, so `。` does not end a label.": (
                lambda name: encoded(nfc(mapped(label)) for label in name.split("."))
            ),
            "You encode the name in one piece. Each label is encoded alone.": (
                lambda name: encoded([nfc(mapped(name))])
            ),
            'You turn `ß` into `ss`, as `casefold` and the `"idna"` codec do. Browsers keep it.': (
                lambda name: to_ascii(name.casefold())
            ),
        },
        hints=[
            "Keep the stages in order: map the whole name, normalise it, and only then split it.",
            "Mapping is `lower()` and two calls of `replace`.",
            'A label that is not `isascii()` becomes `"xn--" + label.encode("punycode").decode()`.',
        ],
    ),
}
