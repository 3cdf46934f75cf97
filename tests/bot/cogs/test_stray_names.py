"""Names among another option's words, and answers that come late. Nothing may befall the wrong one."""

import pytest

from tests.support.fights import begin


@pytest.fixture
async def ann(club):
    await club.plays("project-odd")
    for person, name in ((club.bob, "Osric Stone"), (club.ann, "Mira Stone"), (club.ann, "Pip")):
        await person("newchar", name=name, quick=True)
    await club.ann("coins add", amount="9 gp", to="Mira")
    return club.ann


@pytest.mark.parametrize(
    ("command", "options", "answer", "outcome"),
    [
        ("effect", {"name": "mira poisoned"}, "For mira", "Mira Stone: poisoned"),
        ("effect", {"name": "mira's poisoned"}, "For mira", "Mira Stone: poisoned"),
        ("effect", {"name": "pip and mira blinded"}, "For pip and mira", "Pip and Mira Stone: blinded"),
        ("item add", {"name": "rope mira"}, "For mira", "Mira Stone gets Rope"),
        ("item add", {"name": "rope stash"}, "For stash", "gets Rope"),
        ("roll", {"dice": "d20+dex mira"}, "For mira", "Mira Stone"),
        ("coins add", {"amount": "10 gp for pip and mira"}, "10 gp each", "Pip and Mira Stone get 10 gp each"),
        ("coins spend", {"amount": "5 gp for beer from mira"}, "mira pays", "Mira Stone spends 5 gp for beer"),
    ],
)
async def test_a_players_words_reach_whom_they_name(ann, command, options, answer, outcome):
    asked = await ann.refused(command, **options)
    assert outcome in (await ann.press(asked, answer)).then


@pytest.mark.parametrize(("typed", "who"), [("gob 2 prone", "gob 2"), ("goblin 1 and 2 asleep", "goblin 1 and 2")])
async def test_an_effect_reaches_the_foes_that_it_names(club, ann, typed, who):
    await begin(club)
    asked = await club.referee.refused("effect", name=typed)
    assert "Goblin 2: " in (await club.referee.press(asked, f"For {who}")).then


async def test_a_reason_that_is_only_names_may_say_who_is_called(club, ann):
    asked = await club.referee.refused("call", ability="STR", reason="everyone but pip")
    assert "0 of 2 rolled" in (await club.referee.press(asked, "Yes")).then


async def test_a_players_name_after_the_damage_is_their_characters(ann):
    assert "For Osric Stone" in (await ann.refused("damage", amount="2 bob")).buttons


async def test_a_word_in_a_foes_name_and_a_characters_is_asked_about(club, ann):
    await club.referee("fight", foes="stone golem (HD 8, AC 3)")
    assert "a character or a foe" in await ann.refused("damage", amount="3", character="stone")


async def test_a_spell_is_cast_by_whoever_is_named_last(ann):
    await ann("spell arcanum", name="Rattle", power=4, spells="Darkness 4", character="Mira")
    assert "Mira Stone" in await ann("spell cast", spell="darkness on the door by mira")


async def test_xp_for_a_misspelt_name_goes_to_nobody(club, party):
    assert "for the whole party" in await club.referee.refused("party xp", amount="100 osirc")


async def test_an_answer_is_not_for_whoever_became_active_since(ann):
    asked = await ann.refused("attack", weapon="unarmed target:12")
    await ann("char use", character="Mira")
    assert "no longer active" in (await ann.press_refused(asked, "vs: 12")).then


async def test_the_target_stays_when_another_character_takes_the_turn(club, ann):
    turn = await ann.press(await begin(club), "Weapon or spell")
    await ann.choose(turn, next(label for label in turn.options if label.startswith("Goblin 2")))
    await ann.choose(turn, "Mira Stone")
    assert "Target: Goblin 2" in turn


@pytest.mark.parametrize(
    ("command", "options", "reason"),
    [
        ("call", {"ability": "DEX", "damage": "d6 and prone"}, "option effect"),
        ("damage", {"amount": "6 split", "character": "party"}, "the whole amount"),
        ("effect", {"name": "paralysed after 3 rounds", "character": "Pip"}, "begins at once"),
        ("effect", {"name": "cursed takes +2 damage", "character": "Pip"}, "its bearer deals"),
    ],
)
async def test_words_that_would_change_a_figure_are_no_label(club, ann, command, options, reason):
    assert reason in await club.referee.refused(command, **options)


@pytest.mark.parametrize(
    ("entries", "doubt"),
    [("1-2 goblins; 3-4 orcs; 5+ ogre", "has no end"), ("50% goblins; 30% orcs; 20% ogre", "as likely as the next")],
)
async def test_a_tables_odds_are_not_changed_unsaid(club, ann, entries, doubt):
    assert doubt in await club.referee("table save", name="wandering", entries=entries)


async def test_an_answer_does_not_reach_foes_who_came_since(club, ann):
    await club.referee("fight", foes="2 goblins")
    asked = await club.referee.refused("damage", amount="20", character="goblin")
    await club.referee("fight", foes="3 goblins")
    assert "Other foes have come" in (await club.referee.press_refused(asked, "All 2")).then


async def test_from_one_figure_to_another_is_no_range_to_roll(ann):
    asked = await ann.refused("char edit", field="dex", value="12 to 18")
    assert "→ 18" in (await ann.press(asked, "Set it to 18")).then


async def test_a_thing_may_be_called_as_a_character_is(ann):
    await ann("coins add", amount="5 gp")
    asked = await ann.refused("item buy", name="lucky stone", price="1 gp")
    assert "Pip buys lucky stone" in (await ann.press(asked, "Keep the whole name")).then
    assert "has an Arcanum" in await ann("spell arcanum", name="lucky stone", power=4, spells="Light 2")
