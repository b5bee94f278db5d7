"""The inputs that a stage is judged on, and what the teaching parser makes of them."""

import re
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, NamedTuple

from ...parser import URLError, parse
from ..exercises.lesson_capstone import EXERCISES
from .machine import Parts

STAGES = EXERCISES
NUMBERS = {name: number for number, name in enumerate(STAGES, 1)}
STAGE_OF = {state: NUMBERS[name] for name, stage in STAGES.items() for state in stage.states}
GENERATED = 150
Result = dict[str, Any] | None  # some components, or None for a refusal


class Case(NamedTuple):
    text: str
    base: str | None = None

    def __str__(self) -> str:
        return repr(self.text) + (f", base={self.base!r}" if self.base else "")


@cache
def reference(case: Case) -> Parts | URLError:
    try:
        return Parts.of(parse(*case))
    except URLError as error:
        return error


def expected(case: Case, components: tuple[str, ...]) -> Result:
    parts = reference(case)
    return None if isinstance(parts, URLError) else {n: getattr(parts, n) for n in components}


def has_other_scheme(case: Case) -> bool:
    scheme = re.match(r"([a-z][a-z0-9+.-]*):", case.text.strip().lower())
    return scheme is not None and scheme[1] not in ("http", "https")


def is_fair(name: str, case: Case) -> bool:
    """Do the stages up to this one say what to do with this input?"""
    parts = reference(case)
    if has_other_scheme(case):
        return name == "capstone-scheme" and isinstance(parts, Parts)
    return isinstance(parts, Parts) or at_fault(parts) in STAGES[name].components


def at_fault(error: URLError) -> str:
    """The component that a refusal is about."""
    if error.name == "missing-scheme-non-relative-URL":
        return "scheme"
    return "port" if str(error.name).startswith("port") else "host"


def all_cases(name: str) -> list[Case]:
    """The same cases every time: http(s) before other schemes, and then shortest first."""
    stage, random = STAGES[name], Random(name)
    given = [*stage.cases, *(stage.generate(random) for _ in range(GENERATED))]
    cases = dict.fromkeys(Case(c) if isinstance(c, str) else Case(*c) for c in given)
    fair = (case for case in cases if is_fair(name, case))
    return sorted(fair, key=lambda case: (has_other_scheme(case), len(str(case))))


def shrunk(name: str, case: Case, fails: Callable[[Case], bool]) -> Case:
    """Drop characters while it still fails. A leading "https://" stays, to keep it readable."""
    text = case.text
    start = opening.end() if (opening := re.match(r"\w+://", text)) else 0
    for width in (3, 2, 1):
        for cut in range(start, len(text) - width + 1):
            shorter = Case(text[:cut] + text[cut + width :], case.base)
            strays = has_other_scheme(shorter) and not has_other_scheme(case)
            if not strays and is_fair(name, shorter) and fails(shorter):
                return shrunk(name, shorter, fails)
    return case
