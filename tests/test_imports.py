"""The parser stands alone, so it starts quickly and runs wherever Python and idna do."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import urllesson

PACKAGE = Path(urllesson.__file__).parent
DISPLAY_HOOKS = ("__repr__", "_repr_html_", "_repr_mimebundle_")


def test_parsing_loads_only_the_standard_library_and_idna():
    program = (
        "import sys; before = set(sys.modules); import urllesson;"
        "urllesson.parse('https://b\\xfccher.example/'); urllesson.trace('example.com');"
        "print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {
        "urllesson",
        "idna",
    }
    assert {name.split(".")[1] for name in loaded if name.startswith("urllesson.")} == {"parser"}


def imports(node, package):
    """The full name of all that is imported, except by the display hooks."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield resolve_name("." * node.level + (node.module or ""), package)
    elif not (isinstance(node, ast.FunctionDef) and node.name in DISPLAY_HOOKS):
        for child in ast.iter_child_nodes(node):
            yield from imports(child, package)


def test_the_parser_imports_only_the_standard_library_and_idna():
    outside = set()
    for path in (PACKAGE / "parser").rglob("*.py"):
        package = ".".join(path.parent.relative_to(PACKAGE.parent).parts)
        for name in imports(ast.parse(path.read_text(encoding="utf-8")), package):
            if not name.startswith("urllesson.parser"):
                outside.add(name.split(".")[0])
    assert outside - sys.stdlib_module_names == {"idna"}
