"""An answer says whom a button is for, and when a gift goes to the dead."""


async def test_a_button_names_its_character_if_the_heading_does_not(club):
    await club.ann.enters()
    await club.bob.enters("Osric")
    assert "Mark dead" in (await club.bob("damage", amount="20")).buttons
    shared = await club.referee("party xp", amount="100")
    assert "Osric is dead" in await club.referee.press(shared, "Osric: Mark dead")


async def test_a_gift_to_the_dead_is_flagged(club):
    await club.ann.enters()
    await club.bob.enters("Osric")
    await club.ann("item add", name="2 daggers, 10 gp")
    assert "dead" not in await club.ann("item give", name="dagger", to="Osric")
    await club.bob("char edit", field="status", value="dead")
    assert "Osric is dead" in await club.ann("item give", name="dagger", to="Osric")
    assert "Osric is dead" in await club.ann("coins give", amount="5 gp", to="Osric")


async def test_a_player_who_is_away_is_told_the_way_back_to_a_fight(club):
    await club.ann.enters()
    await club.bob.enters("Osric")
    await club.referee("party muster", who="Brenna")
    board = (await club.referee("fight", foes="ogre")).then
    assert "/party muster" in (await club.bob.choose(board, "Ogre")).then
