import pytest

SIX_ROLLS = [6, 6, 6, 5, 5, 6, 4, 4, 5, 3, 3, 3, 2, 3, 3, 1, 2, 2]  # 18 16 13 9 8 5


async def test_the_guided_dialogue_takes_eight_interactions(club, dice):
    ann = club.ann
    dialogue = await ann("newchar")
    assert dialogue.private
    await ann.press(dialogue, "Dwarf")
    dice.load(*SIX_ROLLS, 7, 1, 2, 3)
    thrown = (await ann.press(dialogue, "Cleric")).then
    assert not thrown.private
    assert "18 (6, 6, 6)" in thrown
    assert "WIS 18 (+3)" in dialogue
    await ann.press(dialogue, "Keep these")
    await ann.press(dialogue, "No adjustments")
    await ann.press(dialogue, "Take WIS, CON")
    sheet = (await ann.fill(dialogue, "Type name…", "Æthelflæd O'Neil")).then
    assert not sheet.private
    for words in ("Level 1 Dwarf Cleric", "HP 9/9", "WIS 18 (+3) ★", "Coins 60 gp", "Scores rolled"):
        assert words in sheet
    assert dialogue.buttons == ["Buy gear"]


async def test_swaps_adjustments_and_own_primaries(club, dice):
    ann = club.ann
    dice.load(*SIX_ROLLS)
    dialogue = await ann("newchar", race="Lizardfolk", class_="fighter", name="Sss")
    await ann.choose(dialogue, "STR 18 ⇄ INT 5")
    await ann.press(dialogue, "Keep these")
    assert "Give each ability a number" in await club.refusal(ann.fill(dialogue, "Type adjustments…", "+1"))
    await ann.fill(dialogue, "Type adjustments…", "+1 INT, -1 STR")
    sheet = (await ann.choose(dialogue, "STR 4", "INT 19")).then
    assert "STR 4 (-2) ★" in sheet
    assert "INT 19 (+3) ★" in sheet


async def test_back_a_restart_and_newchar_again_all_keep_the_dice(club, dice):
    ann = club.ann
    dice.load(*SIX_ROLLS)
    dialogue = await ann("newchar", race="Elf", class_="Fighter")
    await club.restart()
    await ann.press(dialogue, "Back")
    assert (await ann.press(dialogue, "Wizard")).then is None
    assert "INT 18" in dialogue
    assert "INT 18" in await ann("newchar")
    assert "INT 18" in (await ann.press(await ann("newchar", quick=True), "Finish this one")).then
    assert "finished" in await ann.press_refused(dialogue, "Keep these")


async def test_starting_over_is_counted_on_the_sheet(club):
    dialogue = await club.ann("newchar", race="Elf", class_="Fighter")
    assert "Throw this away" in await club.ann.press(dialogue, "Start over")
    assert "Give each roll" in await club.ann.press(dialogue, "Keep going")
    await club.ann.press(dialogue, "Start over")
    await club.ann.press(dialogue, "Start over")
    assert "1 set thrown away" in (await club.ann.press(dialogue, "Finish for me")).then


async def test_a_button_for_an_earlier_question_answers_nothing(club):
    first, second = await club.ann("newchar"), await club.ann("newchar")
    await club.ann.press(second, "Elf")
    assert "Pick a class" in await club.ann.press(first, "Dwarf")
    assert "Elf" in first
    assert "nothing changed" in first


async def test_an_unlisted_class_picks_its_hit_die(club):
    dialogue = await club.ann("newchar", race="Human", class_="Barbarian")
    await club.ann.press(dialogue, "d12")
    assert "Hit die: d12" in (await club.ann.press(dialogue, "Finish for me")).then


async def test_an_entered_character_gets_no_money(club):
    sheet = await club.ann.enters()
    for words in ("Scores entered", "Coins none", "STR 16 (+2) ★", "WIS 5 (-2)", "press 160 lb, deadlift 240 lb"):
        assert words in sheet


async def test_primaries_that_stop_fitting_are_asked_again(club):
    dialogue = await club.ann("newchar", scores="9 9 9 9 9 9", class_="Rogue", primaries="STR DEX CON")
    await club.ann.press(dialogue, "Elf")
    assert "An elf has exactly two" in dialogue
    assert "Pick 2 primary" in dialogue


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"race": "elf", "primaries": "STR, DEX, CON"}, "An elf has exactly two"),
        ({"scores": "1 2 3"}, "6 scores"),
        ({"name": "brenna"}, "already has Brenna"),
        ({"name": "Stash"}, "taken"),
        ({"name": "Tom, Dick"}, "comma"),
        ({"name": "x" * 81}, "80 characters"),
    ],
)
async def test_bad_options(club, options, cause):
    await club.bob.enters()
    assert cause in await club.ann.refused("newchar", **options)


async def test_only_a_referee_makes_one_for_someone_else(club):
    await club.ann.refused("newchar", quick=True, player=club.bob.actor)
    await club.referee("newchar", quick=True, name="Gift", player=club.bob.actor)
    assert "Gift" in await club.bob("sheet")


async def test_typed_scores_are_shown_and_back_never_loses_them(club):
    dialogue = await club.ann("newchar", scores="9 9 9 9 9 9")
    assert "So far: 9 9 9 9 9 9" in dialogue
    assert "Back" not in dialogue.buttons
    await club.ann.press(dialogue, "Elf")
    await club.ann.press(dialogue, "Back")
    assert "Back" not in dialogue.buttons
    assert "Scores entered" in (await club.ann.press(dialogue, "Finish for me")).then


@pytest.mark.parametrize(("label", "kept"), [("New character", False), ("Finish this one", True)])
async def test_quick_alone_asks_before_it_finishes_an_abandoned_character(club, label, kept):
    await club.ann("newchar", name="Oops", scores="18 18 18 18 18 18")
    question = await club.ann("newchar", quick=True)
    assert question.private
    sheet = (await club.ann.press(question, label)).then
    assert "joins the party" in sheet
    assert ("Oops" in sheet, "Scores entered" in sheet) == (kept, kept)


@pytest.mark.parametrize(("label", "mixed"), [("New character", False), ("Add to the unfinished one", True)])
async def test_options_are_not_mixed_with_an_abandoned_character_unasked(club, label, mixed):
    await club.ann("newchar", name="Oops", scores="18 18 18 18 18 18")
    question = await club.ann("newchar", race="Elf", quick=True)
    assert question.private
    assert "Name: Oops" in question
    await club.restart()
    sheet = (await club.ann.press(question, label)).then
    assert "Elf" in sheet
    assert ("Oops" in sheet, "Scores entered" in sheet) == (mixed, mixed)


async def test_a_question_about_an_unfinished_character_lapses_when_it_changes(club):
    dialogue = await club.ann("newchar", name="Oops")
    question = await club.ann("newchar", class_="Rogue")
    await club.ann.press(dialogue, "Elf")
    assert "has changed" in await club.ann.press_refused(question, "New character")


async def test_classes_by_their_start_or_another_games_name(club):
    assert "Human Wizard" in await club.ann("newchar", race="hum", class_="wiz", quick=True)
    assert "Hit die: d6" in await club.ann("newchar", class_="Thief", quick=True)


async def test_a_suggested_name_stays_as_it_was_shown(club):
    await club.plays("project-odd")
    dialogue = await club.ann("newchar", scores="9 9 3 9")
    await club.ann.press(dialogue, dialogue.buttons[0])
    offer = dialogue.buttons[0]
    await club.referee("ref npc", name="Pike")
    assert f"{offer.removeprefix('Call them ')} is ready" in await club.ann.press(dialogue, offer)


async def test_naming_some_scores_swaps_them_in(club):
    club.dice.load(*[face for face in (6, 5, 4, 3, 2, 1) for _ in range(3)])
    asked = await club.ann("newchar", race="Human", class_="Fighter")
    assert "Use each of your rolls once" in await club.refusal(club.ann.fill(asked, "Type assignment…", "cha 17"))
    assert "CHA 18" in await club.ann.fill(asked, "Type assignment…", "cha 18 str 6")
    assert "STR 6" in asked


async def test_an_elf_wizard_is_offered_the_other_class(club):
    await club.plays("oed")
    asked = await club.ann.refused("newchar", name="Wren", class_="wiz", race="elf", quick=True)
    assert "Elf Thief 1" in (await club.ann.press(asked, "Thief")).then
