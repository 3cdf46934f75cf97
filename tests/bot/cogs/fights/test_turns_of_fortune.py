"""A fight that changes under the people who are pressing its buttons."""

from tests.support.fights import begin, wounds


def first_weapon(turn):
    return next(menu for menu in turn.components if "turn-attack" in menu["custom_id"])["options"][0]["label"]


async def test_an_attack_on_a_foe_that_has_just_fallen_goes_to_its_kin(club):
    await club.ann.enters()
    board = await begin(club)
    turn = await club.ann.press(board, "Weapon or spell")
    await club.referee("damage", character="goblin 1", amount="3")
    club.dice.load(19, 1)
    await club.ann.choose(turn, first_weapon(turn))
    assert "Goblin 1 is down already, so the attack goes to Goblin 2." in board
    assert [bool(taken) for taken in wounds(club)] == [True, True, False]


async def test_an_attack_never_goes_to_another_kind(club):
    await club.ann.enters()
    board = await begin(club, "goblin, ogre")
    turn = await club.ann.press(board, "Weapon or spell")
    await club.referee("damage", character="goblin", amount="3")
    said = await club.ann.choose(turn, first_weapon(turn))
    assert "Goblin is down already, so nothing is thrown." in said.then
    assert wounds(club) == [3, 0]


async def test_the_board_says_when_the_whole_party_is_down(club):
    await club.ann.enters()
    board = await begin(club)
    await club.ann("damage", amount="50")
    assert "The whole party is down." in board


async def test_a_typed_leaders_fall_calls_for_morale(club):
    board = await begin(club, "6 goblins, Chief (HD 2, AC 5, hp 9, leader)")
    await club.referee("damage", character="chief", amount="9")
    assert "Morale is due: their leader has fallen." in board


async def test_a_rest_among_standing_foes_is_flagged(club):
    await club.ann.enters()
    board = await begin(club)
    asked = await club.ann.refused("rest")
    assert "The fight here has not ended" in asked
    assert "The fight here has not ended" in (await club.ann.press(asked, "Make camp")).then
    await club.referee.press(board, "End")
    assert "not ended" not in await club.ann("rest", again=True)


async def test_a_foes_effect_counts_in_its_saves_and_attacks(club):
    await club.ann.enters()
    board = await begin(club, "ogre")
    club.dice.load(17)
    assert "✅ Ogre" in await club.referee("call", who="ogre", ability="DEX")
    await club.referee("effect", name="cursed, -20 saves, attacks", character="ogre")
    club.dice.load(17)
    assert "❌ Ogre" in await club.referee("call", who="ogre", ability="DEX")
    club.dice.load(19)
    await club.referee.press(board, "Foes attack")
    assert "d20 (19): miss" in board


async def test_a_fresh_band_has_its_own_morale(club, party):
    await begin(club, "3 goblins")
    await club.referee("damage", amount="9", character="goblins")
    board = await begin(club, "3 orcs")
    assert "Morale is due" not in board
    await club.referee("damage", amount="9", character="orc 1")
    assert "a third are lost" in board
