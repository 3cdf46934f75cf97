import pytest


@pytest.mark.parametrize("secret", [{}, {"secret": "referee"}, {"secret": "me"}])
async def test_an_entry_that_names_foes_starts_a_fight_with_the_number_thrown(club, secret):
    await club.referee("table save", name="caves", entries="d6 goblins and an ogre with 3d6 gp; dripping water")
    club.dice.load(1, 3, 2, 2, 2)
    drawn = await club.referee("table roll", name="caves", **secret)
    await club.restart()
    if not secret:
        assert "Only a referee" in await club.ann.press_refused(drawn, "Fight")
    said = await club.referee.press(drawn, "Fight")
    assert said.private
    assert list(said.then.options) == ["Goblin 1", "Goblin 2", "Goblin 3", "Ogre"]
    assert "used already" in await club.referee.press_refused(drawn, "Fight")


async def test_an_entry_without_foes_has_no_fight(club):
    await club.referee("table save", name="caves", entries="goblin tracks; dripping water")
    club.dice.load(1)
    assert (await club.referee("table roll", name="caves")).buttons == ["Roll again"]


async def test_a_players_roll_for_the_referee_does_not_tell_them_of_foes(club):
    await club.referee.press(
        await club.referee("table save", name="caves", entries="an ogre; 2 goblins"), "Let players roll it"
    )
    await club.ann("table roll", name="caves", secret="referee")
    assert "Fight" not in club.seen_by(club.ann)


async def test_each_wandering_monster_has_its_own_fight(club):
    await club.referee("table save", name="wandering", entries="2-8 skeletons; an ogre")
    club.dice.load(1, 1, 2, 3, 1, 2)
    checks = (await club.referee("ref time", minutes=30)).then
    later = (await club.referee.press(checks, "Go on (the table sees)")).then
    assert "an ogre" in later
    assert later.buttons[3:] == ["Fight"]
    assert "Fight" not in club.seen_by(club.ann)
    assert len((await club.referee.press(checks, "Fight")).then.options) == 5


async def test_an_undone_fight_frees_its_button(club):
    await club.referee("table save", name="caves", entries="an ogre; dripping water")
    club.dice.load(1)
    drawn = await club.referee("table roll", name="caves")
    await club.referee.press(drawn, "Fight")
    await club.referee("undo")
    assert list((await club.referee.press(drawn, "Fight")).then.options) == ["Ogre"]
    assert "used already" in await club.referee.press_refused(drawn, "Fight")
