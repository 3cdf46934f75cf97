"""From /newchar to a level or a death."""

import logging


async def test_odd(club, dice):
    ann, referee = club.ann, club.referee
    await ann.enters()
    await ann("item add", name="Sword")
    dice.load(8, 5)
    assert "Damage: d8 (5) + 2 STR = 7" in await ann("attack", vs="16")
    assert "ODD has no rule to memorize spells" in await ann.refused("spell memorize", spell="Sleep")
    assert (await referee("damage", amount="10", character="Brenna")).buttons == ["Mark dead"]
    assert "HP 0/10 → 1/10" in await ann("rest")
    assert "XP 0 → 900" in await referee("party xp", amount="900")
    dice.load(7)
    assert "level 1 → 2\n↳ HP 1/10 → 8/17" in await ann("levelup")


async def test_project_odd(club, dice):
    ann, bob, referee = club.ann, club.bob, club.referee
    await club.plays("project-odd")
    await ann.refused("newchar", race="Elf")
    await ann("newchar", name="Kinkru the Swift", scores="STR 7, DEX 15, INT 11, Will 9", quick=True)
    await ann("char edit", field="expertise", value="Lockpicking")
    for name in ("Longsword", "Shield", "Adventurer's Kit"):
        await ann("item add", name=name)
    spells = "Arrow Protection 4, Darkness 4, Disguise Self 2, Reduce Person 2, Message 1"
    await ann("spell arcanum", name="Silver Gauntlet", power=13, spells=spells)
    sheet = await ann("sheet")
    for figure in (
        "STR 7 (-3)",
        "DEX 15 (+5)",
        "INT 11 (+1)",
        "WIL 9 (-1)",
        "Defence 17 (Armour 2)",
        "HP 7/7",
        "Lockpicking",
        "Longsword",
        f"Silver Gauntlet, Power 13: {spells}",
    ):
        assert figure in sheet

    dice.load(*[3] * 12, *[4] * 12, 3, 3, 3)
    dialogue = await bob("newchar")
    await bob.press(dialogue, "Throw a new set")
    assert "Back" not in dialogue.buttons
    await bob.press(dialogue, "Bone Flute")
    await bob.choose(dialogue, "Sleep 2", "Knock 4")
    await bob.press(dialogue, "Tracking")
    osric = (await bob.fill(dialogue, "Type name…", "Osric")).then
    assert "Bone Flute, Power 9: " in osric
    assert "thrown away" not in osric

    dice.load(10, 4)
    assert "hits Defence 15" in await ann("attack", weapon="longsword")
    assert "vs 15" in await bob("save", ability="STR", vs="Kinkru DEX")
    assert "Defence 17 (Armour 2) → 15 (Armour 0)" in await ann("item give", name="Shield", to="Osric")
    await ann("item give", name="Silver", to="Osric")
    assert "has no spells" in await ann("spell list")
    assert "Darkness" in await bob.autocomplete("spell cast", "spell")
    assert "no rule to level up" in await bob.refused("levelup")
    await referee.refused("party xp", amount="100")

    dice.load(2, 2)
    call = await referee("call", ability="DEX", who="Kinkru", damage="7")
    await ann.press(call, "Roll")
    await bob.press_refused(call, "Save at 0 HP")
    assert "Kinkru the Swift is dead" in await ann.press(call, "Save at 0 HP")
    await ann.press_refused(call, "Save at 0 HP")
    assert "Kinkru" not in await referee("party show")


async def test_oed(club, dice):
    ann, bob, referee = club.ann, club.bob, club.referee
    await club.plays("oed")
    dice.load(*[4] * 18)
    dialogue = await ann("newchar")
    assert "three points" in await club.refusal(ann.fill(dialogue, "Type points…", "+4 STR"))
    await ann.fill(dialogue, "Type points…", "+1 STR, +1 INT, +1 CON")
    for label in ("Elf", "Fighter", "Lawful"):
        await ann.press(dialogue, label)
    await ann.choose(dialogue, "Goblin")
    assert "Elf Fighter 1 / Wizard 1" in (await ann.fill(dialogue, "Type name…", "Lia")).then
    await bob("newchar", name="Dain", race="dwarf", class_="fighter", quick=True)

    assert "detect (stonework)" in await bob.autocomplete("check", "what")
    assert not {"detect (stonework)", "Open Locks"} & set(await ann.autocomplete("check", "what"))
    assert not await bob.autocomplete("spell learn", "spell")
    await ann("spell memorize", spell="Sleep")
    assert await ann.autocomplete("spell cast", "spell") == ["Sleep"]
    await ann("spell cast", spell="Sleep")
    call = await referee("call", ability="wands")
    assert "Dain · 45% chance" in call

    award = await referee("party xp", amount="16,001")
    assert "1 XP won't divide" in award
    assigned = await ann.press(award, "Lia: 8,000 XP to Wizard")
    await ann.press_refused(award, "Lia: 8,000 XP to Fighter")
    assert "rises to Wizard 2" in await ann.press(assigned, "Rise to Wizard 2")
    await ann.press_refused(assigned, "Rise to Wizard 2")

    for _ in range(3):
        risen = await bob("levelup")
    weapons = await bob.choose(risen, "Weapon Specialization")
    assert "Weapon Specialization (Sword)" in await bob.choose(weapons, "Sword")
    await club.refusal(bob.choose(risen, "Toughness"))
    await bob("char edit", field="level", value="6")
    await bob("char edit", field="xp", value="99999")
    assert "A dwarf Fighter stops at level 6" in await bob.refused("levelup")


async def test_chaos_and_mishaps_reach_only_those_entitled(club, dice, caplog):
    caplog.set_level(logging.DEBUG, "oddkeeper")
    ann, bob, referee = club.ann, club.bob, club.referee
    await club.plays("oed")
    dialogue = await ann("newchar", name="Morgan", scores="10 13 10 10 10 10", race="Human", class_="Wizard")
    await ann.press(dialogue, "Chaotic, passing as Lawful")
    await ann.choose(dialogue, "Chaotic")
    await bob("newchar", name="Pure", scores="10 13 10 10 10 10", race="Human", class_="Wizard", quick=True)
    await ann("char edit", field="level", value="4")
    await ann("coins add", amount="100")
    dice.load(1)
    crafted = await ann("spell craft", spell="Healing")
    assert (await ann("char edit", field="alignment", value="chaotic neutral")).private
    assert (await bob("char edit", field="alignment", value="lawful")).private

    await bob.press_refused(crafted, "Secret roll (referee)")
    await ann.press_refused(crafted, "Secret roll (referee)")
    await bob("sheet", character="Morgan", private=True)
    await bob("sheet", character="Morgan")
    await bob("party show")
    await bob("party inventory")
    for person in (ann, referee):
        await person("sheet", character="Morgan")
    assert "Languages Common, and 3 more" in await bob("sheet", character="Morgan")
    for field in ("alignment", "languages"):
        lists = [
            await bob.autocomplete("char edit", "value", field=field, character=name) for name in ("Morgan", "Pure")
        ]
        assert lists[0] == lists[1]
    assert "chao" not in (club.seen_by(bob) + caplog.text).lower()

    assert "In secret Chaotic" in await ann("sheet", private=True)
    assert "a mishap or curse" not in club.seen_by(ann) + club.seen_by(bob) + caplog.text
    assert "a mishap or curse" in await referee.press(crafted, "Secret roll (referee)")
    assert "In secret Chaotic" in await referee("sheet", character="Morgan", private=True)
