import pytest

from tests.support.club import Message


@pytest.fixture
async def referee(club):
    await club.ann.enters()
    return club.referee


@pytest.mark.parametrize(
    "command", ["ref surprise", "ref initiative", "ref reaction", "ref morale", "ref time", "ref npc", "table list"]
)
async def test_these_are_for_referees(club, command):
    assert "Only a referee" in await club.ann.refused(command)


async def test_an_encounter_by_buttons(club, referee, dice):
    dice.load(2, 3, 4, 4, 1, 6, 3, 3, 1, 1)
    surprise = await referee("ref surprise")
    assert "The party is surprised" in surprise
    first = await referee.press(surprise, "Initiative")
    assert "Round 1: The party acts first, on a tie" in first
    await club.ann.press_refused(first, "Next round")
    await club.restart()
    assert "Round 2: The foes act first" in await referee.press(first, "Next round")
    reaction = await referee.press(surprise, "Reaction")
    assert "Accepts" in reaction
    assert "+ 3 CHA of Brenna = 9" in reaction
    assert "Surrenders" in await referee.press(first, "Morale")


async def test_secret_rolls_stay_secret_down_their_buttons(club, referee, dice):
    first = await referee("ref initiative", secret="me")
    assert (await referee.press(first, "Next round")).private
    assert "Roll: " in await referee("ref reaction", secret="referee")
    dice.load(19, 6)
    attack = await referee("ref attack", target="Brenna", damage="d6+4", secret="me")
    assert "HP 10/10 → 0/10" in attack.then
    await club.ann("log")
    await club.ann("rolls")
    assert not any(word in club.seen_by(club.ann) for word in ("acts first", "d20 (19)", "CHA of"))


async def test_oed_monsters_meet_real_armor_helmets_and_dwarves(club, dice):
    referee, ann = club.referee, club.ann
    await club.plays("oed")
    await ann.enters("Dain", 8, scores="10 10 10 10 10 10", race="Dwarf", class_="Fighter")
    for name in ("Chain Mail", "Helmet"):
        await ann.press(await ann("item add", name=name), f"Wear {name}")
    assert await referee.hints("ref attack", "target") == ["Dain", "Dain (giant)"]
    dice.load(13, 20, 2, 3, 20, 2, 4, 4)
    assert "d20 (13) + 2 bonus - 4 dwarf + 5 AC = 16 vs 20" in await referee(
        "ref attack", target="dain (giant)", bonus=2
    )
    glancing = await referee("ref attack", target="Dain")
    assert "is hit for 2" in glancing
    felling = await referee.press(glancing, "Attack again")
    assert "is hit for 6, and is down" in felling
    assert "Save at 0 HP" in felling.buttons
    assert "0/8 → 6/8" in await referee("undo")
    await referee.refused("ref attack", target="Dain", damage="claws")


async def test_a_torch_burns_down_with_a_warning(club, referee):
    await club.ann("item add", name="Torch", quantity=2)
    await club.ann("item use", name="torch")
    assert "1 and 1 (lit, 60 min left) → 1 and 1 (lit, 20 min left)" in await referee("ref time", minutes=40)
    assert "Light Brenna's Torch, 20 min left · 1 h 20 min in all" in await club.bob("party show")
    warning = await referee("ref time")
    assert "Torch has 10 minutes left" in warning
    assert "no light burning" in await referee.press(warning, "+10 minutes")
    assert "day 1, 1:00 → day 1, 0:50" in await referee("undo")
    await club.ann.press(warning, "Light Torch")
    await club.ann.press_refused(warning, "Light Torch")
    assert "→ 1 (lit, 50 min left)" in await referee("ref time")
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
    assert "1 (out, 180 min left) → 1 (lit, 180 min left)" in await ann("item use", name="Lantern")
    assert "goes out" in await referee("ref time", minutes=180)
    assert await ann.hints("item use", "name") == ["Lantern"]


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


async def test_a_hireling_is_run_by_the_employers_player(club, referee):
    assert "hireling" in await referee("ref npc", name="Hob", employer="Brenna")
    await referee("ref npc", name="Innkeeper")
    assert "Brenna" in await club.ann("sheet")
    await referee.refused("sheet")
    call = await referee("call", ability="DEX")
    await club.ann.press(call, "Roll")
    assert "2 of 2 rolled" in call
    await club.ann("item add", name="Rope", to="Hob")
    assert "Hob: xp 0 → 100" in await referee("party xp", amount="300")


async def test_an_oed_npc_is_thrown_by_the_book(club, dice):
    await club.plays("oed")
    dice.load(6, 6, 4)
    assert "Elf Thief 1 / Wizard 1" in await club.referee("ref npc")
    dice.load(6, 5)
    assert "Dwarf Wizard 1" in await club.referee("ref npc", class_="wiz")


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


async def test_old_buttons_never_act_on_another_campaign_or_table(club, referee):
    for name in ("gob", "goblins"):
        await referee("table save", name=name, entries="a; b")
    rolled = await referee("table roll", name="gob")
    await referee.press(await referee("table delete", name="gob"), "Delete")
    await referee.press_refused(rolled, "Roll again")
    clock, muster = await referee("ref time"), await referee("party muster")
    await club.plays("odd")
    await referee.press_refused(clock, "+1 hour")
    await club.refusal(referee.choose(muster, "Brenna"))


async def test_one_command_has_one_allowance_of_dice(club):
    await club.plays("oed")
    await club.ann.enters("Brenna", 8, scores="9 9 9 9 9 9", class_="Fighter")
    await club.ann("char edit", field="level", value="100")
    await club.ann("item add", name="Sword")
    await club.ann("item edit", name="Sword", field="damage", value="9000d6")
    assert "10,000 dice" in await club.ann.refused("attack", weapon="Sword (sweep)")
