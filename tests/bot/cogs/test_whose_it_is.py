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


async def test_a_player_goes_on_with_the_character_who_has_come(club):
    await club.ann.enters("Hilda")
    await club.ann.enters("Tom")
    assert "Hilda is now the active character" in await club.referee("party muster", who="-Tom")
    await club.ann("char use", character="Tom")
    assert "Hilda rests" in (await club.ann.press(await club.ann.refused("rest"), "Hilda")).then


async def test_a_named_save_that_another_is_called_for_asks_whose(club):
    await club.ann.enters("Pip")
    await club.ann.enters("Odo")
    call = await club.referee("call", ability="CON", who="pip")
    assert "Odo" in await club.ann("save", ability="DEX")
    await club.ann.press(await club.ann.refused("save", ability="con"), "Pip, as asked")
    assert "⏳" not in call


async def test_a_fallen_friend_may_be_given_their_own_potion(club):
    await club.ann.enters("Mira")
    await club.bob.enters("Tor")
    await club.ann("item add", name="potion of healing, torch")
    await club.bob.refused("item use", name="potion", character="Mira")
    await club.ann("damage", amount="50")
    await club.bob.refused("item use", name="torch", character="Mira")
    assert "HP 0/10 →" in await club.bob("item use", name="potion", character="Mira")


async def test_things_of_one_name_are_told_apart(club):
    await club.ann.enters()
    await club.ann("item add", name="sword, longsword +1, key (iron), key (brass)")
    await club.ann("item equip", name="longsword")
    assert (await club.ann.refused("attack", weapon="sword")).buttons == ["longsword +1", "Sword"]
    assert "loses key (iron)" in await club.ann("item remove", name="iron key")


async def test_part_of_an_arcanums_name_asks(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Oona", scores="9 9 9 9", quick=True)
    await club.ann("spell arcanum", name="Brass Eye", power=8, spells="web")
    for reading, answer in (("Brass Eye", "It was Brass Eye"), ("A new one", "\neye, Power 8")):
        asked = await club.ann.refused("spell arcanum", name="eye", power=8, spells="sleep, web")
        assert answer in (await club.ann.press(asked, reading)).then


async def test_of_two_arcana_of_one_name_the_power_says_which(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Oona", scores="9 9 9 9", quick=True)
    await club.ann("item add", name="Black Candle (Power 7: Web 4), Black Candle (Power 9: Web 4)")
    assert "Power 9: Web 4, ward (on self) 3" in await club.ann(
        "spell arcanum", name="black candle", power=9, spells="+ward 3 on self"
    )
    assert not any("Light" in label for label in (await club.referee("ref time", minutes=1)).buttons)
