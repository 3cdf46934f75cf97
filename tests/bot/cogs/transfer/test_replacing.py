import gzip
import json

import pytest

from bot.cogs.transfer import cog as transfer_cog
from bot.cogs.transfer import packing
from bot.hosting.tasks import expire_payloads
from rules.games.registry import GAMES
from tests.released.play import lived_in
from tests.support.files import changed, exported, on_disk, upload
from tests.support.scenes import abroad


async def campaign_data(club):
    return json.loads(await exported(club.referee, "campaign export"))


def lengthen_log(club, entries):
    club.query(
        """
        WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
        INSERT INTO journal (campaign_id, user_name, summary, shifts, threw, by_referee, secret, state)
        SELECT 1, '', n || printf('%.500c', 'x'), '[]', 0, 0, 0, 'done' FROM numbers
        """,
        entries,
    )


async def test_a_long_log_is_compressed_and_comes_back_whole(club):
    lengthen_log(club, 20_399)
    said = await club.referee("campaign export")
    assert said.file.filename == "main.json.gz"
    question = await club.referee("campaign import", file=upload(await said.file.read()))
    assert "holds the same" in question
    await club.referee.press(question, "Replace")
    assert club.query("SELECT count(*) FROM journal") == [(20_400,)]


@pytest.mark.parametrize(("limits", "cause"), [("MAX_BYTES", "even compressed"), ("MAX_UNPACKED_BYTES", "no import")])
async def test_what_cannot_fit_is_neither_cut_nor_replaced(club, monkeypatch, limits, cause):
    question = await club.referee("campaign import", file=upload(await campaign_data(club)))
    lengthen_log(club, 500)
    await club.referee.press(question, "Replace")
    monkeypatch.setitem(packing.MAX_BYTES, "campaign", 100_000)
    monkeypatch.setitem(getattr(packing, limits), "campaign", 200)
    assert cause in await club.referee.refused("campaign export")
    assert cause in await club.referee.press_refused(question, "Replace")


async def test_a_compressed_file_is_bounded_and_checked(club):
    await club.ann.enters()
    good = await exported(club.ann)
    assert "at most 5 MiB" in await club.ann.refused("char import", file=upload(gzip.compress(good + b" " * 6 * 2**20)))
    assert "damaged" in await club.ann.refused("char import", file=upload(gzip.compress(good)[:-9]))


@pytest.mark.parametrize("game", GAMES)
async def test_calls_drafts_and_rolls_outlive_a_replacement(club, game):
    await lived_in(club, game)
    before = await campaign_data(club)
    assert all(before[part] for part in ("calls", "drafts", "rolls"))
    question = await club.referee("campaign import", file=upload(before))
    assert "holds the same" in question
    await club.referee.press(question, "Replace")
    after = await campaign_data(club)
    after["log"].pop()
    assert after | {"exported": ""} == before | {"exported": ""}
    assert "Which save?" in await club.bob("save"), "a call that has no message waits for nobody"
    await club.cy("newchar", quick=True)
    assert "drafts" not in await campaign_data(club)


async def test_the_question_names_every_kind_of_difference(club):
    await lived_in(club, "odd")
    data = await campaign_data(club)
    wand = next(item for item in data["containers"][0]["items"] if item["name"] == "Wand")
    wand |= {"notes": "of fire", "value": "7"}
    data["containers"][1]["capacity"] = "3"
    data["characters"][0]["sheet"]["discarded"] = 4
    data["tables"].append(data["tables"][0] | {"name": "weather"})
    data |= {"log": data["log"][3:], "calls": [], "drafts": [], "rolls": data["rolls"][1:]}
    text = "\n".join(await club.referee.pages(await club.referee("campaign import", file=upload(data))))
    for difference in (
        "Wand's notes of frost → of fire",
        "Wand's value in cp 0 → 7",
        "capacity",
        "discarded 0 → 4",
        "weather: table none → added",
        "Log entries: 3 lost",
        "Calls: 2 lost",
        "Unfinished characters: 1 lost",
        "Past rolls: 1 lost",
    ):
        assert difference in text


async def test_a_characters_owner_is_told_of_an_items_facts_and_gets_the_old_one(club):
    await club.ann.enters()
    await club.ann("item add", name="Wand", notes="of frost")
    old = await exported(club.ann)
    question = await club.ann("char import", file=upload(old.replace(b"of frost", b"of fire")))
    assert "Wand's notes of frost → of fire" in question
    copy = (await club.ann.press(question, "Replace")).then
    assert copy.private
    assert json.loads(await copy.file.read())["character"] == json.loads(old)["character"]
    assert b"of fire" in await exported(club.ann)


async def test_nothing_is_replaced_until_the_referee_has_a_copy(club):
    empty = upload(await campaign_data(club))
    await club.ann.enters()
    question = await club.referee("campaign import", file=empty)
    club.env.inject_error("POST", "/webhooks/*", status=413)
    assert "nothing is replaced" in await club.referee.press(question, "Replace")
    assert await club.ann.autocomplete("sheet", "character") == ["Brenna"]
    copy = (await club.referee.press(question, "Replace")).then
    assert copy.private
    assert await club.ann.autocomplete("sheet", "character") == []
    await club.referee.press(await club.referee("campaign import", file=upload(await copy.file.read())), "Replace")
    assert await club.ann.autocomplete("sheet", "character") == ["Brenna"]


async def test_a_change_that_the_copy_lacks_is_asked_about(club, monkeypatch):
    await club.ann.enters()
    question = await club.referee("campaign import", file=upload(await campaign_data(club)))
    await club.ann("roll", dice="d6")
    assert "Past rolls: 1 lost" in await club.referee.press(question, "Replace")
    send = transfer_cog.reply

    async def send_while_play_goes_on(interaction, answer):
        lengthen_log(club, 1)
        await send(interaction, answer)

    monkeypatch.setattr(transfer_cog, "reply", send_while_play_goes_on)
    assert "Log entries: 1 lost" in await club.referee.press(question, "Replace")


async def test_only_a_referees_import_hides_an_npc(club):
    await club.ann.enters()
    data = json.loads(await exported(club.ann))
    data["character"] |= {"hidden": True, "status": "away"}
    await club.ann("char import", file=upload(changed(data, ["character", "name"], "Twin")))
    await club.referee("char import", file=upload(changed(data, ["character", "name"], "Zzyzx")))
    assert "Zzyzx" not in club.seen_by(club.ann)
    referee = await abroad(club, club.referee)
    await referee("campaign import", file=upload(await campaign_data(club) | {"name": "Away"}))
    moved = json.loads(await exported(referee, "campaign export"))
    assert [character["name"] for character in moved["characters"] if character.get("hidden")] == ["Zzyzx"]
    assert [entry["summary"] for entry in moved["log"] if entry.get("referees_only")] == ["Zzyzx is imported"]


async def test_a_file_whose_parts_disagree_is_refused(club):
    await lived_in(club, "oed")
    content = await exported(club.referee, "campaign export")
    (thrown,) = list(json.loads(content)["drafts"][0]["draft"]["dice"])[:1]
    for path, value, cause in [
        (["calls", 0, "answers", 0, "character"], "Nobody", "not among its characters"),
        (["calls", 0, "terms", "trial"], ["LUCK", "save", ""], "doesn't have"),
        (["rolls", 0, "throws"], [[6, [7]]], "rolls.0"),
        (["drafts", 0, "draft", "dice", thrown], [thrown, [], []], "drafts.0"),
        (["log", 2, "state"], "lost", "log.2.state"),
        (["containers", 1, "name"], "stash", "twice"),
    ]:
        bad = upload(changed(json.loads(content), path, value))
        assert cause in await club.referee.refused("campaign import", file=bad)


async def waiting_file(club, asker):
    data = await campaign_data(club)
    return await asker("campaign import", file=upload(changed(data, ["characters", 0, "notes"], "Zzyzx")))


async def test_cancel_overwrites_the_waiting_file(club):
    await club.ann.enters()
    question = await waiting_file(club, club.referee)
    assert b"Zzyzx" in on_disk(club)
    await club.referee.press(question, "Cancel")
    assert b"Zzyzx" not in on_disk(club)


async def test_a_waiting_file_expires_within_a_day_and_a_secret_roll_does_not(club):
    await club.ann.enters()
    await club.ann("roll", dice="d6", secret="referee")
    question = await waiting_file(club, club.referee)
    club.query("UPDATE slips SET at = at - 23 * 3600 - 5")
    await expire_payloads(club.env.bot.database)
    assert club.query("SELECT kind FROM slips") == [("referee",)]
    assert "too old" in await club.referee.press_refused(question, "Replace")


@pytest.mark.parametrize("ending", ["campaign delete", "forget"])
async def test_a_file_sent_in_another_campaigns_channel_goes_too(club, ending):
    await club.ann.enters()
    elsewhere = club.referee.at(club.guild.create_text_channel("side"))
    await elsewhere("campaign start", name="Side", game="oed")
    await waiting_file(club, elsewhere)
    await club.bob.press(await club.bob("forget"), "Forget me")
    assert b"Zzyzx" in on_disk(club), "it does not name Bob"
    if ending == "forget":
        await club.ann.press(await club.ann("forget"), "Forget me")
    else:
        await club.referee.press(await club.referee("campaign delete", name="Main"), "Delete")
    assert b"Zzyzx" not in on_disk(club)
