"""Reads one group of dice, such as `4d6r1k3`, and refuses those that make no sense."""

from collections.abc import Iterable
from functools import lru_cache

from rules.dice import limits
from rules.dice.errors import DiceError, quote
from rules.dice.scanner import MODIFIER, RELATIONS
from rules.dice.tree import (
    Clamp,
    Comparison,
    Dice,
    Die,
    Explode,
    Faces,
    Line,
    Modifier,
    Number,
    Relation,
    Reroll,
    Select,
)

_NAMED_DICE = {
    "%": (Die(100), "d%"),
    "00": (Die(100), "d100"),
    "000": (Die(1000), "d1000"),
    "f": (Die(3, "fate"), "dF"),
    "66": (Die(6, "d66"), "d66"),
}
_MIN_POOL = 3
_TYPED: dict[Relation, str] = {"≥": ">=", ">": ">", "≤": "<=", "<": "<", "=": ""}


@lru_cache(maxsize=1024)  # a new text seldom has new dice: d20+5 and d20+6 share theirs
def read_dice(count: str | None, sides: str, run: str) -> Dice:
    """`("4", "6", " k3")` is `4d6kh3`."""
    die, name = _NAMED_DICE.get(sides) or (Die(int(sides)), "d" + sides)
    text = count + name if count else name
    if not die.sides:
        raise DiceError(f"{quote(text)} has no sides. Give it some, as in d6, or use d% for 1 to 100.")
    if die.sides > limits.SIDES:
        raise DiceError(f"{quote(text)} goes past the limit of {limits.SIDES:,} sides. Use a smaller die.")
    dice = Dice(int(count) if count else 1, die, (), None, text)
    return _modified(dice, run) if run else dice


def plain_dice(sides: int) -> Dice:
    """One die that shows 1 to `sides`, even if that is 66."""
    return read_dice(None, "066" if sides == 66 else str(sides), "")


def read_selects(run: str, size: int, source: str) -> tuple[Select, ...]:
    """The keeps and drops after a set of `size` rolls."""
    selects = tuple(_select(word, digits) for word, _, digits in MODIFIER.findall(run))
    if selects and size == 1:
        raise DiceError(f"{quote(source)} has only one roll to choose from. Write 2d20kh1, or a set: (d8, d6)kh1.")
    kept(size, selects, source)
    return selects


def kept(count: int, modifiers: Iterable[Modifier], source: str) -> int | None:
    """How many dice are kept in the end, or None if that depends on explosions."""
    fewest, most = count, count
    for modifier in modifiers:
        if isinstance(modifier, Explode):
            most = limits.DICE
        elif isinstance(modifier, Select):
            if not modifier.keep:
                fewest, most = fewest - modifier.count, most - modifier.count
            elif modifier.count > most:
                raise DiceError(f"{quote(source)} keeps {modifier.count:,} of only {most:,}. Keep fewer or throw more.")
            else:
                fewest, most = min(fewest, modifier.count), modifier.count
            if fewest < 1:
                raise DiceError(f"{quote(source)} drops every die. Leave at least one, or write + to add dice.")
    return fewest if fewest == most else None


def pool_target(line: Line) -> int | None:
    """The 8 of `6d10>=8`: a target that one of three or more like dice could show, so they may be meant singly."""
    match line.expression, line.comparison:
        case Dice(count, die, modifiers, hits=None), Comparison(_, Number(target)):
            enough = (kept(count, modifiers, line.source) or count) >= _MIN_POOL
            return target if enough and any(target in faces for faces in die.faces) else None
    return None


def spell(select: Select) -> str:
    return f"{'k' if select.keep else 'd'}{'h' if select.highest else 'l'}{select.count}"


def _modified(dice: Dice, run: str) -> Dice:
    modifiers: list[Modifier] = []
    text, source, hits = dice.text, dice.text + run, None
    for word, sign, digits in _rerolls_first(MODIFIER.findall(run)):
        if word[0] in "kdp":
            select = _select(word, digits)
            modifiers.append(select)
            text += spell(select)
        elif word[0] == "m":
            modifiers.append(Clamp(limits.number(digits), floor=word == "mi"))
            text += word + digits
        elif word == "t":
            if hits is not None:
                raise DiceError(f"{quote(source)} has two numbers to count against. Keep one, as in 5d10t7.")
            hits = _span(RELATIONS[sign or "≥"], limits.number(digits))
            text += word + sign + digits
        else:
            relation = RELATIONS[sign or "="]
            faces = (_span(relation, limits.number(digits) if digits else dice.die.faces[-1][-1]),)
            if word[0] == "r":
                _add(modifiers, Reroll(faces, once=word != "rr"))
            else:
                _add(modifiers, Explode(faces))
                word = "e" if digits and relation == "=" else "!"
            text += word + _TYPED[relation] + digits
    for modifier in modifiers:
        if _endless(modifier, dice.die):
            raise DiceError(f"{quote(source)} would never end, as every face throws again. Leave a face that stops it.")
    kept(dice.count, modifiers, source)
    return Dice(dice.count, dice.die, tuple(modifiers), hits, text)


def _rerolls_first(typed: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """A reroll comes before any keep or drop, or `4d6k3r1` would drop the 1 that was to be thrown again."""
    if len(typed) < 2:
        return typed
    first = next((place for place, (word, _, _) in enumerate(typed) if word[0] in "kdp"), len(typed))
    return typed[:first] + sorted(typed[first:], key=lambda modifier: modifier[0][0] != "r")


def _select(word: str, digits: str) -> Select:
    return Select(word[0] == "k", word == "k" or word[-1] == "h", limits.number(digits) if digits else 1)


def _add(modifiers: list[Modifier], new: Explode | Reroll) -> None:
    """Neighbours of one kind act as one, so that `rr1rr2` can't end on a 1."""
    last = modifiers[-1] if modifiers else None
    if isinstance(last, Explode | Reroll) and last._replace(faces=new.faces) == new:
        modifiers[-1] = new._replace(faces=last.faces + new.faces)
    else:
        modifiers.append(new)


def _span(relation: Relation, value: int) -> range:
    margin = 1 if relation in "<>" else 0
    low = -limits.NUMBER if relation in "≤<" else value + margin
    high = limits.NUMBER if relation in "≥>" else value - margin
    return range(low, high + 1)


def _endless(modifier: Modifier, die: Die) -> bool:
    if isinstance(modifier, Reroll):
        return not modifier.once and _covers(modifier.faces, die)
    return isinstance(modifier, Explode) and _covers(modifier.faces, die)


def _covers(faces: Faces, die: Die) -> bool:
    """Whether no face of the die is left out. It steps by ranges, as a die may have a million faces."""
    for own in die.faces:
        face = own.start
        while face < own.stop:
            holder = next((span for span in faces if face in span), None)
            if holder is None:
                return False
            face = holder.stop
    return True
