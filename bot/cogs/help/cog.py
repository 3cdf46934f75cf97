"""/help."""

from typing import TypeAlias

from discord.app_commands import Command, Transform

from bot.cogs.help import actions, autocomplete, views
from bot.cogs.help.views import Component
from bot.interactions.autocomplete import Autocompleted
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command, commands_by_category
from bot.interactions.responding import reply, update
from bot.interactions.routing import on, picked
from bot.replies.reply import Reply

Topic: TypeAlias = Transform[str, Autocompleted(autocomplete.help_topic(Category))]


class HelpCog(Cog):
    """The manual, in Discord."""

    category = Category.RECORDS

    @command("help", anywhere=True, topic="A task, a command, or one of this game's rules")
    async def manual(self, interaction: Interaction, topic: Topic | None = None) -> None:
        """Show the commands by task, and this game's rules."""
        await reply(interaction, await _page(interaction, topic))


@on(Component.HELP)
async def turn_to(interaction: Interaction) -> None:
    await update(interaction, await _page(interaction, picked(interaction)[0]))


async def _page(interaction: Interaction, topic: str | None) -> Reply:
    by_category = commands_by_category(interaction.client)
    listed = {str(category): list(map(_entry, commands)) for category, commands in by_category.items()}
    return views.page(topic, listed, await actions.game_here(caller_of(interaction)))


def _entry(shown: Command[Cog, ..., None]) -> views.Entry:
    described = [(option.display_name, option.description) for option in shown.parameters]
    return views.Entry(shown.qualified_name, shown.description, described)
