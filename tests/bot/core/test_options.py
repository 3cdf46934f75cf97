"""Amounts and names, as people type them."""

import pytest


@pytest.fixture
async def ann(club):
    await club.cy.enters("Merric")
    await club.bob.enters("Annika")
    await club.ann.enters("Brenna")
    return club.ann


@pytest.mark.parametrize("word", ["me", "ME", "myself", "Ann", "@ann", "mention"])
async def test_me_a_mention_and_a_players_name_mean_their_active_character(club, ann, word):
    to = ann.actor.mention if word == "mention" else word
    assert "Brenna gets 500 gp" in await ann("coins add", amount="500", to=to)
    assert (await ann.autocomplete("coins give", "to", "me"))[0] == "Brenna"


async def test_a_word_with_a_meaning_never_falls_back_on_a_name_that_starts_with_it(club, ann):
    await club.cy.enters("Allan")
    assert "no active character" in await club.referee.refused("coins add", amount="5", to="me")
    assert "one name" in await club.referee.refused("coins add", amount="5", to="all")
    assert "Annika and Allan take 1" in await club.referee("damage", amount="1", character="Bob, cy")
    assert "Stash gets" in await ann("coins add", amount="5", to="the stash")


async def test_a_name_that_could_be_two_asks_with_a_button_for_each_once(club, ann):
    await club.cy.enters("Brendan")
    question = await club.referee.refused("damage", amount="3", character="Merric, bren")
    assert question.buttons == ["Brendan", "Brenna"]
    answer = (await club.referee.press(question, "Brenna")).then
    assert (answer.private, "Merric and Brenna take 3 damage" in answer) == (False, True)
    assert not question.buttons
    assert (await ann.refused("sheet", character="Meric")).buttons == ["Merric"]


@pytest.mark.parametrize(
    ("typed", "coins"),
    [("2k gp", "2,000 gp"), ("1 200 gp", "1,200 gp"), ("1.5k", "1,500 gp"), ("1'200gp 2ksp", "1,200 gp 2,000 sp")],
)
async def test_thousands(ann, typed, coins):
    assert f"gets {coins}" in await ann("coins add", amount=typed)


@pytest.mark.parametrize(
    ("typed", "cause"), [("3 pp", "no platinum"), ("5gp 2 ep", "no electrum"), ("4/2 gp", "can't read")]
)
async def test_coins_that_are_refused_say_why(ann, typed, cause):
    assert cause in await ann.refused("coins add", amount=typed)


@pytest.mark.parametrize(
    ("typed", "xp"),
    [("85 gp 2600 sp", "3,450"), ("500 xp, 85 gp", "1,350"), ("10 sp and 1 200 XP", "1,210"), ("2k xp", "2,000")],
)
async def test_coins_are_worth_their_xp_where_the_game_has_a_rate(club, typed, xp):
    await club.plays("oed")
    await club.ann("newchar", quick=True, race="Human")
    assert f"shares {xp} XP" in await club.referee("party xp", amount=typed)


async def test_where_it_has_none_they_are_refused(club, ann):
    assert "no XP for coins" in await club.referee.refused("party xp", amount="85 gp 2600 sp")


async def test_a_sheets_numbers_are_read_by_what_they_mean(club, ann):
    thrown = club.dice.thrown
    assert "d10 → d8" in await ann("char edit", field="hit die", value="d8")
    assert club.dice.thrown == thrown
    await ann.refused("char edit", field="hit die", value="2d8")
    assert "more than one number" in await ann.refused("char edit", field="attack bonus", value="4/3/2")
    assert "0 → 1,200" in await ann("char edit", field="xp", value="1 200 XP")
    assert "10 - 3 = 7" in await ann("char edit", field="STR", value="10-3")
    await ann.refused("char edit", field="STR", value="15 DEX")


async def test_words_after_an_amount_stay_in_sight_or_are_refused(club, ann):
    assert "takes 3 damage (fire)" in await ann("damage", amount="3 fire damage")
    assert "Damage (acid): 2" in await club.referee("call", ability="DEX", damage="2 acid")
    for typed in ("3 each", "3 to hit", "3 Merric", "3 and 4"):
        await ann.refused("damage", amount=typed)


async def test_macros_work_in_every_damage_option(club, ann, dice):
    await club.referee("macro save", name="claw", dice="d4+1")
    dice.load(19, 2)
    attack = await club.referee("ref attack", target="Brenna", damage="claw")
    assert "is hit for 3" in attack
    await ann("item add", name="Sword")
    await club.referee("item edit", name="Sword", field="damage", value="claw", character="Brenna")
    await club.referee.press(await club.referee("macro delete", name="claw"), "Delete")
    dice.load(19, 4)
    assert "d4 (4) + 1" in await ann("attack", weapon="Sword")


@pytest.mark.parametrize(
    ("game", "command", "options"),
    [
        ("odd", "ref surprise", {"vs": "12"}),
        ("odd", "spell learn", {"spell": "Bless", "level": 12}),
        ("odd", "party container", {"name": "Mule", "capacity": "5", "remove": True}),
        ("project-odd", "ref initiative", {"bonus": 1}),
        ("project-odd", "ref reaction", {"character": "Pip"}),
        ("oed", "char edit", {"field": "alignment", "value": "chaotic evil"}),
    ],
)
async def test_an_option_that_would_change_nothing_is_refused(club, game, command, options):
    await club.plays(game)
    await club.referee("newchar", name="Pip", quick=True)
    await club.referee("item add", name="Mule")
    await club.referee.refused(command, **options)
