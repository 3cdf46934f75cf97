import pytest

from tests.support.scenes import three_oed_fighters


@pytest.fixture
async def ann(club):
    await three_oed_fighters(club)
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
    await ann("item edit", name="Wand", field="charges", value="1", quantity=2)
    await ann("item use", name="Wand")
    await ann.refused("item use", name="Wand (0 charges)")
    await ann("item give", name="Wand (0", to="Osric")
    assert await club.bob.autocomplete("item use", "name") == ["Wand (0 charges)"]
    await ann("item add", name="healing potion")
    await ann("damage", amount="6")
    dice.load(3)
    assert "HP 2/8 → 6/8" in await ann("item use", name="potion")
    await ann("item add", name="Sword")
    await ann.refused("item use", name="Sword")


async def test_a_magic_weapon_does_not_sell_at_a_plain_ones_price(ann):
    await ann("item add", name="Sword +1, rope, Mace +1 (400 sp)")
    assert "no listed value" in await ann.refused("item sell", name="Sword +1")
    assert "Kept, with no value: Sword +1" in await ann("item sell", name="all")
    assert "Mace" not in await ann("inventory")


async def test_coins_may_have_a_reason(club):
    await club.ann.enters()
    assert "Brenna gets 9 sp for a song" in await club.ann("coins add", amount="9 sp for a song")
    assert "Brenna spends 5 sp on beer" in await club.ann("coins spend", amount="5 silver on beer")
    for unclear in ("1 sp for 3 nights", "1 sp for each of us"):
        await club.ann.refused("coins spend", amount=unclear)


async def test_a_price_in_the_name_is_for_the_lot(club):
    await club.ann.enters()
    await club.ann("coins add", amount="100 gp")
    for name, paid in (("10 spikes for 5 gp", "5 gp"), ("torches 3 sp", "3 sp"), ("2 lutes for 3 gp each", "6 gp")):
        assert f" for {paid}\n" in await club.ann("item buy", name=name)
    question = await club.ann.refused("item buy", name="20 spikes 1 gp")
    assert "Iron Spike 10 → 30" in (await club.ann.press(question, "1 gp in all")).then
    assert " for 4 gp\n" in await club.ann("item sell", name="2 lutes for 4 gp")
    await club.ann.refused("item sell", name="torch for 1 gp", price="2 gp")
    assert not (await club.ann.refused("item sell", name="torch for 1 gp, spike")).buttons


async def test_a_part_of_a_purse(club):
    await club.ann.enters()
    await club.ann.refused("coins give", amount="half", to="stash")
    await club.ann("coins add", amount="5 gp 7 sp")
    assert "gives 7 sp" in await club.ann("coins give", amount="all my silver", to="stash")
    await club.ann.refused("coins give", amount="all sp", to="stash")
    assert "gives 2 gp 5 sp" in await club.ann("coins give", amount="half", to="stash")


async def test_with_no_price_list_a_price_after_a_list_is_for_the_lot(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Oona", quick=True)
    await club.ann("coins add", amount="20 gp")
    assert "buys 2 things for 12 gp" in await club.ann("item buy", name="bow and 20 arrows for 12gp")


async def test_the_listed_part_of_a_shopping_list_is_one_press_away(club):
    await club.ann.enters()
    await club.ann("coins add", amount="50 gp")
    asked = await club.ann.refused("item buy", name="12 torches, crowbar and a dagger")
    assert "crowbar" in asked
    assert "12 × Torch" in (await club.ann.press(asked, "Buy only what has a price")).then


async def test_a_bill_that_is_too_high_shows_its_prices(club, referee):
    assert "Plate Mail for 200 gp and Rope for 1 gp" in await club.ann.refused("item buy", name="plate, rope")
