"""An algorithm's own code, highlighted, and the lines in it that decided a step."""

import ast
import inspect
from functools import lru_cache
from textwrap import dedent
from types import CodeType

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer


@lru_cache(maxsize=256)
def function_source(code: CodeType) -> str:
    try:
        return dedent(inspect.getsource(code))
    except OSError:  # typed at a plain prompt, which keeps no source
        return ""


@lru_cache(maxsize=256)
def highlighted(code: CodeType) -> list[str]:
    formatter = HtmlFormatter(nowrap=True, classprefix="ul-py-")
    return highlight(function_source(code), PythonLexer(), formatter).splitlines()


@lru_cache(maxsize=1024)
def deciding_lines(code: CodeType, number: int) -> tuple[list[int], list[int]]:
    """The lines of the statement that made a step, and of its branch up to there.

    They count from 0, the function's first line.
    """
    line = number - code.co_firstlineno + 1
    statement: list[int] = []
    branch: list[int] = []
    for node in ast.walk(ast.parse(function_source(code))):  # outermost first
        if isinstance(node, ast.stmt) and line - 1 in lines_of(node):
            statement = lines_of(node)
            if isinstance(node, ast.For | ast.While):
                branch = []
            elif isinstance(node, ast.If):
                if line - 1 in lines_of(node.body[0], node.body[-1]):
                    branch = lines_of(node, node.body[-1])
                elif node.orelse and line >= node.orelse[0].lineno:
                    branch = [node.orelse[0].lineno - 2, *lines_of(node.orelse[0], node)]
    return statement, [index for index in branch if index < statement[0]]


def lines_of(first: ast.stmt, last: ast.stmt | None = None) -> list[int]:
    return list(range(first.lineno - 1, (last or first).end_lineno or 0))
