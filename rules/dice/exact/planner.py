"""Walks the tree that `roll` walks, and prices its odds before working them out."""

from collections.abc import Iterator

from rules.dice import limits
from rules.dice.arithmetic import OPERATIONS, bounded, calculate
from rules.dice.errors import DiceError, quote
from rules.dice.exact.listing import set_plan
from rules.dice.exact.plan import Plan, listing_cost, product_cost
from rules.dice.exact.pools import pool_plan
from rules.dice.exact.spread import Spread, certain, negated, paired, summed
from rules.dice.tree import Chain, Dice, Explode, Group, Line, Negate, Node, Number, Operator

LEFTOVER = 1e-12
MAX_SECONDS = 2.0
READINGS = 4  # passes over the answer: its total, its mean, a chart


def spreads(line: Line) -> tuple[Spread, Spread | None, bool]:
    """Of the roll, and of its target if it has one; and whether any explosion was cut short."""
    nodes = [line.expression]
    if line.comparison:
        nodes.append(line.comparison.target)
    modifiers = [modifier for node in nodes for dice in _dice_in(node) for modifier in dice.modifiers]
    explosions = sum(isinstance(modifier, Explode) for modifier in modifiers)
    plans = [_plan(node, LEFTOVER / max(1, explosions), line.source) for node in nodes]
    if sum(plan.seconds + READINGS * listing_cost(plan.size, plan.bits) for plan in plans) > MAX_SECONDS:
        raise DiceError(
            f"The exact odds of {quote(line.source)} would pass the limit of about two seconds. "
            "Try fewer dice, or fewer sides."
        )
    roll, *target = (plan.run() for plan in plans)
    bounded(max(-roll.values[0], roll.values[-1]), line.source)
    return roll, target[0] if target else None, bool(explosions)


def _dice_in(node: Node) -> Iterator[Dice]:
    if isinstance(node, Dice):
        yield node
    elif isinstance(node, Chain):
        yield from _dice_in(node.first)
        for _, term in node.rest:
            yield from _dice_in(term)
    elif isinstance(node, Group):
        for item in node.items:
            yield from _dice_in(item)
    elif not isinstance(node, Number):
        yield from _dice_in(node.operand)


def _plan(node: Node, leftover: float, source: str) -> Plan:
    if isinstance(node, Dice):
        return pool_plan(node, leftover)
    if isinstance(node, Number):
        return Plan(lowest=node.value, highest=node.value, size=1, bits=0, seconds=0, run=lambda: certain(node.value))
    if isinstance(node, Chain):
        steps = [(sign, _plan(term, leftover, source)) for sign, term in node.rest]
        return _chained(_plan(node.first, leftover, source), steps, source)
    if isinstance(node, Group):
        first, *rest = (_plan(item, leftover, source) for item in node.items)
        if node.selects:
            return set_plan([first, *rest], node.selects)
        return _chained(first, [("+", plan) for plan in rest], source)
    inner = _plan(node.operand, leftover, source)
    if isinstance(node, Negate):
        seconds = inner.seconds + listing_cost(inner.size, 0)
        return Plan(
            lowest=-inner.highest,
            highest=-inner.lowest,
            size=inner.size,
            bits=inner.bits,
            seconds=seconds,
            run=lambda: negated(inner.run()),
        )
    return inner


def _chained(first: Plan, steps: list[tuple[Operator, Plan]], source: str) -> Plan:
    lowest, highest, size, bits, seconds, _ = first
    as_polynomials = []
    for sign, right in steps:
        lowest, highest = _bounds(lowest, highest, sign=sign, right=right)
        width, bits = highest - lowest + 1, bits + right.bits
        by_pairs = 2 * listing_cost(size * right.size, bits * (1 + min(bits - right.bits, right.bits) / 256))
        by_product = product_cost(width, bits) + listing_cost(width, bits) if sign in "+-" else by_pairs
        as_polynomials.append(by_product < by_pairs)
        size = width if by_product < by_pairs else min(width, size * right.size)
        seconds += right.seconds + min(by_pairs, by_product)

    def run() -> Spread:
        spread = first.run()
        for (sign, right), as_polynomial in zip(steps, as_polynomials, strict=True):
            if as_polynomial:
                spread = summed(spread, right.run() if sign == "+" else negated(right.run()))
            else:
                spread = paired(spread, right.run(), lambda a, b, sign=sign: calculate(a, sign, b, source))  # type: ignore[misc]
        return spread

    return Plan(lowest=lowest, highest=highest, size=size, bits=bits, seconds=seconds, run=run)


def _bounds(lowest: int, highest: int, *, sign: Operator, right: Plan) -> tuple[int, int]:
    if sign == "%":
        return min(0, right.lowest), max(0, right.highest)
    if sign == "/" and right.lowest <= 0 <= right.highest:
        return -max(-lowest, highest), max(-lowest, highest)
    corners = [OPERATIONS[sign](a, b) for a in (lowest, highest) for b in (right.lowest, right.highest)]
    return max(min(corners), -2 * limits.NUMBER), min(max(corners), 2 * limits.NUMBER)
