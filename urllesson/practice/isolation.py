"""Running a student's code in a process of its own, so that nothing it does can hurt the kernel.

A signal or a trace function cannot stop a runaway regex, and signals are missing on Windows.
faulthandler's watchdog can: it writes down where the code is stuck, and ends the process.
"""

import ast
import faulthandler
import linecache
import marshal
import os
import pickle
import re
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from types import CodeType
from typing import Any, TypeVar

import cloudpickle

SECONDS = 4
MOST_BYTES = 4 * 2**30
PACKAGE = Path(__file__).parents[1]

Result = TypeVar("Result")


class Stopped(Exception):
    """The process gave no result: it ran out of time, or ended itself."""

    def __init__(self, log: str) -> None:
        self.timed_out = "\nTimeout (" in f"\n{log}"
        calls = re.findall(r"(?m)^trying (.*)$", log)
        self.call: str | None = ast.literal_eval(calls[-1]) if calls else None
        frames = re.findall(r'(?m)^  File "(.*)", line (\d+)', log)
        self.frames = [(file, int(line)) for file, line in frames]  # innermost first


class Packer(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, thing: object) -> object:
        if isinstance(thing, CodeType):  # cloudpickle would forget which cell the code is from
            return marshal.loads, (marshal.dumps(thing),)
        return super().reducer_override(thing)


def isolated(function: Callable[..., Result], *arguments: object) -> Result:
    """Call a function in a new Python process. Raises Stopped, or pickle.PicklingError."""
    try:
        Packer(job := BytesIO()).dump((function, arguments))
    except (TypeError, ValueError) as error:
        raise pickle.PicklingError(error) from error
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "job").write_bytes(job.getvalue())
        log = folder / "log"
        log.touch()
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(
                # -P: a student's own "random.py" beside the notebook must not replace Python's.
                [sys.executable, "-P", "-m", __name__, folder],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONHASHSEED": "0"},  # so that sets give the same verdict
                timeout=SECONDS + 30,
            )
        if not (folder / "result").exists():
            raise Stopped(log.read_text(encoding="utf-8", errors="replace"))
        result: Result = pickle.loads((folder / "result").read_bytes())
        return result


def trying(call: str) -> None:
    """In the new process, write down the input that is about to be tried."""
    if log := os.environ.get("URLLESSON_CHECK_LOG"):
        os.write(int(log), f"trying {call!a}\n".encode())


def own_line(frames: Iterable[tuple[str, int]]) -> str | None:
    """The first of these frames that is the student's, and not a library's or the course's."""
    libraries = [*map(sysconfig.get_path, ("stdlib", "purelib", "platlib")), str(PACKAGE)]
    # faulthandler writes what is not ASCII as escapes.
    not_theirs = (*map(escaped, libraries), "<frozen")
    cells = {escaped(file): file for file in linecache.cache}
    for file, number in frames:
        if not escaped(file).startswith(not_theirs):
            text = linecache.getline(cells.get(file, file), number).strip()
            return f"line {number}: {text}".removesuffix(": ")
    return None


def escaped(file: str) -> str:
    return file.encode("ascii", "backslashreplace").decode()


def work(folder: Path) -> None:
    if sys.platform == "linux":  # elsewhere there is no such limit, or it is not enforced
        import resource

        with suppress(ValueError):  # a lower limit is in force already
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    sys.path.append(str(Path.cwd()))
    log = os.open(folder / "log", os.O_WRONLY | os.O_APPEND)
    os.environ["URLLESSON_CHECK_LOG"] = str(log)
    job: tuple[Callable[..., Any], tuple[Any, ...]] = pickle.loads((folder / "job").read_bytes())
    faulthandler.dump_traceback_later(SECONDS, file=log, exit=True)
    function, arguments = job
    result = pickle.dumps(function(*arguments))
    faulthandler.cancel_dump_traceback_later()
    (folder / "result").write_bytes(result)
    os._exit(0)  # without waiting for any thread that the student's code started


if __name__ == "__main__":
    work(Path(sys.argv[1]))
