"""What follows when a score that hit points hang on is lost."""


async def test_a_potion_is_offered_to_a_friend_with_no_strength_left(club):
    await club.plays("project-odd")
    await club.ann.enters("Mo", scores="9 8 3 12")
    await club.bob.enters("Pip", scores="9 8 3 12")
    await club.ann("char edit", field="STR", value="0")
    await club.bob("item add", name="potion of flying")
    panel = await club.bob.press(await club.bob("sheet"), "Play")
    offers = await club.bob.press(panel, "Give potion")
    assert any(label.startswith("Mo") for label in (*offers.buttons, *offers.options))
