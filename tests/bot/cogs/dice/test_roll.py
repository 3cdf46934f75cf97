import pytest

HOSTILE = [
    "@everyone",
    "**x",
    "[a](https://example.com) [b](https://example.com)",
    "<@123456789012345678>",
    "||x||",
    "`x",
    "1. x",
    "- x",
    "> x",
]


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
    assert "= 12" in await club.ann("roll", dice="d20+strength")
    assert "another player's" in await club.bob.refused("roll", dice="d20+STR", character="Brenna")


async def test_a_long_result_keeps_every_total(club):
    pages = await club.ann.pages(await club.ann("roll", dice="100x20d100"))
    assert "".join(pages).count("20d100 = ") == 100


@pytest.mark.parametrize("text", HOSTILE)
async def test_typed_text_stays_text(club, text):
    await club.ann.enters(text)
    for said in (
        await club.ann("roll", dice=f"d20 # {text}"),
        await club.ann("item add", name=text),
        await club.ann("party show"),
    ):
        assert text in said
        assert f"**{text}" not in said.raw
        assert "](https://" not in said.raw
        assert not said.message.message.mention_everyone
        assert not said.message.message.mentions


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


async def test_an_unexpected_error_is_logged_with_the_id_that_the_user_sees(club, dice, caplog):
    dice.load(99)  # no d6 shows this, so the throw fails
    said = await club.ann("roll", dice="d6")
    (record,) = [each for each in caplog.records if each.exc_info]
    assert said.private
    assert record.args[0] in said
    caplog.clear()
    club.expected_errors = 1
