"""The text that exercises build their generated cases from."""

from collections.abc import Sequence
from random import Random


def word(random: Random, alphabet: Sequence[str], longest: int = 4, shortest: int = 0) -> str:
    """Some items of the alphabet, joined. One that is listed twice is twice as likely."""
    return "".join(random.choices(alphabet, k=random.randint(shortest, longest)))


def pieces(random: Random, choices: str, shortest: int = 0, longest: int = 3) -> str:
    """Like `word`, from pieces that may be longer than a character, with spaces between them."""
    return word(random, choices.split(), longest, shortest)
