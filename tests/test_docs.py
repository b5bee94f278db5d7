"""The reference pages say what the parser and the lessons do."""

import doctest
import re
from pathlib import Path

import nbformat
import pytest

import urllesson
from urllesson import parse
from urllesson.parser import domains, forms, hosts, percent, punycode, references
from urllesson.parser.normalising import normalise
from urllesson.parser.readable import readable
from urllesson.parser.schemes import DEFAULT_PORTS
from urllesson.views.markup import read_static

DOCS = Path(__file__).parents[1] / "docs"
REFERENCE, GLOSSARY, SHEET = ("reference.md", "glossary.md", "cheat-sheet.md")


def read(page):
    return (DOCS / page).read_text(encoding="utf-8")


def rows(page, heading):
    """The cells of the table whose first line begins with these column names."""
    [table] = re.findall(rf"(?m)^\| {re.escape(heading)} \|.*\n.*\n((?:\|.*\n)+)", read(page))
    return [line[2:-2].replace(r"\|", "|").split(" | ") for line in table.splitlines()]


def code(cell):
    """Each code span of a cell."""
    return [text.strip() for _, text in re.findall(r"(`+)(.+?)\1", cell)]


def test_the_references_examples():
    text = re.sub("(?m)^```.*", "", read(REFERENCE))
    examples = doctest.DocTestParser().get_doctest(text, {}, REFERENCE, REFERENCE, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert attempted and not failed


@pytest.mark.parametrize("name", urllesson.__all__)
def test_the_reference_has_every_public_name(name):
    assert re.search(rf"`{name}[`(]", read(REFERENCE))


LIMITED = {
    "parse": parse,
    "trace": urllesson.trace,
    "forms.parse": forms.parse,
    "references.split": references.split,
    "normalise": normalise,
    "readable": readable,
    "domains.to_ascii": domains.to_ascii,
    "hosts.parse": hosts.parse,
    "punycode.encode": punycode.encode,
    "punycode.decode": punycode.decode,
}


@pytest.mark.parametrize("name", LIMITED)
def test_the_references_limits(name):
    [limit] = [most for names, most in rows(REFERENCE, "text given to") if name in code(names)]
    with pytest.raises(ValueError, match=f" is {limit} characters"):
        LIMITED[name]("é" * (int(limit.replace(",", "")) + 1))


def test_the_reference_has_the_players_keys():
    [table] = re.findall(r"(?s)const keys = \{(.*?)\};", read_static("player/main.js"))
    bound = set(re.findall(r'(?m)^ +"?(\w+| )"?:', table))
    names = {"→": "ArrowRight", "←": "ArrowLeft", "↓": "ArrowDown", "↑": "ArrowUp"}
    names |= {"Space": " ", "F": "f"}
    listed = re.findall(r"\*\*(.+?)\*\*", " ".join(keys for keys, _ in rows(REFERENCE, "key")))
    assert {names.get(key, key.replace(" ", "")) for key in listed} == bound


def test_the_cheat_sheets_components():
    url = parse(re.search("(?m)^`(.+)`$", read(SHEET))[1])
    listed = {name: code(here)[0] for name, here, *_ in rows(SHEET, "component | here")}
    assert listed == {name: str(value) for name, value in vars(url).items()}


def test_the_cheat_sheets_default_ports():
    groups = re.findall(r"((?:`\w+` (?:and )?)+)\((?:port )?(\d+)\)", read(SHEET))
    assert {name: int(port) for names, port in groups for name in code(names)} == DEFAULT_PORTS


def test_the_cheat_sheets_encode_sets():
    listed = {}
    for name, _, escapes in rows(SHEET, "set"):
        smaller, more, _ = escapes.partition(", and ")
        own = {c.replace("␣", " ") for span in code(escapes) for c in span.split()}
        listed[name] = own | listed[smaller] if more else own
    printable = [chr(number) for number in range(ord(" "), ord("~") + 1)]
    assert listed == {
        each.name: {c for c in printable if percent.encode(c, each) != c} for each in percent.SETS
    }


BASE = re.search("With the base `(.+)`", read(SHEET))[1]


@pytest.mark.parametrize("row", rows(SHEET, "reference | result"), ids=lambda row: row[0])
def test_the_cheat_sheets_resolution(row):
    reference, [result] = "".join(code(row[0])), code(row[1])
    assert references.resolve(reference, BASE) == result
    assert parse(reference, BASE).href == result


@pytest.mark.parametrize("row", rows(SHEET, "reference | RFC 3986"), ids=lambda row: row[0])
def test_the_cheat_sheets_differences(row):
    [reference], by_rfc, [by_browser] = map(code, row)
    assert parse(reference, BASE).href == by_browser
    if by_rfc:
        assert [references.resolve(reference, BASE)] == by_rfc != [by_browser]
    else:
        assert re.search(r"[^\w.~:/?#\[\]@!$&'()*+,;=%-]", reference), "RFC 3986 allows all of it"


@pytest.mark.parametrize(
    "lesson", sorted(DOCS.parent.glob("notebooks/[0-9]*.ipynb")), ids=lambda path: path.stem
)
def test_the_glossary_has_a_lessons_new_terms(lesson):
    text = "\n".join(cell.source for cell in nbformat.read(lesson, 4).cells)
    lines = re.findall(r"\*\*New terms:\*\* (.*)\.", text)
    terms = {term.replace("`", "") for line in lines for term in line.split(", ")}
    listed = {term for term, _, links in rows(GLOSSARY, "term") if lesson.name in links}
    assert terms - listed == set()
    assert {term for term in listed if term.lower() not in text.lower()} == set()


def test_the_glossary_is_in_order():
    terms = [term.lower() for term, *_ in rows(GLOSSARY, "term")]
    assert terms == sorted(set(terms))
