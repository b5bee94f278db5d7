"""A student's copy of the course. Nothing here loses what the student wrote."""

import hashlib
import itertools
import json
from enum import Enum, auto
from pathlib import Path, PurePosixPath

from ..practice.copies import STATE_FOLDER, enclosing_copy, write_atomically
from .material import FOLDERS, read_material

MANIFEST_VERSION = 1


class Outcome(Enum):
    """What a refresh did about one file."""

    ADDED = auto()
    UPDATED = auto()
    KEPT_OLDER = auto()  # Both the student and the course have changed it.
    KEPT_UNKNOWN = auto()  # It differs from the course's, and the manifest cannot say why.


class Copy:
    """The folder where a student works, filled from the course's source folder."""

    def __init__(self, folder: Path, source: Path) -> None:
        self.folder = folder.resolve()
        if is_source(self.folder, source):
            raise ValueError(f"{self.folder} holds the course's source; choose another folder")
        if self.folder.is_file():
            raise ValueError(f"{self.folder} is a file; a copy of the course needs a folder")
        self.manifest = self.folder / STATE_FOLDER / "manifest.json"
        self.material = read_material(source)
        # A file of its own, so that a damaged manifest cannot bring the solutions back.
        self.no_solutions = self.folder / STATE_FOLDER / "no-solutions"
        if self.no_solutions.exists():
            self.withhold_solutions()

    def withhold_solutions(self) -> None:
        """Leave the solutions out of this copy, now and at every later refresh."""
        if not self.no_solutions.exists():
            if (self.folder / "solutions").exists():
                raise ValueError(f"{self.folder} already has solutions; choose a new folder")
            write_atomically(self.no_solutions, b"")
        self.material = {k: v for k, v in self.material.items() if not k.startswith("solutions/")}

    def refresh(self) -> dict[str, Outcome]:
        """Add missing files and update untouched ones. Returns what is worth telling."""
        written = self.read_manifest()
        outcomes = {}
        for name, content in self.material.items():
            path, latest = self.folder / name, digest(content)
            present = digest(path.read_bytes()) if path.exists() else None
            if present == latest:
                written[name] = latest
            elif present in (None, written.get(name)):
                write_atomically(path, content)
                written[name] = latest
                outcomes[name] = Outcome.UPDATED if present else Outcome.ADDED
            elif name not in written:
                outcomes[name] = Outcome.KEPT_UNKNOWN
            elif written[name] != latest:
                outcomes[name] = Outcome.KEPT_OLDER
        self.write_manifest(written)
        return outcomes

    def reset(self, name: str) -> Path | None:
        """Restore one file. Returns the backup of the student's version, if that differed."""
        if not any((self.folder / part).is_dir() for part in (STATE_FOLDER, *FOLDERS)):
            raise ValueError(f"there is no copy of the course in {self.folder}; name it with --dir")
        path, content = self.folder / name, self.material[name]
        backup = self.back_up(name) if path.exists() and path.read_bytes() != content else None
        write_atomically(path, content)
        self.write_manifest(self.read_manifest() | {name: digest(content)})
        return backup

    def find(self, wanted: str) -> str:
        """The file meant by "02", "2", "exercises/02" or a file's name."""
        path = PurePosixPath(wanted.strip().replace("\\", "/"))
        path = path.with_name(path.name.zfill(2)) if path.name.isdigit() else path
        full = str(path if len(path.parts) > 1 else "notebooks" / path)
        matches = [
            name
            for name in self.material
            if name in (full, f"{full}.ipynb")
            or (name.startswith(f"{full}_") and name.endswith(".ipynb"))
        ]
        if len(matches) != 1:
            choices = ", ".join(matches or self.material)
            raise ValueError(f"{wanted!r} does not name one file; choose from {choices}")
        return matches[0]

    def short_name(self, name: str) -> str:
        """The least that `find` needs: "02" for a lesson, "exercises/02" for its exercises."""
        short = name.removeprefix("notebooks/").partition("_")[0]
        try:
            return short if self.find(short) == name else name
        except ValueError:
            return name

    def back_up(self, name: str) -> Path:
        base = self.folder / "backups" / name
        numbered = (base.with_stem(f"{base.stem}.{number}") for number in itertools.count(1))
        backup = next(path for path in numbered if not path.exists())
        write_atomically(backup, (self.folder / name).read_bytes())
        return backup

    def read_manifest(self) -> dict[str, str]:
        """The hash of each file as we wrote it. Without a hash, a file counts as the student's."""
        try:
            manifest = json.loads(self.manifest.read_bytes())
            return dict(manifest["files"]) if manifest["version"] == MANIFEST_VERSION else {}
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            return {}

    def write_manifest(self, written: dict[str, str]) -> None:
        manifest = {"version": MANIFEST_VERSION, "files": written}
        write_atomically(self.manifest, f"{json.dumps(manifest, indent=1)}\n".encode())


def default_folder(working: Path) -> Path:
    """The copy that the working directory is in, or else my-course inside it."""
    return enclosing_copy(working) or working / "my-course"


def is_source(folder: Path, source: Path) -> bool:
    """Whether a copy here would write among the course's own files, in any checkout."""
    return (folder / "urllesson" / "course").is_dir() or any(
        (folder / ours).resolve().is_relative_to((source / theirs).resolve())
        for ours, theirs in itertools.product(FOLDERS, FOLDERS)
    )


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
