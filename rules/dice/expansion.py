"""A roll with its macros written out, for whatever must roll it later without them."""

import re
from typing import assert_never

from rules.dice.macros import Names
from rules.dice.notation import bracketed
from rules.dice.reading import names_in, read
from rules.dice.tree import Chain, Dice, Group, Line, Negate, Node, Number, Tagged
from rules.text.markdown import plain


def expanded(text: str, names: Names) -> str:
    """`sword+2` is `(d8+1)+2`. A text that uses no name comes back as it is."""
    lines = read(text, names, free=False)
    if not names_in(text) & names.keys():
        return text
    written = "; ".join(map(_line, lines))
    read(written, free=False)  # it may have outgrown the limit of a text
    return written


def _line(line: Line) -> str:
    text = _typed(line.expression)
    if line.times > 1:
        text = f"{line.times}#{text}"
    if line.comparison:
        text += f" {line.comparison.relation} {_typed(line.comparison.target)}"
    return f"{text} # {line.label}" if line.label else text


def _typed(node: Node) -> str:
    match node:
        case Dice():
            return node.text
        case Number():
            return re.sub(r" (.+)", r"[\1]", plain(node.text))  # an ability's name becomes a tag
        case Chain(first, rest):
            return _typed(first) + "".join(sign.replace("×", "*") + _typed(term) for sign, term in rest)
        case Group(items):
            return bracketed(node, map(_typed, items))
        case Negate(operand):
            return f"-{_typed(operand)}"
        case Tagged(operand, tag):
            return _typed(operand) + plain(tag)
    assert_never(node)
