"""Rolls as people say them, print them and paste them."""

from fractions import Fraction

import pytest

from rules.dice import DiceError, check, odds, roll, roll_one

NAMES = {"str": 2, "dex": -1, "wis": 0, "con": 1, "sword": "d8+STR", "hit": "d20+STR", "bless": "+2"}
PRIMARY = {ability: [("primary", 6)] for ability in ("str", "dex", "wis")}


def highest(count, sides):
    return [sides] * count


@pytest.mark.parametrize(
    ("said", "notation"),
    [
        ("2 – 8 rats", "2d4[2-8] rats"),
        ("2 to 7", "(d6+1)[2-7]"),
        ("1-4+1-6", "d4[1-4]+d6[1-6]"),
        ("1,000-6,000 cp", "(d6*1000)[1,000-6,000] cp"),
        ("+5", "d20+5"),
        ("-1 >= 12 sneak", "d20-1 >= 12 sneak"),
        ("+STR", "d20+STR"),
        ("ADV", "2d20kh1"),
        ("dis+5", "2d20kl1+5"),
        ("adv d20+2", "2d20kh1+2"),
        ("d20 (adv)", "2d20kh1"),
        ("d20+1 with disadvantage sneak", "2d20kl1+1 sneak"),
        ("bless", "d20+2"),
        ("d20+bless", "d20+(2)"),
        ("4d6 best 3", "4d6kh3"),
        ("4d6 keep the three lowest", "4d6kl3"),
        ("4d6, drop the lowest die + 2", "4d6dl1+2"),
        ("4d6 reroll 1s drop lowest six times", "6#4d6r1dl1"),
        ("2d20 take highest", "2d20kh1"),
        ("4d6k3r1", "4d6r1kh3"),
        ("1d6-4 (min 1)", "max(1d6-4, 1)"),
        ("2d6 max 10", "min(2d6, 10)"),
        ("2d6+1 halved fire", "(2d6+1)/2 fire"),
        ("2d6 [halved]", "2d6/2"),
        ("2d6 half, round up", "(2d6+1)/2"),
        ("sword doubled", "(d8+STR)*2"),
        ("d20 >= 3 twice", "2#d20 >= 3"),
        ("2d6x100gp", "2d6*100 gp"),
        ("d00", "d100"),
        ("d20 DC 15", "d20 >= 15"),
        ("d20 vs 14 adv", "2d20kh1 >= 14"),
        ("d20+3 vs. AC 15 goblin", "d20+3 >= 15 goblin"),
        ("hit against AC 14, d8", "d20+STR >= 14; d8"),
        ("d20+4 stealth DC15", "d20+4 >= 15 stealth"),
        ("d20 + 5 (DC 12)", "d20+5 >= 12"),
        ("d20 need 15+", "d20 >= 15"),
        ("2d6 7+", "2d6 >= 7"),
        ("2d6 morale 8 or less", "2d6 <= 8 morale"),
        ("8d6 fireball DC 15", "8d6 # fireball DC 15"),
        ("sword venom DC 15", "sword # venom DC 15"),
        ("d20 attack vs 3 goblins", "d20 # attack vs 3 goblins"),
        ("2d6 plus 3 minus STR", "2d6+3-STR"),
        ("sword plus d4", "sword+d4"),
        ("3d6 times 6 divided by 2", "3d6*6/2"),
        ("d20 disadvantaged", "2d20kl1"),
        ("d6-9 at least 1", "max(d6-9, 1)"),
        ("1d20+5 to hit, 1d8+2", "1d20+5 to hit; 1d8+2"),
        ("/roll [[1d20]] sneak", "1d20 sneak"),
    ],
)
def test_words_roll_as_their_notation(said, notation):
    assert [result[:5] for result in roll(said, highest, NAMES)] == [
        result[:5] for result in roll(notation, highest, NAMES)
    ]


def test_exploding_and_rerolling_throw_again(rolled):
    assert rolled("d6 exploding on 5+", "5 6 1")[0].total == 12
    assert rolled("4d6k3r1", "1 2 3 4 6")[0].total == 13


@pytest.mark.parametrize(("text", "total"), [("10-3", 7), ("-5/2", -3), ("10%3", 1), ("-1+d6", 5), ("2-3d6", -16)])
def test_arithmetic_is_no_range_chance_or_bonus(text, total):
    assert roll(text, highest)[0].total == total


@pytest.mark.parametrize(("text", "total"), [("+5", 5), ("20", 20), ("2-8", 8), ("2d6 halved", 6), ("bless", 2)])
def test_an_amount_has_no_implied_d20(text, total):
    assert roll_one(text, highest, NAMES).total == total


@pytest.mark.parametrize("text", ["2 in 6", "2-in-6 chance", "1-2 on d6", "3x 1 in 3", "22 in 66"])
def test_a_chance_in_words(text):
    assert odds(text).success == Fraction(1, 3)


@pytest.mark.parametrize("text", ["7 in 6", "5-6 in 6", "1-66", "max(d6)", "[[d6+1]]*2", "d6 0 times", "35% halved"])
def test_what_has_no_safe_reading_is_refused(text):
    with pytest.raises(DiceError, match="“"):
        check(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2d6 exploding barrel", "Write ! to explode"),
        ("d6 twice cursed blade", "count in front"),
        ("d100 at most 35", "min or max"),
        ("d20 sneak under 12", "whether 12 itself"),
        ("d100 vs 35", ">= or <="),
        ("d20 vs 3 goblins", ">= or <="),
        ("d20 vs AC 5", "counts down"),
        ("3 times 2d6", "to multiply"),
    ],
)
def test_words_with_two_meanings_are_refused(text, cause):
    with pytest.raises(DiceError, match=cause):
        check(text)


def test_a_target_after_a_hash_is_a_label():
    [result] = roll("d20 # DC 15", highest)
    assert (result.label, result.success) == ("DC 15", None)


def test_a_pool_also_counts_its_dice(rolled):
    assert rolled("4d10>=8", "8 1 10 7")[0].note == "2 of the 4 dice are ≥ 8."
    assert not rolled("3d6>=8", "1 2 3")[0].note


@pytest.mark.parametrize("text", ["d20+STR", "DEX+d20 adv", "d20+WIS+d4 >= 9", "d20+STR+DEX", "hit+1", "+STR"])
def test_one_d20_test_gets_its_bonus_once(text):
    [bare], [result] = roll(text, highest, NAMES), roll(text, highest, NAMES, bonuses=PRIMARY)
    assert (result.total, result.detail) == (bare.total + 6, f"{bare.detail} + 6 primary")


@pytest.mark.parametrize("text", ["sword", "2d20+STR", "d20+STR damage", "d20-STR", "d20-DEX", "d20+CON", "hit*2"])
def test_no_other_roll_gets_it(text):
    assert roll(text, highest, NAMES, bonuses=PRIMARY) == roll(text, highest, NAMES)
