"""One die's faces, as rerolls and clamps change them."""

from collections.abc import Iterable
from math import floor, log

from rules.dice.exact.spread import Spread, gathered
from rules.dice.tree import Clamp, Die, Faces, Modifier, Reroll


def fresh(die: Die) -> Spread:
    values = die.faces[0] if len(die.faces) == 1 else [face for span in die.faces for face in span]
    return Spread(values, [1] * len(values))


def overlap(die: Die, faces: Faces) -> int:
    """How many of a die's faces are among these."""
    count = 0
    for own in die.faces:
        reached = own.start
        for span in sorted(faces, key=lambda span: span.start):
            start, stop = max(span.start, reached), min(span.stop, own.stop)
            if start < stop:
                count, reached = count + stop - start, stop
    return count


def depth(chance: float, dice: float, leftover: float) -> int:
    """How many times each die may explode, so that less than `leftover` is cut off in all."""
    return max(1, floor(log(leftover / max(dice, 1)) / log(chance)) + 1) if chance else 1


def split(spread: Spread, faces: Faces) -> tuple[Spread, Spread]:
    """Those that show the faces, and those that don't."""
    showing, others = [], []
    for pair in zip(*spread, strict=True):
        if shows(pair[0], faces):
            showing.append(pair)
        else:
            others.append(pair)
    return gathered(showing), gathered(others)


def shows(value: int, faces: Faces) -> bool:
    return any(value in span for span in faces)


def replacement(die: Die, reroll: Reroll) -> Spread:
    return fresh(die) if reroll.once else split(fresh(die), reroll.faces)[1]


def clamped(value: int, clamp: Clamp) -> int:
    return max(value, clamp.bound) if clamp.floor else min(value, clamp.bound)


def modified(spread: Spread, die: Die, modifiers: Iterable[Modifier]) -> Spread:
    """After the rerolls and clamps. Whatever the spread, its total weight grows by the same factor."""
    for modifier in modifiers:
        if isinstance(modifier, Clamp):
            spread = gathered((clamped(value, modifier), weight) for value, weight in zip(*spread, strict=True))
        elif isinstance(modifier, Reroll):
            again, staying = split(spread, modifier.faces)
            new = replacement(die, modifier)
            ways, rerolled = len(new.values), sum(again.weights)
            kept = ((value, weight * ways) for value, weight in zip(*staying, strict=True))
            spread = gathered([*kept, *((value, rerolled) for value in new.values)])
    return spread
