"""What a game adds when a roll is one d20 test of an ability, such as +6 for a primary."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rules.dice.advantage import D20
from rules.dice.macros import Names
from rules.dice.modifiers import kept
from rules.dice.tree import Chain, Dice, Group, Line, Node, Number, Operator, Tagged

Bonuses = Mapping[str, Sequence[tuple[str, int]]]
"""From an ability's casefolded name to the named terms that a test of it gets."""

_DAMAGE = re.compile(r"\b(?:damage|dmg|heal(?:s|ing)?)\b", re.IGNORECASE)


def with_bonuses(line: Line, names: Names, bonuses: Bonuses) -> Line:
    """Each bonus is added once, however many of the roll's abilities have it."""
    terms = list(_terms(line.expression, 1))
    d20s = [(sign, term) for sign, term in terms if isinstance(term, Dice) and term.die == D20]
    if len(d20s) != 1 or _DAMAGE.search(f"{line.label} {line.source}"):
        return line
    sign, d20 = d20s[0]
    if sign < 0 or d20.hits is not None or kept(d20.count, d20.modifiers, line.source) not in (1, None):
        return line
    earned: dict[str, int] = {}
    for sign, term in terms:
        if isinstance(term, Number) and (ability := term.text.partition(" ")[2].casefold()) in bonuses:
            # A modifier of -1 is added as `- 1 DEX`, so the sign alone doesn't tell.
            added = sign * term.value == names[ability] if term.value else sign > 0
            earned.update(bonuses[ability] if added else ())
    rest: list[tuple[Operator, Node]] = [
        ("-" if value < 0 else "+", Number(abs(value), f"{abs(value)} {name}")) for name, value in earned.items()
    ]
    return line._replace(expression=Chain(line.expression, tuple(rest))) if rest else line


def _terms(node: Node, sign: int) -> Iterator[tuple[int, Node]]:
    """What is added (1) or taken away (-1), looking through brackets and tags."""
    match node:
        case Chain(first, rest) if rest[0][0] in "+-":
            yield from _terms(first, sign)
            for operator, term in rest:
                yield from _terms(term, sign if operator == "+" else -sign)
        case Group((inner,), ()) | Tagged(inner):
            yield from _terms(inner, sign)
        case _:
            yield sign, node
