async def test_a_death_save_answers_a_call_against_poison(club):
    await club.plays("oed")
    await club.ann("newchar", name="Pip", quick=True)
    call = await club.referee("call", ability="poison")
    assert "does not answer" in await club.ann("save", ability="breath")
    assert "does not answer" not in await club.ann("save", ability="death")
    assert "⏳" not in call


async def test_a_bare_save_is_the_one_that_a_hireling_owes(club):
    await club.plays("oed")
    await club.ann("newchar", name="Pip", quick=True)
    await club.referee("ref npc", name="Wat", employer="Pip")
    await club.ann("damage", amount="50", character="Wat")
    assert "Pip: Death" in (await club.ann.press(await club.ann.refused("save", ability="death"), "Pip")).then
    said = await club.ann("save")
    assert "Wat" in said
    assert "Pip" not in said


async def test_a_refusal_points_to_the_option_that_is_wanted(club):
    await club.ann.enters("Pip")
    await club.ann("char edit", field="checks", value="+open locks (DEX)")
    await club.ann.enters()
    assert "character:Pip" in await club.ann.refused("check", what="Open locks")
    assert "bonus and vs" in await club.ann.refused("save", ability="dex vs 15 +2")
