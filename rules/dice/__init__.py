"""Dice notation: `roll("d20+5 >= 14 dodge")`. The notation is in docs/dice.md."""

from rules.dice.chances import Chances, odds
from rules.dice.d20_tests import Bonuses
from rules.dice.errors import DiceError
from rules.dice.expansion import expanded
from rules.dice.macros import Names
from rules.dice.ranges import range_dice
from rules.dice.reading import check, is_name, names_in
from rules.dice.roller import Roll, check_one, roll, roll_one
from rules.dice.throws import Throw, entropy

__all__ = [
    "Bonuses",
    "Chances",
    "DiceError",
    "Names",
    "Roll",
    "Throw",
    "check",
    "check_one",
    "entropy",
    "expanded",
    "is_name",
    "names_in",
    "odds",
    "range_dice",
    "roll",
    "roll_one",
]
