"""One call of a student's function, and the plain words for each way that it can go wrong."""

import io
import pickle
from collections.abc import Callable
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, replace
from traceback import walk_tb
from typing import Any

from . import isolation
from .verdicts import Verdict


@dataclass(frozen=True)
class Attempt:
    value: object = None
    error: BaseException | None = None
    printed: bool = False

    def same_as(self, other: "Attempt") -> bool:
        if self.error or other.error:
            both_refuse = isinstance(self.error, ValueError) and isinstance(other.error, ValueError)
            return both_refuse or type(self.error) is type(other.error)
        return same(self.value, other.value)

    def __str__(self) -> str:
        if self.error is None:
            return repr(self.value)
        return f"raises {type(self.error).__name__}: {first_line(self.error)}".removesuffix(": ")


def first_line(error: BaseException) -> str:
    return str(error).partition("\n")[0]


def attempt(function: Callable[..., object], arguments: tuple[Any, ...]) -> Attempt:
    with redirect_stdout(io.StringIO()) as printed:
        try:
            return Attempt(function(*deepcopy(arguments)), printed=bool(printed.tell()))
        except BaseException as error:  # exit() too
            return Attempt(error=error)


def same(one: object, other: object) -> bool:
    """Equal, where a list will do for a tuple, but 1 will not do for True."""
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(same, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
    return kind_of(one) == kind_of(other) and one == other


def kind_of(value: object) -> str:
    for kinds, name in [
        (type(None), "`None`"),
        (bool, "`True` or `False`"),
        (str, "a string"),
        (int, "an integer"),
        ((bytes, bytearray), "bytes"),
        ((list, tuple), "a list or a tuple"),
        (dict, "a dict"),
    ]:
        if isinstance(value, kinds):  # type: ignore[arg-type]
            return name
    return f"an object of type `{type(value).__name__}`"


Frames = list[tuple[str, int]]


def frames_of(error: BaseException | None) -> Frames:
    """Where an error was raised, innermost first."""
    frames = walk_tb(error.__traceback__) if error else ()
    return [(frame.f_code.co_filename, line) for frame, line in frames][::-1]


def judged_apart(judge: Callable[..., tuple[Verdict, Frames]], *arguments: object) -> Verdict:
    """Run a judge of student code in another process, and add the student's line to its verdict."""
    try:
        verdict, frames = isolation.isolated(judge, *arguments)
    except isolation.Stopped as stop:
        message = "Your code ended the Python process that was checking it."
        if stop.timed_out:
            message = (
                f"Your code was still running after {isolation.SECONDS} seconds, so it was stopped."
                " Look for a loop whose condition never changes, or a regex with nested repeats."
            )
        verdict, frames = Verdict("failed", message, call=stop.call), stop.frames
    except pickle.PicklingError as error:
        reason = f"Your code uses a global that cannot be copied for checking ({error})."
        return Verdict("failed", f"{reason} Use only its arguments and plain data.")
    return replace(verdict, line=isolation.own_line(frames))
