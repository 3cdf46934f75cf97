"""Players never receive a foe's figures, or a sum that gives one away."""

import json
import re

import pytest

from rules.games.registry import GAMES
from tests.support.fights import hit
from tests.support.files import exported, upload

# No other number in this fight has two digits and starts with 6, 7 or 8.
BRUTE = {
    "name": "Brute",
    "hit_dice": "61",
    "hp": 83,
    "armor_class": 15,
    "attack_bonus": 67,
    "attacks": [{"name": "Zqxclaw", "damage": "1d73"}],
    "move": "Zqxmove",
    "reminder": "Zqxreminder",
}


async def seen_in_a_fight(club, game, brute):
    """All that Ann receives, when every die falls the same."""
    await club.plays(game)
    await club.ann("newchar", name="Brenna", quick=True)
    await club.ann("char edit", field="max hp", value="30")
    data = json.loads(await exported(club.referee, "campaign export")) | {"monsters": [brute]}
    await club.referee.press(await club.referee("campaign import", file=upload(data)), "Replace")
    start = len(club.channel.history(viewer=club.ann.actor))
    reading = await club.referee("fight", foes="brute")
    board, seen = reading.then, []
    await hit(club, club.ann, board, "Brute")
    turn = await club.ann.press(board, "Weapon or spell")
    club.dice.load(19, 2)
    await club.ann.choose(turn, "Unarmed")
    club.dice.load(12, 3)
    await club.referee.press(board, "Foes attack")
    seen += [board.text, turn.text, *board.options, *turn.options]
    for (number,) in club.query("SELECT id FROM journal WHERE summary LIKE '% hits %' ORDER BY id DESC"):
        await club.referee("undo", entry=str(number))
    await club.env.bot.database.roll_buffer.flush()
    seen += [message.content for message in club.channel.history(viewer=club.ann.actor)[start:]]
    seen += [re.sub(r"<t:\d+:f>", "", (await club.ann("log")).text), str(club.query("SELECT text, throws FROM rolls"))]
    return reading, "\n".join(seen)


@pytest.mark.parametrize("game", GAMES)
async def test_no_marker_and_no_figure_reaches_a_player(club, game):
    reading, seen = await seen_in_a_fight(club, game, BRUTE)
    assert all(secret in reading for secret in ("Zqxclaw", "Zqxmove", "Zqxreminder", "HP 83", "HD 61", "+67", "1d73"))
    assert "Brute hits Brenna for 3" in seen
    assert "Brenna hits Brute" in seen
    assert "zqx" not in (seen + club.seen_by(club.ann)).lower()
    assert not re.findall(r"(?<!\d)[678]\d(?!\d)", seen)
    assert not re.findall(r"\bvs\b|\bAC\b|Defence|against armor", seen)


async def test_a_weapon_s_bonus_against_armor_does_not_tell_of_it(club):
    await club.plays("oed")
    await club.ann.enters("Brenna", 8, scores="10 10 10 10 10 10", class_="Fighter")
    await club.ann("item add", name="Mace")
    board = (await club.referee("fight", foes="gargoyle, giant centipede")).then
    for foe in board.options:
        club.dice.load(2)
        await club.ann.choose(board, foe)
    armored, bare = (line for line in board.text.splitlines() if "d20" in line)
    assert armored == bare
