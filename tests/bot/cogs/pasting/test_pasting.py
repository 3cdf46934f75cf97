import pytest

from tests.rules.sheets.test_reading import MARROW
from tests.rules.sheets.test_reading import PARTY as CASTERS

PARTY = CASTERS.replace("4/3/2", "")


async def test_one_paste_and_one_press_make_a_character(club):
    await club.plays("oed")
    preview = await club.ann.paste(MARROW.replace("Neutral", "Chaotic, posing as Lawful"))
    assert preview.private
    assert all(text in preview for text in ("Chaotic", "Owes the ferryman", "AC is 5 by the rules"))
    await club.restart()
    done = await club.ann.press(preview, "Confirm")
    assert "Marrow Finch joins the party" in done.then
    assert "11/16" in await club.ann("sheet")
    assert "Chaotic" not in club.seen_by(club.bob)
    await club.ann("undo")
    await club.ann.refused("sheet")


async def test_it_asks_for_what_is_missing_and_can_be_edited(club):
    await club.ann.enters("Wat")
    text = "Wat\nFighter 2\nSTR 16 DEX 9 CON 12 INT 8 WIS 10 CHA 11"
    question = await club.ann.fill(await club.ann("newchar"), "Paste a sheet", text)
    question = await club.ann.press(question, "Dwarf")
    question = await club.ann.choose(question, "STR 16", "CON 12")
    question = await club.ann.press(question, "Take 12")
    assert "already has Wat" in question
    preview = await club.ann.fill(question, "Type name…", "Tam")
    assert "Level 2 Dwarf Fighter" in preview
    problem = await club.ann.fill(preview, "Edit", "hello")
    assert "no sheet" in problem
    assert problem.buttons == ["Edit", "Cancel"]


async def test_a_waiting_paste_is_erased(club):
    await club.plays("oed")
    await club.ann.press(await club.ann.paste(MARROW), "Cancel")
    assert "ferryman" not in club.dump()
    await club.ann.paste(MARROW)
    await club.referee.paste(f"{MARROW}\nPlayer: <@{club.ann.id}>")
    question = await club.ann("forget")
    await club.ann.press(question, question.buttons[0])
    assert "ferryman" not in club.dump()


async def test_players_claim_a_referees_party_once(club):
    party = PARTY.replace("Dagr;", f"Dagr;<@{club.cy.id}>")
    preview = await club.referee("char import", file=("party.csv", party.encode("utf-8-sig")))
    card = (await club.referee.press(preview, "Confirm")).then
    assert not card.private
    assert card.buttons == ["Claim Ilse"]
    assert "Dagr" in await club.cy("sheet")
    await club.referee.refused("sheet")
    assert not (await club.ann.press(card, "Claim Ilse")).buttons
    assert "Ilse" in await club.ann("sheet")


async def test_a_character_given_away_cannot_be_claimed(club):
    card = (await club.referee.press(await club.referee.paste(PARTY), "Confirm")).then
    await club.referee("char edit", character="Ilse", field="player", value=f"<@{club.ann.id}>")
    assert "can't be claimed" in await club.bob.press_refused(card, "Claim Ilse")


async def test_a_player_cannot_make_characters_for_others(club):
    preview = await club.ann.paste(PARTY.replace("Dagr;", f"Dagr;<@{club.cy.id}>"))
    assert "will be yours" in preview
    assert not (await club.ann.press(preview, "Confirm")).then.buttons
    await club.cy.refused("sheet")


async def test_project_odds_notation_works_in_options(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Oona", scores="STR 7 (-3), DEX 12 (+2), INT 16 (+6), WIL 10 (0)", quick=True)
    assert "7/7" in await club.ann("sheet")


@pytest.mark.parametrize(("status", "hireling"), [("dead", "no"), ("retired", "no"), ("party", "yes"), ("away", "yes")])
async def test_a_pasted_sheet_keeps_its_standing(club, status, hireling):
    await club.ann.enters("Wat")
    await club.ann("char edit", character="Wat", field="status", value=status)
    await club.ann("char edit", character="Wat", field="hireling", value=hireling)
    original = await club.ann("sheet", character="Wat")
    await club.ann.enters("Brenna")
    await club.ann.press(await club.ann.paste(original.text.replace("Wat", "Tam")), "Confirm")
    assert (await club.ann("sheet", character="Tam")).text == original.text.replace("Wat", "Tam")
    assert "Brenna" in await club.ann("sheet")


async def test_help_gives_an_example(club):
    assert "/char import file:party.csv" in await club.ann("help", topic="char import")


async def test_each_doubt_takes_one_press(club):
    await club.plays("project-odd")
    text = "The Barrow Downs\nJuno\nSTR 12 DEX 13 INT 9 WIL 10\nHP 7/12\n"
    text += "Gear: club, rope (lost?)\nlucky turnip\nLost 2 HP to a rat"
    question = await club.ann.press(await club.ann.paste(text), "Juno")
    question = await club.ann.choose(question, "lucky turnip")
    assert "I'm not sure of “Lost 2 HP to a rat”" in question
    preview = await club.ann.press(question, "Keep 7/12")
    assert "only notes, and change no figure: “Lost 2 HP to a rat”" in preview
    sheet = (await club.ann.press(preview, "Confirm")).then
    assert all(text in sheet for text in ("7/12", "• lucky turnip", "Notes The Barrow Downs"))
    assert "• Rope" not in sheet


@pytest.mark.parametrize(("answer", "daily"), [("6, with the +2", "6/3/2"), ("4, as written", "4/3/2")])
async def test_pasted_spells_a_day_may_have_the_abilitys_in_them(club, answer, daily):
    assert f"{daily} left today" in await club.referee.press(await club.referee.paste(CASTERS), answer)


@pytest.mark.parametrize(("answer", "health"), [("5 of 9", "HP 5/9"), ("5 of 5", "HP 5/5")])
async def test_a_lone_low_hp_in_project_odd_may_be_a_wound(club, answer, health):
    await club.plays("project-odd")
    assert health in await club.ann.press(await club.ann.paste("Oona\nSTR 9 DEX 12 INT 16 WIL 13\nHP 5"), answer)


async def test_the_better_of_two_weapons_of_one_name_is_readied(club):
    await club.plays("oed")
    assert "Mace +1 (equipped)" in await club.ann.paste(MARROW.replace("short sword", "mace, mace +1"))


ODO = "Odo, human fighter 1, lawful\nStr 15 Dex 10 Con 13 Int 9 Wis 11 Cha 10\nGear: sword\n"


async def test_coins_that_are_elsewhere_go_to_the_notes(club):
    await club.plays("oed")
    preview = await club.ann.paste(f"{ODO}HP 7\nMoney: 14 sp, 2 gp (plus 300 sp in bank)")
    assert "Coins 2 gp 14 sp" in preview
    assert "300 sp in bank" in preview


async def test_a_typed_answer_loses_no_other_words(club):
    await club.plays("oed")
    asked = await club.ann.paste(f"{ODO}HP 7 down 2 (ghoul bite)\nMoney: 14 sp, ruby, 12 shillings")
    preview = await club.ann.fill(await club.ann.fill(asked, "Type coins…", "45"), "Type hp…", "5/7")
    for kept in ("Coins 45 sp", "HP 5/7", "ruby", "12 shillings", "ghoul bite"):
        assert kept in preview


@pytest.mark.parametrize(
    "line", ["AL: C (poses as N)", "Align: C (pretends L)", "AL: baddie (acts nice)\nPretends to pray"]
)
async def test_a_pasted_pose_is_kept_from_the_table(club, line):
    await club.plays("oed")
    preview = await club.ann.paste(f"Mab, human thief 1\nSTR 9 INT 11 WIS 7 DEX 15 CON 12 CHA 12\nHP 4\n{line}")
    if "Confirm" not in preview.buttons:
        preview = await club.ann.press(preview, "Chaotic, passing as Neutral")
    assert "Chaotic" in preview
    await club.ann.press(preview, "Confirm")
    assert "Notes" not in await club.bob("sheet", character="Mab")


async def test_a_figure_after_a_piece_of_armour_is_no_count(club):
    await club.plays("project-odd")
    preview = await club.ann.paste("Pell\nSTR 13 DEX 11 INT 14 WIL 6\nArmour: chainmail 2, shield 2\nGear: torches 2")
    assert "Defence 15" in preview
    assert preview.text.count("× 2") == 1
    await club.ann.press(preview, "Confirm")
    assert "helmet (armor +1)" in (await club.ann.refused("item add", name="helmet 1")).buttons


@pytest.mark.parametrize("total", ["Armour Score 3 (chain + shield)", "Defence 16"])
async def test_an_unlisted_suit_makes_up_the_sheets_total(club, total):
    await club.plays("project-odd")
    preview = await club.ann.paste(f"Pell\nSTR 13 DEX 13 INT 14 WIL 6\n{total}\nGear: spear, shield, chain shirt")
    assert "Defence 16 (Armour 3)" in preview
    await club.ann.press(preview, "Confirm")
    await club.ann("item add", name="leather coat (armour 2)")
    assert "16 (Armour 3) → 17 (Armour 4)" in await club.ann("item equip", name="coat")


async def test_spells_after_their_number_and_coins_before_a_debt(club):
    sheet = "Mab, human cleric 1\nSTR 9* INT 11* WIS 9 DEX 15* CON 12 CHA 12\nHP 4\nSpells/day 2: bless, light"
    assert "2 of 2 left today\nbless and light" in await club.ann.paste(sheet)
    assert "Coins 5 gp" in await club.ann.paste(sheet.replace("HP 4", "HP 4\n5 gp, owes 20 gp"))


async def test_armour_that_only_its_total_names_is_worn(club):
    await club.plays("project-odd")
    assert "Defence 15 (Armour 2)" in await club.ann.paste("Pell\nSTR 13 DEX 13 INT 14 WIL 6\nArmour: 2 (chain shirt)")


async def test_skills_with_an_ability_are_checks_and_spells_a_day_tell_their_total(club):
    sheet = "Mab, human wizard 1\nSTR 9* INT 16* WIS 9 DEX 15* CON 12 CHA 12\nHP 4\nSkills: open locks (dex), hide"
    preview = await club.ann.paste(sheet)
    assert "Checks open locks (DEX)\nNotes Skills: hide" in preview
    await club.ann.press(preview, "Confirm")
    assert "that is 6/2 a day" in await club.ann("char edit", field="spells a day", value="4/2")


@pytest.mark.parametrize(
    ("power", "kept"), [(8, "Power 8: Darkness 4, Fear 4"), (5, "Notes Spells: Darkness 4, Fear 4")]
)
async def test_an_answer_that_names_an_arcanum_keeps_its_pasted_spells(club, power, kept):
    await club.plays("project-odd")
    asked = await club.ann.paste(
        "Ned\nSTR 12 DEX 11 INT 14 WIL 16\n"
        "Carries a mace and a Black Candle, an Arcanum of Power 8 that casts Darkness (4) and Fear (level 2)."
    )
    assert kept in await club.ann.fill(asked, "Type Arcanum 1…", f"Black Candle, Power {power}")
