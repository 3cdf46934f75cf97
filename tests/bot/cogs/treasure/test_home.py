import pytest

from tests.support.scenes import three_oed_fighters


async def treasure(club, name, value, holder):
    await club.referee("item add", name=name, to=holder)
    await club.referee("item edit", name=name, field="value", value=value, character=holder)


@pytest.fixture
async def referee(club):
    """600 sp in the stash, and a Ruby of 300 sp on the mule."""
    await three_oed_fighters(club)
    await club.referee("party container", name="Mule")
    await club.referee("coins add", amount="600 sp", to="stash")
    await club.referee("item add", name="Rope", to="Mule")
    await treasure(club, "Ruby", "300 sp", "Mule")
    return club.referee


def silver(club):
    return dict(club.query("SELECT name, sp FROM holders WHERE sp"))


def xp(club):
    query = "SELECT sum(value) FROM characters, json_tree(sheet) WHERE json_tree.key = 'xp' AND type = 'integer'"
    return club.query(query)[0][0] or 0


async def test_one_command_and_two_presses_bring_the_xp_home(club, referee):
    await treasure(club, "Pearl", "10 sp", "Osric")
    await referee("item add", name="Idol", to="stash")
    preview = await referee("party split")
    for line in ("In all 900 sp", "A share is 300 sp", "Ruby: 300 sp", "carried by Osric", "no value yet\nIdol"):
        assert line in preview
    assert "Rope" not in preview
    await club.ann.press_refused(preview, "Confirm")
    await club.restart()
    split = await referee.press(preview, "Confirm")
    assert silver(club) == {"Osric": 300, "Tam": 300, "Brenna": 300}
    assert "Ruby" not in await referee("inventory", holder="Mule")
    await club.ann.press_refused(split, "Award 900 XP")
    await referee("party muster", who="Tam")
    assert "Osric: XP 0 → 300" in await referee.press(split, "Award 900 XP")
    assert "has been awarded" in await referee.press_refused(split, "Award 900 XP")
    assert xp(club) == 900


async def test_what_is_held_back_stays_so_when_confirm_asks_again(club, referee):
    preview = await referee.choose(await referee("party split"), "Ruby: 300 sp", "Coins: 600 sp")
    assert "Confirm" not in preview.buttons
    preview = await referee.choose(preview, "Put back Coins: 600 sp")
    await referee("coins add", amount="1 gp", to="Mule")
    preview = await referee.press(preview, "Confirm")
    assert "may have changed" in preview
    await referee("party muster", who="Tam, Osric")
    preview = await referee.press(preview, "Confirm")
    assert silver(club) == {"Stash": 600}
    assert "A share is 305 sp" in await referee.press(preview, "Confirm")
    assert "Ruby" in await referee("inventory", holder="Mule")


async def test_no_order_of_undo_and_redo_gives_the_xp_twice(club, referee):
    split = await referee.press(await referee("party split"), "Confirm")
    ((entry,),) = club.query("SELECT max(id) FROM journal")
    await referee.press(split, "Award 900 XP")
    undone = await referee("undo", entry=str(entry + 1))
    await referee.press(split, "Award 900 XP")
    await referee.press_refused(undone, "Redo")
    assert xp(club) == 900
    undone = await referee("undo", entry=str(entry))
    assert (xp(club), silver(club)) == (0, {"Stash": 600})
    assert "undone" in await referee.press_refused(split, "Award 900 XP")
    await referee.press(undone, "Redo")
    await referee.press_refused(split, "Award 900 XP")
    assert xp(club) == 900


@pytest.mark.parametrize(("answer", "left"), [("Out of that", 0), ("Newly found", 900)])
async def test_an_amount_that_the_party_holds_is_asked_about(club, referee, answer, left):
    await referee("coins add", amount="30 gp", to="Mule")
    await referee.press(await referee.refused("party split", amount="900 sp"), answer)
    assert silver(club)["Tam"] == 300
    assert club.query("SELECT sum(gp * 10 + sp) FROM holders WHERE kind != 'character'") == [(left,)]


async def test_a_characters_own_treasure_is_split_by_naming_them(club, referee):
    await treasure(club, "Pearl", "30 sp", "Osric")
    await referee.press(await referee("party split", from_="Osric"), "Confirm")
    assert silver(club) == {"Stash": 600, "Osric": 10, "Tam": 10, "Brenna": 10}


async def test_a_game_without_xp_for_treasure_offers_none(club):
    await club.ann.enters()
    assert "no coins or treasure" in await club.referee.refused("party split")
    await club.referee("coins add", amount="5", to="stash")
    assert not (await club.referee.press(await club.referee("party split", amount="all"), "Confirm")).buttons


async def test_too_little_to_share_is_not_split(club, party):
    await club.referee("loot", things="2 gp")
    assert "2 gp is too little to share among 3" in await club.referee.refused("party split")


async def test_coins_after_a_thing_with_a_value_are_coins(club):
    assert "1,500 gp" in await club.referee("loot", things="1,200 gp, ruby (500 gp), 300 gp")


async def test_a_share_in_mixed_coins_says_its_worth(club, party):
    await club.referee("loot", things="175 gp, 340 sp")
    assert "A share is 58 gp 116 sp.\n↳ worth 69 gp 6 sp" in await club.referee("party split")
