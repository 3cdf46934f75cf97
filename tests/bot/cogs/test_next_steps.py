"""An answer that can't do the job yet says what is missing, and offers it."""

import pytest


@pytest.fixture
async def ilse(club):
    await club.plays("oed")
    await club.ann("newchar", name="Ilse", race="elf", class_="thief", scores="16 16 10 16 13 9", quick=True)
    return club.ann


async def test_a_level_waits_for_the_award_that_would_pay_for_it(club, ilse):
    await club.referee("party xp", amount="1000")
    assert (await club.referee("party xp", amount="500")).text.count("Ilse, 500 XP") == 1
    said = await ilse("levelup", class_="thief")
    assert "Ilse has 1,500 XP to give to a class first" in said
    await club.referee("undo")
    assert "undone" in await ilse.press_refused(said, "500 XP to Thief")


async def test_which_weapon_is_answered_with_a_button(club, ilse):
    await ilse("item add", name="sword +1, dagger")
    asked = await ilse.refused("attack", vs="5")
    assert "Sword +1" in await ilse.press(asked, "Sword +1")
    await club.referee("fight", foes="ogre")
    said = await ilse.press(await ilse.refused("attack", vs="ogre"), "Dagger")
    assert "Ogre" in said.then


async def test_a_checks_brackets_may_be_left_out(ilse):
    assert "rope" in await ilse("check", what="climb rope")


async def test_the_table_is_told_when_an_item_is_used_at_0_hp(club, ilse):
    await club.bob("newchar", name="Tam", quick=True)
    await ilse("item add", name="2 potions of healing")
    await club.bob("damage", amount="1")
    await ilse("damage", amount="50")
    assert "Ilse is at 0 HP" in await ilse("item use", name="potion", on="Tam")
    said = await ilse("item use", name="potion")
    assert "Ilse was at 0 HP, and no longer owes the save" in said
    assert "owed" not in said


async def test_a_party_with_no_fuel_has_nothing_to_light(ilse):
    assert "none burning · nothing to light" in await ilse("party show")


@pytest.mark.parametrize(
    ("who", "answer"),
    [
        ("everyone", "The party is Ilse, Tam and Pip"),
        ("all but tam", "The party is Ilse and Pip\nAway: Tam"),
        ("+pip +tam, -ilse", "The party is Tam and Pip\nAway: Ilse"),
        ("-ilse, +pip", "The party is Pip\nAway: Ilse and Tam"),
        ("+pip", "The party is Ilse and Pip\nAway: Tam"),
        ("party, pip", "The party is Ilse and Pip\nAway: Tam"),
    ],
)
async def test_mustering_everyone_brings_back_those_who_are_away(club, ilse, who, answer):
    for name in ("Tam", "Pip"):
        await club.bob("newchar", name=name, quick=True)
    await club.referee("ref npc", name="Spy")
    await club.referee("party muster", who="ilse")
    assert answer in await club.referee("party muster", who=who)


async def test_same_again_fills_the_slots_that_are_left(club):
    await club.plays("oed")
    await club.ann("newchar", name="Ilse", class_="wizard", race="human", level=2, quick=True)
    await club.ann("char edit", field="memorized", value="Sleep, Shield")
    for spell in ("Sleep", "Shield"):
        await club.ann("spell cast", spell=spell)
    rested = await club.ann("rest")
    await club.ann("spell memorize", spell="Light")
    assert "memorizes Sleep\n" in await club.ann.press(rested, "Same spells again")


async def test_a_referee_is_asked_whose_it_is(club, ilse):
    await club.referee("loot", things="sabre")
    asked = await club.referee.refused("item edit", name="sabre", field="bonus", value="1")
    assert "bonus 0 → 1" in (await club.referee.press(asked, "Stash")).then
    asked = await club.referee.refused("damage", amount="1")
    assert asked.buttons == ["Ilse"]


async def test_a_march_does_not_go_on_from_another_place(club, ilse):
    club.dice.load(1)
    stopped = (await club.referee("ref time", days=20, place="wilderness")).then
    await club.referee("ref time", place="town")
    assert "left the wilderness" in await club.referee.press_refused(stopped, "Go on (the table sees)")


async def test_a_reading_that_is_worked_out_has_its_button(club, ilse):
    asked = await ilse.refused("coins add", amount="2gp room and board")
    assert "gets 2 gp for room and board" in (await ilse.press(asked, "For room and board")).then
    asked = await ilse.refused("item add", name="rope, skull with 200 sp")
    assert "3 things" in (await ilse.press(asked, "skull and 200 sp")).then


async def test_a_wizard_says_which_spell_gives_way(club):
    await club.plays("oed")
    await club.ann("newchar", name="Ilse", class_="wizard", race="human", level=2, quick=True)
    await club.ann("char edit", field="memorized", value="Light, Shield")
    await club.ann("rest")
    assert "Sleep in place of Shield" in await club.ann("spell memorize", spell="sleep instead of shield")


@pytest.mark.parametrize("typed", ["100 ilse", "200 each except hirelings"])
async def test_xp_for_some_points_to_the_command_for_it(club, ilse, typed):
    assert "/char edit" in await club.referee.refused("party xp", amount=typed)
    assert "shares 1,350 XP" in await club.referee("party xp", amount="1.350")


async def test_a_number_in_a_reason_is_asked_about(club, ilse):
    await ilse("coins add", amount="1 cp")
    asked = await ilse.refused("coins spend", amount="1 cp for 3 nights")
    assert "spends 1 cp for 3 nights" in (await ilse.press(asked, "1 cp in all")).then


@pytest.mark.parametrize("status", ["dead", "away"])
async def test_a_fights_rounds_pass_for_those_who_are_out_of_it(club, ilse, status):
    await club.bob("newchar", name="Tam", quick=True)
    board = (await club.referee("fight", foes="orc")).then
    await ilse("effect", name="glowing, 18 rounds", character="party")
    await club.bob("char edit", field="status", value=status)
    await club.referee.press((await club.referee.press(board, "Next round")).then, "End")
    await club.bob("char edit", field="status", value="party")
    assert (await ilse("party show")).text.count("glowing (17 rounds)") == 2


async def test_the_party_as_a_holder_may_be_the_stash(club):
    await club.ann.enters()
    asked = await club.ann.refused("item add", name="rope", to="party")
    assert "Stash gets Rope" in (await club.ann.press(asked, "The stash")).then


async def test_a_blow_that_saps_a_score_points_to_the_edit(club):
    await club.ann.enters()
    assert "/char edit" in await club.referee.refused("ref attack", target="Brenna", damage="d4 STR")
