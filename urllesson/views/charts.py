"""One style for the course's matplotlib charts, each with a question and a text alternative."""

import warnings
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from io import BytesIO

import matplotlib as mpl
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .palette import COLOURS

__all__ = ["COLOURS", "GREY", "INK", "chart"]

# For data that is not a component: the component colours mean components only.
INK, GREY = "#27364b", "#9aa5b4"

STYLE = {
    "font.family": "DejaVu Sans",  # ships with matplotlib, so a chart looks the same everywhere
    "font.size": 11,
    "text.parse_math": False,
    "axes.prop_cycle": f"cycler(color={[INK, GREY]})",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.axisbelow": True,
    "figure.facecolor": "white",
    "grid.color": "#e4e8ee",
    "legend.frameon": False,
}
DPI = 160  # shown at half its size, so that it is sharp on a projector


@contextmanager
def chart(question: str, alt: str, size: tuple[float, float] = (9, 3.6)) -> Iterator[Axes]:
    """Give axes to draw on, and show the chart at the end of the `with` block."""
    with mpl.rc_context(STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("error", "Glyph .* missing")
        figure = Figure(figsize=size, layout="constrained")
        figure.suptitle(question, x=0.01, ha="left", fontweight="bold", fontsize=13)
        yield figure.subplots()
        image = BytesIO()
        figure.savefig(image, format="png", dpi=DPI)
    png, width = b64encode(image.getvalue()).decode(), round(size[0] * DPI / 2)
    bundle = {
        "text/plain": f"Chart: {question} {alt}",
        "image/png": png,
        # JupyterLab gives a bare image no alt text.
        "text/html": f'<img alt="{escape(alt)}" width="{width}" src="data:image/png;base64,{png}">',
    }
    display(bundle, raw=True, metadata={"image/png": {"alt": alt, "width": width}})  # type: ignore[no-untyped-call]
