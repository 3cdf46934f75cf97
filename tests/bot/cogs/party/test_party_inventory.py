"""What the party has, and who has it."""

import pytest


@pytest.fixture
async def ann(club):
    await club.ann.enters()
    await club.bob.enters("Osric")
    for name in ("Torch", "Dagger", "Rope", "Potion of Healing"):
        await club.ann("item add", name=name)
    await club.ann("party container", name="Mule")
    await club.ann("item add", name="Ration", quantity=4, to="Mule")
    await club.ann("item add", name="Chain Mail", to="stash")
    return club.ann


async def test_it_leads_with_what_a_party_asks_and_opens_a_holder(ann):
    shown = await ann("party inventory")
    assert [line.split()[0] for line in shown.text.splitlines()[1:5]] == ["Food", "Light", "Rope", "Coins"]
    assert "*Weapons*\n• Dagger\n*Light*\n• Torch" in shown
    assert "28 lb, not carried" in shown
    opened = (await ann.choose(shown, "Mule")).then
    assert (opened.private, "Ration × 4" in opened) == (True, True)


async def test_find_knows_sorts_and_containers(ann):
    for typed, found in [
        ("food", ["Mule: Ration × 4"]),
        ("Lights", ["Brenna: Torch"]),
        ("armour", ["Stash: Chain Mail"]),
        ("weapon", ["Brenna: Dagger"]),
        ("mule", ["Mule: Ration × 4"]),
        ("containers", ["Stash: Chain Mail", "Mule: Ration × 4"]),
    ]:
        assert (await ann("party inventory", find=typed)).text.splitlines()[1:] == found


async def test_a_potion_can_be_used_on_a_friend(club, ann):
    await club.bob("damage", amount="10")
    assert "is a light" in await ann.refused("item use", name="torch", on="Osric")
    await ann("item edit", name="potion", field="heals", value="d6")
    club.dice.load(4)
    assert "Osric: HP 0/10 → 4/10" in await ann("item use", name="potion", on="osr")
    assert "Potion" not in await ann("inventory")
