"""The general way, for what has no shortcut: list every hand that the dice can show."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import comb, lcm, log2
from typing import Any

from flint import fmpq

from rules.dice.exact import faces
from rules.dice.exact.plan import A_STEP, Plan
from rules.dice.exact.ranks import window
from rules.dice.exact.spread import Spread, gathered
from rules.dice.tree import Clamp, Dice, Die, Explode, Modifier, Reroll, Select

Hand = tuple[int, ...]  # highest first
Hands = dict[Hand, Any]  # each with its chance

A_HAND = 6 * A_STEP
NO_DICE: Hands = {(): fmpq(1)}
BEYOND_REACH = 10**12


def set_plan(items: Sequence[Plan], selects: Sequence[Select]) -> Plan:
    """`(d20+3, d20+1)kh1`. Only the end of each hand that can still matter is remembered."""
    start, stop = window(selects, len(items))
    from_top = stop <= len(items) - start
    remembered = stop if from_top else len(items) - start
    lowest, highest = min(item.lowest for item in items), max(item.highest for item in items)
    hands, steps = 1.0, 0.0
    for count, item in enumerate(items, 1):
        steps += hands * item.size
        hands = min(hands * item.size, _hands(min(count, remembered), highest - lowest + 1))

    def trimmed(hand: Hand) -> Hand:
        return hand[:remembered] if from_top else hand[-remembered:]

    def run() -> Spread:
        held = NO_DICE
        for item in items:
            held = _joined(held, _single(item.run()), trimmed)
        return _totals(held, lambda hand: sum(hand[start:stop] if from_top else hand[: stop - start]))

    kept, bits = stop - start, sum(item.bits for item in items)
    seconds = sum(item.seconds for item in items) + steps * A_HAND * (1 + bits / 200)
    size = min(hands, (highest - lowest) * kept + 1)
    return Plan(lowest=lowest * kept, highest=highest * kept, size=size, bits=bits, seconds=seconds, run=run)


def listing_seconds(dice: Dice, depth: int, score_bits: float) -> float:
    kinds = sum(map(len, dice.die.faces))
    count, hands = dice.count, _hands(dice.count, kinds)
    steps = hands * kinds * 2
    for modifier in dice.modifiers:
        if isinstance(modifier, Select):
            start, stop = window([modifier], count)
            count, steps = stop - start, steps + hands
            hands = min(hands, _hands(count, kinds))
        elif isinstance(modifier, Explode):
            exploding = faces.overlap(dice.die, modifier.faces)
            chain = _hands(depth, exploding + 1) * kinds
            added = _hands(count * depth, exploding + 1) * _hands(count, kinds)
            steps += added * (chain + 3 * count) / 4
            hands, count = added * 2, count * (depth + 1)
        else:
            steps += hands * (_hands(min(count, dice.count), kinds) if isinstance(modifier, Reroll) else 1)
    return steps * A_HAND * (1 + count / 40 + score_bits / 200)


def listed(dice: Dice, depth: int) -> Spread:
    hands, one = NO_DICE, _single(faces.fresh(dice.die))
    for _ in range(dice.count):
        hands = _joined(hands, one)
    for modifier in dice.modifiers:
        hands = _after(hands, modifier, die=dice.die, depth=depth)
    hits = dice.hits
    return _totals(hands, sum if hits is None else lambda hand: sum(value in hits for value in hand))


def _after(hands: Hands, modifier: Modifier, die: Die, depth: int) -> Hands:
    if isinstance(modifier, Select):
        return _merged((hand[slice(*window([modifier], len(hand)))], chance) for hand, chance in hands.items())
    if isinstance(modifier, Clamp):
        return _merged(
            (tuple(faces.clamped(value, modifier) for value in hand), chance) for hand, chance in hands.items()
        )
    exploding = isinstance(modifier, Explode)
    one = _chain(die, modifier, depth) if isinstance(modifier, Explode) else _single(faces.replacement(die, modifier))
    by_matches: dict[int, Hands] = defaultdict(lambda: defaultdict(fmpq))
    for hand, chance in hands.items():
        others = tuple(value for value in hand if not faces.shows(value, modifier.faces))
        by_matches[len(hand) - len(others)][hand if exploding else others] += chance
    # Horner's rule: hands with more matches get one more new die each time round.
    after: Hands = {}
    for matches in range(max(by_matches), -1, -1):
        after = _merged([*_joined(after, one).items(), *by_matches[matches].items()])
    return after


def _chain(die: Die, explode: Explode, depth: int) -> Hands:
    """The dice that one explosion adds."""
    chain = one = _single(faces.fresh(die))
    going = {hand: chance for hand, chance in one.items() if faces.shows(hand[0], explode.faces)}
    stopping = [pair for pair in one.items() if pair[0] not in going]
    for _ in range(depth - 1):
        chain = _merged([*stopping, *_joined(going, chain).items()])
    return chain


def _single(spread: Spread) -> Hands:
    ways = sum(spread.weights)
    return {(value,): fmpq(weight, ways) for value, weight in zip(*spread, strict=True) if weight}


def _joined(left: Hands, right: Hands, trim: Callable[[Hand], Hand] = tuple) -> Hands:
    pairs = ((a + b, chance * other) for a, chance in left.items() for b, other in right.items())
    return _merged((trim(tuple(sorted(hand, reverse=True))), chance) for hand, chance in pairs)


def _merged(hands: Iterable[tuple[Hand, Any]]) -> Hands:
    merged: Hands = defaultdict(fmpq)
    for hand, chance in hands:
        merged[hand] += chance
    return merged


def _totals(hands: Hands, score: Callable[[Hand], int]) -> Spread:
    totals = gathered((score(hand), chance) for hand, chance in hands.items())
    common = lcm(*(int(chance.q) for chance in totals.weights))
    return Spread(totals.values, [(chance * common).p for chance in totals.weights])


def _hands(count: int, kinds: int) -> float:
    """How many hands so many dice can show."""
    fewer = min(count, kinds - 1)
    return BEYOND_REACH if fewer and fewer * log2((count + kinds) / fewer) > 40 else comb(count + kinds - 1, fewer)
