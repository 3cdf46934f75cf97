import pytest


@pytest.fixture
async def ann(club):
    await club.bob.enters("Osric")
    await club.ann.enters("Brenna")
    return club.ann


async def test_listed_gear_brings_its_weight_and_statistics(ann):
    added = await ann("item add", name="chainmail")
    assert "28 of 160 lb" in await ann("inventory")
    assert "AC 11 → 15" in await ann.press(added, "Wear Chain Mail")
    assert "AC 15 → 11" in (await ann.press(await ann.tries("item equip", name="chain"), "Put it away")).then
    await ann("item add", name="Idol", weight="10 stone")
    assert "Load 168 of 160 lb, overloaded" in await ann("inventory")
    assert "Overloaded Brenna" in await ann("party inventory")


async def test_spellings_of_one_item_stack(club, ann):
    for name in ("torches", "Torch", "TORCH", "3 torches", "torch x2", "Black Pearls", "black pearl", "10 foot ladder"):
        await ann("item add", name=name)
    await club.bob("item add", name="BLACK PEARL")
    await club.bob("item give", name="black pearls", to="Brenna")
    sheet = await ann("sheet")
    assert all(f"• {thing}\n" in sheet for thing in ("10 foot ladder", "Black Pearls × 3", "Torch × 8"))


async def test_the_stash_is_for_the_party(club, ann):
    await ann("item add", name="Rope", quantity=2, to="stash")
    await club.bob("item give", name="rope", from_="stash", to="Osric")
    assert (await club.cy("party inventory", find="ropes")).text.splitlines()[1:] == ["Stash: Rope", "Osric: Rope"]
    assert "character in the party" in await club.cy.refused("item remove", name="Rope", from_="stash")
    assert "Did you mean Rope" in await ann("party inventory", find="ropee")


async def test_a_gift_keeps_its_charges_and_stays_apart_from_a_full_one(club, ann):
    for person, charges in ((ann, "3"), (club.bob, "10")):
        await person("item add", name="Wand", notes="of frost")
        await person("item edit", name="wand", field="charges", value=charges)
    await ann("item give", name="wand", to="Osric")
    assert await club.bob.autocomplete("item give", "name") == ["Wand (10 charges)", "Wand (3 charges)"]
    assert (await club.bob("inventory")).text.count("of frost") == 2
    assert "Which one?" in await club.bob.refused("item remove", name="wand")


async def test_an_edited_item_stays_equipped(ann):
    await ann("item add", name="Shield")
    await ann("item equip", name="Shield")
    assert "AC 12 → 13" in await ann("item edit", name="Shield", field="bonus", value="+1")
    assert "AC 13 → 11" in await ann("item give", name="Shield", to="Osric")


async def test_coins_make_change_and_weigh(club, ann):
    assert "Coins 0 → 1,200 gp" in await ann("coins add", amount="1,200")
    assert "16.8 of 160 lb" in await ann("inventory")
    assert "→ 1,199 gp 9 sp 5 cp" in await ann("coins spend", amount="5cp")
    assert "Osric: Coins 0 → 12 gp 15 sp" in await ann("coins give", amount="12gp 15sp", to="Osric")
    assert "the purse holds 12 gp 15 sp" in await club.bob.refused("coins spend", amount="14gp")


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("item add", {"name": "Rope", "quantity": -1}),
        ("item add", {"name": "Rope", "quantity": 0}),
        ("item add", {"name": "Rope", "weight": "-2"}),
        ("item add", {"name": "Rope", "to": "Osric"}),
        ("item add", {"name": "x" * 81}),
        ("item remove", {"name": "Rope", "quantity": 2}),
        ("item remove", {"name": "Lute"}),
        ("item give", {"name": "Rope", "to": "Brenna"}),
        ("item give", {"name": "Rope", "to": "Nobody"}),
        ("item give", {"name": "Rope", "to": "Brenna", "from": "Osric"}),
        ("item edit", {"name": "Rope", "field": "damage", "value": "sharp"}),
        ("item edit", {"name": "Rope", "field": "damage", "value": "3d6x6"}),
        ("item edit", {"name": "Rope", "field": "charges", "value": "-1"}),
        ("coins add", {"amount": "-5"}),
        ("coins spend", {"amount": "1cp"}),
    ],
)
async def test_bad_input(ann, command, options):
    await ann("item add", name="Rope")
    await ann.refused(command, **options)


async def test_a_referee_pays_or_charges_each_of_several(club, party):
    assert "Brenna and Tam get 900 gp each" in await club.referee("coins add", amount="900 gp each", to="brenna tam")
    assert "Osric can't pay" in await club.referee.refused("coins spend", amount="900 gp each", from_="party")
    spent = await club.referee("coins spend", amount="900 gp each for the inn", from_="party, -Osric")
    assert "Brenna and Tam spend 900 gp each for the inn" in spent
    await club.ann.refused("coins spend", amount="1 cp each", from_="party")
