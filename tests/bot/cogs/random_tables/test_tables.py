from tests.support.club import Message


async def test_a_table_is_pasted_into_a_form_and_mended_there(club, referee, dice):
    form = await referee.actor.slash(club.channel, "table save", name="Loot")
    await club.restart()
    refusal = Message((await referee.actor.submit_modal(form, {"text": "1-2. d6 gems\n4. @everyone"})).response)
    assert "Row 2" in refusal
    assert "d6 gems" in str((await referee.actor.click(refusal.message, label="Mend it")).modal)
    assert (await referee.fill(refusal, "Mend it", "1-2. d6 gems\n3. @everyone")).private
    dice.load(2, 5, 3)
    rolled = await club.ann("table roll", name="lo")
    assert "Loot: 5 gems" in rolled
    assert "Loot: @everyone" in await club.bob.press(rolled, "Roll again")
    assert "in place of" in await referee("table save", name="LOOT", entries="a; b")
    await referee("undo")
    assert "d6 gems" in await referee("table list", name="loot")
    await referee.press(await referee("table delete", name="loot"), "Delete")
    assert "None yet" in await referee("table list")
