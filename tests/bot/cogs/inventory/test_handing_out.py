"""One gift for each of several."""

import pytest


@pytest.fixture
async def ann(club, party):
    """Her Brenna has five lodestones and 20 gp, and so has the stash."""
    for holder in ("Brenna", "stash"):
        await club.ann("item add", name="5 lodestones, 20 gp", to=holder)
    return club.ann


@pytest.mark.parametrize("to", ["party", "everyone else", "Osric, Tam", "osric and tam", "Brenna, Osric, Tam"])
async def test_everyone_else_gets_one_gift_and_one_undo_takes_all_back(ann, to):
    given = await ann("item give", name="2 lodestones each", to=to)
    assert "Brenna gives 2 × lodestone each to Osric and Tam" in given
    assert "lodestone 5 → 1" in given
    assert "lodestone × 2" in await ann("inventory", holder="Tam")
    await ann("undo")
    assert "lodestone × 5" in await ann("inventory")
    assert "lodestone" not in await ann("inventory", holder="Osric")


async def test_the_stash_gives_to_all(ann):
    given = await ann("coins give", amount="6 gp each for beer", to="party", from_="stash")
    assert "Stash gives 6 gp each to Brenna, Osric and Tam for beer" in given
    assert "20 gp → 2 gp" in given


async def test_with_too_little_for_all_nobody_gets_any(ann):
    assert "too little" in await ann.refused("item give", name="3 lodestones each", to="party")
    assert "can't pay" in await ann.refused("coins give", amount="11 gp each", to="party")


async def test_without_each_it_asks(ann):
    asked = await ann.refused("item give", name="lodestone", to="party")
    assert asked.buttons == ["For each of them", "The stash"]
    assert "each to Osric and Tam" in (await ann.press(asked, "For each of them")).then


async def test_a_secret_goes_to_only_one_of_them(club, ann):
    await club.referee("item edit", name="lodestone", field="secret", value="hums", character="stash", quantity=3)
    await ann("item give", name="lodestone each", to="party", from_="stash")
    sheets = [await club.referee("sheet", character=name, private=True) for name in ("Brenna", "Osric", "Tam")]
    assert ["hums" in sheet for sheet in sheets] == [False, False, True]


async def test_a_referee_adds_a_thing_for_each(club, ann):
    await ann.refused("item add", name="potion of healing each", to="party")
    added = await club.referee("item add", name="potion of healing each", to="party")
    assert "Brenna, Osric and Tam get Potion of Healing each" in added
    assert "Potion of Healing" in await ann("inventory", holder="Tam")
