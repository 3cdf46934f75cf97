async def test_a_second_class_leaves_the_first_its_level_and_xp(club):
    await club.plays("oed")
    await club.ann("newchar", name="Gorm", race="Human", class_="Fighter", scores="16 9 9 16 9 9", quick=True)
    await club.ann("char edit", field="xp", value="1500")
    taken = await club.referee("levelup", class_="Thief", character="Gorm")
    assert "fighter XP 1,500 → 500" in taken
    assert "→ none" not in taken
    assert "fighter XP 500 → 1,500" in await club.referee("undo")
