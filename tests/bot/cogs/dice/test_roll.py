import pytest


@pytest.fixture
async def ann(club):
    await club.ann.enters()
    return club.ann


async def test_a_roll_shows_its_dice_and_needs_no_character(club, dice):
    dice.load(1, 4, 5, 6)
    said = await club.ann("roll", dice="4d6kh3+2 for luck")
    assert "for luck" in said
    assert "~~1~~" in said
    assert "= 17" in said
    assert not said.private


async def test_a_natural_20_is_named(club, dice):
    dice.load(20)
    assert "= 20, natural 20" in await club.ann("roll", dice="d20")


async def test_a_total_of_20_or_1_is_not_natural(club, dice):
    dice.load(15, 3)
    assert "natural" not in await club.ann("roll", dice="d20+5; d20-2")


async def test_a_comparison_and_six_scores(club, dice):
    dice.load(9)
    assert "Success" in await club.ann("roll", dice="d20+5>=14")
    assert (await club.ann("roll", dice="3d6x6")).text.count("🎲") == 6


async def test_an_ability_is_the_active_characters_modifier(club, dice):
    assert "/newchar" in await club.ann.refused("roll", dice="d20+STR")
    await club.ann.enters()
    dice.load(10)
    assert "= 12" in await club.ann("roll", dice="d12+strength")
    assert "another player's" in await club.bob.refused("roll", dice="d20+STR", character="Brenna")


async def test_a_long_result_keeps_every_total(club):
    pages = await club.ann.pages(await club.ann("roll", dice="100x20d100"))
    assert "".join(pages).count("20d100 = ") == 100


async def test_a_roll_for_me_is_revealed_once(club, dice):
    dice.load(77)
    said = await club.ann("roll", dice="d100", secret="me")
    assert said.private
    await club.restart()
    revealed = await club.ann.press(said, "Reveal")
    assert "= 77" in revealed
    assert not revealed.private
    await club.ann.press_refused(said, "Reveal")


async def test_a_roll_for_the_referee_reaches_no_player(club, dice):
    dice.load(777)
    said = await club.ann("roll", dice="d1000 sneaking", secret="referee")
    assert said.private
    assert not said.then.private
    await club.ann.press_refused(said.then, "Open (referee)")
    assert "= 777" in await club.referee.press(said.then, "Open (referee)")
    assert "sneaking" not in club.seen_by(club.ann) + club.seen_by(club.bob)


async def test_roll_again_is_the_pressers_own_roll_even_after_a_restart(club, dice):
    await club.ann.enters()
    await club.bob.enters("Osric", hit_die=1, scores="3 9 9 9 9 9")
    short, long = await club.ann("roll", dice="d20+STR"), await club.ann("roll", dice="d20" + "+1" * 100)
    await club.restart()
    dice.load(10, 10)
    assert "= 7" in await club.bob.press(short, "Roll again")
    again = await club.bob.press(long, "Roll again")
    assert "= 110" in again
    assert again.buttons == ["Roll again"]


async def test_dice_work_in_a_dm(club, dice):
    user = club.ann.actor.user
    await club.ann("macro save", name="sword", dice="d8+1")
    dice.load(4)
    assert "= **7**" in (await user.slash("roll", dice="sword+2")).response.content
    assert "in a server" in (await user.slash("roll", dice="d20+STR")).response.content
    assert "no referee" in (await user.slash("roll", dice="d20", secret="referee")).response.content


async def test_roll_offers_a_d20_then_recent_rolls_and_macros(club, ann):
    await ann("macro save", name="sword", dice="d8+STR")
    await ann("roll", dice="3d6+1")
    await club.env.bot.database.roll_buffer.flush()
    await ann("roll", dice="d20+5")
    await ann("roll", dice="d4 # hush", secret="me")
    await club.bob("roll", dice="9d9")
    assert (await ann.autocomplete("roll", "dice"))[:5] == ["d20", "d20+5", "3d6+1", "sword", "d6"]
    assert await ann.autocomplete("roll", "dice", "d2") == ["d2", "d20", "d20+5"]
    assert await ann.autocomplete("roll", "dice", "d6+" * 40) == []


async def test_a_primary_counts_as_in_a_check_and_never_for_damage(ann, dice):
    dice.load(10, 10, 4)
    assert "= 18" in await ann("check", what="STR")
    said = await ann("roll", dice="d20+STR; d8+STR")
    assert "d20 (10) + 2 STR + 6 primary = 18" in said
    assert "d8 (4) + 2 STR = 6" in said


async def test_a_failure_says_what_is_true(club, dice):
    dice.load(6, 3)
    said = await club.ann("roll", dice="d20>=14; 2 in 6")
    assert "= 6 < 14" in said
    assert "= 3 > 2" in said


async def test_a_bare_number_asks_which_die(club, dice):
    asked = await club.ann.tries("roll", dice="20 sneak")
    assert asked.buttons == ["d20", "d20+20"]
    dice.load(7)
    await club.ann.press(asked, "d20")
    assert "d20 (7) = **7**" in club.seen_by(club.bob)


async def test_an_ability_alone_offers_its_save_and_keeps_the_secret(club, ann, dice):
    asked = await ann.tries("roll", dice="dex save", secret="me")
    assert asked.buttons == ["DEX save", "d20+DEX save"]
    dice.load(7)
    await ann.press(asked, "DEX save")
    assert "d20 (7)" in club.seen_by(ann)
    assert "d20 (7)" not in club.seen_by(club.bob)


async def test_arithmetic_is_answered_without_a_die(club):
    said = await club.ann("roll", dice="10-3")
    assert (said.text, said.buttons) == ("10 - 3 = 7", [])


async def test_roll_again_rolls_the_macro_that_was_rolled(club, dice):
    await club.ann("macro save", name="sword", dice="d8+1")
    await club.bob("macro save", name="sword", dice="d4")
    said = await club.ann("roll", dice="sword")
    await club.restart()
    dice.load(3, 4)
    again = await club.bob.press(said, "Roll again")
    assert "d8 (3) + 1" in again
    assert "d8 (4) + 1" in await club.referee.press(again, "Roll again")


@pytest.mark.parametrize(
    "typed",
    [
        "d20 secret",
        "d20+1 listen (hidden)",
        "secret roll d20",
        "d20 secretly for Pip",
        "d20 secret trap check",
        "secret: d20",
        "d20 dm only # lie",
    ],
)
async def test_a_roll_that_is_called_secret_is_not_shown(club, typed):
    asked = await club.referee.refused("roll", dice=typed)
    assert (await club.referee.press(asked, "Only I see it")).then.private
    assert "d20" not in club.seen_by(club.ann)


@pytest.mark.parametrize("typed", ["d6 secret door", "d20 # hidden"])
async def test_a_label_may_have_such_a_word(club, typed):
    assert not (await club.referee("roll", dice=typed)).private


async def test_a_label_that_sounds_secret_is_shown_at_a_press(club):
    asked = await club.referee.refused("roll", dice="d6+1 hidden treasure")
    rolled = (await club.referee.press(asked, "Everyone sees it")).then
    assert "hidden treasure" in rolled
    assert not rolled.private
