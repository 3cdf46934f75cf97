"""Starting a fight, and reading what only its referee knows."""

import json


async def begin(club, foes="2 goblins, ogre", hit_dice=(4, 4, 4, 4, 4, 4)):
    """The board. By default each goblin has 3 HP, and the ogre 17."""
    club.dice.load(*hit_dice)
    said = await club.referee("fight", foes=foes)
    assert said.private
    assert not said.then.private
    return said.then


async def hit(club, person, board, foe, damage=2):
    club.dice.load(19, damage)
    return await person.choose(board, foe)


def wounds(club):
    """Each foe's, in the order that they came."""
    return [json.loads(state)["wounds"] for (state,) in club.query("SELECT state FROM foes ORDER BY id")]
