async def test_an_encounter_by_buttons(club, referee, dice):
    dice.load(2, 3, 4, 4, 1, 6, 3, 3, 1, 1)
    surprise = await referee("ref surprise")
    assert "The party is surprised" in surprise
    first = await referee.press(surprise, "Initiative")
    assert "Round 1: The party acts first, on a tie" in first
    await club.ann.press_refused(first, "Next round")
    await club.restart()
    assert "Round 2: The foes act first" in await referee.press(first, "Next round")
    reaction = await referee.press(surprise, "Reaction")
    assert "Accepts" in reaction
    assert "+ 3 CHA of Brenna = 9" in reaction
    assert "Surrenders" in await referee.press(first, "Morale")


async def test_secret_rolls_stay_secret_down_their_buttons(club, referee, dice):
    first = await referee("ref initiative", secret="me")
    assert (await referee.press(first, "Next round")).private
    assert "Roll: " in await referee("ref reaction", secret="referee")
    dice.load(19, 6)
    attack = await referee("ref attack", target="Brenna", damage="d6+4", secret="me")
    assert "HP 10/10 → 0/10" in attack.then
    await club.ann("log")
    await club.ann("rolls")
    assert not any(word in club.seen_by(club.ann) for word in ("acts first", "d20 (19)", "CHA of"))


async def test_oed_monsters_meet_real_armor_helmets_and_dwarves(club, dice):
    referee, ann = club.referee, club.ann
    await club.plays("oed")
    await ann.enters("Dain", 8, scores="10 10 10 10 10 10", race="Dwarf", class_="Fighter")
    for name in ("Chain Mail", "Helmet"):
        await ann.press(await ann("item add", name=name), f"Wear {name}")
    assert await referee.autocomplete("ref attack", "target") == ["Dain", "Dain (giant)"]
    dice.load(13, 20, 2, 3, 20, 2, 4, 4)
    assert "d20 (13) + 2 bonus - 4 dwarf + 5 AC = 16 vs 20" in await referee(
        "ref attack", target="dain (giant)", bonus=2
    )
    glancing = await referee("ref attack", target="Dain")
    assert "is hit for 2" in glancing
    felling = await referee.press(glancing, "Attack again")
    assert "is hit for 6, and is down" in felling
    assert "Save at 0 HP" in felling.buttons
    assert "0/8 → 6/8" in await referee("undo")
    await referee.refused("ref attack", target="Dain", damage="claws")


async def test_one_command_has_one_allowance_of_dice(club):
    await club.plays("oed")
    await club.ann.enters("Brenna", 8, scores="9 9 9 9 9 9", class_="Fighter")
    await club.ann("char edit", field="level", value="100")
    await club.ann("item add", name="Sword")
    await club.ann("item edit", name="Sword", field="damage", value="9000d6")
    assert "10,000 dice" in await club.ann.refused("attack", weapon="Sword (sweep)")


async def test_of_equal_hit_dice_the_frailest_undead_is_turned_first(club):
    await club.ann.enters()
    await club.referee("fight", foes="ghoul (hp 16), zombie (hp 2)")
    club.dice.load(20, 1)
    await club.ann("char edit", field="CHA", value="9")
    assert "turns Zombie\n" in await club.ann("check", what="turn undead")
