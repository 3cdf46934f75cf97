import pytest

from tests.support.scenes import three_oed_fighters


@pytest.fixture
async def ann(club):
    await three_oed_fighters(club)
    return club.ann


async def test_100_coins_split_three_ways_lose_none(club, ann):
    split = await club.referee("party split", amount="100")
    assert split.text.count("→ 33 sp") == 2
    assert "A share is 33 sp" in split
    assert "Stash: Coins 0 → 1 sp" in split
    await club.referee("char edit", field="hireling", value="yes", character="Tam")
    split = await club.referee("party split", amount="26gp", from_="Brenna")
    for share in (
        "Osric: Coins 33 sp → 10 gp 37 sp",
        "Tam: Coins 33 sp → 5 gp 35 sp",
        "30 gp 33 sp → 14 gp 37 sp",
    ):
        assert share in split
    await ann.refused("party split", amount="5")
    await club.referee.refused("party split", amount="500gp", from_="stash")


async def test_the_inventory_answers_the_partys_questions(club, ann):
    await ann("item add", name="Ration", quantity=10, to="stash")
    for name, quantity in (("Torch", 3), ("Lantern Oil", 2), ("Plate Mail", 1)):
        await ann("item add", name=name, quantity=quantity)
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


async def test_xp_may_be_given_by_the_share(club):
    await club.ann.enters()
    await club.referee("ref npc", name="Hob", employer="Brenna")
    said = await club.referee("party xp", amount="101 xp each")
    assert "Brenna: XP 0 → 101" in said
    assert "Hob: XP 0 → 50" in said
