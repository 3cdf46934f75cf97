import pytest

from rules.games.registry import GAMES
from tests.support.tour import TOUR


@pytest.fixture
async def ann(club):
    await club.ann.enters("Brenna the Bold")
    return club.ann


@pytest.mark.parametrize("game", GAMES)
async def test_help_has_every_command_and_rule(club, ann, game):
    await club.plays(game)
    page = await ann("help")
    assert "/newchar" in page
    read = [(await ann.choose(page, topic)).text for topic in page.options]
    assert all(f"/{command} " in "".join(read) for command, _ in TOUR)
    assert len(set(read)) == len(read) > len(GAMES[game].topics)
    assert "DEX" in await ann("help", topic="abil")


async def test_help_knows_commands_too(ann):
    assert "price: For the lot" in await ann("help", topic="/item buy")
    assert "4d6kh3" in await ann("help", topic="dice")
