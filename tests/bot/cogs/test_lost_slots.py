"""An OED Wizard never holds more spells than slots."""

import pytest


@pytest.fixture
async def wizard(club):
    await club.plays("oed")
    await club.ann("newchar", name="Zed", class_="Wizard", race="Human", scores="9 16 9 9 9 9", quick=True)
    return club.ann


async def test_a_lost_level_takes_the_last_spell_memorized(wizard):
    await wizard("char edit", field="level", value="3")
    await wizard("spell memorize", spell="Sleep, Light, Shield")
    assert "Sleep, Light, Shield → Sleep, Light" in await wizard("char edit", field="level", value="-1")
    await wizard.refused("spell cast", spell="Shield")


async def test_a_spent_slot_is_not_one_to_keep_a_spell_in(wizard):
    await wizard("char edit", field="level", value="2")
    await wizard("spell memorize", spell="Sleep, Light")
    await wizard("spell cast", spell="Sleep")
    assert "memorized Light → none" in await wizard("char edit", field="level", value="1")


async def test_a_level_whose_slot_is_in_use_is_not_undone(club, wizard):
    await wizard("char edit", field="xp", value="2500")
    await wizard("levelup")
    await wizard("spell memorize", spell="Sleep, Light")
    [entry] = await club.referee.autocomplete("undo", "entry", "rises")
    assert "memorizes" in await club.referee.refused("undo", entry=entry)
