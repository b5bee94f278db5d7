"""Make exercises/ from solutions/: python tools/make_exercises.py [solutions/NN_topic.ipynb ...]

Code between nbgrader's markers becomes a blank, and a markdown cell tagged "explanation" is left
out. The result is then run, so that nbval can check that it says "not attempted".
"""

import ast
import re
import sys
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from store_outputs import store_outputs

ROOT = Path(__file__).parents[1]
ANSWER = re.compile(r"(?ms)^( *)### BEGIN SOLUTION\n(.*?)^ *### END SOLUTION$")


def blank(answer: re.Match[str]) -> str:
    """A function's body becomes a raise. At the top level, the last assignment gets a `...`."""
    indent, code = answer.groups()
    if indent:
        return f"{indent}raise NotImplementedError  # Replace this line with your code."
    last = ast.parse(code).body[-1]
    if not isinstance(last, ast.Assign):
        raise ValueError(f"An answer outside a function must end in an assignment:\n{code}")
    return f"{ast.unparse(last.targets[0])} = ...  # Replace the dots with your answer."


def exercise_from(solution: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.reads(solution.read_text(encoding="utf-8-sig"), as_version=4)
    notebook.cells = [c for c in notebook.cells if "explanation" not in c.metadata.get("tags", ())]
    for cell in notebook.cells:
        cell.source = ANSWER.sub(blank, cell.source)
        if re.search("(BEGIN|END) SOLUTION", cell.source):
            raise ValueError(f"{solution.name} has a marker without its partner:\n{cell.source}")
    return notebook


if __name__ == "__main__":
    for path in [Path(name) for name in sys.argv[1:]] or sorted(ROOT.glob("solutions/*.ipynb")):
        target = ROOT / "exercises" / path.name
        target.write_text(nbformat.writes(exercise_from(path)), encoding="utf-8")
        store_outputs(target)
        print("made", target.relative_to(ROOT))
