"""What a student calls: check an answer, ask for a hint, or ask for the solution."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..views import markup
from . import records
from .capstone.reports import failure_side_by_side
from .catalogue import find
from .copies import enclosing_copy
from .judging import judge
from .kinds import Stage
from .verdicts import Verdict

hints_asked: Counter[str] = Counter()
failed_machines: dict[str, Any] = {}  # by stage, for hint() to step through


def check(name: str, answer: object) -> Verdict:
    """Judge an answer, and note the result in the student's copy."""
    verdict = judge(name, answer)
    notes = [f'For a hint, run `hint("{name}")`.'] if verdict.status == "failed" else []
    if isinstance(find(name), Stage):
        failed_machines[name] = answer if verdict.expected else None
        if verdict.expected:
            notes.append("It opens your machine beside the teaching parser.")
    copy = enclosing_copy(Path.cwd())
    if copy and verdict.status != "not attempted":
        notes.append(records.record(copy, name, passed=verdict.status == "passed"))
    return replace(verdict, footnote=" ".join(notes).strip())


def hint(name: str) -> markup.Display:
    """One more hint each time that it is called."""
    hints = find(name).hints
    hints_asked[name] += 1
    given = hints[: hints_asked[name]]
    lines = [f"Hint {number} of {len(hints)}: {text}" for number, text in enumerate(given, 1)]
    if len(given) < len(hints):
        lines.append("Run this again for the next one.")
    elif solution_notebook(name):
        lines.append(f'That is the last. To see the solution, run `solution("{name}")`.')
    html = "".join(f"<p>{markup.prose(line)}</p>" for line in lines)
    html = markup.block("verdict", html)
    if (states := failed_machines.get(name)) and (players := failure_side_by_side(name, states)):
        return markup.Display("\n".join([*lines, players.text]), html + players.html)
    return markup.Display("\n".join(lines), html)


def solution_notebook(name: str) -> Path | None:
    """Solutions are read from the student's copy, so a copy made without them has none."""
    here = Path.cwd()
    folders = [copy] if (copy := enclosing_copy(here)) else [here, here.parent]
    pattern = f"solutions/{name.partition('-')[0]}*.ipynb"
    return next((path for folder in folders for path in sorted(folder.glob(pattern))), None)


class Solution(str):
    """Markdown, which JupyterLab renders and a terminal prints."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_markdown_(self) -> str:
        return str(self)


def solution(name: str) -> Solution:
    """The worked answer, and why it works."""
    import nbformat

    find(name)
    path = solution_notebook(name)
    if path is None:
        return Solution("This copy of the course has no solutions.")
    cells = nbformat.v4.reads(path.read_text(encoding="utf-8-sig")).cells
    parts = [
        f"```python\n{without_markers(cell.source)}\n```"
        if cell.cell_type == "code"
        else cell.source
        for cell in cells
        if name in cell.metadata.get("tags", ())
    ]
    return Solution("\n\n".join(parts) or f"{path.name} no longer holds the solution to {name}.")


def without_markers(code: str) -> str:
    markers = ("### BEGIN SOLUTION", "### END SOLUTION")
    return "\n".join(line for line in code.splitlines() if line.strip() not in markers)
