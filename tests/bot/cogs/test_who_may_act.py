"""Owners, referees and the dead, across the commands."""

import pytest


@pytest.fixture
async def ann(club):
    await club.ann.enters("Brenna the Bold")
    return club.ann


async def test_anyone_looks_but_only_the_owner_or_a_referee_acts(club, ann):
    assert "STR 16" in await club.bob("sheet", character="Brenna")
    for command, options in [
        ("damage", {"amount": "1"}),
        ("heal", {"amount": "1"}),
        ("save", {"ability": "DEX"}),
        ("char edit", {"field": "STR", "value": "3"}),
        ("char use", {}),
        ("char delete", {}),
    ]:
        assert "another player's" in await club.bob.refused(command, character="Brenna the Bold", **options)
    assert "9/10" in await club.referee("damage", amount="1", character="Brenna")


@pytest.mark.parametrize(
    "command", ["ref surprise", "ref initiative", "ref reaction", "ref morale", "ref time", "ref npc", "table list"]
)
async def test_these_are_for_referees(club, command):
    assert "Only a referee" in await club.ann.refused(command)


@pytest.mark.usefixtures("party")
@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("save", {"ability": "DEX"}),
        ("check", {"what": "DEX"}),
        ("attack", {}),
        ("levelup", {}),
        ("damage", {"amount": "1"}),
        ("heal", {"amount": "1"}),
        ("rest", {}),
        ("spell learn", {"spell": "Bless"}),
        ("item use", {"name": "Torch"}),
        ("ref reaction", {}),
    ],
)
async def test_the_dead_do_nothing(club, command, options):
    await club.ann("item add", name="Torch")
    await club.ann("char edit", field="status", value="dead")
    assert "Brenna is dead" in await club.referee.refused(command, character="Brenna", **options)
    assert "Brenna is dead" in await club.referee.refused("ref attack", target="Brenna")
