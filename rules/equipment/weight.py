"""Weights and loads, as exact fractions of a game's unit."""

import re
from dataclasses import dataclass
from fractions import Fraction

from rules.equipment.inventory import Inventory
from rules.refusal import Refusal
from rules.text.numbers import without_thousands
from rules.text.spelling import fold
from rules.text.wording import quoted

POUNDS = {"lb": 1, "st": 14}
COINS_A_STONE = 1000

_FRACTIONS = str.maketrans({"½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4"})
_WEIGHT = re.compile(
    r"(?:(?P<whole>\d{1,9}) )?(?P<part>\d{1,9}/[1-9]\d{0,3}|\d{0,9}\.\d{1,4}|\d{1,9}) ?"
    r"(?:(?P<lb>lbs?|pounds?)|(?P<st>st|stones?))?\.?"
)


def read_weight(text: str, unit: str) -> Fraction:
    """`2`, `0.5`, `1 1/3 stone` or `7 lb`, in the game's unit."""
    if not unit:
        raise Refusal("Nothing is weighed in this game. Leave the weight or capacity out.")
    found = _WEIGHT.fullmatch(without_thousands(fold(text.translate(_FRACTIONS))))
    if not found or (found["whole"] and "/" not in found["part"]):
        raise Refusal(f"I can't read {quoted(text)} as a weight. Write it like 2, 0.5 or 1/3, in lb or stone.")
    if found["lb"]:
        typed_unit = "lb"
    elif found["st"]:
        typed_unit = "st"
    else:
        typed_unit = unit
    return (int(found["whole"] or 0) + Fraction(found["part"])) * POUNDS[typed_unit] / POUNDS[unit]


def figure(weight: Fraction | int, unit: str) -> str:
    """Stone in the twelfths that the gear list uses, and anything else as a decimal."""
    top, bottom = weight.as_integer_ratio()
    if unit == "st" and bottom > 1 and 12 % bottom == 0:
        return f"{top // bottom:,} {top % bottom}/{bottom}".removeprefix("0 ")
    return _decimal(weight, unit)


def _decimal(weight: Fraction | int, unit: str) -> str:
    top, bottom = weight.as_integer_ratio()
    if bottom == 1:
        return f"{top:,}"
    # Rounded up, so that a load just over a limit never looks like the limit.
    scale = 100 if unit == "st" or top < bottom else 10
    return f"{-(-top * scale // bottom) / scale:,.2f}".rstrip("0").removesuffix(".")


def weigh(inventory: Inventory, unit: str) -> Fraction:
    """Items and coins together."""
    top, bottom = inventory.weight
    coins_a_unit = COINS_A_STONE * POUNDS[unit]
    return Fraction(top * coins_a_unit + sum(inventory.purse) * POUNDS["st"] * bottom, bottom * coins_a_unit)


@dataclass(frozen=True, slots=True)
class Load:
    """What a holder carries, against what it can."""

    carried: Fraction
    limit: Fraction | int | None
    unit: str
    movement: int | None = None  # in inches, where the game has it
    slowed: bool = False

    @property
    def overloaded(self) -> bool:
        return self.limit is not None and self.carried > self.limit

    @property
    def figure(self) -> str:
        """The weight carried, without its limit or unit."""
        return _decimal(self.carried, self.unit)

    def figures(self) -> dict[str, str]:
        return {"Load": str(self)} if self.movement is None else {"Load": str(self), "Move": f'{self.movement}"'}

    def __str__(self) -> str:
        limit = "" if self.limit is None else f" of {_decimal(self.limit, self.unit)}"
        return f"{self.figure}{limit} {self.unit}{', overloaded' if self.overloaded else ''}"
