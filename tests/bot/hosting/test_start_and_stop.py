import pytest

from rules.games.registry import GAMES
from tests.support.wire import payloads
from tests.support.wire.faults import Fault

GUILDS_INTENT = 1
GUILD_INSTALL, USER_INSTALL = 0, 1
IN_SERVER, IN_BOT_DM = 0, 1


async def test_it_syncs_answers_and_stops_cleanly(oddkeeper, discord, database):
    async with oddkeeper(fresh=True) as bot:
        assert await bot.ready(), bot.output
        assert "joins the party" in (await discord.member(discord.guilds[0], 1).slash("newchar", quick=True)).text
        assert await bot.terminate() == 0
    assert [identify["intents"] for identify in discord.identifies] == [GUILDS_INTENT]
    assert str(database) in bot.output
    assert "oauth2/authorize?client_id=" in bot.output
    assert not any(word in bot.output for word in (discord.token, "Traceback", "WARNING"))
    assert not database.with_name("oddkeeper.db-wal").exists()


@pytest.mark.parametrize(
    ("token", "cause"), [(None, "no Discord token"), ("wrong", "refused the token"), ("a b", "a space")]
)
async def test_without_a_good_token_it_prints_the_steps(oddkeeper, token, cause):
    async with oddkeeper(DISCORD_TOKEN=token) as bot:
        assert await bot.wait() == 1
    assert cause in bot.output
    assert "Reset Token" in bot.output
    assert "Traceback" not in bot.output


async def test_env_as_notepad_saves_it(oddkeeper, discord, tmp_path):
    (tmp_path / ".env").write_bytes(f'\ufeffdiscord_token = "{discord.token}" \r\n\r\nOTHER=1\r\n'.encode())
    async with oddkeeper(DISCORD_TOKEN=None) as bot:
        assert await bot.ready(), bot.output


@pytest.mark.parametrize("game", GAMES)
async def test_the_demo_plays_its_scene_and_leaves_the_real_database_alone(oddkeeper, discord, database, game):
    async with oddkeeper("demo", "--no-serve", "--game", game, DISCORD_TOKEN=None) as demo:
        assert await demo.wait() == 0, demo.output
    assert demo.output.count("joins the party") == 3
    assert "The fight ends after" in demo.output
    assert "What the party has" in demo.output
    assert not database.parent.exists()
    assert not discord.requests


async def test_without_user_install_it_asks_for_servers_only(oddkeeper, discord):
    discord.installs.remove(USER_INSTALL)
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        assert "= **2**" in (await discord.dm(1).slash("roll", dice="2d1")).text
    assert {tuple(command["integration_types"]) for command in discord.commands} == {(GUILD_INSTALL,)}
    contexts = {command["name"]: command["contexts"] for command in discord.commands}
    assert (contexts["forget"], contexts["newchar"]) == ([IN_SERVER, IN_BOT_DM], [IN_SERVER])
    assert "User Install is off" in bot.output
    assert "ERROR" not in bot.output


async def test_without_guild_install_it_says_what_to_tick(oddkeeper, discord):
    discord.installs.remove(GUILD_INSTALL)
    async with oddkeeper() as bot, oddkeeper("doctor") as doctor:
        assert await bot.ready(), bot.output
        assert await doctor.wait() == 1
    assert "Guild Install is off" in bot.output
    assert "FIX  Guild Install is off" in doctor.output


async def test_an_endpoint_url_that_takes_the_commands_is_named(oddkeeper, monkeypatch):
    monkeypatch.setitem(payloads.APPLICATION, "interactions_endpoint_url", "https://example.invalid")
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
    assert "Interactions Endpoint URL" in bot.output


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (403, 50001)])
async def test_a_refused_sync_is_explained_after_the_invite(oddkeeper, discord, status, code):
    discord.faults.append(Fault("PUT .*/commands", 1, ({"code": code, "message": "Not today"}, status)))
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
    assert bot.output.index("oauth2/authorize") < bot.output.index("refused the commands (Not today)")
    assert "Traceback" not in bot.output


async def test_a_second_run_is_refused_until_the_first_is_killed(oddkeeper, discord, database, tmp_path):
    async with oddkeeper() as first:
        assert await first.ready(), first.output
        (tmp_path / "link.db").symlink_to(database)
        async with oddkeeper(ODDKEEPER_DATABASE=tmp_path / "link.db") as second:
            assert await second.wait() == 1
        assert f"already running on it, as process {first.pid}" in second.output
        assert "Traceback" not in second.output
        assert len(discord.identifies) == 1
        await first.kill()
    async with oddkeeper() as third:
        assert await third.ready(), third.output
        assert len(list(database.parent.rglob("*.claim"))) == 1
