import pytest

from bot.store.rolls import PastRoll
from rules.dice.fairness import luck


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


async def test_a_macro_is_used_as_if_in_brackets(club, dice):
    ann = club.ann
    await ann.enters()
    await ann("macro save", name="Épée", dice="d8+STR")
    await ann("macro save", name="twice", dice="epee*2")
    dice.load(5, 5, 5)
    for text, total in (("épée+2", 9), ("EPEE*2", 14), ("twice+1 lunge", 15)):
        assert f"= {total}" in await ann("roll", dice=text)
    await club.bob.refused("roll", dice="twice")
    assert "twice epee*2" in await ann("macro list")
    assert "still named in twice" in await ann.press(await ann("macro delete", name="épée"), "Delete")
    assert await ann.hints("macro delete", "name") == ["twice"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("d6", "d8"),
        ("STR", "d8"),
        ("long sword", "d8"),
        ("loop", "loop+1"),
        ("a", "b+1"),
        ("bad", "d20+"),
        ("what", "luck+1"),
    ],
)
async def test_bad_macros(club, name, text):
    await club.ann("macro save", name="a", dice="d6")
    await club.ann("macro save", name="b", dice="a+1")
    await club.ann.refused("macro save", name=name, dice=text)


async def test_dice_work_in_a_dm(club, dice):
    user = club.ann.actor.user
    await club.ann("macro save", name="sword", dice="d8+1")
    dice.load(4)
    assert "= **7**" in (await user.slash("roll", dice="sword+2")).response.content
    assert "in a server" in (await user.slash("roll", dice="d20+STR")).response.content
    assert "no referee" in (await user.slash("roll", dice="d20", secret="referee")).response.content


async def test_odds_give_their_figures_in_text_and_a_chart(club):
    await club.ann.enters()
    said = await club.ann("odds", dice="d20+STR >= 14 # **x")
    for figure in ("Chance of success 45% (9/20)", "Mean 12.5", "Range 3 to 22", "22: 5%", "Odds: **x"):
        assert figure in said
    assert not said.private
    assert (await said.file.read()).startswith(b"\x89PNG")
    assert "10^-12" in await club.ann("odds", dice="3d6!")
    assert "two seconds" in await club.ann.refused("odds", dice="10000d1000")


async def test_rolls_leave_secrets_out_and_judge_the_dice(club, dice):
    assert "No rolls here yet" in await club.ann("rolls")
    await club.ann.enters()
    dice.load(*[6] * 60, *[1, 2, 3, 4] * 10)
    await club.ann("roll", dice="60d6 loaded")
    await club.bob("roll", dice="10#4d4")
    await club.ann("save", ability="DEX")
    await club.ann("roll", dice="d12 sneaky", secret="me")
    await club.ann("save", ability="WIS", secret="referee")
    await club.ann.press((await club.referee("call", ability="CON", hidden=True)).then, "Roll")
    said = await club.cy("rolls")
    for line in (
        "60d6 loaded → 360",
        "Brenna, DEX save",
        "averaging 6.0 against 3.5. Luck hardly",
        "2.5. Luck explains it",
        "d20: 1 throw,",
    ):
        assert line in said
    assert not any(word in said for word in ("sneaky", "d12", "WIS", "CON"))
    assert said.file.filename == "dice.png"
    assert "loaded" not in await club.cy("rolls", player=club.bob.actor)
    await club.plays("oed")
    assert "No rolls here yet" in await club.ann("rolls")


async def test_the_history_is_written_by_itself_and_bounded(club):
    for number in range(1005):
        club.env.bot.database.roll_buffer.add(club.guild.id, club.channel.id, PastRoll(1, None, str(number), []))
    await club.env.advance_time(3)
    assert [int(text) for (text,) in club.query("SELECT text FROM rolls")] == list(range(5, 1005))


def test_the_chi_squared_test_against_its_table():
    assert luck([5, 8, 9, 8, 10, 20]) == pytest.approx(0.0199, abs=1e-4)  # 13.4 on 5 degrees of freedom
    assert luck([10] * 6) == 1
    assert luck([4] * 6) is None
