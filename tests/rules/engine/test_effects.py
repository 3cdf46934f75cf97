import pytest

from rules.engine.effect_reading import EffectWords, read_effect
from rules.games.registry import GAMES
from rules.refusal import Refusal


def fours(number, _sides):
    return [4] * number


def read(*words):
    return read_effect(EffectWords(*words), GAMES["odd"], now=60, throw=fours).effect


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("3 rounds", 30),
        ("1 Hour", 3600),
        ("2 turns", 1200),
        ("10 min.", 600),
        ("d6 days", 4 * 86400),
        ("2d4+1 rds", 90),
        ("1h30", 5400),
        ("1:30", 5400),
        ("1h 30m", 5400),
        ("1d12h", 36 * 3600),
        ("1 hour and 30 minutes", 5400),
        ("1.5 hours", 5400),
        ("half an hour", 1800),
        ("two weeks", 14 * 86400),
        ("1,200", 72000),
    ],
)
def test_spans(typed, seconds):
    assert GAMES["odd"].read_span(typed, fours).seconds == seconds


def test_a_turn_is_a_minute_in_oed():
    assert GAMES["oed"].read_span("2 turns", fours).minutes == 2


@pytest.mark.parametrize("typed", ["", "0", "-5", "3 moons", "3 rounds 7", "soon", "999 years", "1 1/2 hours"])
def test_what_is_no_span(typed):
    with pytest.raises(Refusal):
        GAMES["odd"].read_span(typed, fours)


@pytest.mark.parametrize(
    ("words", "label"),
    [
        (["poisoned, 3 rounds, -2 saves"], "poisoned (3 rounds, -2 saves)"),
        (["poisoned −2 to saving throws for 3 Rounds"], "poisoned (3 rounds, -2 saves)"),
        (["poisoned", "3 rounds", "-2", "saves"], "poisoned (3 rounds, -2 saves)"),
        (["poisoned; saves -2; d6 days"], "poisoned (4 days, -2 saves)"),
        (["Bless +1 to hit, +1 saves, 1h30"], "Bless (1 hour 30 minutes, +1 saves and attacks)"),
        (["Shield", "fight", "2", "AC"], "Shield (this fight, +2 armor)"),
        (["Shield +2 AC until the fight ends"], "Shield (this fight, +2 armor)"),
        (["Mage Armor +4 AC"], "Mage Armor (+4 armor)"),
        (["cursed, -1 all, permanent"], "cursed (-1 saves, checks and attacks)"),
        (["Battle Hymn"], "Battle Hymn"),
        (["Light (on the staff), 6 turns"], "Light (on the staff) (1 hour)"),
    ],
)
def test_an_effect_is_read_and_its_label_is_read_back(words, label):
    effect = read(*words)
    assert effect.label(60) == label
    assert read(label) == read(effect.label()) == effect


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["poisoned, 3 ronds"], "3 ronds"),
        (["poisoned -2 saevs"], "saevs"),
        (["poisoned, 3 rounds", "1 hour"], "twice"),
        (["3 rounds"], "needs a name"),
        (["odd, +1 attacks, +2 damage"], "one bonus"),
        (["odd", "", "d4", "saves"], "whole number"),
        (["odd", "", "", "saves"], "How much"),
        (["odd", "", "1", "luck"], "luck"),
        (["odd +500 saves"], "1 to 100"),
    ],
)
def test_what_is_no_effect(words, cause):
    with pytest.raises(Refusal, match=cause):
        read(*words)


@pytest.mark.parametrize(("now", "until"), [(5 * 60, 6 * 60), (7 * 60, 30 * 60)])
def test_an_effect_lasts_until_the_next_dawn(now, until):
    effect = read_effect(EffectWords("sick until Dawn"), GAMES["odd"], now=now, throw=lambda *_: []).effect
    assert (effect.name, effect.until) == ("sick", until)


def test_dice_after_a_bonus_are_no_days():
    assert read("warded AC +2 d4 rounds") == read("warded, +2 AC, 4 rounds")
