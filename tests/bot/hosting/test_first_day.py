"""What a new host runs into, and what `doctor` says of it."""

import asyncio
import os
import shutil
import socket
import ssl
import subprocess
import time

import pytest
from aiohttp import web

from benchmarks.seeding import seed
from bot.store.files import backups
from bot.store.files.shard_locks import claim_shards
from tests.support.wire import payloads
from tests.support.wire.faults import Fault

ALTERED = "tests.bot.hosting.altered"


async def test_it_waits_for_the_network_and_then_for_discord(oddkeeper, discord):
    discord.faults.append(Fault("PUT .*/commands", 1, ({"code": 0, "message": "Down"}, 503)))
    with socket.socket() as not_yet_listening:
        not_yet_listening.bind(("127.0.0.1", 0))
        discord.port = not_yet_listening.getsockname()[1]
        async with oddkeeper() as bot:
            assert await bot.until(lambda: "Check the network. Trying again in 1 s" in bot.output), bot.output
            await web.SockSite(discord.runner, not_yet_listening.dup()).start()
            assert await bot.ready(), bot.output
            assert "joins the party" in (await discord.member(discord.guilds[0], 1).slash("newchar", quick=True)).text
            assert await bot.terminate() == 0
    assert "(DiscordServerError)" in bot.output
    assert "Traceback" not in bot.output
    assert len(discord.identifies) == 1


async def test_it_can_be_stopped_while_it_waits(oddkeeper, discord):
    discord.faults.append(Fault("GET /users/@me", 99, ({"code": 0, "message": "Down"}, 503)))
    async with oddkeeper() as bot:
        assert await bot.until(lambda: "Trying again" in bot.output), bot.output
        assert await bot.terminate() == 0


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
async def test_a_missing_root_certificate_is_named_and_the_advice_works(oddkeeper, discord, tmp_path):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=loopback"
    command = [*request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    await asyncio.to_thread(subprocess.run, command, cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    await web.TCPSite(discord.runner, "127.0.0.1", 0, ssl_context=context).start()
    discord.port, target = discord.runner.addresses[-1][1], f"{ALTERED}:over_tls"
    async with oddkeeper(target=target) as bot:
        assert await bot.wait() == 1
    assert "Install Certificates.command" in bot.output
    assert "network" not in bot.output
    async with oddkeeper("doctor", target=target, SSL_CERT_FILE=tmp_path / "cert.pem") as doctor:
        assert await doctor.wait() == 0, doctor.output


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_an_old_sqlite_is_named(oddkeeper, command):
    async with oddkeeper(command, target=f"{ALTERED}:with_old_sqlite") as bot:
        assert await bot.wait() == 1
    assert "has SQLite 3.31.1, and Oddkeeper needs 3.37" in bot.output


async def test_doctor_only_notes_a_public_bot_and_a_stopped_one(oddkeeper, discord, database):
    seed(database, discord.guilds, 1)
    async with oddkeeper("doctor") as doctor:
        assert await doctor.wait() == 0, doctor.output
    for words in ("Public Bot is on", "The application has no Privacy Policy", "There is no daily backup"):
        assert f"note {words}" in doctor.output


async def test_doctor_finds_failing_backups_and_an_application_that_cannot_work(
    oddkeeper, discord, database, monkeypatch
):
    changes = {"bot_public": False, "bot_require_code_grant": True, "interactions_endpoint_url": "https://a.invalid"}
    monkeypatch.setattr(payloads, "APPLICATION", payloads.APPLICATION | changes)
    seed(database, discord.guilds, 1)
    copy = backups.folder_of(database) / "oddkeeper-2020-01-01.db"
    backups.copy_database(database, copy)
    os.utime(copy, (time.time() - 5.5 * 86400,) * 2)
    with claim_shards(database):
        async with oddkeeper("doctor") as doctor:
            assert await doctor.wait() == 1
    fixes = "\n".join(line for line in doctor.output.splitlines() if line.startswith("FIX"))
    assert all(words in fixes for words in ("is 5 days old", "Code Grant", "Interactions Endpoint URL")), doctor.output
    assert "Only you can add the bot" in doctor.output
