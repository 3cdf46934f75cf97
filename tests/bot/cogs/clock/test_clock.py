import pytest


async def test_a_torch_burns_down_with_a_warning(club, referee):
    await referee("campaign set", setting="wandering-dungeon", value="off")
    await club.ann("item add", name="Torch", quantity=2)
    await club.ann("item use", name="torch")
    assert "Torch (lit, 60 min left) → (lit, 20 min left)" in await referee("ref time", minutes=40)
    assert "Light Brenna's Torch, 20 min left · 1 h 20 min in all" in await club.bob("party show")
    warning = await referee("ref time")
    assert "Torch has 10 minutes left" in warning
    assert "no light burning" in await referee.press(warning, "+10 minutes")
    assert "day 1, 1:00 → day 1, 0:50" in await referee("undo")
    await club.ann.press(warning, "Brenna: Light Torch")
    await club.ann.press_refused(warning, "Brenna: Light Torch")
    assert "→ (lit, 50 min left)" in await referee("ref time")
    await referee.refused("ref time", minutes=-10)


async def test_a_lantern_burns_oil_and_can_be_put_out(club, referee):
    await referee("ref time", place="town")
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


async def test_the_clock_stops_for_an_encounter_and_goes_on_to_the_hour_meant(club, referee, dice):
    await referee("table save", name="wandering", entries="Zqx wolves; Zqx bears")
    dice.load(6, 1, 1)
    stopped = await referee("ref time", hours=1)
    assert "30 minutes pass" in stopped
    assert "Zqx wolves" in await referee("log")
    dice.load(6, 6)
    await referee("ref time", minutes=5)
    await referee("fight", foes="orc")
    assert "has not ended" in await referee.press_refused(stopped.then, "Go on (the table sees)")
    await referee("undo")
    went_on = await referee.press(stopped.then, "Go on (the table sees)")
    assert "0:35 → day 1, 1:00" in went_on
    assert (stopped.text.count("\n"), stopped.buttons) == (went_on.text.count("\n"), went_on.buttons)
    assert "2 wandering checks: nothing comes" in went_on.then
    assert "already" in await referee.press_refused(stopped.then, "Go on (the table sees)")
    for _ in range(3):
        undone = await referee("undo")
    assert not undone.private
    assert "0:30 → day 1, 0:00" in undone
    assert "Zqx wolves~~ (undone)" in await referee("log")
    assert "turned back" in await referee.press_refused(stopped.then, "Go on (the table sees)")
    await referee.press(undone, "Redo")
    assert "Zqx wolves~~" not in await referee("log")
    await club.ann("log")
    assert not any(word in club.seen_by(club.ann).lower() for word in ("zqx", "wandering", "go on", "stopped"))


async def test_the_place_menu_brings_buttons_that_fit(club, referee):
    clock = await referee("ref time")
    assert clock.buttons[:2] == ["+10 minutes", "+1 hour"]
    await club.ann.choose(clock, "Town")
    assert "Place dungeon" in await club.ann("party show")
    town = (await referee.choose(clock, "Town")).then
    assert not town.private
    assert "10 minutes pass" in clock
    assert town.buttons == ["+1 hour", "Until dawn", "+1 day", "+7 days"]
    await club.restart()
    dawn = await referee.press(town, "Until dawn")
    assert "→ day 1, 6:00" in dawn
    assert dawn.then is None
    assert "light" not in dawn
    await referee("undo")
    await referee("undo")
    assert "Place dungeon" in await club.ann("party show")


async def test_a_turn_is_a_minute_in_oed(club):
    await club.plays("oed")
    assert (await club.referee("ref time", place="dungeon")).buttons == ["+1 minute", "+10 minutes", "+1 hour"]


async def test_each_place_has_its_own_table_or_else_the_general_one(referee, dice):
    await referee("campaign set", setting="wandering town", value="on")
    for name in ("wandering", "Wilderness Encounters", "Wandering (town)", "Town names"):
        await referee("table save", name=name, entries="wolves; bears")
    for place, name in (
        ("dungeon", "wandering"),
        ("wilderness", "Wilderness Encounters"),
        ("town", "Wandering (town)"),
    ):
        dice.load(1, 1)
        assert f"From the table {name}." in (await referee("ref time", days=1, place=place)).then


async def test_a_campaign_sets_the_checks_of_a_place(referee, dice):
    for typed, read in (
        ("2-in-6", "2 in 6 every 15 minutes"),
        ("Every 3 turns", "2 in 6 every 30 minutes"),
        ("OFF", "off"),
        ("on", "2 in 6 every 30 minutes"),
        ("10% hourly", "10 in 100 every 1 hour"),
        ("1/2 hour", "10 in 100 every 30 minutes"),
        ("default", "1 in 6 every 15 minutes"),
        ("3/8, every hour", "3 in 8 every 1 hour"),
    ):
        assert f"→ {read}" in await referee("campaign set", setting="wandering-dungeon", value=typed)
    for typed in ("2", "7 in 6", "1 in 6 at night", "every d6 turns", "every 2 rounds"):
        await referee.refused("campaign set", setting="wandering-dungeon", value=typed)
    dice.load(4, 3)
    assert "2 hours pass" in await referee("ref time", hours=5)
    await referee("campaign set", setting="wandering-dungeon", value="off")
    assert (await referee("ref time", days=30)).then is None


async def test_setting_the_hour_uses_nothing_up_and_no_dawn_eats_twice(club, referee):
    await referee("campaign set", setting="wandering-dungeon", value="off")
    await club.ann("item add", name="3 rations, torch")
    await club.ann("item use", name="torch")
    for typed, time in (("2 PM", "day 1, 14:00"), ("Day 12, 12am", "day 12, 0:00"), ("0530", "day 12, 5:30")):
        assert (await referee("ref time", set=typed)).text.endswith(f"→ {time}")
    assert "Torch, 1 h left" in await club.ann("party show")
    assert "Ration 3 → 2" in await referee("ref time", hours=1)
    await referee("ref time", set="5:00")
    assert "Ration" not in await referee("ref time", until="noon")
    assert "Ration 2 → 1" in await referee("ref time", until="dawn")


async def test_what_the_clock_cannot_do_is_refused(referee):
    for options in (
        {"minutes": 0},
        {"hours": 2, "minutes": -30},
        {"days": 366, "place": "town"},
        {"hours": 1, "until": "dawn"},
        {"set": "25:00"},
        {"set": "13pm"},
        {"until": "day 1, 0:00"},
    ):
        await referee.refused("ref time", **options)


async def test_a_dead_bearers_torch_burns_on(club, referee, dice):
    await club.bob.enters("Osric")
    for player in (club.ann, club.bob):
        await player("item add", name="Torch")
    await club.ann("item use", name="torch")
    await referee("char edit", field="status", value="dead", character="Brenna")
    dice.load(6, 6, 6, 6)
    assert "no light" not in await referee("ref time", minutes=30)
    assert "Brenna's Torch, 30 min left" in await club.bob("party show")
    dark = await referee("ref time", minutes=30)
    assert "Brenna's Torch goes out" in dark
    assert "Osric: Light Torch" in dark.buttons
    assert "no light" in await referee("ref time")
    assert "no light" in await referee("ref time", place="wilderness")
    assert "no light" not in await referee("ref time", until="dawn")


async def test_common_food_is_shared_evenly_when_it_runs_out(club, referee):
    await club.bob.enters("Osric")
    await referee("campaign set", setting="wandering-dungeon", value="off")
    await referee("item add", name="Ration", quantity=4, to="stash")
    days = await referee("ref time", days=3)
    assert "Brenna is 1 ration short.\nOsric is 1 ration short." in days


@pytest.mark.parametrize(("bedtime", "morning"), [("8:00", "2, 6:00"), ("23:30", "2, 7:30"), ("5:00", "1, 10:00")])
async def test_a_night_ends_in_the_morning(club, referee, bedtime, morning):
    await referee("ref time", set=bedtime)
    assert f"→ day {morning}" in await club.ann("rest")


@pytest.mark.parametrize("order", ["ann bob referee", "ann referee bob", "referee ann bob"])
async def test_a_camp_counts_once_in_any_order(club, referee, order):
    await club.bob.enters("Osric")
    await referee("item add", name="Ration", quantity=6, to="stash")
    for name in order.split():
        person = getattr(club, name)
        last = await person.camps(**({"character": "party"} if person is referee else {}))
    assert "Time day 1, 8:00" in await club.ann("party show")
    assert "(4 rations)" in await club.ann("party inventory")
    await person.press(last, "Rest another night")
    assert "Time day 2, 6:00" in await club.ann("party show")
    assert "(2 rations)" in await club.ann("party inventory")


async def test_a_slow_player_joins_the_night_and_resting_twice_is_two_nights(club, referee):
    await club.bob.enters("Osric")
    await club.ann.camps()
    await referee("ref time")
    assert "Clock" not in await club.bob.camps()
    assert "→ day 2, 6:00" in await club.bob.camps()


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        ("Day 12", "day 12, 22:00"),
        ("noon on day 3", "day 3, 12:00"),
        ("8:00, day 3", "day 3, 8:00"),
        ("day 3: 8 o’clock", "day 3, 8:00"),
        ("6 in the evening", "day 1, 18:00"),
        ("Dawn.", "day 1, 6:00"),
        ("midnight", "day 2, 0:00"),
        ("24:00", "day 2, 0:00"),
    ],
)
async def test_an_hour_is_read_as_people_write_it(referee, typed, time):
    await referee("ref time", set="22:00")
    assert (await referee("ref time", set=typed)).text.endswith(f"→ {time}")


async def test_a_corrected_date_leaves_no_day_without_a_meal(club, referee):
    await referee("campaign set", setting="wandering-dungeon", value="off")
    await club.ann("item add", name="9 rations")
    await referee("ref time", set="day 5, 8:00")
    await referee("ref time", set="day 2, 8:00")
    assert "Ration 9 → 5" in await referee("ref time", until="day 6")


async def test_a_second_tap_on_go_on_does_not_run_past_the_next_encounter(referee, dice):
    go_on = "Go on (the table sees)"
    dice.load(1, 1)
    first = (await referee("ref time", hours=1)).then
    await referee.press(first, go_on)
    assert "gone on from there" in await referee.press_refused(first, go_on)
    await referee("undo")
    dice.load(1, 6, 6)
    second = (await referee.press(first, go_on)).then
    assert "0:30 → day 1, 1:00" in await referee.press(second, go_on)


async def test_the_days_never_eat_an_arcanum(club, dice):
    await club.plays("project-odd")
    await club.ann.enters("Kin", scores="7 15 11 9")
    await club.ann("item add", name="2 rations")
    await club.ann("spell arcanum", name="Ration", power=3, spells="Fly 2")
    assert "(1 ration)" in await club.ann("party inventory")
    dice.load(6, 6, 6, 6)
    assert "Kin is 1 ration short" in await club.referee("ref time", days=2, place="wilderness")
    assert "Fly 2" in await club.ann("spell list")


async def test_the_cheapest_rations_are_eaten_first(club):
    await club.ann.enters()
    await club.ann("item add", name="9 iron rations, 20 rations")
    said = await club.referee("ref time", days=1, place="wilderness")
    assert "Ration" in said
    assert "Iron" not in said


async def test_a_lantern_that_was_put_out_is_lit_again_with_no_more_oil(club):
    await club.ann.enters()
    await club.ann("item add", name="lantern, 2 oil")
    for _ in ("on", "off"):
        await club.ann("item use", name="lantern")
    said = await club.referee("ref time", minutes=1, place="dungeon")
    assert any("Light Lantern" in label for label in said.buttons)
