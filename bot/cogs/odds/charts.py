"""Pictures, drawn in the worker process. They hold no text of a user's, and have their own dark ground."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

# A pixel is a place in a palette, which is much quicker to compress than three colours.
# From GROUND to INK it is a ramp, for the soft edges of text.
GROUND, INK, BAR, FAINT = 0, 253, 254, 255
_DARK, _LIGHT, _AMBER, _GREY = (bytes.fromhex(colour) for colour in ("23252b", "f2f3f5", "e8a24a", "6f7480"))
_RAMP = bytes(
    dark + (light - dark) * shade // INK for shade in range(INK + 1) for dark, light in zip(_DARK, _LIGHT, strict=True)
)
PALETTE = _RAMP + _AMBER + _GREY

# In pixels. A phone shows the picture at about half this size.
WIDTH, ODDS_HEIGHT, DIE_HEIGHT = 720, 432, 252
TEXT, MARGIN, GAP, DASH = 27, 20, 10, 12
MAX_GRID_STEPS = 4
MAX_DIGITS = 13


class Plot(NamedTuple):
    """Where the bars stand, and the value that reaches the top."""

    left: int
    right: int
    top: int
    bottom: int
    tallest: float

    def level(self, value: float) -> int:
        return round(self.bottom - (self.bottom - self.top) * value / self.tallest)

    def across(self, share: float) -> float:
        return self.left + GAP + (self.right - self.left - 2 * GAP) * share


def odds_chart(starts: Sequence[int], percents: Sequence[float], lit: Sequence[bool]) -> bytes:
    """One bar for each total or band of totals. Those not `lit` fail the comparison."""
    picture = Image.new("L", (WIDTH, ODDS_HEIGHT), GROUND)
    pen = ImageDraw.Draw(picture)
    grid = {value: f"{value:g}%" for value in _grid_values(max(percents), least_step=0.01)}
    plot = Plot(_left_edge(list(grid.values())), WIDTH - MARGIN, MARGIN + GAP, _floor(ODDS_HEIGHT), max(percents))
    _draw_grid(pen, plot, grid)
    _draw_bars(pen, plot, [(percent, BAR if is_lit else FAINT) for percent, is_lit in zip(percents, lit, strict=True)])
    _draw_totals(pen, plot, starts)
    return _png(picture)


def faces_chart(tallies: Sequence[tuple[int, Sequence[int]]]) -> bytes:
    """How often each face came up, with a line where a fair die's would be."""
    picture = Image.new("L", (WIDTH, DIE_HEIGHT * len(tallies)), GROUND)
    pen = ImageDraw.Draw(picture)
    left = _left_edge([str(max(counts)) for _, counts in tallies])
    for place, (sides, counts) in enumerate(tallies):
        top = DIE_HEIGHT * place + GAP
        plot = Plot(left, WIDTH - MARGIN, top + TEXT + 2 * GAP, _floor(DIE_HEIGHT * (place + 1)), max(counts))
        pen.text((left + GAP, top), f"d{sides}", INK, _font(), stroke_width=0.6)
        _draw_grid(pen, plot, {value: f"{value:.0f}" for value in _grid_values(max(counts), least_step=1)})
        _draw_bars(pen, plot, [(times, BAR) for times in counts])
        _draw_totals(pen, plot, range(1, sides + 1))
        fair = plot.level(sum(counts) / sides)
        for start in range(plot.left, plot.right - DASH, DASH * 3 // 2):
            pen.line((start, fair, start + DASH, fair), INK, width=3)
    return _png(picture)


@cache
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(TEXT)


def _left_edge(labels: Sequence[str]) -> int:
    return MARGIN + round(max(map(_font().getlength, labels))) + GAP


def _floor(bottom: int) -> int:
    return bottom - MARGIN - TEXT


def _grid_values(tallest: float, *, least_step: float) -> list[float]:
    steps = (least_step * 10**power * digit for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if tallest / step < MAX_GRID_STEPS + 1)
    return [step * line for line in range(int(tallest / step) + 1)]


def _draw_grid(pen: ImageDraw.ImageDraw, plot: Plot, labels: dict[float, str]) -> None:
    for value, label in labels.items():
        level = plot.level(value)
        pen.line((plot.left, level, plot.right, level), FAINT)
        pen.text((plot.left - GAP, level), label, INK, _font(), anchor="rm")


def _draw_bars(pen: ImageDraw.ImageDraw, plot: Plot, bars: Sequence[tuple[float, int]]) -> None:
    edges = [round(plot.across(place / len(bars))) for place in range(len(bars) + 1)]
    gap = max(1, round((edges[-1] - edges[0]) / len(bars) * 0.15))
    for place, (value, colour) in enumerate(bars):
        if value:
            left, right = edges[place] + gap // 2, edges[place + 1] + gap // 2 - gap - 1
            pen.rectangle((left, plot.level(value), right, plot.bottom), colour)


def _draw_totals(pen: ImageDraw.ImageDraw, plot: Plot, totals: Sequence[int]) -> None:
    """As many as fit, evenly spaced, and on round totals where there are some."""
    labels = [str(total) if abs(total) < 10**MAX_DIGITS else f"{total:.3e}" for total in totals]
    room = _font().getlength(max(labels, key=len)) + MARGIN
    pitch = plot.across(1 / len(totals)) - plot.across(0)
    step = next(step for step in (1, 2, 5, 10, 20, 25, 50, 100) if step * pitch >= room)
    first = next((place for place, total in enumerate(totals[:step]) if total % step == 0), 0)
    for place in range(first, len(totals), step):
        middle, half = plot.across((place + 0.5) / len(totals)), _font().getlength(labels[place]) / 2
        if half <= middle <= WIDTH - half:
            pen.text((round(middle), plot.bottom + GAP + TEXT * 4 // 5), labels[place], INK, _font(), anchor="ms")


def _png(picture: Image.Image) -> bytes:
    picture.putpalette(PALETTE)
    file = BytesIO()
    picture.save(file, "PNG", compress_level=3)
    return file.getvalue()
