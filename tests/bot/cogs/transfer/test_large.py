import gzip
import json

import pytest

from bot.cogs.transfer import json_stream, packing
from bot.store import item_limit, long_work, unseen
from tests.released.play import lived_in
from tests.support.files import changed, exported, on_disk, upload


async def campaign_data(club):
    return json.loads(await exported(club.referee, "campaign export"))


async def test_an_export_in_parts_comes_back_in_any_order(club, monkeypatch):
    await lived_in(club, "odd")
    size = len(gzip.compress(await exported(club.referee, "campaign export")))
    monkeypatch.setitem(packing.MAX_BYTES, "campaign", size * 2 // 3)
    said = await club.referee("campaign export")
    assert said.private
    assert said.then.private
    first, second = [(part.file.filename, await part.file.read()) for part in (said, said.then)]
    assert first[0].endswith(".json.gz.part1of2")
    assert "has 2 parts" in await club.referee.refused("campaign import", file=second)
    assert "holds the same" in await club.referee("campaign import", file=second, part2=first)


async def test_a_file_reads_alike_in_any_order_and_however_it_is_cut(club, monkeypatch):
    await lived_in(club, "oed")
    text = json.dumps(dict(reversed((await campaign_data(club)).items())), indent=3)
    monkeypatch.setattr(json_stream, "CHUNK_LENGTH", 7)
    assert "holds the same" in await club.referee("campaign import", file=upload(text.encode()))
    broken = text.replace('"clock":', '"clock"')
    with pytest.raises(json.JSONDecodeError) as expected:
        json.loads(broken)
    refusal = await club.referee.refused("campaign import", file=upload(broken.encode()))
    assert f"line {expected.value.lineno}, column {expected.value.colno}" in refusal


async def test_a_campaigns_bomb_is_refused(club):
    bomb = gzip.compress(b" " * packing.MIB) * 1000
    assert "unpacks to at most" in await club.referee.refused("campaign import", file=upload(bomb))


async def test_a_long_list_of_differences_ends_with_a_count(club):
    data = await campaign_data(club)
    data["containers"][0]["items"] = [{"name": f"Gem {number}", "quantity": 1} for number in range(320)]
    pages = await club.referee.pages(await club.referee("campaign import", file=upload(data)))
    assert "and 20 more" in pages[-1]


async def test_an_import_that_the_bot_did_not_finish_is_unseen_and_then_swept(club, monkeypatch):
    await club.ann.enters()
    data = changed(await campaign_data(club), ["characters", 0, "notes"], "Zzyzx") | {"name": "Other"}
    data["log"][-1]["state"] = "lost"
    with monkeypatch.context() as stopped:
        stopped.setattr(long_work, "MAX_PREPARING_SECONDS", 0)
        stopped.setattr(unseen, "release", lambda sql, campaign_id: None)
        assert "state" in await club.referee.tries("campaign import", file=upload(data))
    assert b"Zzyzx" in on_disk(club)
    assert await club.referee.autocomplete("campaign delete", "name") == ["Main"]
    await club.restart()
    await club.env.bot.database.sweep()
    assert club.query("SELECT name FROM campaigns") == [("Main",)]
    assert b"Zzyzx" not in on_disk(club)


@pytest.fixture
async def overfull(club, monkeypatch):
    await club.ann.enters()
    await club.ann("item add", name="Wand, Orb, 2 Gems")
    await club.ann("item remove", name="Orb")
    monkeypatch.setattr(item_limit, "MAX_KINDS_IN_A_CAMPAIGN", 1)
    return club


async def test_every_way_in_meets_the_limit_on_items(overfull):
    ann = overfull.ann
    twin = upload(changed(json.loads(await exported(ann)), ["character", "name"], "Twin"))
    for command, options in [
        ("item add", {"name": "Crown"}),
        ("item give", {"name": "Gem", "to": "stash", "quantity": 1}),
        ("char import", {"file": twin}),
        ("undo", {}),
    ]:
        assert "kinds of item" in await ann.refused(command, **options)


async def test_a_campaign_past_the_limit_can_do_all_but_grow(overfull):
    ann, referee = overfull.ann, overfull.referee
    await ann("item add", name="Gem")
    await ann("item give", name="Wand", to="stash")
    await ann("item remove", name="Wand", **{"from": "stash"})
    question = await referee("campaign import", file=upload(await campaign_data(overfull)))
    await referee.press(question, "Replace")
    await ann.press(await ann("forget"), "Forget me")
    assert "Gem" in await referee("inventory", holder="stash")


async def test_a_forgotten_players_goods_join_the_stashs_own(club):
    await club.referee("item add", name="2 Gems, Crown", to="stash")
    for name in ("Brenna", "Osric"):
        await club.ann.enters(name)
        await club.ann("item add", name="gem", to=name)
    await club.ann.press(await club.ann("forget"), "Forget me")
    held = {item["name"].lower(): item["quantity"] for item in (await campaign_data(club))["containers"][0]["items"]}
    assert [count for name, count in held.items() if name.startswith("gem")] == [4]
    assert held["crown"] == 1
