"""A button outlives what it was about, and the release that posted it."""

import pytest

from bot.replies.components import ComponentId


async def test_old_buttons_never_act_on_another_campaign_or_table(club, referee):
    for name in ("gob", "goblins"):
        await referee("table save", name=name, entries="a; b")
    rolled = await referee("table roll", name="gob")
    await referee.press(await referee("table delete", name="gob"), "Delete")
    await referee.press_refused(rolled, "Roll again")
    clock, muster = await referee("ref time"), await referee("party muster")
    await club.plays("odd")
    await referee.press_refused(clock, "+1 hour")
    await club.refusal(referee.choose(muster, "Brenna"))


@pytest.mark.parametrize(
    ("command", "options", "label", "old_id"),
    [("forget", {}, "Forget me", "forget"), ("campaign delete", {"name": "Main"}, "Delete", "delete-campaign:1")],
)
async def test_a_button_from_an_earlier_release_asks_again(club, monkeypatch, command, options, label, old_id):
    await club.referee.enters()
    with monkeypatch.context() as earlier:
        earlier.setattr(ComponentId, "id", lambda component, *_: component.value if component == "cancel" else old_id)
        question = await club.referee(command, **options)
    assert "nothing is done yet" in await club.referee.press(question, label)
    assert club.query("SELECT * FROM characters")
    await club.referee.press(question, label)
    assert not club.query("SELECT * FROM characters")


async def test_a_question_is_about_the_character_who_was_active(club):
    await club.ann.enters("Ann")
    await club.ann.enters("Bo")
    asked = await club.ann.refused("item add", name="sheild")
    await club.ann("char use", character="Ann")
    assert "was about Bo" in (await club.ann.press(asked, "Shield")).then
    assert not club.query("SELECT 1 FROM items")


async def test_an_answer_that_names_a_thing_takes_no_other_in_its_place(club):
    await club.ann.enters()
    await club.ann("item add", name="mace, mace +1")
    asked = await club.ann.refused("item equip", name="mace")
    await club.ann("item remove", name="Mace")
    assert "no longer has that Mace" in (await club.ann.press(asked, "Mace")).then
    assert "equipped" not in await club.ann("inventory")
