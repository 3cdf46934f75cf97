import json

import jsonschema
import pytest

from rules.games.registry import GAMES
from scripts.docs import DOCS
from tests.released.play import lived_in
from tests.support.files import changed, exported, upload
from tests.support.scenes import abroad

SCHEMA = json.loads((DOCS / "export.schema.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAMES)
async def test_a_round_trip_to_another_server_loses_nothing(club, game):
    await lived_in(club, game)
    campaign, character = await exported(club.referee, "campaign export"), await exported(club.ann)
    for content in (campaign, character):
        jsonschema.validate(json.loads(content), SCHEMA)

    referee = await abroad(club, club.referee)
    said = await referee("campaign import", file=upload(campaign))
    assert (said.private, said.then.private) == (True, False)
    before, after = json.loads(campaign), json.loads(await exported(referee, "campaign export"))
    assert "imported" in after["log"].pop()["summary"]
    assert after | {"exported": ""} == before | {"exported": ""}
    assert (await referee("party inventory")).raw == (await club.ann("party inventory")).raw

    ann = await abroad(club, club.ann)
    await ann("campaign start", name="Away", game=game)
    await ann("campaign set", setting="target", value="13")
    edited = "\ufeff" + json.dumps(json.loads(character), indent="\t").replace("\n", "\r\n")
    await ann("char import", file=upload(edited.encode()))
    assert (await ann("sheet")).raw == (await club.ann("sheet")).raw
    assert json.loads(await exported(ann))["character"] == json.loads(character)["character"]


async def test_an_old_export_never_silently_replaces_a_newer_sheet(club):
    ann = club.ann
    await ann.enters()
    old = upload(await exported(ann))
    await ann("char edit", field="xp", value="900")
    assert "another player's" in await club.bob.refused("char import", file=old)
    question = await ann("char import", file=old)
    assert "XP 900 → 0" in question
    assert "may be newer" in question
    await ann("coins add", amount="5")
    await club.restart()
    await ann.press(question, "Replace")
    assert "Coins 5 gp → 0" in question, "a change since the question must be shown too"
    await ann.press(question, "Replace")
    assert "XP 0" in await ann("sheet")
    assert "final" in await club.referee.refused("undo")


async def test_replacing_a_campaign_asks_and_keeps_its_channels(club):
    await club.ann.enters()
    old = upload(await exported(club.referee, "campaign export"))
    await club.bob.enters("Osric")
    await club.ann.refused("campaign import", file=old)
    await club.ann.refused("campaign export")
    await club.referee("campaign referee", who=club.referee.actor)
    await club.referee("ref time")
    question = await club.referee("campaign import", file=old)
    assert "time day 1, 0:10 → day 1, 0:00" in question
    assert "Osric: in the campaign yes → no" in question
    await club.referee.press(question, "Replace")
    assert club.referee.actor.mention in await club.ann("campaign show")
    assert await club.ann.at(club.guild.create_text_channel("new")).autocomplete("sheet", "character") == ["Brenna"]


async def test_secrets_go_only_to_those_entitled(club):
    await club.plays("oed")
    await club.ann.enters("Morgan", 4, scores="10 10 10 10 10 10", class_="Wizard")
    await club.ann("char edit", field="level", value="4")
    await club.ann("coins add", amount="100")
    await club.ann("spell craft", spell="Healing")
    await club.bob.refused("char export", character="Morgan")
    own = await exported(club.ann)
    assert b"mishap" not in own
    await club.ann.press(await club.ann("char import", file=upload(own)), "Replace")
    assert b"mishap" in await exported(club.referee, character="Morgan")


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["version"], 3, "newer Oddkeeper"),
        (["game"], "chess", "doesn't play"),
        (["format"], "oddkeeper-campaign", "/campaign import"),
        (["character", "sheet", "scores", "STR"], -1, "character.sheet.scores.STR"),
        (["character", "sheet", "scores", "STR"], True, "character.sheet.scores.STR"),
        (["character", "sheet", "scores", "STR"], ..., "exactly STR"),
        (["character", "sheet", "luck"], 1, "luck"),
        (["character", "hidden"], True, "both hidden and in the party"),
        (["character", "coins"], ..., "character.coins"),
        (["character", "name"], "a, b", "comma"),
        (["character", "name"], "\ud800", "JSON"),
        (["character", "portrait"], "file:///etc", "portrait"),
        (["character", "items"], [{"name": "x", "quantity": 0}], "items.0.quantity"),
        (["character", "items"], [{"name": "x", "quantity": 1, "weight": "1e999999999"}], "items.0.weight"),
        (["character", "items"], [{"name": "x", "quantity": 1}] * 2, "each item once"),
        (["character", "items"], [{"name": str(n), "quantity": 1} for n in range(501)], "at most 500"),
    ],
)
async def test_a_bad_field_is_named(club, path, value, cause):
    await club.ann.enters()
    data = changed(json.loads(await exported(club.ann)), ["character", "name"], "Twin")
    assert cause in await club.ann.refused("char import", file=upload(changed(data, path, value)))


async def test_broken_oversized_and_other_game_files(club):
    await club.ann.enters("Zoë")
    good = await exported(club.ann)
    await club.plays("oed")
    for content, cause in [
        (good, "this campaign plays OED"),
        (good[:-20], "line"),
        (b"", "not valid JSON"),
        (good.decode().encode("cp1252"), "UTF-8"),
        (b"[" * 100_000, "nested"),
        (b"[]", "not a file that Oddkeeper exported"),
        (good.replace(b'"version"', b'"game": "odd", "version"'), "twice"),
        (good + b" " * 2**20, "1 MiB"),
    ]:
        assert cause in await club.ann.refused("char import", file=upload(content))


async def test_an_imported_hireling_does_not_become_active(club):
    await club.ann.enters("Porter")
    await club.ann("char edit", field="hireling", value="yes")
    porter = upload(await exported(club.ann))
    ann = await abroad(club, club.ann)
    await ann.enters()
    await ann("char import", file=porter)
    assert "Brenna" in await ann("sheet")
