"""The standards and the browsers' test files, which live outside the repository."""

import json
import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("URLLESSON_SHARED") or Path(__file__).parents[2] / "shared")


def shared_path(name):
    path = SHARED / name
    if not path.exists():
        reason = f"{name} is not in {SHARED}; set URLLESSON_SHARED to the shared folder"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    return path


def load(name):
    return json.loads(shared_path(name).read_text(encoding="utf-8"))


def cases(name):
    """The cases of a test file, without the bare strings that are its comments."""
    found = [case for case in load(name) if isinstance(case, dict)]
    assert found
    return found
