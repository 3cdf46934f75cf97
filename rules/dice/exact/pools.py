"""The odds of one group of dice, by the cheapest way that fits its modifiers."""

from collections.abc import Sequence
from functools import partial
from math import comb, log2

from flint import fmpz_poly

from rules.dice.errors import DiceError, quote
from rules.dice.exact import faces, listing
from rules.dice.exact.plan import A_STEP, A_WORD_COPIED, Plan, listing_cost, product_cost
from rules.dice.exact.ranks import Ranked, kept_sum, window
from rules.dice.exact.spread import Poly, Spread, certain, from_poly, gathered, to_poly
from rules.dice.tree import Clamp, Dice, Die, Explode, Reroll, Select


def pool_plan(dice: Dice, leftover: float) -> Plan:
    count, die, modifiers, hits, _ = dice
    if not count:
        return Plan(lowest=0, highest=0, size=1, bits=0, seconds=0, run=lambda: certain(0))
    kinds, low, high = sum(map(len, die.faces)), die.faces[0][0], die.faces[-1][-1]
    explosions, selects, bits = list[Explode](), list[Select](), log2(kinds)
    late = False  # whether dice are thrown after a keep or drop
    for modifier in modifiers:
        if isinstance(modifier, Select):
            selects.append(modifier)
            continue
        late |= bool(selects) and not isinstance(modifier, Clamp)
        if isinstance(modifier, Clamp):
            low, high = min(low, faces.clamped(low, modifier)), max(high, faces.clamped(high, modifier))
        elif isinstance(modifier, Reroll):
            bits += log2(kinds)
        else:
            explosions.append(modifier)
    if len(explosions) > 1:
        raise DiceError(f"{quote(dice.text)} explodes twice over, and odds can follow only one explosion.")
    exploding = faces.overlap(die, explosions[0].faces) if explosions else 0
    depth = faces.depth(exploding / kinds, count, leftover) if explosions else 0
    if hits is not None:
        low, high = 0, 1
    most_dice = count * (depth + 1)
    lowest = min(0 if selects else low * count, low * most_dice)
    highest = max(high, 0) * most_dice
    size, all_bits = highest - lowest + 1, bits * most_dice
    passes = len(modifiers) if hits is None else len(modifiers) + 1
    one_die = listing_cost(kinds, 0) * (1 + 6 * passes)

    if not selects:
        chain = depth * product_cost((high - min(low, 0) + 1) * depth / 2, bits * depth / 2)
        seconds = one_die + chain + product_cost(size, all_bits)
        run = partial(_unranked, dice, depth)
    elif not late and not explosions:
        start, stop = window(selects, count)
        highest = max(high, 0) * (stop - start)
        size = (stop - start) * (high - min(low, 0)) + 1
        seconds = one_die + _ranking_cost(kinds, count, start=start, stop=stop, size=size, bits=all_bits)
        run = partial(_ranked, dice, selects)
    elif not late and len(modifiers) == len(selects) + 1 and _explodes_on_top(dice, explosions[0], exploding):
        most = _most_explosions(count, exploding / kinds, leftover)
        start, stop = window(selects, count + most)
        size, all_bits = (stop - start) * (high - min(low, 0)) + 1, bits * (count + most)
        ranking = _ranking_cost(kinds, count + most, start=start, stop=stop, size=size, bits=all_bits)
        seconds = one_die + (ranking + product_cost(size, all_bits)) * most / 2
        run = partial(_ranked_exploding, dice, most)
    else:
        seconds = listing.listing_seconds(dice, depth, all_bits)
        run = partial(listing.listed, dice, depth)
    return Plan(lowest=lowest, highest=highest, size=size, bits=all_bits, seconds=seconds, run=run)


def _scored(spread: Spread, dice: Dice) -> Spread:
    hits = dice.hits
    if hits is None:
        return spread
    return gathered((int(value in hits), weight) for value, weight in zip(*spread, strict=True))


def _unranked(dice: Dice, depth: int) -> Spread:
    """The dice are independent, so their sum is one die's polynomial to a power."""
    count, die, modifiers, _, _ = dice
    fresh = faces.fresh(die)
    if not depth:
        one = _scored(faces.modified(fresh, die, modifiers), dice)
        return from_poly(to_poly(one, one.values[0]) ** count, one.values[0] * count)

    place, explode = next(pair for pair in enumerate(modifiers) if isinstance(pair[1], Explode))
    assert isinstance(explode, Explode)
    # A die that an explosion adds is untouched by the modifiers before it.
    halves = (
        *faces.split(faces.modified(fresh, die, modifiers[:place]), explode.faces),
        *faces.split(fresh, explode.faces),
    )
    scored = [_scored(faces.modified(half, die, modifiers[place + 1 :]), dice) for half in halves]
    lift = -min(0, *(half.values[0] for half in scored if half.values))  # a polynomial has no negative powers
    first_goes, first_stops, goes, stops = (to_poly(half, -lift) for half in scored)
    chain = goes + stops
    unthrown = step = fmpz_poly([chain(1)]).left_shift(lift)  # keeps short chains and long ones to one scale
    for _ in range(depth - 1):
        chain, unthrown = stops * unthrown + goes * chain, unthrown * step
    return from_poly((first_stops * unthrown + first_goes * chain) ** count, -lift * (depth + 1) * count)


def _ranks(spread: Spread, dice: Dice, lowest: int) -> Ranked:
    hits, pairs = dice.hits, reversed(list(zip(*spread, strict=True)))
    return [(value - lowest if hits is None else int(value in hits), weight) for value, weight in pairs]


def _ranked(dice: Dice, selects: Sequence[Select]) -> Spread:
    # A clamp keeps the dice in their order, so it can be applied before the keeping.
    one = faces.modified(faces.fresh(dice.die), dice.die, dice.modifiers)
    start, stop = window(selects, dice.count)
    lowest = one.values[0] if dice.hits is None else 0
    sums = kept_sum(_ranks(one, dice, lowest), dice.count, start=start, stop=stop)
    return from_poly(sums, lowest * (stop - start))


def _explodes_on_top(dice: Dice, explode: Explode, exploding: int) -> bool:
    sides, kind = dice.die
    return kind == "plain" and exploding > 0 and not faces.overlap(Die(sides - exploding), explode.faces)


def _most_explosions(count: int, chance: float, leftover: float) -> int:
    """So many that more are rarer than `leftover`, by Chernoff's bound."""
    most = int(count * chance / (1 - chance)) + 1
    while True:
        thrown = count + most
        if most * log2(chance * thrown / most) + count * log2((1 - chance) * thrown / count) < log2(leftover):
            return most
        most += 1 + most // 16


def _ranked_exploding(dice: Dice, most: int) -> Spread:
    """Each die ends in one that didn't explode, and all those that did rank above them."""
    count, die, (explode, *rest), _, _ = dice
    assert isinstance(explode, Explode)
    selects = [modifier for modifier in rest if isinstance(modifier, Select)]
    going, stopping = (_ranks(half, dice, 0) for half in faces.split(faces.fresh(die), explode.faces))
    whole: Poly = fmpz_poly()
    # Weights are out of sides^(count + most), times this, so that the last term can take all that is left.
    scale = len(going) ** most * len(stopping) ** count
    for exploded in range(most + 1):
        start, stop = window(selects, count + exploded)
        sums = kept_sum(going, exploded, start=min(start, exploded), stop=min(stop, exploded))
        sums *= kept_sum(stopping, count, start=max(0, start - exploded), stop=max(0, stop - exploded))
        ways = comb(exploded + count - 1, exploded) * die.sides ** (most - exploded)
        whole += sums * (ways * scale if exploded < most else die.sides ** (count + most) - whole(1) // scale)
    return from_poly(whole, 0)


def _ranking_cost(kinds: int, count: int, *, start: int, stop: int, size: float, bits: float) -> float:
    passes = stop - start if stop == count else stop
    words = size * (1 + bits / 64)
    coefficient: float = A_STEP * (4 + (bits / 1500) ** 1.6 + (min(passes, count - stop) / 60) ** 1.6)
    multiplying = 0.0
    if passes > 1:
        speedup = 6 if kinds > 6 and bits > 400 else 30
        multiplying = min(words * kinds * A_WORD_COPIED / speedup, product_cost(size, bits) / 4)
    one_sided = kinds * (passes * (coefficient + multiplying) + words * A_WORD_COPIED)
    return one_sided * kinds * passes / 4 if 0 < start < stop < count else one_sided
