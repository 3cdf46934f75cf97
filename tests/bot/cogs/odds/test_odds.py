async def test_odds_give_their_figures_in_text_and_a_chart(club):
    await club.ann.enters()
    said = await club.ann("odds", dice="d20+STR >= 14 # **x")
    for figure in ("Chance of success 45% (9/20)", "Mean 12.5", "Range 3 to 22", "22: 5%", "Odds: **x"):
        assert figure in said
    assert not said.private
    assert (await said.file.read()).startswith(b"\x89PNG")
    assert "10^-12" in await club.ann("odds", dice="3d6!")
    assert "two seconds" in await club.ann.refused("odds", dice="10000d1000")
