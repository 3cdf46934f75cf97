"""A tree written out again, without any faces."""

from collections.abc import Iterable
from typing import assert_never

from rules.dice.modifiers import spell
from rules.dice.tree import Chain, Dice, Group, Negate, Node, Number, Tagged


def write(node: Node) -> str:
    """Markdown such as `4d6kh3 + 2 STR`."""
    match node:
        case Dice() | Number():
            return node.text
        case Chain(first, rest):
            return write(first) + "".join(f" {sign} {write(term)}" for sign, term in rest)
        case Group(items):
            return bracketed(node, map(write, items))
        case Negate(operand):
            return f"-{write(operand)}"
        case Tagged(operand, tag):
            return f"{write(operand)} {tag}"
    assert_never(node)


def bracketed(group: Group, items: Iterable[str]) -> str:
    """`(d8, d6)kh1` or `max(d8, d6)`, around the items as the caller writes them."""
    selects = "" if group.function else "".join(map(spell, group.selects))
    return f"{group.function}({', '.join(items)}){selects}"


def has_dice(node: Node) -> bool:
    match node:
        case Dice() | Number():
            return isinstance(node, Dice)
        case Chain(first, rest):
            return has_dice(first) or any(has_dice(term) for _, term in rest)
        case Group(items):
            return any(map(has_dice, items))
        case Negate(operand) | Tagged(operand):
            return has_dice(operand)
    assert_never(node)
