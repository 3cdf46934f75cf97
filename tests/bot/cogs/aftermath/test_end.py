import pytest

from tests.support.fights import begin, hit

FIGHTER = {"scores": "12 10 10 10 10 10", "class_": "Fighter"}
SCORES = {"odd": {}, "oed": FIGHTER, "project-odd": {"scores": "12 10 10 10"}}


async def fighter(club, game="oed", weapon="Sword"):
    await club.plays(game)
    await club.ann("newchar", name="Brenna", quick=True, **SCORES[game])
    club.query("DELETE FROM items")
    await club.ann("item add", name=weapon)


async def archer(club, game="oed", arrows=5):
    await fighter(club, game, "Short Bow")
    await club.ann("item add", name="Arrow", quantity=arrows)


def held(club, name="Arrow"):
    query = "SELECT coalesce(sum(quantity), 0) FROM items WHERE json_extract(facts, '$.name') = ?"
    return club.query(query, name)[0][0]


async def won(club, foes="2 goblins", fallen=("Goblin 1", "Goblin 2"), hit_dice=(1, 1)):
    board = await begin(club, foes, hit_dice)
    for foe in fallen:
        await hit(club, club.ann, board, foe, damage=4)
    return board


async def undo_the_end(club):
    ((entry,),) = club.query("SELECT max(id) FROM journal WHERE summary LIKE 'The fight ends%'")
    return await club.referee("undo", entry=str(entry))


@pytest.mark.parametrize("game", SCORES)
async def test_a_shot_spends_an_arrow_and_with_none_is_flagged(club, game):
    await archer(club, game, arrows=1)
    assert "Arrow: 0 left" in await club.ann("attack")
    dry = await club.ann("attack")
    assert "attacks with Short Bow" in dry
    assert "⚠️ Has no Arrow to shoot." in dry
    await club.referee("undo", entry=str(club.query("SELECT max(id) FROM journal")[0][0]))
    assert held(club) == 1


async def test_magic_ammunition_is_kept_until_equipped_and_is_a_named_term(club):
    await archer(club)
    await club.ann("item add", name="Arrow +1", quantity=2)
    await club.ann("item add", name="Bolt", quantity=2)
    assert "Arrow: 4 left" in await club.ann("attack")
    await club.ann("item equip", name="Arrow +1")
    club.dice.load(15, 3)
    shot = await club.ann("attack", vs="9")
    assert shot.text.count("1 arrow") == 2, shot
    assert [held(club, name) for name in ("Arrow", "Arrow +1", "Quarrel")] == [4, 1, 2]


async def test_half_of_what_was_shot_in_the_fight_comes_back_once(club):
    await archer(club, arrows=6)
    await club.ann("attack")
    board = await begin(club)
    for _ in range(3):
        await hit(club, club.ann, board, "Ogre")
    assert "Arrow: 2 left" in board
    for _ in range(3):
        await club.ann("attack", vs="12")
    ending = await club.referee.press(board, "End")
    await club.restart()
    assert "Only a referee" in await club.cy.press_refused(ending, "Gather ammunition")
    assert "Arrow 0 → 2" in (await club.ann.press(ending, "Gather ammunition")).then
    assert ending.buttons == ["Loot"]
    await undo_the_end(club)
    assert held(club) == 0


async def test_six_goblins_and_an_ogre_give_a_thousand_xp_once(club):
    await fighter(club)
    board = await won(club, "6 goblins, ogre", [*(f"Goblin {n}" for n in range(1, 7)), "Ogre"], (1,) * 10)
    if "Ogre" in board.options:
        await hit(club, club.ann, board, "Ogre")
    assert "Only a referee" in await club.ann.press_refused(board, "End")
    ending = await club.referee.press(board, "End")
    assert "The fight ends after 1 round\n💀 Goblin × 6 · down\n💀 Ogre · down" in ending
    assert ending.buttons == ["Award 1,000 XP", "Loot"]
    assert "The fight is over." in board
    assert not board.components
    assert "Only a referee" in await club.ann.press_refused(ending, "Award 1,000 XP")
    assert "The party shares 1,000 XP" in (await club.referee.press(ending, "Award 1,000 XP")).then
    assert ending.buttons == ["Loot"]
    assert "Rope" in await club.referee.fill(ending, "Loot", "rope")


async def test_an_undone_end_takes_its_xp_back_and_its_buttons_refuse(club):
    await fighter(club)
    board = await won(club, fallen=["Goblin 1"])
    first = await club.referee.press(board, "End")
    assert "Goblin · left standing" in first
    await club.referee.press(first, "Award 100 XP")
    assert "XP 100 → 0" in await undo_the_end(club)
    await hit(club, club.ann, board, "Goblin 2")
    second = await club.referee.press(board, "End")
    await undo_the_end(club)
    third = await club.referee.press(board, "End")
    assert "taken back" in await club.referee.press_refused(second, "Award 200 XP")
    assert "XP 0 → 200" in (await club.referee.press(third, "Award 200 XP")).then


async def test_those_who_surrender_leave_the_fight_and_give_xp(club):
    await fighter(club)
    board = await won(club, "3 goblins", ["Goblin 1"], (1, 1, 1))
    panel = await club.referee.press(board, "Referee")
    await club.referee.choose(panel, "Goblin 2")
    await club.referee.press(panel, "Surrender")
    assert list(board.options) == ["Goblin 3"]
    assert "has surrendered" in await club.ann.refused("attack", vs="goblin 2")
    club.dice.load(1, 1)
    await club.referee.press(board, "Morale")
    await club.referee.press(board, "They surrender")
    await club.referee("undo")
    assert list(board.options) == ["Goblin 3"]
    await club.referee.press(board, "They surrender")
    ending = await club.referee.press(board, "End")
    assert "Goblin × 2 · surrendered" in ending
    assert "Award 300 XP" in ending.buttons


async def test_the_fled_give_no_xp(club):
    await fighter(club)
    board = await won(club, fallen=["Goblin 1"])
    club.query("UPDATE foes SET state = json_set(state, '$.fled', json('true')) WHERE id = 2")
    ending = await club.referee.press(board, "End")
    assert "Goblin · fled\nOnly the defeated give XP." in ending
    assert "Award 100 XP" in ending.buttons


@pytest.mark.parametrize("game", ["odd", "project-odd"])
async def test_only_a_game_with_xp_to_judge_tells_the_referee_the_hit_dice(club, game):
    await fighter(club, game)
    ending = await club.referee.press(await won(club), "End")
    assert ending.buttons == ["Loot"]
    assert "Hit dice" not in club.seen_by(club.ann)
    assert ("Hit dice of the defeated: 2" in ending.then) if game == "odd" else not ending.then


async def test_the_clock_moves_by_the_rounds_and_effects_follow(club):
    await fighter(club)
    board = await begin(club)
    for effect in ("blessed, this fight", "slowed, 7 rounds", "cursed, 8 rounds"):
        await club.ann("effect", name=effect)
    for _ in range(6):
        board = (await club.referee.press(board, "Next round")).then
    await hit(club, club.ann, board, "Ogre")
    ending = await club.referee.press(board, "End")
    assert "after 7 rounds" in ending
    assert "0:02" in ending
    assert "blessed ends" in ending
    assert "slowed ends" in ending
    assert "cursed" not in ending


async def test_berserking_ends_with_the_fight_and_its_save_follows(club):
    await fighter(club)
    await club.ann("char edit", field="level", value="4")
    await club.ann("char edit", field="feats", value="Berserking")
    await club.ann.press(await club.ann("sheet", private=True), "Go berserk")
    board = await begin(club)
    club.dice.load(1)
    ending = await club.referee.press(board, "End")
    assert "berserk ends.\nBreath save:" in ending
    assert "No more berserking" in ending


@pytest.mark.parametrize(("sleepers", "award"), [("goblins", "Award 200 XP"), ("goblin 1", None)])
async def test_the_helpless_are_defeated_once_none_fights_on(club, sleepers, award):
    await fighter(club)
    board = await begin(club, "2 goblins", (1, 1))
    await club.referee("effect", name="asleep", character=sleepers)
    ending = await club.referee.press(board, "End")
    assert next((button for button in ending.buttons if "XP" in button), None) == award
    assert ("· helpless" in ending) == bool(award)


async def test_a_finished_board_keeps_the_party_as_the_fight_left_it(club):
    await fighter(club)
    board = await won(club)
    ended = await club.referee.press(board, "End")
    before = board.text
    await club.bob("newchar", name="Osric", quick=True)
    await club.referee.press(await club.referee.press(ended, "Award 200 XP"), "The party now")
    assert "The fight is over" in before
    assert board.text == before


@pytest.mark.parametrize(("answer", "brennas", "osric_shares"), [("then", 200, False), ("now", 100, True)])
async def test_a_changed_party_asks_who_shares_the_xp(club, answer, brennas, osric_shares):
    await fighter(club)
    ended = await club.referee.press(await won(club), "End")
    await club.bob("newchar", name="Osric", quick=True, **FIGHTER)
    asked = await club.referee.press(ended, "Award 200 XP")
    assert "Then: Brenna\nNow: Brenna and Osric" in asked
    awarded = (await club.referee.press(asked, f"The party {answer}")).then
    assert f"Brenna: XP 0 → {brennas}" in awarded
    assert ("Osric" in awarded) == osric_shares
    assert not awarded.private
    assert "awarded already" in await club.referee.press_refused(ended, "Award 200 XP")


async def test_the_dead_stay_on_the_board_of_their_last_fight(club):
    await fighter(club)
    await club.bob("newchar", name="Osric", quick=True)
    await club.bob("char edit", field="status", value="dead")
    board = await won(club, fallen=["Goblin 1"])
    await club.ann("char edit", field="status", value="dead")
    assert "💀 Brenna · dead" in board
    assert "Osric" not in board


async def test_a_fight_breaks_camp(club):
    await fighter(club)
    await club.bob("newchar", name="Osric", quick=True)
    await club.bob.camps()
    await club.referee.press(await won(club), "End")
    assert "→ day 2, 6:00" in await club.ann.camps()


@pytest.mark.parametrize("game", SCORES)
@pytest.mark.parametrize("flask", ["holy water", "oil"])
async def test_a_flask_is_thrown_and_spent(club, game, flask):
    await fighter(club, game, f"2 {flask}")
    await club.ann("item edit", name=flask, field="damage", value="d8", quantity=2)
    said = await club.ann("attack", weapon=flask)
    assert ": 1 left" in said
    assert "STR" not in said


async def test_a_fights_xp_asks_first_if_some_has_been_typed_since(club):
    await fighter(club)
    ended = await club.referee.press(await won(club), "End")
    await club.referee("party xp", amount="200")
    asked = await club.referee.press(ended, "Award 200 XP")
    assert "Was that this XP?" in asked
    assert "200 → 400" in (await club.referee.press(asked, "Award it too")).then


async def test_treasures_xp_asks_first_if_some_has_been_typed_since(club):
    await fighter(club)
    split = await club.referee("party split", amount="200 sp", from_="found")
    await club.referee("party xp", amount="200")
    asked = await club.referee.press(split, "Award 200 XP")
    assert "Was that this XP?" in asked
    assert "200 → 400" in await club.referee.press(asked, "Award it too")


async def test_a_players_choice_of_class_is_no_award(club):
    await club.plays("oed")
    await club.ann("newchar", name="Lio", race="Elf", quick=True)
    award = await club.referee("party xp", amount="100")
    split = await club.referee("party split", amount="200 sp", from_="found")
    await club.ann.press(award, award.buttons[0])
    assert "Was that this XP?" not in await club.referee.press(split, "Award 200 XP")


async def test_other_hit_dice_bring_other_xp(club):
    await fighter(club)
    board = (await club.referee("fight", foes="orc chief hd 4")).then
    await club.referee("damage", amount="99", character="all foes")
    assert "Award 400 XP" in (await club.referee.press(board, "End")).buttons
