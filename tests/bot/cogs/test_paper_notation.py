"""What a module or another game writes like arithmetic, and means otherwise."""

import pytest

from rules.random_tables.entries import with_dice_rolled


async def test_a_list_of_attacks_is_not_divided(club):
    await club.ann.enters()
    await club.ann("item add", name="sword")
    for dice in ("d4/d4/d8", "1-3/1-3/1-6", "1d4+1 / 1d4+1", "2-7/2-7"):
        assert "between rolls" in await club.referee.refused("ref attack", target="Brenna", damage=dice)
        assert "between rolls" in await club.referee.refused("call", ability="DEX", damage=dice)
    await club.ann.refused("item edit", name="sword", field="damage", value="1-8/1-12")
    for dice, faces in (("d20/(d4)", (12, 4)), ("12/d4", (4,)), ("1-8/2", (6,)), ("1-8/2-1", (8,))):
        club.dice.load(*faces)
        assert "= 3" in await club.ann("roll", dice=dice)


async def test_a_modifier_is_not_a_score_to_roll_under(club):
    await club.ann.enters()
    for command in ("roll", "odds"):
        assert "not the score" in await club.ann.refused(command, dice="d20 <= dex")
    club.dice.load(11)
    assert "Success" in await club.ann("roll", dice="d20 <= 10+DEX")


@pytest.mark.parametrize("typed", ["(1d4+1) x 100 gp", "(1d4+1)x100 gp", "1d4+1 x 100 gp", "2-5 x 100 gp", "2-5x100gp"])
async def test_a_modules_coins_multiply_the_whole_roll(club, typed):
    await club.ann.enters()
    for command, options in (("item add", {"name": typed}), ("coins add", {"amount": typed})):
        club.dice.load(3)
        assert "Brenna gets 400 gp" in await club.ann(command, **options)


async def test_a_sum_times_a_number_is_not_guessed(club):
    assert "(d20+5)*3" in await club.ann.refused("roll", dice="d20+5 x3")


@pytest.mark.parametrize("typed", ["2x50gp gems", "gems 2x50gp", "gems (2 x 50 gp)"])
async def test_gems_times_their_value(club, typed):
    assert "2 × gem, 50 gp each" in await club.referee("loot", things=typed)


@pytest.mark.parametrize(
    ("entry", "rolled"),
    [
        ("d4 bandits (STR 9, DEX 14, WIL 8, axe 2d4)", "3 bandits (STR 9, DEX 14, WIL 8, axe 2d4)"),
        ("d4 bandits, STR 9 DEX 14, hook d8", "3 bandits, STR 9 DEX 14, hook d8"),
        ("d4 bandits (axe d8)", "3 bandits (axe d8)"),
        ("1d4+1 x 100 gp", "400 gp"),
    ],
)
def test_a_tables_entry_throws_only_its_amounts(entry, rolled):
    assert with_dice_rolled(entry, lambda count, _: [3] * count).text == rolled


@pytest.mark.parametrize("typed", ["Ring, power 8, web 4", "Ring power 8 - web 4", "Ring (P8: web 4)"])
async def test_an_arcanum_needs_no_brackets(club, typed):
    await club.plays("project-odd")
    card = await club.referee("loot", things=f"{typed}, torches 6")
    assert "Power 8: Web 4" in card
    assert "6 × Torch" in card


async def test_spells_as_old_books_name_them(club):
    await club.ann.enters()
    assert "learns Invisibility 10' radius\n" in await club.ann("spell learn", spell="Invisibility, 10' radius")
    asked = await club.ann.refused("spell learn", spell="knock 2")
    assert "learns knock (2)" in (await club.ann.press(asked, "Level 2")).then


@pytest.mark.parametrize(
    ("reading", "answer"),
    [("One scroll", "gets scroll (sleep, shield, light)"), ("A scroll of each", "scroll of shield\nscroll of light")],
)
async def test_spells_after_a_scroll_are_asked_about(club, reading, answer):
    await club.ann.enters()
    asked = await club.ann.refused("item add", name="scroll of sleep, shield and light")
    assert answer in (await club.ann.press(asked, reading)).then
