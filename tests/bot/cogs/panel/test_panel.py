import pytest

from rules.games.registry import GAMES
from tests.support.fights import begin

NOT_ACTS = ("Back", "Type it", "Refresh")


async def opened(person, **options):
    return await person.press(await person("sheet", **options), "Play")


async def does(person, panel, page, start):
    """Two presses. Gives what the table is told."""
    await person.press(panel, page)
    label = next(label for label in [*panel.options, *panel.buttons] if label.startswith(start))
    pressing = person.press if label in panel.buttons else person.choose
    return (await pressing(panel, label)).then


@pytest.fixture
async def panel(club):
    await club.ann.enters()
    return await opened(club.ann)


@pytest.fixture
async def wizard(club):
    await club.plays("oed")
    await club.ann("newchar", name="Mage", scores="10 18 10 10 10 10", class_="Wizard", quick=True)
    await club.ann("char edit", field="level", value="2")
    await club.ann("char edit", field="memorized", value="none")
    return await opened(club.ann)


async def test_it_is_private_and_offers_only_what_fits(panel):
    assert panel.private
    assert panel.buttons == ["Save", "Check", "Attack", "Damage", "Rest", "Level up", "Refresh"]


@pytest.mark.parametrize("game", GAMES)
async def test_every_page_acts_at_the_table_and_comes_back_to_the_front(club, game):
    await club.plays(game)
    await club.ann("newchar", name="Wat", quick=True)
    await club.ann("char edit", field="max hp", value="40")
    await club.ann("item add", name="torch, dagger")
    await club.ann("damage", amount="5")
    panel = await opened(club.ann)
    for page in [page for page in panel.buttons if page not in NOT_ACTS]:
        told = await does(club.ann, panel, page, "")
        assert "Wat" in told
        assert not told.private, told
        assert "Refresh" in panel.buttons


async def test_hit_points_and_a_potion(club, panel, dice):
    await club.ann("item add", name="potion of healing")
    assert "HP 10/10 → 4/10" in await does(club.ann, panel, "Damage", "6")
    assert "HP 4/10" in panel
    dice.load(1)
    assert "uses Potion of Healing" in await does(club.ann, panel, "Use", "Potion")
    assert "Use" not in panel.buttons
    await club.ann.press(panel, "Damage")
    assert "takes 25 damage" in (await club.ann.fill(panel, "Type it", "25")).then
    assert "is dead" in (await club.ann.press(panel, "Mark dead")).then
    assert panel.buttons == ["Next character", "Refresh"]


@pytest.mark.parametrize("label", ["DEX", "Roll for the call"])
async def test_a_save_answers_the_waiting_call(club, panel, label):
    call = await club.referee("call", ability="DEX")
    assert "answers the call" in await does(club.ann, panel, "Save", label)
    assert "d20" in call
    assert "Roll for the call" not in panel.buttons


async def test_a_hidden_call_stays_hidden(club, panel):
    await club.referee("call", ability="DEX", hidden=True)
    told = await does(club.ann, panel, "Save", "Roll for the call")
    assert told.private
    assert "d20" not in told


async def test_an_old_button_does_not_do_the_opposite(club, panel):
    await club.ann("item add", name="dagger")
    await club.ann.press(panel, "Refresh")
    await club.ann.press(panel, "Equip")
    await club.ann("item equip", name="dagger")
    assert "nothing is done" in (await club.ann.press_refused(panel, "Dagger")).then
    assert "puts away" in await does(club.ann, panel, "Equip", "Put away Dagger")


async def test_many_things_with_long_names_come_in_menus(club, panel):
    await club.ann("item add", name=", ".join(f"potion of {letter * 60}" for letter in "abcdefghijklmnopqr"))
    await club.ann.press(panel, "Refresh")
    assert "r" * 60 in await does(club.ann, panel, "Use", "potion of rr")


async def test_it_outlives_a_restart_but_not_a_change_of_player(club, panel):
    await club.bob.press_refused(await club.bob("sheet", character="Brenna"), "Play")
    await club.restart()
    assert "takes 1 damage" in await does(club.ann, panel, "Damage", "1")
    await club.ann.press(panel, "Damage")
    await club.ann("char edit", field="player", value=club.bob.actor.mention)
    assert "another player's" in await club.ann.press_refused(panel, "1")


async def test_a_hidden_npc_acts_in_private(club):
    await club.referee("ref npc", name="Lurker")
    panel = await opened(club.referee, character="Lurker")
    for page in ("Save", "Attack", "Damage", "Rest"):
        assert (await does(club.referee, panel, page, "")).private
    assert "Lurker" not in club.seen_by(club.ann)


async def test_a_wizard_memorizes_from_a_menu_and_then_the_same_again(club, wizard):
    ann = club.ann
    assert not {"Cast", "Level up"} & set(wizard.buttons)
    assert "memorizes Sleep and Light" in (await ann.choose(wizard, "Sleep · level 1", "Light · level 1")).then
    assert not wizard.options
    await does(ann, wizard, "Cast", "Sleep")
    assert "Same spells again" not in wizard.buttons
    rested = await does(ann, wizard, "Rest", "A night")
    assert "memorizes Sleep" in (await ann.press(wizard, "Same spells again")).then
    assert await ann.autocomplete("spell cast", "spell") == ["Light", "Sleep"]
    await ann.press_refused(rested, "Same spells again")
    await ann("undo")
    assert "memorizes Sleep" in await ann.press(rested, "Same spells again")


async def test_a_level_is_offered_once_it_is_earned(club, wizard):
    await club.referee("party xp", amount="3000")
    await club.ann.press(wizard, "Refresh")
    assert "rises to Wizard 3" in await does(club.ann, wizard, "Level up", "Wizard")


async def test_a_potion_goes_to_a_hurt_friend(club, panel, dice):
    ann = club.ann
    await club.bob.enters("Osric")
    await ann("item add", name="2 potions of healing")
    assert "Give potion" not in (await ann.press(panel, "Refresh")).buttons
    await club.bob("damage", amount="10")
    await ann.press(panel, "Refresh")
    dice.load(3)
    told = await does(ann, panel, "Give potion", "Osric")
    assert "uses Potion of Healing on Osric" in told
    assert "HP 0/10 → 4/10" in told
    await ann.press(panel, "Give potion")
    await club.bob("char edit", field="status", value="dead")
    assert "nothing is done" in (await club.refusal(ann.choose(panel, "Osric · Potion of Healing"))).then


async def test_the_fallen_are_offered_no_attack(club, panel):
    await does(club.ann, panel, "Damage", "10")
    assert not {"Attack", "Check"} & set(panel.buttons)
    await does(club.ann, panel, "Heal", "1")
    assert "Attack" in panel.buttons


async def test_checks_too_many_for_tidy_rows_come_in_a_menu(club, wizard):
    await club.ann.press(wizard, "Check")
    assert wizard.buttons == ["Back"]
    assert "force a door 2 in 6" in wizard.options


async def test_a_spell_may_still_be_swapped_after_the_same_again(club, wizard):
    ann = club.ann
    await ann("spell memorize", spell="sleep, light")
    await ann("spell cast", spell="sleep")
    await ann.press(await ann("rest"), "Same spells again")
    assert "memorizes Shield in place of Light" in await ann("spell memorize", spell="shield")


async def test_an_attack_in_a_fight_asks_which_foe_with_buttons(club, panel):
    await club.ann.enters("Wat")
    await begin(club)
    await club.ann.press(panel, "Attack")
    asked = (await club.ann.press(panel, panel.buttons[0])).then
    assert asked.buttons == ["Goblin 1", "Goblin 2", "Ogre"]
    club.dice.load(19, 1)
    assert "Brenna hits Ogre" in (await club.ann.press(asked, "Ogre")).then
