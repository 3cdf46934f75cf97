import pytest

from tests.support.club import Message
from tests.support.scenes import three_oed_fighters


@pytest.fixture
async def referee(club):
    await three_oed_fighters(club)
    await club.referee("party container", name="Mule")
    return club.referee


def held(club, holder):
    query = "SELECT facts ->> 'name', quantity FROM items JOIN holders ON id = holder_id WHERE name = ?"
    return dict(club.query(query, holder))


async def test_players_take_from_the_card_across_a_restart_and_load_the_rest(club, referee):
    await club.ann.refused("loot", things="a crown")
    club.dice.load(3, 4)
    card = await referee("loot", things="2d6x100 sp, 3 rubies (50 sp each), chain mail, Idol")
    assert all(line in card for line in ("700 sp", "50 sp each", "Chain Mail"))
    await club.restart()
    taken = await club.ann.choose(card, "Chain Mail", "Idol")
    assert (taken.then.private, taken.then.buttons) == (True, ["Wear Chain Mail"])
    assert "Brenna takes Chain Mail and Idol" in card
    assert "Idol" not in card.options
    assert "no character" in (await referee.choose(card, "700 sp")).then
    await club.bob.choose(card, "Mule")
    assert ("Nothing is left" in card, card.components) == (True, [])
    assert (held(club, "Stash"), sum(held(club, "Mule").values())) == ({}, 3)


async def test_undo_and_redo_keep_the_card_true(club, referee):
    await referee("item add", name="Rope", to="stash")
    card = await referee("loot", things="2 ropes")
    ((entry,),) = club.query("SELECT max(id) FROM journal")
    await club.bob.choose(card, "Rope")
    assert list(card.options) == ["Rope", "Mule"]
    await club.restart()
    undone = await club.bob("undo")
    assert ("2 × Rope" in card, "Osric" in card) == (True, False)
    await club.bob.press(undone, "Redo")
    undone = await referee("undo", entry=str(entry))
    assert ("taken back" in card, held(club, "Osric"), held(club, "Stash")) == (True, {}, {"Rope": 1})
    await referee.press(undone, "Redo")
    assert ("Osric takes Rope" in card, list(card.options)) == (True, ["Rope", "Mule"])


async def test_what_leaves_the_stash_leaves_the_card_and_a_new_hoard_does_not_refill_it(club, referee):
    old = await referee("loot", things="300 sp, Idol")
    await club.ann("item give", name="Idol", from_="stash", to="Tam")
    await referee.press(await referee("party split"), "Confirm")
    assert "Nothing is left" in old
    new = await referee("loot", things="600 sp, Idol")
    assert ("Nothing is left" in old, "600 sp" in new) == (True, True)


async def test_the_form_keeps_a_refused_list_and_asks_about_an_unclear_one(club, referee):
    await club.ann.refused("loot")
    form = await referee.actor.slash(club.channel, "loot")
    refused = Message((await referee.actor.submit_modal(form, {"text": "rope\n5 pp"})).response)
    assert ("platinum" in refused, held(club, "Stash")) == (True, {})
    question = await referee.fill(refused, "Edit the list", "rope\n2 gems worth 50 sp")
    assert "25 sp each" in (await referee.press(question, "50 sp in all")).then


async def test_a_large_hoard_can_all_be_reached_and_split(club, referee):
    names = [f"{first}{second}{'_*' * 30} gem" for first in "bcdfghjklm" for second in "bcdfghjk"]
    card = await referee("loot", things="; ".join(f"2 {name} (5 sp)" for name in names[:70]))
    await referee("loot", things="; ".join(f"2 {name} (5 sp)" for name in names[70:]))
    offered = set(card.options)
    while "More things ▶" in card.buttons:
        offered |= set((await club.ann.press(card, "More things ▶")).options)
    assert len(offered) == 2 * 70 + 1
    assert "splits 800 sp" in await referee.press(await referee("party split"), "Confirm")
    club.check_limits()


async def test_a_secret_does_not_show_on_the_card_and_goes_with_its_piece(club, referee):
    card = await referee("loot", things="2 ropes")
    before = card.text, card.options
    await referee("item edit", name="Rope", field="secret", value="frayed", character="stash", quantity=1)
    await club.ann.choose(card, "Rope")
    await club.ann("undo")
    assert (card.text, card.options) == before
    await club.ann.choose(card, "2 × Rope")
    assert "frayed" in await referee("sheet", character="Brenna", private=True)
    assert "frayed" not in club.seen_by(club.ann)


async def test_the_card_keeps_its_dice_and_follows_an_edited_thing(club, referee):
    club.dice.load(3)
    card = await referee("loot", things="d4 gems (50 sp each), idol")
    await referee("item edit", name="gem", field="value", value="90 sp", quantity=1, character="stash")
    await referee("item edit", name="idol", field="name", value="Toad", character="stash")
    assert all(line in card for line in ("2 × gem, 50 sp each", "gem, 90 sp", "Toad", "d4 (3)"))
    await club.ann.choose(card, "Toad")
    assert ("Toad" in card.options, held(club, "Brenna")["Toad"], "d4 (3)" in card) == (False, 1, True)
    await club.bob("item give", name="90 sp gem", from_="stash", to="Mule")
    assert "90 sp" not in card


async def test_a_split_names_what_it_sold(referee):
    await referee("loot", things="4 gems (50 sp each)")
    made = await referee.press(await referee("party split"), "Confirm")
    assert "4 × gem: 200 sp" in made
    assert "4 → 0" not in made


async def test_the_log_names_the_things_of_a_list(club, referee):
    assert "gets 2 things" in await club.ann("item add", name="map, 2 keys")
    assert "Brenna gets map and 2 × key" in await club.ann("log")
    assert "map and 2 × key" in await club.ann("undo")


async def test_one_who_is_away_is_told_how_to_come_back(club, referee):
    card = await referee("loot", things="rope")
    await referee("party muster", who="Brenna")
    assert "/party muster" in (await club.bob.choose(card, "Rope")).then


async def test_a_splits_odd_coins_are_no_part_of_the_hoard(club, party):
    card = await club.referee("loot", things="10 gp")
    assert "The odd 1 gp" in await club.referee.press(await club.referee("party split"), "Confirm")
    assert "Nothing is left" in card
