import pytest

from tests.support.fights import begin, hit, wounds

GAMES = ("odd", "oed", "project-odd")


async def fight_in(club, game, foes="2 goblins, ogre"):
    await club.plays(game)
    await club.ann("newchar", name="Pip", quick=True)
    await club.ann("char edit", field="max hp", value="50")
    return await begin(club, foes) if foes else None


async def fell(club, panel, *foes):
    for foe in foes:
        await club.referee.choose(panel, foe)
        await club.referee.fill(panel, "HP…", "0")


@pytest.mark.parametrize(("game", "armor"), list(zip(GAMES, ("AC 14", "AC 5", "Defence 14"), strict=True)))
async def test_only_a_referee_sees_and_changes_the_figures(club, game, armor):
    board, referee = await fight_in(club, game), club.referee
    assert "Only a referee" in await club.ann.press_refused(board, "Referee")
    panel = await referee.press(board, "Referee")
    assert panel.private
    assert f"Ogre · HP 17/17\nHD 4+1 · {armor}" in panel
    await referee.choose(panel, "Ogre")
    await referee.press(panel, "-5")
    assert "Ogre · hurt" in board
    await referee.fill(panel, "HP…", " +99 hp")
    assert "HP 12 → 17" in panel
    await referee.fill(panel, "HP…", "4321")
    assert "HP 4321/4321" in panel
    await referee("undo")
    await referee.fill(panel, "HP…", "lots")
    assert wounds(club) == [0, 0, 0]
    await club.ann("log")
    assert not any(figure in club.seen_by(club.ann) for figure in ("4321", "/17", "→ 17", "4+1"))


async def test_foes_attack_whom_the_referee_picks(club):
    board = await fight_in(club, "odd")
    await club.bob.enters()
    panel = await club.referee.press(board, "Referee")
    await club.referee.choose(panel, "Every Goblin")
    await club.referee.choose(panel, "Brenna")
    club.dice.load(1, 1, 1)
    await club.referee.press(board, "Foes attack")
    assert all(blow in board for blow in ("Goblin 1 → Brenna", "Goblin 2 → Brenna", "Ogre → Pip"))


async def test_fleeing_is_undone_and_outlives_a_restart(club):
    board = await fight_in(club, "odd")
    panel = await club.referee.press(board, "Referee")
    await club.referee.choose(panel, "Every Goblin")
    await club.restart()
    await club.referee.press(panel, "Flee")
    assert list(board.options) == ["Ogre"]
    await club.referee("undo")
    assert len(board.options) == 3
    await club.referee("undo")
    assert "taken that fight back" in await club.referee.press_refused(panel, "Refresh")


async def test_the_panel_reaches_the_last_of_a_hundred(club):
    panel = await club.referee.press(await fight_in(club, "odd", "100 goblins"), "Referee")
    while "Goblin 100" not in panel.options:
        await club.referee.choose(panel, "More foes…")
    await fell(club, panel, "Goblin 100")
    assert "Goblin 100 · HP 0/" in panel
    club.check_limits()


@pytest.mark.parametrize("game", GAMES)
async def test_morale_is_offered_once_for_each_cause(club, game):
    board, referee = await fight_in(club, game, "6 goblins, ogre"), club.referee
    panel = await referee.press(board, "Referee")
    await fell(club, panel, "Goblin 1", "Goblin 2")
    assert "Morale" not in board.buttons
    await fell(club, panel, "Goblin 3")
    assert "a third are lost" in board
    club.dice.load(5, 5)
    await referee.press(board, "Morale")
    assert "Morale: Fights on" in board
    assert not {"Morale", "They flee"} & set(board.buttons)
    await fell(club, panel, "Ogre")
    assert "Morale" not in board.buttons
    await referee.press(panel, "Leader")
    assert "Morale is due: their leader has fallen." in board
    club.dice.load(5, 5)
    await referee("ref morale")
    await fell(club, panel, "Goblin 4", "Goblin 5")
    assert "Morale is due: one is left alone." in board
    club.dice.load(2, 2)
    await referee.press(board, "Morale")
    await referee.press(board, "They flee")
    assert "Goblin 6 · fled" in board


async def test_the_fearless_neither_check_nor_flee(club):
    board = await fight_in(club, "oed", "2 goblins, skeleton")
    await fell(club, await club.referee.press(board, "Referee"), "Goblin 1")
    club.dice.load(2, 2)
    await club.referee.press(board, "Morale")
    await club.referee.press(board, "They flee")
    assert list(board.options) == ["Skeleton"]
    assert "Morale" not in board.buttons


@pytest.mark.parametrize("game", ["odd", "oed"])
async def test_surprise_and_initiative_carry_into_the_fight(club, game):
    await fight_in(club, game, foes=None)
    club.dice.load(6, 1, 1, 6)
    await club.referee.press(await club.referee("ref surprise"), "Initiative")
    await club.restart()
    await begin(club)
    await club.referee("undo")
    board = await begin(club)
    assert "Surprise round\nThe party acts." in board
    assert "Round 1\nThe foes act." in (await club.referee.press(board, "Next round")).then


async def test_a_throw_lapses_as_the_clock_moves_and_the_board_throws_its_own(club):
    await fight_in(club, "odd", foes=None)
    club.dice.load(6, 1)
    await club.referee("ref surprise")
    await club.referee("ref time")
    board = await begin(club)
    assert "Round 1" in board
    club.dice.load(1, 6)
    await club.referee.press(board, "Surprise")
    assert "Surprise round\nThe foes act." in board
    await club.referee("undo")
    club.dice.load(1, 6)
    await club.referee.press(board, "Initiative")
    assert "Round 1\nThe foes act." in board
    await hit(club, club.ann, board, "Ogre")
    assert "under way" in await club.referee("ref surprise")


async def test_a_lost_ambush_lets_the_foes_act_first(club):
    await fight_in(club, "project-odd", foes=None)
    club.dice.load(1)
    ambush = await club.referee("ref surprise", vs="15")
    assert "The foes act first" in await club.referee.press(ambush, "Initiative")
    assert "Round 1\nThe foes act." in await begin(club)


async def test_an_ambush_on_the_board_keeps_the_foes_dex_secret(club):
    board = await fight_in(club, "project-odd", "ogre")
    club.dice.load(1)
    await club.referee.press(board, "Surprise")
    assert "The foes act." in board
    assert board.text.endswith("Pip, INT save: d20 (1)")


async def test_a_late_surprise_goes_back_only_until_its_round_is_played(club):
    board = await fight_in(club, "odd")
    await club.referee.press(board, "Initiative")
    club.dice.load(6, 1)
    await club.referee("ref surprise")
    ((surprise,),) = club.query("SELECT max(id) FROM journal")
    await club.referee.press(board, "Next round")
    await club.referee("undo")
    await hit(club, club.ann, (await club.referee("fight")), "Ogre")
    assert "out of step" in await club.referee.refused("undo", entry=str(surprise))


async def test_a_sleeping_foe_is_flagged_in_a_save_and_stays_when_all_flee(club):
    board, referee = await fight_in(club, "odd"), club.referee
    await referee("effect", name="asleep", character="Goblin 1")
    assert "Goblin 1 can't act" in await referee("call", ability="DEX", who="goblins")
    await referee.press(await referee.press(board, "Referee"), "All flee")
    assert "Goblin 2 · fled" in board
    assert "Goblin 1 · unhurt" in board


async def test_a_typed_end_points_to_the_button(club):
    await fight_in(club, "odd")
    assert "Next round and End" in await club.referee.refused("fight", foes="end")


async def test_new_foes_do_not_join_yesterdays_fight(club):
    board, referee = await fight_in(club, "odd"), club.referee
    await referee.press(await referee.press(board, "Referee"), "All flee")
    assert "Press End on its board" in await referee("rest", character="party")
    asked = await referee.refused("fight", foes="wolf")
    await referee.press((await referee.press(asked, "Show its board")).then, "End")
    assert "Goblin" not in (await referee("fight", foes="wolf")).then


async def test_attacks_may_be_joined_with_a_plus(club):
    told = await club.referee("fight", foes="hag (HD 3, def 14, 2 claws 1d4 + bite 1d6)")
    assert all(figure in told for figure in ("AC 14", "claws × 2: 1d4", "bite: 1d6"))


async def test_the_end_of_a_fight_takes_only_the_rounds_fought_from_an_effect(club):
    board = await fight_in(club, "odd")
    await club.ann("effect", name="shield +2 ac, 4 rounds")
    await club.referee.press(board, "End")
    assert "3 rounds" in await club.ann("sheet")


@pytest.mark.parametrize("typed", ["leader", "the bandit leader"])
async def test_a_leader_is_named_as_one(club, typed):
    await fight_in(club, "oed", "2 bandits, bandit leader (HD 2, AC 5, hp 9)")
    assert "Bandit 3" in await club.referee("damage", amount="2", character=typed)


async def test_a_fallen_characters_player_is_asked_who_attacks(club):
    await fight_in(club, "odd", "ogre")
    await club.referee("ref npc", name="Hob", employer="Pip")
    await club.ann("char edit", field="hp", value="0")
    assert (await club.ann.refused("attack")).buttons == ["Hob", "Pip"]
