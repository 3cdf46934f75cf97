"""Characters' own coins bring no XP, wherever among the party's they go."""

import pytest


@pytest.fixture
async def referee(club):
    """The mule has 200 sp of Brenna's."""
    await club.plays("oed")
    await club.ann("newchar", name="Brenna", race="Human", class_="Fighter", quick=True)
    await club.ann("coins add", amount="200 sp")
    await club.ann("party container", name="Mule")
    await club.ann("coins give", amount="200 sp", to="stash")
    await club.ann("coins give", amount="200 sp", to="Mule", from_="stash")
    await club.referee("loot", things="500 sp")
    return club.referee


async def test_another_split_does_not_make_treasure_of_them(referee):
    await referee("party split", amount="70 sp", from_="found")
    assert "It is worth 500 XP" in await referee("party split")


async def test_they_are_known_in_a_split_of_one_holders(referee):
    assert "200 sp came from characters' own purses" in await referee("party split", from_="Mule")
    split = await referee("party split", amount="50 sp", from_="Mule")
    assert split.buttons == ["Award 50 XP, with their own coins"]
    assert "150 sp came from characters' own purses" in await referee("party split")


async def test_once_spent_they_take_nothing_from_later_treasure(club, referee):
    await club.ann("coins spend", amount="200 sp", from_="Mule")
    await referee("coins add", amount="100 sp", to="Mule")
    assert "It is worth 600 XP" in await referee("party split")


@pytest.mark.parametrize(("put_back", "own"), [(None, "50 sp"), ("100 sp", "150 sp")])
async def test_what_another_takes_of_them_is_gone_until_it_is_put_back(club, referee, put_back, own):
    await club.bob("newchar", name="Osric", race="Human", class_="Fighter", quick=True)
    await club.bob("coins give", amount="150 sp", to="Osric", from_="Mule")
    await referee("coins add", amount="300 sp", to="Mule")
    if put_back:
        await club.bob("coins give", amount=put_back, to="Mule")
    assert f"{own} came from characters' own purses" in await referee("party split")


async def test_held_back_they_take_nothing_from_the_rest(referee):
    preview = await referee("party split")
    held_back = await referee.choose(preview, next(label for label in preview.options if "200 sp" in label))
    assert "It is worth 500 XP" in held_back
    assert "own purses" not in held_back


async def test_a_split_that_leaves_odd_coins_has_shared_them_out(club, referee):
    await club.bob("newchar", name="Osric", race="Human", class_="Fighter", quick=True)
    await referee("coins give", amount="200 sp", to="stash", from_="Mule")
    await referee("loot", things="1 sp")
    assert "The odd 1 sp" in await referee.press(await referee("party split"), "Confirm")
    await referee("loot", things="699 sp")
    assert "It is worth 700 XP" in await referee("party split")


async def test_handed_round_they_are_gone(club, referee):
    await club.bob("newchar", name="Osric", race="Human", class_="Fighter", quick=True)
    await club.bob("coins give", amount="100 sp each", to="party", from_="Mule")
    await referee("coins add", amount="300 sp", to="Mule")
    assert "It is worth 800 XP" in await referee("party split")


@pytest.mark.parametrize(
    ("command", "options"),
    [("item sell", {"price": "10 sp"}), ("party container", {"remove": True, "empty_to": "stash"})],
)
async def test_a_container_that_is_gone_leaves_its_coins_as_they_were(club, referee, command, options):
    await referee("coins give", amount="500 sp", to="Mule", from_="stash")
    await club.ann(command, name="Mule", **options)
    assert "It is worth 500 XP" in await referee("party split")
