"""What keeps any text quick to answer."""

from rules.dice.errors import DiceError, quote

TEXT = 500
EXPANDED_TEXT = 10_000  # all the macros one text uses, each counted every time
NAME = 80
NESTING = 32  # brackets and macros together
ROLLS = 100
DICE = 10_000
SIDES = 1_000_000
NUMBER = 1_000_000_000_000_000


def number(digits: str) -> int:
    """A number as typed, if it is within the limit."""
    value = int(digits.replace(",", ""))
    if value > NUMBER:
        raise too_large(digits)
    return value


def too_large(text: str) -> DiceError:
    return DiceError(f"{quote(text)} goes past {NUMBER:,}, the limit for any number. Use smaller numbers.")


def too_many_dice(text: str) -> DiceError:
    return DiceError(f"{quote(text)} goes past the limit of {DICE:,} dice, rerolls and explosions included. Use fewer.")


def too_many_rolls(text: str) -> DiceError:
    return DiceError(f"{quote(text)} goes past the limit of {ROLLS} rolls at once. Ask for fewer.")


def too_deep(text: str) -> DiceError:
    return DiceError(f"{quote(text)} goes past the limit of {NESTING} nested brackets and macros. Nest fewer.")
