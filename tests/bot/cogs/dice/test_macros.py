import pytest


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
    assert await ann.autocomplete("macro delete", "name") == ["twice"]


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


async def test_a_macro_saved_anew_is_asked_about_again(club):
    await club.ann("macro save", name="sword", dice="d6")
    question = await club.ann("macro delete", name="sword")
    await club.ann("macro save", name="sword", dice="d12")
    assert "d12" in await club.ann.press(question, "Delete")
    assert "is deleted" in await club.ann.press(question, "Delete")
