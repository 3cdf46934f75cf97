"""What the table is told of a turn, however it was taken."""

from tests.support.fights import begin, hit


async def caster(club):
    await club.ann.enters()
    await club.ann("char edit", field="spells a day", value="2/1")
    await club.ann("spell learn", spell="Sleep (1)")


async def test_a_typed_cast_after_an_attack_is_flagged(club):
    await caster(club)
    board = await begin(club)
    await hit(club, club.ann, board, "Ogre")
    assert "Has acted already" in await club.ann("spell cast", spell="Sleep")
    await club.referee.press(board, "Next round")
    assert "Has acted already" not in await club.ann("spell cast", spell="Sleep")


async def test_spells_left_are_told_in_one_way(club):
    await caster(club)
    assert (await club.ann("spell cast", spell="Sleep")).text.splitlines() == [
        "Brenna casts Sleep",
        "Level 1: 1 of 2 left today.",
        "-# To harm or cure, use /damage or /heal. If it lingers, press Make it last.",
    ]
    assert "spells cast 1/0 → 2/0" in await club.ann("char edit", field="spells cast", value="2/0")
    rested = await club.ann("rest")
    assert "All spells are back." in rested
    assert "spells cast" not in rested


async def test_a_natural_1_says_why_it_missed(club):
    await club.ann.enters()
    board = await begin(club)
    club.dice.load(1)
    assert "A natural 1 always misses." in await club.ann.choose(board, "Ogre")


async def test_broken_foes_may_still_flee_in_the_next_round(club):
    await club.ann.enters()
    board = await begin(club)
    club.dice.load(1, 2)
    await club.referee("ref morale")
    board = (await club.referee.press(board, "Next round")).then
    assert "They flee" in board.buttons
    assert "They flee" not in (await club.referee.press(board, "Next round")).then.buttons


async def test_a_save_at_0_hp_is_among_the_rolls(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Kinkru", scores="7 15 11 9", quick=True)
    fall = await club.ann("damage", amount="7")
    club.dice.load(17)
    await club.ann.press(fall, "Save at 0 HP")
    assert "Kinkru is knocked out: d20 (17)" in await club.ann("rolls")


async def test_a_spell_leaves_the_chosen_target_as_it_was(club):
    await caster(club)
    turn = await club.ann.press(await begin(club), "Weapon or spell")
    await club.ann.choose(turn, "Ogre")
    assert "Target: Ogre" in await club.ann.choose(turn, "Sleep")
