"""A week away from town, against the figures worked by hand."""

# A ration a head goes at each dawn (6:00) outside a town: one's own first, then the stash's.
#
#                          ends at       Brenna Osric stash  light and effects
# a day in town            day 2, 8:00   4      2     5      Brenna has 3 torches
# a night at the inn       day 3, 6:00   4      2     5      then Brenna is blessed for 3 days, to day 6, 6:00
# the march, until wolves  day 4, 12:00  3      1     5      checks at noon, midnight and noon; the third is a 1
# the rest of the march    day 5, 6:00   2      0     5      one check, at midnight
# an hour underground      day 5, 7:00   2      0     5      torch 1 is spent; Osric was poisoned at 6:00, to 7:30
# 40 minutes more          day 5, 7:40   2      0     5      torch 2 has 20 minutes; the poison has ended
# outside until dusk       day 5, 18:00  2      0     5      torch 2 is spent, and it is dark
# the camp                 day 6, 6:00   1      0     4      the blessing ends
# two days' march home     day 8, 6:00   0      0     1      Brenna eats 1 from the stash, and Osric 2
# a night at the inn       day 9, 6:00   0      0     1      one torch is left


async def test_a_week_from_town_to_the_dungeon_and_home(club, dice):
    referee, ann, bob = club.referee, club.ann, club.bob
    await ann.enters()
    await bob.enters("Osric")
    await ann("item add", name="4 rations, 3 torches")
    await bob("item add", name="2 rations")
    await referee("item add", name="5 rations", to="stash")
    await referee("table save", name="wandering wilderness", entries="wolves; bandits")

    async def stands_at(time, rations):
        assert f"Time {time}\n" in await bob("party show")
        held = "SELECT name, quantity FROM items JOIN holders ON id = holder_id WHERE facts LIKE '%food%'"
        found = dict(club.query(held))
        assert tuple(found.get(name, 0) for name in ("Brenna", "Osric", "Stash")) == rations

    await referee("ref time", set="8am", place="town")
    assert (await referee("ref time", days=1)).then is None
    await stands_at("day 2, 8:00", (4, 2, 5))
    await referee("rest", character="party")
    await stands_at("day 3, 6:00", (4, 2, 5))

    await ann("effect", name="blessed", lasts="3 days")
    dice.load(6, 6, 1, 1)
    march = await referee("ref time", days=2, place="wilderness")
    assert "At day 4, 12:00: wolves" in march.then
    await stands_at("day 4, 12:00", (3, 1, 5))
    dice.load(6)
    march = await referee.press(march.then, "Go on (the table sees)")
    assert "1 wandering check: nothing comes" in march.then
    await stands_at("day 5, 6:00", (2, 0, 5))

    door = (await referee.choose(march, "Dungeon")).then
    assert "no light" in door
    await ann.press(door, "Brenna: Light Torch")
    await bob("effect", name="poisoned", lasts="90 minutes")
    dice.load(*[6] * 7)
    hour = await referee.press(door, "+1 hour")
    assert "Brenna's Torch goes out" in hour
    assert "ends" not in hour
    await ann.press(hour, "Brenna: Light Torch")
    deeper = await referee("ref time", minutes=40)
    assert "Osric: poisoned ends" in deeper
    assert "Torch has 20 minutes left" in deeper
    await stands_at("day 5, 7:40", (2, 0, 5))

    dusk = await referee("ref time", until="dusk", place="wilderness")
    assert "Torch goes out" in dusk
    assert "no light" in dusk
    await stands_at("day 5, 18:00", (2, 0, 5))
    assert "Brenna: blessed ends" in await ann.camps()
    assert "Osric rests" in await referee("rest", character="party")
    await stands_at("day 6, 6:00", (1, 0, 4))

    dice.load(6, 6, 6, 6)
    assert "4 wandering checks: nothing comes" in (await referee("ref time", days=2)).then
    await stands_at("day 8, 6:00", (0, 0, 1))
    await referee("ref time", place="town")
    await referee("rest", character="party")
    await stands_at("day 9, 6:00", (0, 0, 1))
    assert "none burning · 1 h in all" in await bob("party show")
    assert "wolves" not in club.seen_by(ann)
