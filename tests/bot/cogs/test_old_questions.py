"""A question is about what it listed, and is asked again if that has changed."""

import pytest


async def test_a_character_who_has_changed_since_is_asked_about_again(club):
    await club.ann.enters()
    question = await club.ann("char delete", character="Brenna")
    await club.ann("coins add", amount="500")
    assert "500 gp" in await club.ann.press(question, "Delete")
    assert "is deleted" in await club.ann.press(question, "Delete")


async def test_a_macro_saved_anew_is_asked_about_again(club):
    await club.ann("macro save", name="sword", dice="d6")
    question = await club.ann("macro delete", name="sword")
    await club.ann("macro save", name="sword", dice="d12")
    assert "d12" in await club.ann.press(question, "Delete")
    assert "is deleted" in await club.ann.press(question, "Delete")


@pytest.mark.parametrize(
    "link",
    ["https://foo.123/x", "https://-a.com/x", "https://a.com:99999/x", "https://a.com/%zz", "https://a.b/x"],
)
async def test_a_portrait_that_discord_may_refuse_is_neither_taken_nor_sent(club, link):
    await club.ann.enters()
    await club.ann.refused("char edit", field="portrait", value=link)
    club.query("UPDATE characters SET portrait = ?", link)
    assert not (await club.ann("sheet")).message.embeds[0].thumbnail.url
