"""Dice as old modules print them: `2-8` is 2d4, and `1d4+1 x 100` multiplies the whole sum."""

import re

from rules.dice import limits

SUM_TIMES = re.compile(r"(?i)(?<!\w)(?P<sum>\d{0,9}d\d{1,9} ?[+-] ?\d{1,9}) ?[x×] ?(?P<times>\d[\d,]{0,20})(?![\d,]*d)")
_USUAL_SIDES = (6, 4, 8, 10, 12, 20, 100, 3)  # the likeliest first
_MAX_COUNT = 10
_D66 = 66  # is written like a die of 66 sides, and is none


def with_sums_bracketed(text: str) -> str:
    return SUM_TIMES.sub(r"(\g<sum>)*\g<times>", text)


def range_dice(lowest: int, highest: int) -> str | None:
    """The dice that a printed range stands for, or None if it doesn't rise or no die is that size."""
    if not 0 <= lowest < highest:
        return None
    scale = 1
    while lowest and lowest % (scale * 10) == highest % (scale * 10) == 0:
        scale *= 10
    if scale > 1 and (dice := range_dice(lowest // scale, highest // scale)):
        return f"({dice})*{scale}" if "+" in dice or "-" in dice else f"{dice}*{scale}"
    if 0 < lowest <= 2 * _MAX_COUNT and highest % lowest == 0 and highest // lowest in _USUAL_SIDES:
        return _written(lowest, highest // lowest, lowest)
    spread = highest - lowest
    if lowest != 1:
        for count in range(1, min(lowest, _MAX_COUNT) + 1):
            for sides in _USUAL_SIDES:
                if count * (sides - 1) == spread:
                    return _written(count, sides, lowest)
    return _written(1, spread + 1, lowest) if _D66 != spread + 1 <= limits.SIDES else None


def _written(count: int, sides: int, lowest: int) -> str:
    dice = f"{count}d{sides}" if count > 1 else f"d{sides}"
    return dice if lowest == count else f"{dice}{lowest - count:+}"
