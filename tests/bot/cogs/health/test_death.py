import pytest


async def felled(club, game):
    await club.plays(game)
    for name in ("Old", "Mira"):
        await club.ann("newchar", name=name, quick=True)
    return await club.ann("damage", amount="99")


@pytest.mark.parametrize(("game", "save"), [("oed", "Death"), ("project-odd", "WIL")])
async def test_a_typed_save_at_zero_kills(club, dice, game, save):
    blow = await felled(club, game)
    assert f"The {save} save at 0 HP is owed" in await club.ann("sheet")
    await club.ann.refused("save", ability=save, secret="me")
    dice.load(1)
    said = await club.ann("save", ability=save, bonus=-1)
    assert "Mira is dead" in said
    assert said.text.count("Old is now the active character") == 1
    assert "character:Mira" in await club.ann.press_refused(blow, "Save at 0 HP")
    assert "owed" not in await club.ann("sheet", character="Mira")


async def test_a_made_save_is_not_owed_again(club, dice):
    blow = await felled(club, "oed")
    assert "is owed" in await club.ann("save", ability="Breath")
    dice.load(20, 1)
    assert "Mira is unconscious" in await club.ann("save", ability="Death")
    assert "dead" not in await club.ann("save", ability="Death")
    assert "unconscious, with no save owed" in await club.ann("sheet")
    await club.ann.press_refused(blow, "Save at 0 HP")


async def test_one_brought_back_is_not_said_to_have_made_the_save(club, dice):
    blow = await felled(club, "oed")
    dice.load(1)
    await club.ann.press(blow, "Save at 0 HP")
    await club.referee("char edit", field="status", value="party", character="Mira")
    assert "unconscious, with no save owed" in await club.ann("sheet", character="Mira")


@pytest.mark.parametrize(("who", "counts"), [("Mira", True), ("party", False)])
async def test_a_call_for_the_fallen_alone_is_their_save(club, dice, who, counts):
    await felled(club, "oed")
    call = await club.referee("call", ability="Death", who=who)
    dice.load(1, 1)
    await club.ann.press(call, "Roll")
    assert ("Mira is dead" in call, "Old is now the active" in call) == (counts, counts)


async def test_mark_dead_names_the_next_active_character(club):
    assert "Old is now the active character" in await club.ann.press(await felled(club, "odd"), "Mark dead")


@pytest.mark.parametrize("status", ["dead", "retired"])
async def test_an_edit_and_its_undo_name_the_active_character(club, status):
    await club.ann.enters("Old")
    await club.ann.enters("Mira")
    assert "Old is now the active character" in await club.ann("char edit", field="status", value=status)
    await club.ann.refused("char use", character="Mira")
    assert "Mira is now the active character" in await club.ann("undo")
    assert "active" not in await club.ann("char edit", field="status", value=status, character="Old")
