from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules.dice import DiceError, odds, roll
from rules.dice.exact import listing
from rules.dice.exact.faces import depth
from rules.dice.reading import read
from tests.support.loaded_dice import LoadedDice

TINY = Fraction(1, 10**12)


def table(chances):
    return {total: chances.exactly(total) for total in chances.totals()}


class MoreDiceError(Exception):
    pass


def brute_force(text, least=Fraction(0)):
    """Every way that the roller's dice can fall, but for throws rarer than `least`."""
    totals, successes, waiting = Counter(), 0, [((), Fraction(1))]
    while waiting:
        throws, chance = waiting.pop()
        left = list(throws)

        def throw(count, sides, left=left):
            if not left:
                raise MoreDiceError(count, sides)
            return list(left.pop(0))

        try:
            (result,) = roll(text, throw)
        except MoreDiceError as more:
            count, sides = more.args
            share = chance / sides**count
            if share >= least:
                waiting += [((*throws, faces), share) for faces in product(range(1, sides + 1), repeat=count)]
        else:
            totals[result.total] += chance
            if result.success:
                successes += chance
    return totals, successes


ENDING = ["kh1", "kh2", "kl1", "kl2", "dl1", "dh1", "r1", "ro<3", "mi2", "ma2", "ma0"]
ENDLESS = ["!", "e1", "e2", "rr1", "!>=2"]


def pools(modifiers):
    parts = st.tuples(
        st.integers(1, 3),
        st.sampled_from(["3", "4", "F"]),
        st.lists(st.sampled_from(modifiers), max_size=3),
        st.sampled_from(["", "", "t2"]),
    )
    return parts.map(lambda part: f"{part[0]}d{part[1]}{''.join(part[2])}{part[3]}")


terms = st.sampled_from(
    [
        "d4",
        "d2",
        "3",
        "-d3",
        "(d3-2)",
        "2d2kh1",
        "d2[fire]",
        "(d3, d2+1, 2)kh2",
        "(d3, d4, d2)dh1kl1",
        "(d3, d3, d2)dl1dh1",
    ]
)
sums = st.tuples(
    terms,
    st.sampled_from("+-*/%"),
    terms,
    st.sampled_from(["", "+100000", "*1000+d2"]),
    st.sampled_from(["", " >= 3", " < d3", " = 2", " > 2", " <= 1"]),
)


def odds_if_allowed(text):
    try:
        return odds(text)
    except DiceError:
        assume(False)


@settings(max_examples=200)
@given(pools(ENDING) | sums.map("".join))
def test_odds_equal_brute_force_exactly(text):
    chances = odds_if_allowed(text)
    totals, successes = brute_force(text)
    assert table(chances) == totals
    assert (chances.lowest, chances.highest) == (min(totals), max(totals))
    assert chances.mean == sum(total * chance for total, chance in totals.items())
    assert (chances.success or 0) == successes


@settings(max_examples=60)
@given(pools(ENDING + 2 * ENDLESS), st.integers())
def test_endless_rolls_lie_within_their_odds_which_sum_to_1(text, seed):
    chances = odds_if_allowed(text)
    assert sum(table(chances).values()) == 1
    assert all(chances.exactly(result.total) for result in roll(f"20#{text}", LoadedDice(seed=seed)))
    seen, _ = brute_force(text, least=Fraction(1, 3000))
    assert all(chance <= chances.exactly(total) + TINY for total, chance in seen.items())


@pytest.mark.parametrize("text", ["3d4!kh2", "3d4!dl1", "2d4!kl1", "d8!>=7kh1", "3d3!dl1dh1t2", "2d4r1!mi2", "2dF!r0"])
def test_the_shortcuts_for_explosions_agree_with_listing_every_hand(text):
    (line,) = read(text)
    values, weights = listing.listed(line.expression, 28)
    chances, ways = odds(text), int(sum(weights))
    assert all(
        abs(chances.exactly(value) - Fraction(int(weight), ways)) < 2 * TINY
        for value, weight in zip(values, weights, strict=True)
    )


@pytest.mark.parametrize(
    ("text", "peer"),
    [
        ("4d6kh3", icepool.d6.highest(4, 3)),
        ("30d12", 30 @ icepool.d12),
        ("12d10kl5", icepool.d10.lowest(12, 5)),
        ("9d8dl2dh3", icepool.d8.pool(9)[2:6].sum()),
        ("10d6!", 10 @ icepool.d6.explode(depth=depth(1 / 6, 10, 1e-12))),
        ("5d8rr<3kh2", icepool.d8.reroll([1, 2], depth="inf").highest(5, 2)),
        ("d20+2 adv", icepool.d20.highest(2) + 2),
        ("20d10t7", 20 @ icepool.d10.map(lambda face: int(face >= 7))),
        ("d66", 10 * icepool.d6 + icepool.d6),
        ("3d6x10-d%/3", 3 @ icepool.d6 * 10 - icepool.d100 // 3),
    ],
)
def test_odds_equal_icepools(text, peer):
    assert table(odds(text)) == {total: Fraction(ways, peer.denominator()) for total, ways in peer.items()}


def test_the_answers():
    chances = odds("4d6kh3")
    assert (chances.exactly(18), chances.at_least(15), chances.success) == (
        Fraction(21, 1296),
        Fraction(300, 1296),
        None,
    )
    assert (chances.exactly(2), chances.at_least(-5), chances.at_least(19), chances.quantile(Fraction(1, 2))) == (
        0,
        1,
        0,
        12,
    )
    assert odds("d20+5>=14").success == Fraction(3, 5)
    assert odds("sword*2", {"sword": "d8+STR", "str": 2}).mean == 13
    assert (odds("3d6x6").mean, odds("3d6x6").times) == (Fraction(21, 2), 6)
    assert (odds("d6!").cut_short, odds("d6rr1").cut_short) == (True, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("10000d1000000", "two seconds"),
        ("1000d1000kh500", "two seconds"),
        ("d1000000*d1000000", "two seconds"),
        ("50d20kh40e1", "two seconds"),
        ("d1000000!>=2", "two seconds"),
        ("d6/(d2-1)", "zero"),
        ("d20; d8", "one at a time"),
        ("2d6!kh2e1", "one explosion"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(DiceError, match=cause):
        odds(text)
