"""Pictures, drawn in the worker process. They hold no text of a user's, and have their own dark ground."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

GROUND, INK, BAR, FAINT = "#23252b", "#f2f3f5", "#e8a24a", "#6f7480"
WIDTH = 6.0  # inches; at this width 15-point text can be read on a phone
TEXT = 15
MAX_LABELS = 7


def odds_chart(starts: Sequence[int], percents: Sequence[float], lit: Sequence[bool]) -> bytes:
    """One bar for each total or band of totals. Those not `lit` fail the comparison."""
    figure = _figure(3.6)
    colours = [BAR if is_lit else FAINT for is_lit in lit]
    axes = _bars(figure.add_subplot(), starts, percents, colours=colours)
    axes.yaxis.set_major_formatter("{x:g}%")
    return _png(figure)


def faces_chart(tallies: Sequence[tuple[int, Sequence[int]]]) -> bytes:
    """How often each face came up, with a line where a fair die's would be."""
    figure = _figure(2.1 * len(tallies))
    for place, (sides, counts) in enumerate(tallies, 1):
        axes = _bars(figure.add_subplot(len(tallies), 1, place), range(1, sides + 1), counts, colours=[BAR] * sides)
        axes.axhline(sum(counts) / sides, color=INK, linestyle="--")
        axes.set_title(f"d{sides}", color=INK, fontsize=TEXT, loc="left", fontweight="bold")
        axes.locator_params(axis="y", integer=True)
    return _png(figure)


def _figure(height: float) -> Any:
    # Imported here, so that only the worker pays for it.
    from matplotlib.figure import Figure

    return Figure(figsize=(WIDTH, height), dpi=120, facecolor=GROUND, layout="tight")


def _bars(axes: Any, names: Sequence[int], heights: Sequence[float], *, colours: Sequence[str]) -> Any:
    axes.bar(range(len(names)), heights, color=colours, width=0.85)
    labels = [str(name) if abs(name) < 10**7 else f"{name:.2e}" for name in names]
    room = max(2, min(2 * MAX_LABELS, 30 // (max(map(len, labels)) + 1)))
    step = -(-len(labels) // room)
    axes.set_xticks(range(0, len(labels), step), labels[::step])
    axes.locator_params(axis="y", nbins=4)
    axes.tick_params(colors=INK, labelsize=TEXT, length=0)
    axes.set_facecolor(GROUND)
    axes.spines[:].set_visible(False)
    axes.grid(axis="y", color=FAINT, linewidth=0.5)
    axes.set_axisbelow(True)
    return axes


def _png(figure: Any) -> bytes:
    picture = BytesIO()
    figure.savefig(picture, format="png", pil_kwargs={"compress_level": 3})
    return picture.getvalue()
