"""Tells Discord the commands, asking only for what the application has switched on."""

import logging
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

log = logging.getLogger("oddkeeper")

PORTAL = "https://discord.com/developers/applications"
NO_USER_INSTALL = (
    "User Install is off, so /roll works only in the bot's servers and DMs. "
    f"To have it everywhere, tick it on the Installation page at {PORTAL}, and restart."
)
NO_GUILD_INSTALL = (
    "Guild Install is off, so no server can add the bot, and its commands can't be synced. "
    f"Tick it on the Installation page at {PORTAL}, and restart."
)
ENDPOINT_IS_SET = (
    "The application has an Interactions Endpoint URL, so Discord sends every command there and none to the bot. "
    f"Clear it on the General Information page at {PORTAL}."
)
NEEDS_CODE_GRANT = (
    f"Requires OAuth2 Code Grant is on, so the invite link can't add the bot. Turn it off on the Bot page at {PORTAL}."
)


def application_problems(application: discord.AppInfo) -> list[str]:
    """The application's settings that keep the bot from working, each with what to do."""
    problems = []
    if _lacks_guild_install(application):
        problems.append(NO_GUILD_INSTALL)
    if application.interactions_endpoint_url:
        problems.append(ENDPOINT_IS_SET)
    if application.bot_require_code_grant:
        problems.append(NEEDS_CODE_GRANT)
    return problems


async def sync_commands(bot: commands.AutoShardedBot) -> None:
    """A refusal doesn't stop the bot, since the commands of the last sync still reach it."""
    application = bot.application or await bot.application_info()
    for problem in application_problems(application):
        log.error(problem)
    if _lacks_guild_install(application):
        return
    if application.user_integration_config is None:
        log.info(NO_USER_INSTALL)
        for command in bot.tree.get_commands():
            _drop_user_install(command)
    try:
        log.info("Synced %d commands.", len(await bot.tree.sync()))
    except discord.DiscordServerError:
        raise  # no refusal: Discord is down
    except discord.HTTPException as refusal:
        log.error(
            "Discord refused the commands (%s), so it keeps those of the last sync, if any. "
            "Check the Installation page at %s, and restart.",
            " ".join(refusal.text.split()) or refusal.status,
            PORTAL,
        )


def _lacks_guild_install(application: discord.AppInfo) -> bool:
    # An application that names neither kind is one for servers.
    return application.guild_integration_config is None and application.user_integration_config is not None


def _drop_user_install(
    command: app_commands.Command[Any, ..., Any] | app_commands.Group | app_commands.ContextMenu,
) -> None:
    command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
    if contexts := command.allowed_contexts:
        # A DM with the bot needs no user install. Other people's DMs do.
        command.allowed_contexts = contexts.merge(app_commands.AppCommandContext(private_channel=False))
