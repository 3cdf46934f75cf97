"""The typed commands, in a channel with a fight."""

import pytest

from tests.support.fights import begin, wounds

PLAIN = "10 10 10 10 10 10"


async def oed(club, class_="Fighter", race="Human", **fields):
    await club.plays("oed")
    await club.ann("newchar", name="Brenna", quick=True, scores=PLAIN, class_=class_, race=race)
    for field, value in fields.items():
        await club.ann("char edit", field=field, value=value)


@pytest.fixture
async def board(club):
    await club.ann.enters()
    return await begin(club)


async def test_an_attack_lands_and_is_undone(club, board):
    club.dice.load(19, 1)
    said = await club.ann("attack", vs="the OGRE", weapon="fists")
    assert "Brenna hits Ogre for 3" in said
    assert "vs" not in said
    assert "Ogre · hurt" in board
    assert "✅ Brenna" in board
    club.dice.load(19, 1)
    assert "Has acted already" in await club.ann("attack", vs="goblin 2", weapon="fists")
    assert "down already" in await club.ann.refused("attack", vs="goblin 2")
    await club.referee("undo", entry=str(club.query("SELECT max(id) FROM journal")[0][0]))
    assert wounds(club) == [0, 0, 3]


async def test_an_unclear_target_is_asked_about(club, board):
    assert "Goblin 2" in (await club.ann.refused("attack", vs="gobiln 2")).buttons
    asked = await club.ann.refused("attack", weapon="fists")
    club.dice.load(19, 1)
    assert "hits Ogre" in (await club.ann.press(asked, "Ogre")).then
    asked = await club.ann.refused("damage", amount="1", character="goblin")
    await club.ann.press(asked, "All 2")
    assert wounds(club) == [1, 1, 3]


async def test_a_foe_and_a_character_of_one_name(club, board):
    await club.bob.enters("Ogre")
    asked = await club.referee.refused("damage", amount="2", character="ogre")
    assert "HP 10/10 → 8/10" in (await club.referee.press(asked, "Ogre, the character")).then
    asked = await club.referee.refused("damage", amount="2", character="Brenna, ogre")
    await club.referee.press(asked, "Ogre, the foe")
    assert wounds(club) == [0, 0, 2]


async def test_anyone_damages_a_foe_and_a_referee_heals_it(club, board):
    assert "Ogre is down" in await club.ann("damage", amount="30", character="ogre")
    assert "Only a referee" in await club.ann.refused("heal", amount="2", character="ogre")
    await club.referee("heal", amount="2", character="ogre")
    assert wounds(club) == [0, 0, 15]
    assert "Ogre heals in full" in await club.referee("heal", amount="full", character="ogre")
    assert wounds(club) == [0, 0, 0]


async def test_foes_save_at_once_beside_characters(club, board):
    club.dice.load(2, 2, 20, 1)
    said = await club.referee("call", ability="DEX", who="goblins", damage="2d6", half=True)
    assert "✅ Goblin 1: d20 (20), takes 2\n❌ Goblin 2: d20 (1), takes 4, down" in said
    club.dice.load(1)
    call = await club.referee("call", ability="DEX", who="Brenna, ogre", damage="5")
    assert "❌ Ogre" in call
    assert "⏳ Brenna" in call
    await club.referee("undo")
    assert wounds(club) == [2, 4, 0]
    await club.referee.refused("call", ability="DEX", who="ogre", hidden=True)


async def test_autocomplete_offers_foes(club, board):
    assert await club.ann.autocomplete("attack", "vs") == ["Goblin 1", "Goblin 2", "Ogre"]
    assert await club.ann.autocomplete("attack", "vs", "1") == []
    assert (await club.ann.autocomplete("save", "vs", "ogre s"))[0] == "Ogre STR"
    assert (await club.ann.autocomplete("damage", "character", "Brenna, og"))[0] == "Brenna, Ogre"
    assert "Ogre" not in await club.ann.autocomplete("heal", "character")


async def test_outside_a_fight_a_name_before_a_number_is_a_label(club):
    await club.ann.enters()
    assert "vs 14" in await club.ann("attack", vs="ogre 14", weapon="fists")
    assert "vs 14" in await club.ann("save", ability="STR", vs="ogre 14")
    await club.ann.refused("save", ability="STR", vs="Brenna STR +2")


async def test_a_monster_attacks_several(club):
    await club.ann.enters()
    await club.bob.enters("Osric")
    club.dice.load(20, 2, 1, 20, 3)
    said = await club.referee("ref attack", target="Brenna, Osric, brenna")
    assert "Brenna is hit for 2; Osric is missed; Brenna is hit for 3" in said
    assert "HP 10/10 → 5/10" in said
    assert said.buttons[:2] == ["Again: Brenna", "Again: Osric"]


@pytest.mark.parametrize(("face", "verdict"), [(16, "Failure"), (17, "Success")])
async def test_kinkru_needs_a_17_against_the_ogre(club, face, verdict):
    await club.plays("project-odd")
    await club.ann("newchar", name="Kinkru", quick=True, scores="12 10 10 10")
    await club.ann("char edit", field="STR", value="7")
    await begin(club)
    club.dice.load(face)
    said = await club.ann.press(await club.ann("save", vs="ogre's STR"), "STR")
    assert f"d20 ({face}) - 3 STR = {face - 3} vs Ogre's STR" in said
    assert verdict in said


@pytest.mark.parametrize(("face", "mark"), [(14, "❌"), (15, "✅")])
async def test_the_ogre_needs_a_15_against_breath(club, face, mark):
    await oed(club)
    await begin(club)
    club.dice.load(face)
    assert f"{mark} Ogre" in await club.referee("call", ability="Breath", who="ogre")


@pytest.mark.parametrize(
    ("game", "race", "armor", "needed"), [("oed", "Human", 5, 11), ("oed", "Dwarf", 5, 15), ("odd", "", 16, 12)]
)
async def test_what_the_ogre_needs_to_hit(club, game, race, armor, needed):
    if game == "oed":
        await oed(club, race=race)
    else:
        await club.ann.enters()
    await club.ann("item add", name="Chain")
    await club.ann("item equip", name="Chain")
    if game == "odd":
        await club.ann("item add", name="Shield")
        await club.ann("item equip", name="Shield")
    assert f"AC {armor}" in await club.ann("sheet")
    board = await begin(club, "ogre")
    club.dice.load(needed - 1)
    await club.referee.press(board, "Foes attack")
    assert "miss" in board
    board = (await club.referee.press(board, "Next round")).then
    club.dice.load(needed, 1)
    await club.referee.press(board, "Foes attack")
    assert "hit for" in board


async def test_a_sweep_goes_on_to_small_foes_only(club):
    await oed(club, level="3")
    board = await begin(club)
    await club.ann("item add", name="Sword")
    club.dice.load(19, 4, 19, 4)
    said = await club.ann("attack", vs="goblin 2", weapon="Sword")
    assert "Brenna fells Goblin 2 for 4 and fells Goblin 1 for 4" in said
    assert "Brenna → Goblin 1" in board
    club.dice.load(19, 4)
    assert "too strong to sweep" in await club.ann("attack", vs="ogre", weapon="Sword (sweep)")
    assert wounds(club) == [4, 4, 4]


async def test_the_undead_take_no_backstab_and_no_double_damage(club):
    await oed(club, "Thief")
    await club.ann("item add", name="Dagger")
    await begin(club, "ogre, zombie")
    club.dice.load(19, 2)
    await club.ann("attack", vs="ogre", weapon="Dagger (backstab)")
    club.dice.load(20, 2)
    assert "no backstab" in await club.ann("attack", vs="zombie", weapon="Dagger (backstab)")
    assert wounds(club) == [4, 2]


@pytest.mark.parametrize(
    ("feat", "gear", "blows"),
    [
        ("Rapid Shot", ["Sling"], [2, 2]),
        ("Rapid Strike", ["Sword"], [2, 1]),
        ("Two-Weapon Fighting", ["Sword", "Dagger"], [2, 2]),
    ],
)
async def test_extra_attacks_come_unasked(club, feat, gear, blows):
    await oed(club, level="4", feats=feat)
    for name in gear:
        await club.ann("item add", name=name)
        await club.ann("item equip", name=name)
    board = await begin(club, "ogre")
    for number in blows:
        club.dice.load(*[1] * number)
        said = await club.ann("attack", vs="ogre", weapon=gear[0])
        assert said.text.count("d20 (1)") == number
        board = (await club.referee.press(board, "Next round")).then


async def test_a_second_shot_goes_on_and_is_not_wasted(club):
    await oed(club, level="4", feats="Rapid Shot")
    await club.ann("item add", name="Long Bow")
    await club.ann("item add", name="Arrow", quantity=100)
    await begin(club, "3 goblins")
    club.dice.load(19, 6, 19, 6, 19, 6)
    await club.ann("attack", vs="goblins", weapon="Long Bow")
    assert wounds(club) == [6, 6, 0]
    said = await club.ann("attack", weapon="Long Bow")
    assert said.text.count("d20") == 1
    assert "7 left" in said


async def test_turned_undead_flee(club):
    await club.ann.enters()
    board = await begin(club, "5 skeletons, goblin")
    club.dice.load(19, 1)
    assert "Brenna turns Skeleton × 4" in await club.ann("check", what="turn undead")
    assert "✅ Brenna" in board
    mine = await club.ann.press(board, board.buttons[0])
    club.dice.load(19, 12)
    assert "turns Skeleton 5" in await club.ann.press(mine, "Turn undead")
    assert list(board.options) == ["Goblin"]


async def test_foes_by_a_range_of_numbers_or_a_slip(club, board):
    await club.referee("damage", amount="1", character="goblins 1-2")
    assert wounds(club) == [1, 1, 0]
    assert "Goblin 1 and Goblin 2: slowed" in await club.referee("effect", name="slowed", character="goblin 1 and 2")
    await club.referee.press(await club.referee.refused("damage", amount="1", character="oger"), "Ogre")
    assert wounds(club) == [1, 1, 1]


async def test_a_thing_is_used_on_a_foe(club, board):
    await club.ann("item add", name="wand (2 charges), potion of healing")
    assert "on Goblin 2" in await club.ann("item use", name="wand", on="goblin 2")
    assert "✅ Brenna" in board
    assert "wand (1 charge)" in await club.ann("inventory")
    await club.ann.refused("item use", name="potion", on="ogre")


async def test_the_helpless_are_flagged(club, board):
    await club.ann("effect", name="paralysed")
    assert "Brenna is helpless: paralysed" in await club.ann("attack", vs="ogre", weapon="fists")
    assert "Brenna is helpless: paralysed" in await club.ann("attack", vs="12", weapon="fists")


async def test_a_question_about_a_spells_level_takes_no_turn(club, board):
    await club.ann("spell learn", spell="Sleep")
    await club.ann("char edit", field="spells a day", value="1/1")
    asked = await club.ann.choose(await club.ann.press(board, "Weapon or spell"), "Sleep")
    assert "⏳ Brenna" in board
    cast = await club.ann.press(asked.then or asked, "Level 1")
    assert "casts Sleep" in (cast.then or cast)
    assert "acted already" not in (cast.then or cast)
    assert "✅ Brenna" in board


async def test_a_thing_with_no_damage_dice_is_offered_some(club, referee):
    await club.ann("item add", name="2 holy water")
    await referee("fight", foes="ghoul")
    await club.ann.press(await club.ann.refused("attack", weapon="holy water"), "Give it d8")
    club.dice.load(19, 7)
    assert "d8 (7)" in await club.ann("attack", weapon="holy water")


async def test_the_past_rolls_have_an_attacks_dice(club, referee):
    club.dice.load(14)
    await club.ann("attack", vs="12")
    assert "d20 (14)" in await club.ann("rolls")


@pytest.mark.parametrize("foes", ["ogre", None])
async def test_the_dead_leave_the_attack_to_their_hireling(club, referee, foes):
    await referee("ref npc", name="Hob", employer="Brenna")
    if foes:
        await referee("fight", foes=foes)
    await referee("char edit", field="status", value="dead", character="Brenna")
    asked = await club.ann.refused("attack")
    assert (asked.text, asked.buttons) == ("Brenna is dead. Who attacks?", ["Hob"])


async def test_the_board_says_why_sleepers_do_not_flee(club, referee):
    board = (await referee("fight", foes="2 goblins (asleep)")).then
    club.dice.load(2, 2)
    await referee("ref morale")
    assert "can't flee" in board
    assert "They flee" not in board.buttons


async def test_a_fallen_foe_among_those_named_may_be_left_out(club, referee):
    await referee("fight", foes="2 ghouls (hp 9), ogre")
    await referee("damage", amount="99", character="ogre")
    asked = await referee.refused("damage", amount="2", character="ghouls, ogre")
    assert "Ghoul 2" in (await referee.press(asked, "Just ghouls")).then


async def test_undo_offers_all_the_foes_blows_before_the_last(club, referee):
    board = (await referee("fight", foes="2 goblins")).then
    await referee.press(board, "Foes attack")
    assert (await referee("undo")).buttons[0] == "Undo: The foes attack"
