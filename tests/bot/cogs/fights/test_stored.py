"""A fight in the journal, in a campaign's file, and when a player is forgotten."""

import json

import jsonschema
import pytest

from scripts.docs import DOCS
from tests.support.fights import begin, hit, wounds
from tests.support.files import changed, exported, on_disk, upload
from tests.support.scenes import abroad


@pytest.fixture
async def board(club, party):
    """Brenna has hit the ogre for 3, and Osric for 4."""
    for name in ("Brenna", "Osric"):
        await club.referee("item add", name="Dagger", to=name)
    board = await begin(club)
    await hit(club, club.ann, board, "Ogre", damage=1)
    await hit(club, club.bob, board, "Ogre", damage=2)
    assert wounds(club) == [0, 0, 3 + 4]
    return board


def entry(club, summary):
    return str(club.query("SELECT max(id) FROM journal WHERE state = 'done' AND summary LIKE ?", summary)[0][0])


async def test_any_blow_goes_back_by_itself(club, board):
    assert "only a referee" in await club.ann.refused("undo")
    undone = await club.referee("undo", entry=entry(club, "Brenna hits%"))
    assert wounds(club) == [0, 0, 4]
    assert "⏳ Brenna" in board
    assert "Brenna → Ogre" not in board
    assert "Osric → Ogre" in board
    await club.referee.press(undone, "Redo")
    assert wounds(club) == [0, 0, 7]
    assert board.text.index("Brenna → Ogre") < board.text.index("Osric → Ogre")


async def test_the_foes_attacks_go_back_singly_or_together(club, board):
    club.dice.load(1, 19, 2, 1, 19, 3, 19, 4)
    await club.referee.press(board, "Foes attack")
    assert "Osric · HP 7/10" in board
    await club.referee("undo", entry=entry(club, "Goblin 2 hits%"))
    assert "Osric · HP 10/10" in board
    assert "Brenna · HP 8/10" in board
    await club.referee("undo", entry=entry(club, "The foes attack"))
    assert board.text.count("HP 10/10") == 3
    assert "Ogre →" not in board


async def test_a_whole_fight_goes_back_in_order(club, board):
    referee = club.referee
    second = (await referee.press(board, "Next round")).then
    club.dice.load(1)
    await club.ann.choose(second, "Goblin 1")
    assert "out of step" in await referee.refused("undo", entry=entry(club, "Round 2%"))
    assert "depends on it" in await referee.refused("undo", entry=entry(club, "A fight begins%"))
    for summary in ("Brenna misses%", "Round 2%"):
        await referee("undo", entry=entry(club, summary))
    assert "Round 1" in second
    assert "Osric → Ogre" in second
    for summary in ("Osric hits%", "Brenna hits%", "A fight begins%"):
        undone = await referee("undo", entry=entry(club, summary))
    assert "took this fight back" in second
    assert not second.components
    await referee.press(undone, "Redo")
    assert "Ogre · unhurt" in second


async def test_it_goes_with_the_campaign_to_another_server(club, board):
    content = await exported(club.referee, "campaign export")
    jsonschema.validate(json.loads(content), json.loads((DOCS / "export.schema.json").read_text(encoding="utf-8")))
    referee = await abroad(club, club.referee)
    await referee.press(await referee("campaign import", file=upload(content)), "Replace")
    assert json.loads(await exported(referee, "campaign export"))["fights"] == json.loads(content)["fights"]
    fresh = await referee("fight")
    assert fresh.text.startswith(board.text)
    assert "Round 2" in (await referee.press(fresh, "Next round")).then
    assert "Round 1" in board


@pytest.mark.parametrize(("field", "value", "cause"), [("foe", 3, "doesn't list"), ("character", "Nemo", "Nemo")])
async def test_a_file_with_a_stray_blow_is_refused(club, board, field, value, cause):
    data = changed(json.loads(await exported(club.referee, "campaign export")), ("fights", 0, "blows", 0, field), value)
    assert cause in await club.referee.refused("campaign import", file=upload(data))


async def test_a_forgotten_player_s_blows_go_and_the_wounds_stay(club, board):
    await club.referee.press(board, "Foes attack")
    await club.ann.press(await club.ann("forget"), "Forget me")
    assert "Brenna" not in board
    assert "Osric → Ogre" in board
    assert b"brenna" not in on_disk(club).lower()
    assert wounds(club) == [0, 0, 7]


async def test_replacing_the_campaign_erases_its_fights_and_brings_the_file_s(club, board):
    content = await exported(club.referee, "campaign export")
    await hit(club, club.ann, board, "Ogre")
    await club.referee.press(await club.referee("campaign import", file=upload(content)), "Replace")
    assert wounds(club) == [0, 0, 7]
    assert "That fight is gone" in await club.referee.press_refused(board, "Next round")
    assert "Osric → Ogre" in await club.ann("fight")


async def test_foes_that_were_misread_go_back_with_one_press(club, board):
    reading = await club.referee("fight", foes="ogre")
    assert "Ogre 2" in reading.then
    await club.referee.press(reading, "Take them back")
    assert list(reading.then.options) == ["Goblin 1", "Goblin 2", "Ogre"]
    assert wounds(club) == [0, 0, 7]
