"""Runs the real bot, and tells its host what to do when it can't start."""

import asyncio
import gc
import logging
import signal
import ssl
import sys
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord

from bot.settings import Settings
from bot.store.errors import diagnosis
from bot.store.files.shard_locks import AlreadyRunning, claim_shards
from rules.refusal import Refusal

log = logging.getLogger("oddkeeper")

THREAD_SLICE_SECONDS = 0.0002
TOKEN_STEPS = """\
  1. Open https://discord.com/developers/applications and make a New Application.
  2. On its Bot page, press Reset Token, and copy the token.
  3. Put it in a file called .env in this folder, as DISCORD_TOKEN=your-token"""

NO_ROOT_CERTIFICATE = """Python has no root certificate that vouches for Discord's. To give it one:
  On macOS, run Install Certificates.command, in Python's folder under Applications.
  On Linux, install the package ca-certificates.
  If a proxy or an antivirus inspects your traffic, set SSL_CERT_FILE in the environment to its certificate."""
OUT_OF_DATE = (9, 10)  # OpenSSL's codes for a certificate that is not yet valid, or no longer
UNREACHABLE = (aiohttp.ClientError, discord.DiscordServerError, discord.GatewayNotFound, TimeoutError)
MAX_RETRY_SECONDS = 120  # Discord resets the token of a bot that connects a thousand times in a day


def token_of(settings: Settings) -> str:
    token = settings.token.get_secret_value().strip().removeprefix("Bot ") if settings.token else ""
    if not token:
        raise Refusal(f"There is no Discord token yet. To get one:\n{TOKEN_STEPS}")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise Refusal(f"DISCORD_TOKEN holds a space or a character that no token has. To get one:\n{TOKEN_STEPS}")
    return token


def explained(error: Exception, settings: Settings) -> str | None:
    if isinstance(error, discord.LoginFailure):
        return f"Discord refused the token. To get a new one:\n{TOKEN_STEPS}"
    if isinstance(error, discord.ConnectionClosed):
        return f"Discord closed the connection (code {error.code}). Check the token, and the shard settings if any."
    if _certificate_code(error) in OUT_OF_DATE:
        return "By this machine's clock, Discord's certificate is not valid today. Check the date and time."
    if _certificate_code(error):
        return NO_ROOT_CERTIFICATE
    if isinstance(error, UNREACHABLE):
        return f"Discord can't be reached ({type(error).__name__}). Check the network."
    if isinstance(error, discord.HTTPException):
        return f"Discord refused to let the bot start (status {error.status}). Wait a few minutes, and try again."
    if isinstance(error, AlreadyRunning) and settings.shard_ids:
        sharing = "Processes that share a database need the same ODDKEEPER_SHARD_COUNT, and no shard id in common."
        return f"The database at {settings.database} can't be used. {error} {sharing}"
    if advice := diagnosis(error):
        return f"The database at {settings.database} can't be used. {advice}"
    return None


def _certificate_code(error: Exception) -> int | None:
    """Why a certificate was not trusted, if that is what went wrong."""
    cause = error.certificate_error if isinstance(error, aiohttp.ClientConnectorCertificateError) else None
    return cause.verify_code if isinstance(cause, ssl.SSLCertVerificationError) else None


def cancel_on_sigterm() -> None:
    """So that the running task ends as it does on Ctrl+C, which is all that Windows has."""
    running = asyncio.current_task()
    assert running
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)


async def _calm_the_collector(bot: discord.Client) -> None:
    """What was loaded at start is there for good, and a command's objects are freed without the collector."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)
    await bot.wait_until_ready()
    gc.freeze()  # the servers too, and without a collection, since commands are arriving by now


async def _run_once(bot: discord.Client, token: str) -> None:
    async with bot:
        await bot.login(token)
        calming = asyncio.create_task(_calm_the_collector(bot))
        try:
            await bot.connect()
        finally:
            calming.cancel()


async def _run_when_reachable(settings: Settings, create_bot: Callable[[Settings], discord.Client], token: str) -> None:
    """After a reboot, the network and the clock may come up later than the bot. Once it is in, discord.py retries."""
    wait = 1
    while True:
        try:
            return await _run_once(create_bot(settings), token)
        except UNREACHABLE as error:
            if _certificate_code(error) not in (None, *OUT_OF_DATE):
                raise
            log.warning("%s Trying again in %d s.", explained(error, settings), wait)
        await asyncio.sleep(wait)
        wait = min(2 * wait, MAX_RETRY_SECONDS)


async def serve(settings: Settings, create_bot: Callable[[Settings], discord.Client]) -> None:
    token = token_of(settings)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    cancel_on_sigterm()
    # Each SQL statement waits this long for a thread that is computing, and a command has a dozen.
    sys.setswitchinterval(THREAD_SLICE_SECONDS)
    try:
        with claim_shards(settings.database, settings.shard_count, settings.shard_ids):
            await _run_when_reachable(settings, create_bot, token)
    except asyncio.CancelledError:
        log.info("Stopped.")
    except Exception as error:
        if advice := explained(error, settings):
            raise Refusal(advice) from None
        raise
