"""`d20+2 adv` is `2d20kh1+2`."""

from collections.abc import Callable
from typing import assert_never

from rules.dice.errors import DiceError, quote
from rules.dice.modifiers import spell
from rules.dice.tree import Chain, Clamp, Dice, Die, Group, Line, Negate, Node, Number, Reroll, Select, Tagged

D20 = Die(20)


def can_take(line: Line) -> bool:
    """Whether the roll has one d20, not yet kept, dropped or exploded."""
    match _d20s(line.expression):
        case [Dice(count=1, modifiers=modifiers)]:
            return all(isinstance(modifier, Reroll | Clamp) for modifier in modifiers)
    return False


def apply(lines: list[Line], word: str, source: str) -> list[Line]:
    """Doubles the d20 of each roll that has one: in a macro of attack and damage, only the attack's."""
    if not any(map(can_take, lines)):
        raise DiceError(
            f"{quote(word)} needs a roll with one plain d20, unlike {quote(source)}. Try d20 adv, or 2d8kh1."
        )
    select = Select(keep=True, highest="dis" not in word, count=1)

    def doubled(dice: Dice) -> Dice:
        text = f"2{dice.text[dice.text.index('d') :]}{spell(select)}"
        return dice._replace(count=2, modifiers=(*dice.modifiers, select), text=text)

    return [line._replace(expression=_swap(line.expression, doubled)) if can_take(line) else line for line in lines]


def _d20s(node: Node) -> list[Dice]:
    found: list[Dice] = []

    def noted(dice: Dice) -> Dice:
        found.append(dice)
        return dice

    _swap(node, noted)
    return found


def _swap(node: Node, change: Callable[[Dice], Dice]) -> Node:
    """The same tree with each group of d20 changed."""
    match node:
        case Dice():
            return change(node) if node.die == D20 else node
        case Number():
            return node
        case Chain(first, rest):
            return Chain(_swap(first, change), tuple((operator, _swap(term, change)) for operator, term in rest))
        case Group(items):
            return node._replace(items=tuple(_swap(item, change) for item in items))
        case Negate() | Tagged():
            return node._replace(operand=_swap(node.operand, change))
    assert_never(node)
