import pytest

from rules.games.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
async def test_a_delve(club, dice, game):
    referee, ann, bob = club.referee, club.ann, club.bob
    await club.plays(game)
    for player, name in ((ann, "Brenna"), (bob, "Osric"), (club.cy, "Absent")):
        await player("newchar", name=name, quick=True)
    await referee("ref npc", name="Hob", employer="Osric")
    assert "The party is Brenna, Osric and Hob" in await referee("party muster", who="Brenna, Osric, Hob")
    await referee("table save", name="wandering", entries="2d4 goblins; d6 rats")

    await ann("item add", name="Torch")
    await ann("item use", name="Torch")
    dice.load(2, 3, 4, 1, 1, 2, 2)
    hour = await referee("ref time", minutes=60)
    assert "Torch goes out" in hour
    assert "4 goblins" in hour.then
    await ann.press(hour, "Brenna: Light Torch")

    dice.load(1, 6)
    ambush = await referee.press(hour.then, "Surprise")
    assert "The party is surprised" in ambush or "The party is ambushed" in ambush
    dice.load()
    assert "Round 1" in await referee.press(ambush, "Initiative")
    dice.load(19, 1)
    assert "Osric is hit for 1" in await referee("ref attack", target="Osric", bonus=5)
    dice.load(19)
    assert "Damage" in await ann("attack", vs="9")

    trap = await referee("call", ability="DEX", reason="A pit", damage="99")
    dice.load(1, 20, 20, 1)
    await ann.press(trap, "Roll")
    await bob.press(trap, "Roll")
    (fate,) = set(trap.buttons) - {"Again"}
    death = await ann.press(trap, fate)
    dice.load()
    assert "Brenna is dead" in death
    assert "Brenna ·" not in await referee("party show")
    await bob.press_refused(death, "Goods to the stash")
    await ann.press(death, "Goods to the stash")
    await ann.press_refused(death, "Goods to the stash")
    assert "Stash:\n• Torch" in await bob("party inventory", find="torch")
    assert "dead" in await ann("char list")

    assert "The odd 1" in await referee("party split", amount="100")
    if game == "project-odd":
        assert "no rule to award XP" in await referee.refused("party xp", amount="300")
    else:
        assert "Osric: XP 0 → 200" in await referee("party xp", amount="300")
    dialogue = await ann.press(death, "Next character")
    assert "joins the party" in (await ann.press(dialogue, "Finish for me")).then
