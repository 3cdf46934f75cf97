async def test_odds_give_their_figures_in_text_and_a_chart(club):
    await club.ann.enters()
    said = await club.ann("odds", dice="d20+STR >= 14 # **x")
    for figure in ("+ 6 primary", "success 75% (3/4)", "Mean 18.5", "Range 9 to 28", "22: 5%", "Odds: **x"):
        assert figure in said
    assert not said.private
    assert (await said.file.read()).startswith(b"\x89PNG")
    assert "10^-12" in await club.ann("odds", dice="3d6!")
    assert "two seconds" in await club.ann.refused("odds", dice="10000d1000")


async def test_a_d100_has_a_bar_for_each_face_and_wider_bars_are_explained(club):
    said = await club.ann("odds", dice="35%")
    assert "Chance of success 35%" in said
    assert "Each total 1%" in said
    assert "Each bar" not in said
    assert "Each bar adds up a band of totals, such as 1 to 9." in await club.ann("odds", dice="d1000")
