import os
import re
import sys
from random import Random
from time import monotonic

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import DiceError, check, is_name, names_in, roll, roll_one

quick = settings(max_examples=100, derandomize=True, database=None, deadline=None)
seeds = st.integers(0, 2**32)
dice = st.builds(
    "{}d{}{}".format,
    st.integers(3, 6),
    st.sampled_from([4, 6, 20]),
    st.sampled_from(["", "kh2", "kl1", "pl1", "ph1kh1", "ro<3", "rr1", "e4", "mi2", "ma3", "ro1kh2"]),
)
expressions = st.recursive(
    dice | st.integers(0, 9).map("({})".format),  # bare, 2-8 would be a range
    lambda inner: (
        st.builds("{}{}{}".format, inner, st.sampled_from("+-*"), inner)
        | st.builds("({})//{}".format, inner, st.integers(1, 5))
        | st.builds("({},{})kh1".format, inner, inner)
    ),
    max_leaves=5,
)


def seeded(seed):
    random = Random(seed)
    return lambda count, sides: [random.randrange(sides) + 1 for _ in range(count)]


@pytest.mark.skipif(sys.version_info >= (3, 15), reason="d20's parser imports sre_parse, which Python 3.15 dropped")
@quick
@given(expressions, seeds)
def test_totals_agree_with_the_d20_package(text, seed):
    import d20

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(d20.expression, "random", Random(seed))
        assert roll_one(text, seeded(seed)).total == d20.roll(text).total


@quick
@given(expressions, seeds)
def test_spaces_case_and_typography_change_nothing(text, seed):
    respelled = re.sub(r"//|[-+*(),]", r" \g<0> ", text).upper().replace("-", "−").replace("+", "＋")
    assert roll(respelled, seeded(seed)) == roll(text, seeded(seed))


@quick
@given(expressions, seeds)
def test_a_macro_is_its_text_in_brackets(text, seed):
    assert roll("1-m*2", seeded(seed), {"m": text}) == roll(f"1-({text})*2", seeded(seed))


@quick
@given(expressions, seeds, st.integers(0, 40))
def test_a_comparison_takes_the_whole_total(text, seed, target):
    total = roll_one(text, seeded(seed)).total
    [result] = roll(f"{text}>={target}", seeded(seed))
    assert (result.total, result.success) == (total, total >= target)


@quick
@given(expressions, seeds)
def test_the_reading_shown_rolls_the_same(text, seed):
    result = roll_one(text, seeded(seed))
    assert "*" not in result.detail
    assert roll_one(result.brief.replace("×", "*"), seeded(seed)).detail == result.detail


@quick
@given(dice, seeds)
def test_detail_has_every_die_and_the_unstruck_add_up(text, seed):
    thrown, throw = [], seeded(seed)

    def recorded(count, sides):
        thrown.extend(faces := throw(count, sides))
        return faces

    result = roll_one(text, recorded)
    shown = result.detail.split(" (")[1][:-1].split(", ")
    assert [int(die.strip("~!").split("→")[0]) for die in shown] == thrown
    assert sum(int(die.strip("!").split("→")[-1]) for die in shown if "~" not in die) == result.total


PIECES = [
    *[
        "d20",
        "3d6",
        "4d6",
        "d",
        "d%",
        "dF",
        "d66",
        "d1",
        "0",
        "1",
        "2",
        "6",
        "100",
        "10000",
        "999999999999999",
        "k",
        "kh",
        "kl1",
        "dl",
        "ph",
        "e",
        "ie",
        "r",
        "rr",
        "ro",
        "mi",
        "ma",
        "t",
        "adv",
        "dis",
    ],
    *[" best ", " drop lowest", " halved", " min ", " times", " in ", "max(", "[[", "]]", " reroll ", " exploding on "],
    *["x6", "STR", "dex", "sword", "both", "loop", "plus", "vs", "fire", "[a]", ">=", "==", "//", "1.5"],
    *"+-*/%x×()(),;#![]<>=≤.−２İßſ²٣é_~`@\\\n\t\0\u200b\ud800🎲      ",
]
STARTS = [
    "",
    "2-8",
    "+5",
    "2 in 6",
    "d20",
    "4d6k3",
    "2#d6!",
    "(d20+3, d8)kh1",
    "sword+2",
    "d20+STR >= 14 hit; both",
    "3d6x6",
    "2d6[a]r1",
]
NAMES = {"str": 2, "dex": -1, "sword": "d8+1", "both": "d20 > 3; sword", "loop": "loop"}


def test_any_text_is_rolled_or_refused():
    random, throw = Random(20), seeded(20)
    end = monotonic() + float(os.environ.get("FUZZ_SECONDS", "2"))
    while monotonic() < end:
        text = random.choice(STARTS)
        for _ in range(random.choice([1, 1, 2, 3, 5, 12, 100])):
            place = random.choice([len(text), random.randint(0, len(text))])
            text = text[:place] + random.choice(PIECES) + text[place + (random.random() < 0.2) :]
        try:
            problem = outcome(text, throw)
        except Exception as error:
            error.add_note(f"while rolling {text!r}")
            raise
        assert "\n" not in problem, text
        assert len(problem) < 400, text


def outcome(text, throw):
    """The refusal, or nothing if the text rolls."""
    try:
        if is_name(text):
            assert names_in(text) == {text.casefold()}
        check(text, NAMES)
        for result in roll(text, throw, NAMES):
            assert abs(result.total) <= 10**15
            assert "\n" not in result.detail + result.brief + result.comparison
    except DiceError as error:
        return str(error)
    return ""
