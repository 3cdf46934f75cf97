async def test_a_hireling_is_run_by_the_employers_player(club, referee):
    assert "hireling" in await referee("ref npc", name="Hob", employer="Brenna")
    await referee("ref npc", name="Innkeeper")
    assert "Brenna" in await club.ann("sheet")
    await referee.refused("sheet")
    call = await referee("call", ability="DEX")
    await club.ann.press(call, "Roll")
    assert "2 of 2 rolled" in call
    await club.ann("item add", name="Rope", to="Hob")
    assert "Hob: XP 0 → 100" in await referee("party xp", amount="300")


async def test_an_oed_npc_is_thrown_by_the_book(club, dice):
    await club.plays("oed")
    dice.load(6, 6, 4)
    assert "Elf Thief 1 / Wizard 1" in await club.referee("ref npc")
    dice.load(6, 5)
    assert "Dwarf Wizard 1" in await club.referee("ref npc", class_="wiz")


async def test_a_hirelings_morale_asks_who_leads_them(club):
    await club.ann.enters()
    await club.referee("ref npc", name="Tom", employer="Brenna")
    asked = await club.referee.refused("ref morale", character="tom")
    assert "CHA of Brenna" in (await club.referee.press(asked, "Brenna")).then
