import pytest

from rules.dice.fairness import luck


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


def test_the_chi_squared_test_against_its_table():
    assert luck([5, 8, 9, 8, 10, 20]) == pytest.approx(0.0199, abs=1e-4)  # 13.4 on 5 degrees of freedom
    assert luck([10] * 6) == 1
    assert luck([4] * 6) is None
