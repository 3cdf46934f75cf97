async def test_a_torch_burns_down_with_a_warning(club, referee):
    await club.ann("item add", name="Torch", quantity=2)
    await club.ann("item use", name="torch")
    assert "Torch (lit, 60 min left) → (lit, 20 min left)" in await referee("ref time", minutes=40)
    assert "Light Brenna's Torch, 20 min left · 1 h 20 min in all" in await club.bob("party show")
    warning = await referee("ref time")
    assert "Torch has 10 minutes left" in warning
    assert "no light burning" in await referee.press(warning, "+10 minutes")
    assert "day 1, 1:00 → day 1, 0:50" in await referee("undo")
    await club.ann.press(warning, "Light Torch")
    await club.ann.press_refused(warning, "Light Torch")
    assert "→ (lit, 50 min left)" in await referee("ref time")
    await referee.refused("ref time", minutes=-10)


async def test_a_lantern_burns_oil_and_can_be_put_out(club, referee):
    ann = club.ann
    await ann("item add", name="Lantern")
    await ann.refused("item use", name="Lantern")
    await ann("item add", name="oil")
    await ann("item use", name="Lantern")
    await referee("ref time", minutes=60)
    await ann("item use", name="Lantern")
    await referee("ref time", minutes=600)
    assert "(out, 180 min left) → (lit, 180 min left)" in await ann("item use", name="Lantern")
    assert "goes out" in await referee("ref time", minutes=180)
    assert await ann.autocomplete("item use", "name") == ["Lantern"]


async def test_wandering_checks_come_due_for_referees_only(club, referee, dice):
    await referee("table save", name="Wandering", entries="1-3 2d6 goblins; 4 An ogre")
    assert (await referee("ref time")).then is None
    dice.load(5, 1, 2, 3, 4)
    checks = (await referee("ref time", minutes=20)).then
    assert checks.private
    assert "At day 1, 0:30: 7 goblins" in checks
    assert "Surprise" in checks.buttons
    await club.ann("log")
    await club.ann("rolls")
    assert not any(word in club.seen_by(club.ann).lower() for word in ("goblin", "wandering"))


async def test_players_who_rest_one_by_one_sleep_the_same_night(club, referee):
    await club.bob.enters("Osric")
    await club.ann("item add", name="Ration")
    await club.ann("item add", name="Iron Ration", quantity=2, to="stash")
    assert "Brenna: Ration 1 → 0" in await club.ann("rest")
    assert "Stash: Iron Ration 2 → 1" in await club.bob("rest")
    assert "Time day 1, 8:00" in await club.ann("party show")
    both = await referee("rest", character="party")
    assert "→ day 1, 16:00" in both
    assert "Osric is 1 ration short" in both
