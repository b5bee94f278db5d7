"""The course's files, as a student receives them."""

from pathlib import Path

FOLDERS = ("notebooks", "exercises", "solutions")


def source_folder() -> Path:
    """Where FOLDERS are: inside the package in a wheel, beside it in a checkout."""
    here = Path(__file__).resolve().parent
    bundled = here / "bundled"
    return bundled if bundled.is_dir() else here.parents[1]


def read_material(source: Path) -> dict[str, bytes]:
    """Each file's content by its name, such as "notebooks/00_welcome.ipynb"."""
    material = {}
    for folder in FOLDERS:
        for path in sorted((source / folder).rglob("*")):
            name = path.relative_to(source)
            if path.is_file() and not any(part.startswith((".", "__")) for part in name.parts):
                is_notebook = path.suffix == ".ipynb"
                material[name.as_posix()] = unrun(path) if is_notebook else path.read_bytes()
    return material


def unrun(path: Path) -> bytes:
    """A notebook without its outputs, which would give the predictions away."""
    # Unlike nbformat.reads, v4.reads invents no random cell ids, so the bytes are repeatable.
    from nbformat import v4

    notebook = v4.reads(path.read_text(encoding="utf-8-sig"))
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
            cell.execution_count = None
    return f"{v4.writes(notebook)}\n".encode()
