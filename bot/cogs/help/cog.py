"""/help."""

from typing import TypeAlias

from discord.app_commands import Command, Transform

from bot.cogs.help import actions, autocomplete, views
from bot.cogs.help.manual import Entry
from bot.cogs.help.views import Component
from bot.interactions.autocomplete import Autocompleted
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command, commands_by_category
from bot.interactions.responding import reply, update
from bot.interactions.routing import on, picked
from bot.replies.reply import Reply
from rules.engine.game import Game

Topic: TypeAlias = Transform[str, Autocompleted(autocomplete.help_topic(Category))]


class HelpCog(Cog):
    """The manual, in Discord."""

    category = Category.RECORDS

    @command(
        "help", example="topic:saving throw", anywhere=True, topic="A task, a command, a rule, or any word: hp, death"
    )
    async def manual(self, interaction: Interaction, topic: Topic | None = None) -> None:
        """Show the commands by task, and this game's rules."""
        await reply(interaction, await _page(interaction, topic))


@on(Component.HELP)
async def turn_to(interaction: Interaction) -> None:
    await update(interaction, await _page(interaction, picked(interaction)[0]))


async def _page(interaction: Interaction, topic: str | None) -> Reply:
    game = await actions.game_here(caller_of(interaction))
    listed = {
        str(category): entries
        for category, commands in commands_by_category(interaction.client).items()
        if (entries := [_entry(shown, game) for shown in commands if _is_in(game, shown)])
    }
    return views.page(topic, listed, game)


def _is_in(game: Game, shown: Command[Cog, ..., None]) -> bool:
    return not shown.extras["needs"] or game.has_action(shown.extras["needs"])


def _entry(shown: Command[Cog, ..., None], game: Game) -> Entry:
    described = [(option.display_name, option.description) for option in shown.parameters]
    options = shown.extras["example"].format(save=game.saves[0].name)
    is_whole = options or not any(option.required for option in shown.parameters)
    return Entry(
        shown.qualified_name,
        shown.description,
        options=described,
        example=f"/{shown.qualified_name} {options}".strip() if is_whole else "",
        keywords=shown.extras["keywords"],
    )
