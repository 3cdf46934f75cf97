import pytest


@pytest.fixture
async def ann(club):
    await club.plays("oed")
    for person, name in ((club.bob, "Osric"), (club.cy, "Tam"), (club.ann, "Brenna")):
        await person.enters(name, 8, scores="12 10 10 10 10 10", class_="Fighter")
    await club.ann("coins add", amount="30gp")
    return club.ann


async def test_buying_counts_pieces_and_makes_change(ann):
    assert "buys 6 × Torch for 1 sp" in await ann("item buy", name="torches")
    assert "buys Torch for 2 cp" in await ann("item buy", name="TORCH", quantity=1)
    assert "buys 40 × Arrow for 10 sp" in await ann("item buy", name="40 arrows")
    assert 'Move 12" → 9"' in await ann("item buy", name="plate")
    assert "sells Plate Mail for 100 sp" in await ann("item sell", name="plate")
    assert "sells 20 × Arrow for 3 gp" in await ann("item sell", name="arrow", quantity=20, price="3gp")
    assert "Did you mean" in await ann.refused("item buy", name="Sward")
    assert "can't pay" in await ann.refused("item buy", name="Potion of Mithridate")
    await ann("item buy", name="Lute", price="12")
    assert "for 6 sp" in await ann("item sell", name="lute")


async def test_buying_a_mule_makes_a_container(club, ann):
    assert "Mule and Mule 2" in await ann("item buy", name="mules", quantity=2)
    assert "Load 0 → 21 of 20 st, overloaded" in await club.bob("item add", name="Pole", quantity=21, to="Mule")
    assert "not empty" in await ann.refused("party container", name="Mule", remove=True)
    assert "Load 21 of 20 st, overloaded → 21 of 30 st" in await ann("party container", name="mule", capacity="420 lb")
    assert "for 10 sp" in await ann("item sell", name="Mule 2")
    await ann("party container", name="Chest")
    await ann("party container", name="Chest", remove=True)
    await ann.refused("party container", name="stash", remove=True)
    await ann.refused("party container", name="Osric")


async def test_using_spends_a_charge_a_piece_or_a_potion(club, ann, dice):
    await ann("item add", name="Wand", quantity=2)
    await ann("item edit", name="Wand", field="charges", value="1")
    await ann("item use", name="Wand")
    await ann.refused("item use", name="Wand (0 charges)")
    await ann("item give", name="Wand (0", to="Osric")
    assert await club.bob.hints("item use", "name") == ["Wand (0 charges)"]
    await ann("item add", name="healing potion")
    await ann("damage", amount="6")
    dice.load(3)
    assert "Potion of Healing 1 → 0 · HP 2/8 → 6/8" in await ann("item use", name="potion")
    await ann("item add", name="Sword")
    await ann.refused("item use", name="Sword")


async def test_100_coins_split_three_ways_lose_none(club, ann):
    split = await club.referee("party split", amount="100")
    assert split.text.count("33 sp") == 3
    assert "Stash: Coins 0 → 1 sp" in split
    await club.referee("char edit", field="hireling", value="yes", character="Tam")
    split = await club.referee("party split", amount="26gp", from_="Brenna")
    for share in (
        "Osric: Coins 33 sp → 10 gp 33 sp",
        "Tam: Coins 33 sp → 5 gp 33 sp",
        "30 gp 33 sp → 14 gp 33 sp",
        "1 sp → 1 gp 1 sp",
    ):
        assert share in split
    await ann.refused("party split", amount="5")
    await club.referee.refused("party split", amount="500gp", from_="stash")


async def test_the_inventory_answers_the_partys_questions(club, ann):
    for name, quantity, to in (
        ("Ration", 10, "stash"),
        ("Torch", 3, None),
        ("Lantern Oil", 2, None),
        ("Plate Mail", 1, None),
    ):
        await ann("item add", name=name, quantity=quantity, **({"to": to} if to else {}))
    shown = await ann("party inventory")
    for answer in ("Food 3 days for 3 (10 rations)", "Light 3 h", 'Slowest Brenna, at 9"', "Worth 511 sp 6 cp"):
        assert answer in shown
    await club.bob("item add", name="Lantern")
    assert "Light 11 h" in await ann("party inventory")


async def test_muster(club, ann):
    await ann.refused("party muster")
    assert "The party is Osric and Brenna" in await club.referee.choose(
        await club.referee("party muster"), "Brenna", "Osric"
    )
    assert "Tam" not in await club.referee("call", ability="Death")
    assert "The party is Tam" in await club.referee("party muster", who="tam")


async def test_every_line_of_a_huge_party_can_be_read(club):
    names = [f"{number:02}{'*_' * 39}" for number in range(12)]
    for name in names:
        await club.ann.enters(name)
    for (holder,) in club.query("SELECT holder_id FROM characters"):
        for kind in range(60):
            club.query(
                "INSERT INTO items VALUES (?, json_object('name', ?), 1, 0)",
                holder,
                f"{holder:02}-{kind:02}{'🗡|' * 37}.",
            )
    everything = "".join(await club.ann.pages(await club.ann("party inventory")))
    assert all(name in everything for name in names)
    assert everything.count(f"{'🗡|' * 37}.") == 12 * 60
