"""Hit dice: `4+1`, `1-1`, `1/2` or `4d8`."""

import re
from fractions import Fraction
from typing import NamedTuple

HIT_DICE = r"1/[2-8]|([1-9]\d?)(?:d([1-9]\d?))?([+-][1-9]\d{0,2})?"
USUAL_SIDES = 6


class HitDice(NamedTuple):
    """How many hit dice there are, and the dice that give the HP."""

    number: Fraction
    dice: str


def hit_dice(written: str) -> HitDice:
    """`written` matches HIT_DICE."""
    parts = re.fullmatch(HIT_DICE, written)
    if parts and parts[1]:
        return HitDice(Fraction(parts[1]), f"{parts[1]}d{parts[2] or USUAL_SIDES}{parts[3] or ''}")
    part = Fraction(written)
    return HitDice(part, f"1d{max(1, round(USUAL_SIDES * part))}")
