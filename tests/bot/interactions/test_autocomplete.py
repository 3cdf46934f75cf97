import pytest

from bot.interactions.autocomplete import HINT_MARK


@pytest.fixture
async def ann(club):
    await club.bob.enters("Osric")
    await club.ann.enters("Brenna")
    return club.ann


async def test_a_choices_name_serves_in_place_of_its_value(club, ann):
    await ann("item add", name="Rope")
    for command, option in [("item give", "name"), ("campaign set", "setting")]:
        choice = (await ann.actor.autocomplete(club.channel, command, option, ""))[-1]
        assert HINT_MARK in choice["name"]
        assert choice["value"] in await ann.autocomplete(command, option, choice["name"])
    by_value = await ann.autocomplete("campaign set", "value", setting=choice["value"])
    assert "off" in by_value
    assert await ann.autocomplete("campaign set", "value", setting=choice["name"]) == by_value


async def test_a_dash_in_a_name_is_not_taken_for_an_autocomplete_hint(ann):
    for name in ("Sword", "Sword — cursed"):
        await ann("item add", name=name)
    (label,) = (choice["name"] for choice in await ann.actor.autocomplete(ann.channel, "item give", "name", "cursed"))
    assert "gives Sword — cursed" in await ann("item give", name=label, to="stash")
    assert "gives Sword — cursed" in await ann("item give", name="Sword — cursed", from_="stash", to="Osric")
