"""Work that takes days."""

import pytest

DAY = 24 * 60


@pytest.fixture
async def wizard(club):
    await club.plays("oed")
    await club.ann.enters("Morgan", 4, scores="10 10 10 10 10 10", class_="Wizard")
    await club.ann("char edit", field="level", value="4")
    await club.ann("coins add", amount="2000 sp")


async def days_pass(club, days):
    club.dice.load()
    return await club.referee("ref time", minutes=days * DAY, place="town")


async def test_jobs_queue_show_and_are_told_when_done(club, wizard):
    club.dice.load(20)
    assert "Busy until day 3, 0:00." in await club.ann("spell learn", spell="Web")
    club.dice.load(1)
    assert "begins on day 3, 0:00.\nBusy until day 24, 0:00." in await club.ann("spell research", spell="Fly")
    sheet = await club.ann("sheet")
    for shown in (sheet, await club.ann.press(sheet, "Play"), await club.bob("party show")):
        assert "studying Web (busy until day 3, 0:00)" in shown
        assert "researching Fly (busy until day 24, 0:00)" in shown
    await club.ann("spell memorize", spell="Web")
    assert "is done" not in await days_pass(club, 1)
    passed = await days_pass(club, 1)
    assert "Morgan is done studying Web." in passed
    assert "Fly" not in passed
    await club.referee("undo")
    assert "studying Web" in await club.ann("sheet")


async def test_a_job_cut_short_lets_the_next_move_up(club, wizard):
    for _ in range(3):
        await club.ann("spell craft", spell="Healing", charges=2)
    await days_pass(club, 1)
    menu = await club.ann.press(await club.ann("party show"), "End an effect")
    await club.ann.choose(menu, *list(menu.options)[:2])
    assert "#3 (busy until day 4, 0:00)" in await club.ann("sheet")


async def test_a_long_queue_refuses_nothing(club, wizard):
    for _ in range(12):
        await club.ann("spell craft", spell="Healing")
    assert "with other work (busy until day 13, 0:00)" in await club.ann("sheet")


async def test_one_who_stays_at_home_works_on(club, wizard):
    await club.bob("newchar", name="Osric", quick=True)
    await club.ann("spell copy", level=1)
    await club.referee("party muster", who="Osric")
    assert "copying the First-Level Spellbook (busy until" in await club.bob("party show")
    await club.bob("rest", length="week")
    assert "Morgan is done copying" in club.seen_by(club.bob) + (await club.bob("rest", length="week")).text


async def test_a_hidden_npcs_job_is_told_to_the_referee_and_goes_back_with_the_clock(club, wizard):
    await club.referee("ref npc", name="Spy", class_="Wizard")
    await club.referee("spell learn", spell="Web", character="Spy")
    await club.ann("party show")
    await days_pass(club, 2)
    assert "Spy is done studying Web." in club.seen_by(club.referee)
    undone = await club.referee("undo")
    assert not undone.private
    assert "studying Web" in await club.referee("sheet", character="Spy")
    await club.referee.press(undone, "Redo")
    assert "studying Web" not in await club.referee("sheet", character="Spy")
    await club.referee("undo")
    await club.ann("rest", length="week")
    await club.ann("undo")
    assert "studying Web" in await club.referee("sheet", character="Spy")
    await club.ann("log")
    assert "Spy" not in club.seen_by(club.ann)
    assert "Undone: Spy" in await club.referee("undo")


async def test_crafted_things_work_as_found_ones_do(club, wizard):
    await club.ann("char edit", field="level", value="8")
    for kind in ("scroll", "potion"):
        await club.ann("spell craft", spell="Sleep", kind=kind)
        await club.ann("item add", name=f"{kind} of sleep")
        assert "of Sleep 2 → 1" in await club.ann("item use", name=f"{kind} of sleep")
        await club.ann("item use", name=f"{kind} of sleep")
    assert "of Sleep" not in await club.ann("inventory")
    await club.ann("spell craft", spell="Sleep", kind="staff", charges=2)
    assert "attacks with Staff of Sleep" in await club.ann("attack", weapon="Staff of Sleep", vs="5")
    assert "(1 charge)" in await club.ann("item use", name="Staff of Sleep")
