import re

import pytest

from bot.cogs.journal import undo
from bot.core.caller import Caller
from rules.refusal import Refusal


@pytest.fixture
async def ann(club):
    await club.bob.enters("Osric")
    await club.ann.enters("Brenna")
    return club.ann


def last_entry(club):
    return str(club.query("SELECT max(id) FROM journal")[0][0])


async def test_an_undo_takes_back_both_ends_and_the_table_sees_it(club, ann):
    await ann("item add", name="Rope")
    await ann("item give", name="Rope", to="Osric")
    await club.bob("char edit", field="STR", value="9")
    undone = await ann("undo")
    assert not undone.private
    assert "Rope" in await club.ann("inventory")
    assert "Rope" not in await club.bob("inventory")
    assert "STR 9" in await club.bob("sheet")
    assert "Undone: Brenna gets Rope" in await ann("undo")
    page = await club.cy("log", character="Osric")
    assert "~~Brenna gives Rope to Osric~~ (undone)" in page
    assert "gets Rope" not in page


async def test_a_later_change_that_depends_on_it_is_named(club, ann):
    await ann("coins add", amount="10")
    await ann("coins give", amount="10", to="Osric")
    await club.bob("coins spend", amount="3")
    spending = last_entry(club)
    await club.bob("damage", amount="1")
    assert f"#{spending} (Osric spends 3 gp)" in await ann.refused("undo")
    await ann.refused("undo", entry=spending)
    assert f"#{spending}" in await club.referee.autocomplete("undo", "entry", "spends")
    await club.referee("undo", entry=f"#{spending}")
    await club.referee.refused("undo", entry=spending)
    await ann("undo")
    assert "HP 9/10" in await club.bob("sheet")


async def test_one_field_of_a_sheet_is_undone_and_another_kept(club, ann):
    await ann("char edit", field="STR", value="3")
    await club.referee("char edit", field="DEX", value="4", character="Brenna")
    await ann("undo")
    assert re.search(r"STR +16 .*DEX +4 ", (await ann("sheet")).text, re.DOTALL)


async def test_no_second_throw_for_a_player(club, ann):
    assert "threw dice" in await ann.refused("undo")
    await ann("damage", amount="d6")
    await ann.refused("undo")
    assert "→ 10/10" in await club.referee("undo", entry=last_entry(club))
    call = await club.referee("call", ability="WIS", vs="99", damage="3", who="Brenna, Osric")
    await ann.press(call, "Roll")
    assert "threw dice" in await ann.refused("undo")


async def test_an_undone_answer_leaves_its_card_and_can_be_rolled_again(club, ann):
    call = await club.referee("call", ability="WIS", vs="99", damage="3", who="Brenna")
    club.dice.load(2, 20)
    await ann.press(call, "Roll")
    assert "→ 10/10" in await club.referee("undo", entry=last_entry(club))
    assert "0 of 1" in call
    assert "Brenna · Success" in await ann.press(call, "Roll")


async def test_a_mistaken_call_goes_back_in_one_step_and_can_be_put_back(club, ann):
    call = await club.referee("call", ability="WIS", vs="99", damage="3")
    club.dice.load(2, 2)
    await ann.press(call, "Roll")
    await club.referee.press(call, "Roll the rest")
    await club.bob("damage", amount="1")
    undone = await club.referee("undo", entry=(await club.referee.autocomplete("undo", "entry", "referee calls"))[0])
    assert all(change in undone for change in ("Brenna: HP 7/10 → 10/10", "Osric: HP 6/10 → 9/10"))
    assert "took this call back" in call
    assert "Which save?" in await ann("save")
    await club.referee.press(undone, "Redo")
    assert "Brenna · Failure" in call
    assert "HP 6/10" in await club.bob("sheet")


async def test_a_referees_bare_undo_asks_when_the_latest_change_is_anothers(club, ann):
    await ann("coins add", amount="10")
    await club.referee("damage", amount="3", character="Osric")
    await ann("item buy", name="Rope")
    question = await club.referee("undo")
    assert question.buttons == ["Undo: Brenna buys Rope for 1 gp", "Undo: Osric takes 3 damage", "Cancel"]
    undone = await club.referee.press(question, "Undo: Osric takes 3 damage")
    assert (undone.private, "7/10 → 10/10" in undone) == (False, True)
    assert "Rope" in await ann("inventory")
    assert "undone already" in await club.referee.press_refused(question, "Undo: Osric takes 3 damage")


async def test_redo_puts_it_back_once_and_only_for_those_entitled(club, ann):
    await ann("item add", name="Rope", quantity=2)
    undone = await ann("undo")
    await club.bob.press_refused(undone, "Redo")
    await club.restart()
    assert "Redone: Brenna gets 2 × Rope" in await ann.press(undone, "Redo")
    assert "redone already" in await ann.press_refused(undone, "Redo")
    assert "Undone: Brenna gets 2 × Rope" in await ann("undo")


async def test_a_character_comes_back_whole_with_redo(club):
    await club.ann("newchar", name="Brenna", quick=True)
    sheet = (await club.ann("sheet")).raw
    await club.referee.press(await club.referee("undo", entry=last_entry(club)), "Redo")
    assert (await club.ann("sheet")).raw == sheet


async def test_amounts_go_back_by_their_difference(club, ann):
    await ann("coins add", amount="10", to="stash")
    await club.bob("coins add", amount="7", to="stash")
    assert "17 gp → 7 gp" in await ann("undo")
    await ann("item add", name="Torch", quantity=2, to="stash")
    await club.bob("item add", name="Torch", quantity=3, to="stash")
    assert "Torch 5 → 3" in await ann("undo")
    await club.referee("party xp", amount="200")
    award = last_entry(club)
    await club.referee("party xp", amount="60")
    assert "XP 130 → 30" in await club.referee("undo", entry=award)


async def test_a_rope_bought_does_not_block_the_undo_of_a_split(club, ann):
    await ann("coins add", amount="30sp")
    await club.referee("party split", amount="200")
    split = last_entry(club)
    await ann("item buy", name="Rope")
    await club.referee("undo", entry=split)
    assert "Coins 20 sp" in await ann("inventory")


async def test_a_blow_that_would_have_felled_by_itself_is_not_softened(club, ann):
    await ann("damage", amount="3")
    scratch = last_entry(club)
    await club.referee("damage", amount="50", character="Brenna")
    assert "takes 50 damage" in await club.referee.refused("undo", entry=scratch)


async def test_a_night_that_another_has_joined_goes_back_whole_or_not_at_all(club, ann):
    for person in (ann, club.bob):
        await person("damage", amount="3")
    await ann.camps()
    night = last_entry(club)
    await club.bob.camps()
    assert "Osric rests" in await ann.refused("undo")
    undone = await club.referee("undo", entry=night)
    assert all(change in undone for change in ("Brenna: HP 8/10 → 7/10", "Osric: HP 8/10 → 7/10", "8:00 → day 1, 0:00"))


async def test_deletions_are_final(club, ann):
    await ann("item add", name="Rope")
    await ann("item give", name="Rope", to="Osric")
    await club.bob.press(await club.bob("char delete", character="Osric"), "Delete")
    assert "final" in await club.referee.refused("undo")
    assert "Osric is deleted" in await ann.refused("undo")


async def test_a_container_with_goods_in_it_is_not_unbought(club, ann):
    await ann("item add", name="Mule")
    await club.bob("item add", name="Rope", to="Mule")
    assert "Mule gets Rope" in await ann.refused("undo")


async def test_an_undo_never_leaves_two_suits_of_armor_on(club, ann):
    for name in ("Leather", "Plate"):
        await ann("item add", name=name)
    for name in ("Leather", "take off Leather"):
        await ann("item equip", name=name)
    await club.referee("item equip", name="Plate", character="Brenna")
    assert "wears Plate Mail" in await ann.refused("undo")


async def test_settings_and_referees_are_undone_too(club, ann):
    await club.referee("campaign set", setting="classic", value="on")
    assert "classic on → off" in await club.referee("undo")
    assert "classic off" in await ann("campaign show")


async def test_the_log_is_paged(ann):
    for amount in range(1, 13):
        await ann("coins add", amount=str(amount))
    page = await ann("log")
    assert re.findall(r"gets (\d+) gp", page.text) == [str(amount) for amount in range(12, 2, -1)]
    await ann.press(page, "Older")
    assert "Ann" in page
    assert "joins the party" in page


async def test_secrets_stay_out_of_the_log_and_the_undo(club):
    await club.plays("oed")
    await club.ann("newchar", name="Morgan", quick=True)
    await club.ann("char edit", field="alignment", value="Chaotic")
    assert "Chaotic" in await club.ann("log")
    assert "Chaotic" in await club.referee("log")
    await club.bob("log", character="Morgan")
    assert not await club.bob.autocomplete("undo", "entry")
    await club.ann("undo")
    await club.bob("log")
    assert not re.search("chao|s alignment", club.seen_by(club.bob), re.IGNORECASE)


async def test_a_former_referee_or_owner_cannot_undo_their_way_back(club, ann):
    for who in (club.bob, ann):
        await club.referee("campaign referee", who=who.actor)
    await ann("campaign referee", who=ann.actor)
    assert "Only a referee" in await ann.refused("undo")
    await club.cy.enters("Tam")
    await club.cy("item add", name="Sword")
    await club.bob("char edit", field="player", value=ann.actor.mention, character="Tam")
    assert "Only a referee" in await club.cy.refused("undo")


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (("char edit", {"field": "level", "value": "4"}), ("char edit", {"field": "feats", "value": "Toughness"})),
        (("char edit", {"field": "race", "value": "Human"}), ("char edit", {"field": "level", "value": "9"})),
        (("damage", {"amount": "99"}), ("char edit", {"field": "status", "value": "dead"})),
    ],
)
async def test_an_undo_leaves_no_sheet_that_could_not_have_come_about(club, first, then):
    await club.plays("oed")
    await club.ann("newchar", race="Halfling", class_="Fighter", quick=True)
    await club.ann(first[0], **first[1])
    entry = last_entry(club)
    await club.ann(then[0], **then[1])
    assert f"depends on it: #{last_entry(club)}" in await club.referee.refused("undo", entry=entry)


async def test_a_character_who_has_answered_a_call_is_not_unmade(club, ann):
    joining = last_entry(club)
    await ann.press(await club.referee("call", ability="DEX"), "Roll")
    assert "On the DEX save" in await club.referee.refused("undo", entry=joining)


async def test_a_refusal_that_stopped_reading_the_log_part_way_pins_no_snapshot(club, ann):
    for _ in range(4):
        await ann("coins add", amount="1")
    await club.referee.press(await club.referee("char delete", character="Osric"), "Delete")
    caller = Caller(club.env.bot.database, club.dice, club.referee.id, guild_id=club.guild.id, manages_server=True)
    with pytest.raises(Refusal) as kept_alive:
        await undo.undo(caller, None)
    await caller.database.wipe()
    assert not caller.database.wipe_due
    assert "final" in str(kept_alive.value)


async def test_an_undo_around_a_reveal_never_parts_damage_from_its_roll(club, ann):
    referee = club.referee
    call = (await referee("call", ability="WIS", vs="99", damage="3", hidden=True)).then
    club.dice.load(2, 2)
    await ann.press(call, "Roll")
    answer = last_entry(club)
    await referee.press(call, "Reveal")
    reveal = last_entry(club)
    assert "out of step" in await referee.refused("undo", entry=answer)
    undone = await referee("undo", entry=reveal)
    await club.bob.press(call, "Roll")
    assert "out of step" in await referee.press_refused(undone, "Redo")
    await referee.press(call, "Reveal")
    assert call.text.count("HP 10 → 7") == 2


async def test_a_redo_does_not_reopen_a_call_after_a_rest(club, ann):
    call = await club.referee("call", ability="DEX", damage="4")
    undone = await club.referee("undo")
    await club.referee("rest", character="party")
    await club.referee.press(undone, "Redo")
    assert "closed" in call


async def test_a_referees_bare_undo_never_deletes_a_players_character(club, ann):
    question = await club.referee("undo")
    assert "Brenna" in await ann("sheet")
    entry = re.search(r"#(\d+) Brenna joins", question.text)[1]
    await club.referee("undo", entry=entry)
    await ann.refused("sheet")


async def test_a_referee_is_told_which_private_change_was_undone(club):
    await club.referee("table save", name="weather", entries="rain; sun")
    undone = await club.referee("undo")
    assert "weather" not in undone
    assert undone.then.private
    assert "weather" in undone.then


@pytest.mark.parametrize("who", ["ann", "referee"])
async def test_what_was_redone_is_the_last_change(club, referee, who):
    person = getattr(club, who)
    await person("item add", name="harp", to="Brenna")
    undone = await person("undo")
    await person("item add", name="lute", to="Brenna")
    await person.press(undone, "Redo")
    assert "Undone: Brenna gets harp" in await person("undo")
    assert "Undone: Brenna gets lute" in await person("undo")
