import pytest

from tests.support.fights import begin, hit, wounds

FIGHTERS = {
    "odd": {},
    "oed": {"scores": "12 10 10 10 10 10", "class_": "Fighter"},
    "project-odd": {"scores": "12 10 10 10"},
}


@pytest.mark.parametrize("game", FIGHTERS)
async def test_a_fight_is_played_through_the_board(club, game):
    await club.plays(game)
    await club.ann("newchar", name="Brenna", quick=True, **FIGHTERS[game])
    await club.ann("char edit", field="max hp", value="6")
    board = await begin(club)
    assert "Round 1\nThe party acts." in board
    assert list(board.options) == ["Goblin 1", "Goblin 2", "Ogre"]

    await hit(club, club.ann, board, "Ogre")
    assert "Ogre · hurt" in board
    assert "✅ Brenna" in board
    assert "The foes act." in board

    club.dice.load(1, 19, 2, 1)
    await club.referee.press(board, "Foes attack")
    assert "Goblin 2 → Brenna\n↳ d20 (19): hit for 2" in board
    assert "HP 4/6" in board
    assert "The round is done." in board

    fresh = (await club.referee.press(board, "Next round")).then
    assert not board.components
    assert "Goblin 2 → Brenna" in board
    assert "Round 2" in fresh
    assert "⏳ Brenna" in fresh
    club.dice.load(19, 3, 19, 3)
    await club.referee.press(fresh, "Foes attack")
    assert "HP 0/6 · down" in fresh
    assert ("Brenna: Mark dead" if game == "odd" else "Brenna: Save at 0 HP") in fresh.buttons
    assert wounds(club)[:2] == [0, 0]


async def armed(person, name="Brenna"):
    await person.enters(name)
    await person("item add", name="Dagger", to=name)


async def test_hirelings_go_next_and_a_second_attack_is_flagged(club):
    await armed(club.ann)
    await club.referee("ref npc", name="Hob", employer="Brenna")
    board = await begin(club)
    await hit(club, club.ann, board, "Ogre")
    assert "⏳ Hob" in board
    await hit(club, club.ann, board, "Ogre", damage=1)
    assert "Hob → Ogre" in board
    assert "⚠️" not in board
    await hit(club, club.ann, board, "Ogre")
    assert board.text.count("Brenna → Ogre") == 2
    assert "Has acted already this round" in board


async def test_who_may_press_what(club):
    await armed(club.ann)
    assert "no fight" in await club.ann.refused("fight")
    assert "Only a referee" in await club.ann.refused("fight", foes="ogre")
    board = await begin(club)
    before = club.dump()
    assert "Only a referee" in (await club.ann.press(board, "Foes attack")).then
    assert "Only a referee" in (await club.ann.press(board, "Next round")).then
    assert "no living character" in (await club.bob.choose(board, "Ogre")).then
    for_brenna = (await club.referee.choose(board, "Ogre")).then
    assert for_brenna.private
    assert "Brenna" in for_brenna
    assert club.dump() == before
    await club.referee.press(board, "Foes attack")
    assert "no attack left" in (await club.referee.press(board, "Foes attack")).then


async def test_another_weapon_is_asked_for_once_and_a_backstab_is_one_press_further(club):
    await club.plays("oed")
    await club.ann.enters("Pip", 4, scores="10 10 10 14 10 10", class_="Thief")
    await club.ann("item add", name="dagger, sword")
    board = await begin(club)
    turn = (await club.ann.choose(board, "Ogre")).then
    assert turn.private
    assert "Target: Ogre" in turn
    club.dice.load(19, 2)
    await club.ann.choose(turn, "Dagger")
    assert "Pip hits Ogre for 2" in turn
    await hit(club, club.ann, board, "Goblin 1", damage=1)
    assert "Pip → Goblin 1 with Dagger" in board

    turn = await club.ann.press(board, "Weapon or spell")
    await club.ann.choose(turn, "Goblin 2")
    club.dice.load(19, 2)
    await club.ann.choose(turn, "Sword (backstab)")
    assert "Pip → Goblin 2 with Sword (backstab)" in board
    assert "Goblin 2 · down" in board
    assert "Target: Goblin 1" in turn
    assert wounds(club) == [1, 4, 2]


async def test_a_spell_is_a_turn(club):
    await club.plays("oed")
    await club.ann.enters("Mage", 4, scores="10 18 10 10 10 10", class_="Wizard")
    await club.ann("spell memorize", spell="Sleep")
    board = await begin(club)
    turn = await club.ann.press(board, "Weapon or spell")
    told = (await club.ann.choose(turn, "Sleep")).then
    assert not told.private
    assert "Mage casts Sleep" in told
    assert "Mage casts Sleep" in board
    assert "✅ Mage" in board
    assert "Sleep" not in turn.options


async def test_foes_spread_their_attacks_over_those_who_stand(club, party):
    await club.referee("char edit", field="hp", value="0", character="Tam")
    board = await begin(club, "4 goblins")
    club.dice.load(*[1] * 6)
    await club.referee.press(board, "Foes attack")
    assert [board.text.count(f"→ {name}") for name in ("Brenna", "Osric", "Tam")] == [2, 2, 0]


async def test_the_board_follows_other_commands(club, referee):
    board = await begin(club)
    await club.ann("damage", amount="3")
    assert "Brenna · HP 7/10" in board
    await club.ann("char edit", field="name", value="*Bren*")
    assert r"\*Bren\*" in board.raw


async def test_more_foes_join_and_each_channel_has_its_own_fight(club, referee):
    old = await begin(club)
    board = await begin(club, "ogre, goblin", hit_dice=())
    assert list(board.options) == ["Goblin 1", "Goblin 2", "Goblin 3", "Ogre 1", "Ogre 2"]
    assert not old.components
    assert "at most 100" in await referee.refused("fight", foes="96 goblins")

    elsewhere = referee.at(club.guild.create_text_channel("side"))
    form = await elsewhere.actor.slash(elsewhere.channel, "fight")
    await elsewhere.actor.submit_modal(form, {"text": "orc\r\n2 wolves"})
    assert list((await elsewhere("fight")).options) == ["Orc", "Wolf 1", "Wolf 2"]
    assert len(board.options) == 5


async def test_a_fight_outlives_a_restart(club):
    await armed(club.ann)
    board = await begin(club)
    await club.restart()
    await club.ann("damage", amount="1")
    assert "HP 9/10" in board
    await hit(club, club.ann, board, "Goblin 1")
    await club.restart()
    back = await club.ann("fight")
    assert "Goblin 1 · down" in back
    assert "Brenna → Goblin 1" in back
    assert not board.components


async def test_a_hundred_foes_and_twenty_characters_fit(club):
    for number in range(20):
        await club.ann.enters(f"{number:02}" + "_" * 78)
    board = await begin(club, "60 goblins, 30 orcs, 10 ogres", hit_dice=())
    assert list(board.options)[:3] == ["Any Goblin", "Any Orc", "Ogre 1"]
    assert "Goblin 1–60 · unhurt" in board
    await hit(club, club.ann, board, "Any Orc")
    assert "Orc 2–30 · unhurt" in board
    club.dice.load()
    await club.referee("damage", amount="1", character="party")
    await club.referee.press(board, "Foes attack")
    assert "".join(await club.bob.pages(board)).count("Foes → ") == 20
    club.check_limits()


async def test_effects_count_in_blows_and_wear_off_by_the_round(club, referee):
    board = await begin(club, "ogre")
    await referee("effect", name="shielded", character="ogre", lasts="1 round", bonus="20", on="armor")
    await referee("effect", name="poisoned", character="Brenna", lasts="2 rounds", bonus="-2", on="attacks")
    club.dice.load(19)
    await club.ann.choose(board, "Ogre")
    assert "Ogre · unhurt · shielded (1 round)" in board
    assert "- 2 poisoned" in board
    assert ": miss" in board
    second = (await referee.press(board, "Next round")).then
    assert "Ogre: shielded ends" in second
    assert "poisoned (1 round)" in second
    assert "Brenna: poisoned ends" in (await referee.press(second, "Next round")).then
