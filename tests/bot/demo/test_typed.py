import pytest
from discord import app_commands

from bot.demo.typed import read_command
from rules.refusal import Refusal


@pytest.fixture
def commands(club):
    found = club.env.bot.tree.walk_commands()
    return {command.qualified_name: command for command in found if isinstance(command, app_commands.Command)}


async def test_a_whole_command_is_read_as_discord_would(commands):
    assert read_command("/roll 2d6 + 1", commands) == ("roll", {"dice": "2d6 + 1"})
    assert read_command("/Ref time days: 2 set:8:00", commands) == ("ref time", {"days": 2, "set": "8:00"})
    assert read_command("/call DEX half:True", commands) == ("call", {"ability": "DEX", "half": True})


@pytest.mark.parametrize(
    ("text", "cause"),
    [("/rol d6", "no such command"), ("/roll dice:d4 dice:d6", "twice"), ("/rest week", "option's name before week")],
)
async def test_no_word_is_dropped(commands, text, cause):
    with pytest.raises(Refusal, match=cause):
        read_command(text, commands)
