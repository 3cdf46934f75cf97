"""Calls with several saves, a choice, an effect or a lost score."""

import json

import pytest

from tests.support.files import exported, upload


@pytest.fixture
async def odd(club):
    """Project Odd: Ada is strong, and Bo is quick."""
    await club.plays("project-odd")
    await club.ann("newchar", name="Ada", scores="14 8 10 10", quick=True)
    await club.bob("newchar", name="Bo", scores="9 15 10 10", quick=True)
    return club.referee


@pytest.mark.parametrize("typed", ["STR, WIL", "str and will", "STR WIL", "Strength & WIL saves", "STR; WIL,"])
async def test_one_press_rolls_every_save_and_damages_pair_in_order(club, dice, odd, typed):
    dice.load(3, 4, 2, 19, 2, 2, 2)
    call = await odd("call", ability=typed, damage="2d6, d4")
    assert "STR and WIL saves vs 10" in call
    assert "Ada · STR 75% · WIL 55%" in call
    await club.ann.press(call, "Roll")
    assert "Ada · 1 of 2 made · HP 14 → 12" in call
    await odd.press(call, "Roll the rest")
    assert "Bo · Failure · HP 9 → 0, down" in call


async def test_a_typed_save_of_one_part_rolls_all_and_a_single_damage_goes_with_the_first(club, dice, odd):
    await odd("call", ability="STR, WIL", vs="12, 15", damage="5")
    dice.load(10, 10, 2, 19)
    said = await club.ann("save", ability="wil", bonus=1)
    assert "so each is rolled" in said
    assert "+ 4 STR = 14 vs 12" in said
    assert "+ 1 bonus = 11 vs 15" in said
    assert "damage" not in said
    assert "Takes 5 damage" in await club.bob("save", ability="STR and WIL")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"ability": "STR, WIL", "damage": "1, 2, 3"}, "3 damages for 2 saves"),
        ({"ability": "STR", "damage": "d6, d4"}, "2 damages for 1 save"),
        ({"ability": "STR, WIL, DEX", "vs": "12, 14"}, "2 targets for 3 saves"),
        ({"ability": "STR and WIL or DEX"}, "two calls"),
        ({"ability": "STR or"}, "each side"),
        ({"ability": "STR/WIL"}, "or choose one?"),
        ({"ability": "STR, zzz"}, "zzz"),
        ({"ability": "STR", "damage": "d6 STR and DEX"}, "as a lost score"),
        ({"ability": "STR", "effect": "d6 STR for 1 hour"}, "as a lost score"),
        ({"ability": "STR", "effect": "d6 STR, 1 hour"}, "lasts until"),
        ({"ability": "STR", "effect": "2d6"}, "option damage"),
        ({"ability": "STR", "effect": "WIL: stunned"}, "doesn't ask for"),
    ],
)
async def test_what_does_not_add_up_is_refused(odd, options, cause):
    assert cause in await odd.refused("call", **options)


async def test_a_choice_has_a_button_each_and_the_rest_take_their_better_chance(club, dice, odd):
    call = await odd("call", ability="STR or DEX", damage="3")
    assert call.buttons == ["STR", "DEX", "Roll the rest", "Close"]
    await club.restart()
    dice.load(10, 10)
    await club.ann.press(call, "DEX")
    assert "Ada · Failure · HP 14 → 11" in call
    assert "already rolled" in await club.ann.press_refused(call, "STR")
    await odd.press(call, "Roll the rest")
    assert "DEX save: d20 (10) + 5 DEX" in call


async def test_a_typed_save_picks_from_a_choice(club, dice, odd):
    await odd("call", ability="STR or DEX", damage="1, 4")
    assert "does not answer" in await club.ann("save", ability="WIL")
    dice.load(2, 19)
    assert "Takes 4 damage" in await club.ann("save", ability="DEX")
    assert "answers the call: DEX save" in await club.bob("save")


@pytest.mark.parametrize("options", [{"damage": "d6 STR"}, {"effect": "lose d6 points of strength"}])
async def test_a_lost_score_takes_hit_points_with_it_and_is_undone(club, dice, odd, options):
    dice.load(4, 2, 19)
    call = await odd("call", ability="WIL", **options)
    await odd.press(call, "Roll the rest")
    assert "STR 14 → 10" in call
    assert "HP 10/10" in await club.ann("sheet")
    assert "HP 9/9" in await club.bob("sheet")
    await _undo_call(club)
    assert "HP 14/14" in await club.ann("sheet")


async def test_damage_lands_after_a_lost_score(club, dice, odd):
    call = await odd("call", ability="STR, DEX", who="Bo", damage="4 STR, 6")
    dice.load(1, 1)
    assert "HP 5 → 0" in await club.bob("save")
    assert "HP 5 → 0, down" in call
    assert "HP 0/5" in await club.bob("sheet")
    await _undo_call(club)
    assert "HP 9/9" in await club.bob("sheet")


async def test_losing_all_strength_fells(club, dice, odd):
    call = await odd("call", ability="WIL", who="Bo", damage="20 STR")
    dice.load(1)
    await club.bob.press(call, "Roll")
    assert "STR 9 → 0" in call
    assert any("Save at 0 HP" in label for label in call.buttons)


async def test_a_hidden_call_lands_each_saves_effect_when_it_is_revealed(club, dice, odd):
    peek = await odd("call", ability="STR, WIL", effect="WIL: stunned, 1 hour; STR: d4 DEX", hidden=True)
    dice.load(19, 1, 1, 19)
    await odd.press(peek.then, "Roll the rest")
    assert "stunned" not in club.seen_by(club.ann)
    assert "stunned" not in await club.ann("sheet")
    await odd.press(peek.then, "Reveal")
    assert "stunned" in await club.ann("sheet")
    assert "stunned" not in await club.bob("sheet")
    assert "DEX 15 →" in peek.then


@pytest.mark.parametrize(("game", "saves"), [("odd", "CON and WIS"), ("oed", "Breath, Death")])
async def test_an_effect_and_a_loss_in_the_other_games(club, dice, game, saves):
    await club.plays(game)
    await club.ann("newchar", name="Ada", scores="12 12 12 12 12 12", quick=True)
    call = await club.referee("call", ability=saves, effect="poisoned, 1 hour, -2 saves, 3 CON")
    dice.load(20, 1)
    await club.ann.press(call, "Roll")
    assert "CON 12 → 9" in call
    assert "poisoned" in await club.ann("sheet")
    await _undo_call(club)
    sheet = await club.ann("sheet")
    assert "poisoned" not in sheet
    assert "CON 12" in sheet


async def test_foes_make_every_save_and_bear_the_effect(club, dice, referee):
    await referee("fight", foes="ogre")
    dice.load(20, 1)
    said = await referee("call", ability="STR, WIS", who="ogre", damage="9, 1", effect="dazed, 3 rounds")
    assert "WIS: d20 (1), takes 1, dazed" in said
    assert "dazed" in await referee("fight")
    dice.load(20)
    assert (await referee("call", ability="STR or WIS", who="ogre")).text.count("d20") == 1


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({"effect": "poisoned; 1 hour; -2 saves"}, "poisoned (1 hour, -2 saves) on any failure"),
        ({"effect": "weak, -2 STR, 1 hour"}, "stays lost"),
        ({"damage": "2d1/d1"}, "= 1 on a failed DEX save"),
        ({"damage": "none, 4"}, "4 on a failed DEX save"),
        ({"damage": "2 STR, 1 DEX"}, "DEX lost: 1 on a failed DEX save"),
        ({"ability": "STR, DEX checks"}, "STR and DEX checks"),
    ],
)
async def test_the_call_shows_how_it_was_read(odd, options, shown):
    assert shown in await odd("call", **{"ability": "STR, DEX"} | options)


@pytest.mark.parametrize("damage", ["STR 5, DEX 3", "5 (STR), 3 (DEX)"])
async def test_damages_headed_by_their_saves_are_asked_about(odd, damage):
    question = await odd.tries("call", ability="STR, DEX", damage=damage)
    said = await odd.press(question, "Hit points")
    assert "Damage: 3 on a failed DEX save" in (said.then or said)


async def test_again_repeats_the_choice_and_its_harm_from_the_new_hour(club, dice, odd):
    call = await odd("call", ability="STR or DEX", damage="d6, d4 WIL", effect="DEX: dazed, 1 hour")
    await odd.press(call, "Close")
    await club.restart()
    await odd("rest", character="party")
    dice.load(6, 3, 1)
    again = await odd.press(call, "Again")
    await club.ann.press(again, "DEX")
    assert "WIL 10 → 7" in again
    assert "↳ dazed (1 hour)" in again
    assert "HP 14/14" in await club.ann("sheet")


async def test_parts_and_tolls_outlive_an_export(club, dice, odd):
    for ability in ("STR, WIL", "STR or DEX"):
        call = await odd("call", ability=ability, damage="1, 1 INT", effect="dazed, 1 hour")
        dice.load(1, 1, 1, 1)
        await odd.press(call, "Roll the rest")
    before = json.loads(await exported(odd, "campaign export"))
    assert before["calls"][0]["answers"][0]["other_results"]
    assert before["calls"][1]["answers"][1]["chosen"] == 1
    await odd.press(await odd("campaign import", file=upload(before)), "Replace")
    assert json.loads(await exported(odd, "campaign export"))["calls"] == before["calls"]
    before["calls"][1]["answers"][1]["chosen"] = 2
    assert "doesn't ask for" in await odd.refused("campaign import", file=upload(before))


async def test_a_typed_choice_goes_for_each_of_a_players_characters(club, odd):
    await club.ann("newchar", name="Cat", scores="14 8 10 10", quick=True)
    call = await odd("call", ability="STR or DEX")
    await club.ann("save", ability="DEX")
    assert call.text.count("DEX save: d20") == 2


async def _undo_call(club):
    ((entry,),) = club.query("SELECT entry_id FROM calls")
    await club.referee("undo", entry=str(entry))


@pytest.mark.parametrize(
    "typed", ["2d6 (save for half)", "2d6, half on save", "2d6 fire; Half damage on a successful save.", "2d6 save 1/2"]
)
async def test_half_on_a_success_may_be_written_in_the_damage(club, dice, odd, typed):
    dice.load(3, 4, 19, 2)
    call = await odd("call", ability="STR", damage=typed)
    await odd.press(call, "Roll the rest")
    assert "Ada · Success · HP 14 → 11" in call
    assert "Bo · Failure · HP 9 → 2" in call
    assert "on a failure, half on a success" in await odd.press(call, "Again")


@pytest.mark.parametrize(
    ("label", "shown"), [("Half on a success", "= 6 on a failure, half on"), ("Halve the dice", "= 3 on a failure\n")]
)
async def test_a_bare_half_is_asked_about(club, dice, odd, label, shown):
    question = await odd.refused("call", ability="STR", damage="d6 half")
    dice.load(6)
    answer = await odd.press(question, label)
    assert shown in (answer.then or answer)


async def test_damages_that_cannot_be_paired_say_what_to_type(odd):
    assert "Put it last" in await odd.refused("call", ability="STR, DEX", damage="2d6 (save for half), d4")
    assert "Put 0 for none" in await odd.refused("call", ability="STR, DEX, WIL", damage="2d6, d4")
    assert "the option half" in await odd.refused("call", ability="STR", damage="2d6", effect="half damage")


@pytest.mark.parametrize("option", ["damage", "effect"])
async def test_a_lost_score_may_end_in_a_full_stop(odd, option):
    assert "STR lost: 2" in await odd("call", ability="STR", **{option: "2 strength."})


async def test_a_kind_of_damage_in_brackets_gets_no_second_pair(odd):
    assert "Damage (fire): " in await odd("call", ability="STR", damage="d6 (fire)")
