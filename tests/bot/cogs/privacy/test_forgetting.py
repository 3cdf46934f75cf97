import json

import pytest

from bot.cogs.privacy import actions as privacy_actions
from bot.core.caller import Caller
from tests.support.files import exported, on_disk, upload


async def forget(person):
    assert "You are forgotten" in await person.press(await person("forget"), "Forget me")


async def log_of(club):
    log = json.loads(await exported(club.referee, "campaign export"))["log"]
    return {entry["summary"]: {change[0] for change in entry["shifts"]} for entry in log}


@pytest.mark.parametrize("imported", [False, True])
async def test_only_their_part_of_a_shared_entry_goes(club, imported):
    ann, referee = club.ann, club.referee
    await ann.enters("Zzyzx Gone")
    await ann.enters("Zzyzx")
    await club.bob.enters("Osric")
    await referee("party split", amount="30")
    await ann("coins give", amount="2", to="Osric")
    await ann("char edit", field="name", value="Qwerty")
    await referee.press(await referee("call", ability="DEX"), "Roll the rest")
    await referee("damage", amount="1", character="party")
    await referee("undo")
    await ann.press(await ann("char delete", character="Zzyzx Gone"), "Delete")
    if imported:
        file = upload(await exported(referee, "campaign export"))
        await referee.press(await referee("campaign import", file=file), "Replace")
    await forget(ann)

    log = await log_of(club)
    assert log["The party splits 30 gp"] == {"Osric"}
    assert log["(forgotten) gives 2 gp to Osric"] == {"Osric"}
    assert log["(forgotten), (forgotten) and Osric take 1 damage"] == {"Osric"}
    assert "The party splits 30 gp" in await club.bob("log", character="Osric")
    assert b"zzyzx" not in on_disk(club).lower()
    assert b"qwerty" not in on_disk(club).lower()
    assert str(ann.id) not in club.dump()
    ((split,),) = club.query("SELECT id FROM journal WHERE summary LIKE '%splits%'")
    assert "final" in await referee.refused("undo", entry=str(split))


async def test_names_that_hold_theirs_or_were_once_theirs_are_spared(club):
    await club.ann.enters("Kit")
    await club.bob.enters("Kit Lee")
    await club.cy.enters("Kitty")
    await club.referee("damage", amount="1", character="party")
    await club.ann("char edit", field="name", value="Zed")
    await club.cy("char edit", field="name", value="Kit")
    await club.referee("damage", amount="2", character="party")
    await club.cy("coins add", amount="5")
    await forget(club.ann)
    log = await log_of(club)
    assert log["(forgotten), Kit Lee and Kitty take 1 damage"] == {"Kit Lee", "Kitty"}
    assert log["(forgotten), Kit Lee and Kit take 2 damage"] == {"Kit Lee", "Kit"}
    assert "Kit gets 5 gp" in await club.cy("undo")


async def test_a_character_that_was_given_away_keeps_its_log(club):
    await club.ann.enters()
    await club.ann("coins add", amount="5")
    await club.ann("char edit", field="player", value=club.bob.actor.mention)
    await forget(club.ann)
    assert "Brenna gets 5 gp" in await club.bob("log", character="Brenna")
    assert str(club.ann.id) not in club.dump()


async def test_forget_asks_again_about_a_character_made_since(club):
    await club.ann.enters()
    question = await club.ann("forget")
    await club.ann.enters("Osric")
    assert "Brenna and Osric" in await club.ann.press(question, "Forget me")
    assert len(club.query("SELECT * FROM characters")) == 2
    await club.ann.press(question, "Forget me")
    assert not club.query("SELECT * FROM characters")


async def test_forget_in_a_dm_asks_again_about_a_macro_saved_since(club):
    user = club.ann.actor.user
    question = (await user.slash("forget")).response
    await club.ann("macro save", name="sword", dice="d6")
    await user.click(question, label="Forget me")
    assert "sword" in question.content
    assert club.query("SELECT name FROM macros") == [("sword",)]


async def test_forget_reaches_a_campaign_in_a_server_that_the_bot_has_not_joined(club):
    await club.ann("roll", dice="d6 # Zzyzx")
    await club.bob("roll", dice="d6")
    caller = Caller(club.env.bot.database, club.dice, club.ann.id, foreign_guild_id=club.guild.id)
    listed = await privacy_actions.about_to_forget(caller)
    assert listed.in_server
    assert await privacy_actions.forget_as_listed(caller, listed.fingerprint) is None
    assert club.query("SELECT user_id FROM rolls") == [(club.bob.id,)]
    assert b"Zzyzx" not in on_disk(club)


async def test_forget_really_deletes(club):
    ann, side = club.ann, club.guild.create_text_channel("side")
    await club.referee.at(side)("campaign start", name="Side", game="oed")
    await ann.at(side)("newchar", name="Zzyzx Aside", quick=True)
    await club.bob.enters("Osric")
    await ann.enters("Zzyzx Gone")
    await ann.press(await ann("char delete", character="Zzyzx Gone"), "Delete")
    await ann.enters("Zzyzx")
    await ann("newchar", name="Zzyzx Draft")
    await ann("roll", dice="d6 # Zzyzx")
    await ann("roll", dice="d6 # Zzyzx", secret="referee")
    await ann("item add", name="Rope", quantity=3)
    await ann("item give", name="Rope", to="Osric")
    await ann("item add", name="Mule")
    await club.referee("ref reaction", character="Zzyzx", secret="me")
    await club.referee("campaign import", file=upload(await exported(club.referee, "campaign export")))
    await club.referee("save", ability="DEX", character="Zzyzx")
    await club.referee.press(await club.referee("call", ability="DEX"), "Roll the rest")
    await club.bob("coins add", amount="7")

    question = await ann("forget")
    assert "Zzyzx Aside" in question
    assert "expire within 8 days" in await ann.press(question, "Forget me")
    assert b"zzyzx" not in on_disk(club).lower()
    assert str(ann.id) not in club.dump()
    assert "Stash: Rope × 2" in await club.bob("party inventory", find="rope")
    assert "Osric gets 7 gp" in await club.bob("log")


async def test_forget_in_a_dm_deletes_macros(club):
    await club.ann("macro save", name="zzyzx", dice="d6")
    user = club.ann.actor.user
    await user.click((await user.slash("forget")).response, label="Forget me")
    assert b"zzyzx" not in on_disk(club)
