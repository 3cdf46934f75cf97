from tests.support.club import Message


async def test_a_table_is_pasted_into_a_form_and_mended_there(club, referee, dice):
    form = await referee.actor.slash(club.channel, "table save", name="Loot")
    await club.restart()
    refusal = Message((await referee.actor.submit_modal(form, {"text": "1-2. d6 gems\n4. @everyone"})).response)
    assert "Row 2" in refusal
    assert "d6 gems" in str((await referee.actor.click(refusal.message, label="Mend it")).modal)
    saved = await referee.fill(refusal, "Mend it", "1-2. d6 gems\n3. @everyone")
    assert saved.private
    await referee.press(saved, "Let players roll it")
    dice.load(2, 5, 3)
    rolled = await club.ann("table roll", name="lo")
    assert "Loot: 5 gems" in rolled
    assert "Loot: @everyone" in await club.bob.press(rolled, "Roll again")
    assert "in place of" in await referee("table save", name="LOOT", entries="a; b")
    await referee("undo")
    assert "d6 gems" in await referee("table list", name="loot")
    await referee.press(await referee("table delete", name="loot"), "Delete")
    assert "None yet" in await referee("table list")


async def test_a_doubtful_reading_replaces_nothing_until_it_is_confirmed(club, referee):
    await referee("table save", name="Cave", entries="Orcs; Trolls")
    preview = await referee("table save", name="Cave", file=("cave.txt", b"1 Rats 3 Ogre\n2 Bats 4 Slime"))
    twin = await referee("table save", name="Cave", entries="1 a 2 b 3 c")
    assert preview.private
    assert preview.buttons == ["Confirm", "Mend it", "Cancel"]
    assert "will replace" in preview
    await referee.press(twin, "Cancel")
    assert "Trolls" in await referee("table list", name="Cave")
    await club.restart()
    assert "in place of" in await referee.press(preview, "Confirm")
    assert "4 Slime" in await referee("table list", name="Cave")


async def test_a_file_reads_the_same_however_it_was_saved(referee):
    shown = set()
    for content in (
        'Roll,Result\n1-3,"Rats, géant"\n4,Ogre\n',
        "\ufeffsep=;\r\nRoll;Result\r\n;\r\n1-3;Rats, géant\r\n4;Ogre\r\n",
        "Roll\tResult\r1-3\tRats, géant\r4\tOgre",
    ):
        await referee("table save", name="Cave", file=("cave.csv", content.encode()))
        shown.add((await referee("table list", name="Cave")).text)
    assert shown == {"Cave\nd4, 2 rows\n1-3 Rats, géant\n4 Ogre"}


async def test_a_file_that_cannot_be_read_is_refused_with_the_cause(club, referee):
    for content, cause in (
        ("é; b".encode("cp1252"), "CSV UTF-8"),
        ("a; b".encode("utf-16-le"), "CSV UTF-8"),
        (b"a\n" * 200_000, "256 KiB"),
        (b"\n", "fewer than two"),
    ):
        assert cause in await referee.refused("table save", name="Cave", file=("cave.csv", content))
    assert "not both" in await referee.refused("table save", name="Cave", entries="a; b", file=("c.txt", b"c; d"))
    await club.ann.refused("table save", name="Cave", file=("c.txt", b"c; d"))


async def test_a_reopened_form_takes_new_rows(club, referee):
    await referee("table save", name="Cave", entries="Rats; Bats")
    form = await referee.actor.slash(club.channel, "table save", name="Cave")
    assert "d2" not in str(form.modal["components"])
    said = Message((await referee.actor.submit_modal(form, {"text": "1. Rats\n2. Bats\n3. Ogre"})).response)
    assert "d3, 3 rows" in said


async def test_an_entry_rolls_the_tables_that_it_names_and_a_loop_ends(club, referee, dice):
    await referee("table save", name="Treasures", entries="d6 gems; a crown")
    await referee("table save", name="Wandering Monsters", entries="Orcs with [treasure] [sic]; an ogre")
    dice.load(5, 1, 1, 1, 5)
    said = await referee("ref time", minutes=30)
    assert "Orcs with 5 gems [sic]" in said.then
    await referee("table save", name="Loop", entries="[loop] [loop]; [Loop] again")
    dice.load()
    assert "not rolled" in " ".join(await referee.pages(await referee("table roll", name="Loop")))


async def test_players_roll_only_on_a_table_that_is_shared(club, referee):
    saved = await referee("table save", name="Traitor", entries="Harl; Tam")
    assert "Traitor" not in await club.ann.refused("table roll", name="tr")
    assert await club.ann.autocomplete("table roll", "name") == []
    await club.ann.press_refused(await referee("table roll", name="Traitor"), "Roll again")
    await referee.press(saved, "Let players roll it")
    saved = await referee("table save", name="Traitor", entries="Pip; Pip")
    assert "Traitor: Pip" in await club.ann("table roll", name="tr")
    await referee.press(saved, "Keep it to referees")
    await club.ann.refused("table roll", name="Traitor")
