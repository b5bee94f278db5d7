"""What an algorithm checks before it starts to read."""

from . import LONGEST_URL
from .errors import check_length
from .recorder import LONGEST_TRACED, listening

SPACE_AND_CONTROLS = "".join(map(chr, range(ord(" ") + 1)))


def check_text(text: object, what: str) -> None:
    if not isinstance(text, str):
        raise TypeError(f"The {what} must be a str, not {type(text).__name__}.")
    check_length(text, LONGEST_URL, f"the {what}")


def check_traceable(text: str) -> None:
    """trace_call() limits the strings that it is given. This limits a text made of other values."""
    if listening.get():
        check_length(text, LONGEST_TRACED, "a trace")


def trim(text: str) -> str:
    """Drop what comes along when a URI is pasted, or read from a file."""
    return text.lstrip(SPACE_AND_CONTROLS + "\ufeff").rstrip(SPACE_AND_CONTROLS)
