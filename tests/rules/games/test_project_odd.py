from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.engine.actions import Cast, MakeAttack, Rest, SaveAtZero
from rules.engine.creation import Draft, Interview, Unanswered
from rules.games.project_odd import GAME
from rules.games.project_odd.arcana import RecordArcanum, read_spells
from rules.refusal import Refusal
from tests.support.characters import act, check, holding, made, outcome_text
from tests.support.loaded_dice import LoadedDice

SPELLS = "Arrow Protection 4, Darkness 4, Disguise Self 2, Reduce Person 2, Message 1"


def kinkru(burden=False):
    stats = holding(made("project-odd", scores="7 15 11 9", switches={"burden": burden}), "Shield")
    return act(stats, RecordArcanum("Silver Gauntlet", power=13, spells=SPELLS)).stats


def test_the_sample_figures():
    assert kinkru().scores() == ["STR 7 (-3)", "DEX 15 (+5)", "INT 11 (+1)", "WIL 9 (-1)"]
    assert kinkru().vitals() == {"HP": "7/7", "Defence": "17 (Armour 2)"}


def test_saves():
    dodge, wrestle = check(kinkru(), "DEX"), check(kinkru(), "STR", 18)
    assert (dodge.roll(LoadedDice(5)).success, dodge.chance) == (True, Fraction(80, 100))
    assert (wrestle.roll(LoadedDice(19)).success, wrestle.chance) == (False, Fraction(5, 100))
    assert check(kinkru(), "Will").name == "WIL save"


def test_casting_with_and_without_burden():
    assert act(kinkru(), Cast("dark"), 3).summary == "casts Darkness"
    burdened = act(kinkru(burden=True), Cast("Darkness"), 3)
    assert burdened.summary == "miscasts Darkness"
    assert "+ 1 INT - 1 burden = 3 vs 4" in outcome_text(burdened)


def test_a_spell_aimed_at_the_caster_backfires_for_2d6():
    assert act(kinkru(), Cast("Disguise Self (on self)"), 1, 2, 3).stats.hp == 2
    assert act(kinkru(), Cast("Disguise Self"), 1).stats.hp == 7


def test_attacks():
    assert outcome_text(act(holding(kinkru(), "Halberd"), MakeAttack(armor=15), 10, 6)).endswith(
        "15 vs 15 | d6 (6) = 6"
    )
    assert outcome_text(act(kinkru(), MakeAttack("unarmed", armor=15), 10, 1)).endswith("d6 (1) - 1 = 0")
    assert outcome_text(act(kinkru(burden=True), MakeAttack("unarmed", armor=15), 11, 6)).endswith("- 1 burden = 4")


def test_the_save_at_0_hp_is_made_once():
    fallen = kinkru().hurt(7)
    assert act(fallen, SaveAtZero(), 10).dead
    spared = act(fallen, SaveAtZero(), 11)
    assert not spared.dead
    with pytest.raises(Refusal):
        act(spared.stats, SaveAtZero())
    assert act(spared.stats, Rest()).stats.hp == 7


@pytest.mark.parametrize(
    ("spells", "cause"),
    [("Fireball, Sleep", "add up to 8"), ("Zap", "Give “Zap” a Power"), ("Zap 0", "1 to"), ("Zap 1, zap 2", "once")],
)
def test_bad_arcana(spells, cause):
    with pytest.raises(Refusal, match=cause):
        act(kinkru(), RecordArcanum("Ring", power=7, spells=spells))


@pytest.mark.parametrize(
    ("faces", "asked"), [((4, 3, 3, 4, 3, 3, 3, 3, 3, 2, 1, 1), "set 1"), ((4, 4, 3, *[1] * 9, 6, 6, 6), "expertise")]
)
def test_a_new_set_is_offered_only_if_no_score_is_above_10(faces, asked):
    with pytest.raises(Unanswered) as question:
        GAME.create(Interview(Draft(), LoadedDice(*faces), str), GAME.default_settings())
    assert question.value.step.key == asked


@pytest.mark.parametrize(("last_die", "powers"), [(4, [12]), (5, [])])
def test_the_starting_arcanum_needs_a_roll_of_at_most_int(last_die, powers):
    assert [arcanum.power for arcanum in made("project-odd", *[4] * 14, last_die).arcana] == powers


@given(st.integers(0, 10**6))
def test_any_quick_character_is_playable(seed):
    stats = made("project-odd", seed=seed)
    scores = stats.sheet.scores
    assert 10 < max(scores.values()) <= 18
    assert (stats.hp, stats.armor) == (scores["STR"], scores["DEX"] + 2)
    for arcanum in stats.arcana:
        assert 0 < sum(spell.power for spell in arcanum.spells) <= arcanum.power <= scores["INT"]


@pytest.mark.parametrize(
    "typed",
    [
        "1st level Hush, 2nd level Knot, 2nd level Glow",
        "Hush 2, level 2 Knot and lvl2 Glow",
        "Hush lvl1, 2nd-level Knot; Glow (level 2)",
        "1st level: Hush; 2nd level: Knot, Glow",
        "Level 1: Hush, Level 2 spells: Knot, Glow",
        "Hush, level 1, Knot, level 2, Glow, level 2",
        "Hush level 1 Knot level 2 Glow level 2",
    ],
)
def test_a_level_goes_to_its_own_spell(typed):
    assert [(spell.name, spell.power) for spell in read_spells(typed, 12)] == [("Hush", 2), ("Knot", 4), ("Glow", 4)]
