"""What was probably meant. These are guesses from the text's shape; they never change a result."""

from .. import loop
from ..errors import URLError
from ..recorder import untraced
from ..sentences import quote
from ..url import URL
from .details import SURPRISES, lost_segment
from .shapes import SHAPES, Case, has_scheme

LONGEST_EXAMINED = 2_000  # the patterns backtrack, and the telling part comes early


def likely_causes(text: str, base: URL | str | None, result: URL | None) -> tuple[str, ...]:
    """Sentences on what went wrong, or on what parsed but probably not as it was meant."""
    if isinstance(base, str):
        try:
            base = untraced(loop.run, base)
        except URLError:
            return tuple(
                f"About the base: {cause}" for cause in likely_causes(str(base), None, None)
            )
    case = Case(untraced(loop.tidy, text[:LONGEST_EXAMINED]), base is not None, result)
    causes = [unusable_base(base) if base and not result and not has_scheme(case.text) else None]
    causes += [next(filter(None, (untraced(guess, case) for guess in SHAPES)), None)]
    if result:
        causes += [surprise(case.text, result) for surprise in SURPRISES]
        causes += [lost_segment(case.text, base) if base and not any(causes) else None]
    return tuple(filter(None, causes))


def unusable_base(base: URL) -> str | None:
    if not base.has_opaque_path:
        return None
    cause = f"A {quote(base.scheme + ':')} URL with no slash after the colon cannot be a base."
    if meant := likely_causes(base.href, None, base):
        return f"{cause} {meant[0]}"
    return f"{cause} Use a base with a host or a path, such as “https://example.com/”."
