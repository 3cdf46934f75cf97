"""Declares slash commands, and puts them in a bot's tree."""

from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import wraps
from inspect import signature
from types import MethodType
from typing import Any, ClassVar

from discord import app_commands
from discord.ext import commands

from bot.core.questions import standing_for
from bot.interactions import errors, live, spoken_secrets, stray_options
from bot.interactions.client import Client, Interaction, caller_of, state_of
from rules.refusal import Refusal

Callback = Callable[..., Coroutine[Any, Any, None]]

# Python keeps these words for itself.
_RENAMED = {"source": "from", "class_name": "class", "set_to": "set"}
_USUAL_DESCRIPTIONS = {
    "character": "Whose; your active character if left out",
    "source": "Who it comes from: a character, stash or a container; your active character if left out",
    "to": "Who gets it: a character, stash or a container",
    "quantity": "How many pieces; 1 if left out",
    "vs": "The number to meet, or an opponent's score: Kinkru DEX",
    "bonus": "Added to the roll; may be negative",
    "secret": "me: only you see it. referee: only a referee can open it",
}
_ANYWHERE: dict[str, Any] = {
    "allowed_installs": app_commands.AppInstallationType(guild=True, user=True),
    "allowed_contexts": app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
}


class Category(StrEnum):
    """The headings that `/help` lists commands under, in their order."""

    DICE = "Dice"
    CHARACTERS = "Characters"
    PLAY = "In play"
    SPELLS = "Spells"
    GOODS = "Goods"
    PARTY = "The party"
    REFEREE = "The referee"
    CAMPAIGNS = "Campaigns"
    RECORDS = "Records and help"


class Cog(commands.Cog):
    """A feature's commands. Several features may add to one group, as to `/ref`, which one of them describes."""

    category: ClassVar[Category]
    groups: ClassVar[dict[str, str]] = {}  # names, and their descriptions


@dataclass(frozen=True)
class Declaration:
    """A method that is to be a slash command."""

    name: str
    callback: Callback
    category: Category | None
    anywhere: bool
    if_bare: str
    for_help: dict[str, str]


def command(
    name: str,
    /,
    *,
    category: Category | None = None,
    anywhere: bool = False,
    if_bare: str = "",
    example: str = "",
    needs: str = "",
    keywords: str = "",
    **descriptions: str,
) -> Callable[[Callback], Declaration]:
    """A slash command such as `ref time`, described by its docstring. The usual options need no description.

    `category` replaces the cog's. `anywhere` offers it in DMs too, and where only the user has installed the app.
    `if_bare` is added to the answer when no option was given, to say what was assumed.

    The rest are for `/help`. `example` has options as they are typed, where `{save}` stands for one of the game's
    saves. `needs` names the action without which a game doesn't list it. `keywords` are more words that find it.
    """

    def declare(method: Callback) -> Declaration:
        options, callback = signature(method).parameters, _answering(method, name, if_bare)
        usual = {option: text for option, text in _USUAL_DESCRIPTIONS.items() if option in options}
        app_commands.describe(**usual | descriptions)(callback)
        app_commands.rename(**{option: shown for option, shown in _RENAMED.items() if option in options})(callback)
        for_help = {"example": example, "needs": needs, "keywords": keywords}
        return Declaration(
            name=name, callback=callback, category=category, anywhere=anywhere, if_bare=if_bare, for_help=for_help
        )

    return declare


async def add_cogs(client: Client, kinds: Iterable[type[Cog]]) -> None:
    cogs = [kind() for kind in kinds]
    descriptions = {name: description for cog in cogs for name, description in cog.groups.items()}
    groups: dict[str, app_commands.Group] = {}
    for cog in cogs:
        await client.add_cog(cog, override=True)
        for declared in vars(type(cog)).values():
            if not isinstance(declared, Declaration):
                continue
            group_name, _, name = declared.name.rpartition(" ")
            places = _ANYWHERE if declared.anywhere else {}
            made: app_commands.Command[Cog, ..., None] = app_commands.Command(
                name=name,
                description=declared.callback.__doc__ or "",
                callback=MethodType(declared.callback, cog),
                extras={
                    "category": declared.category or cog.category,
                    "if_bare": declared.if_bare,
                    **declared.for_help,
                },
                **places,
            )
            if not group_name:
                client.tree.add_command(made, override=True)
                continue
            if group_name not in groups:
                groups[group_name] = app_commands.Group(name=group_name, description=descriptions[group_name], **places)
                client.tree.add_command(groups[group_name], override=True)
            groups[group_name].add_command(made)


def commands_by_category(client: Client) -> dict[Category, list[app_commands.Command[Cog, ..., None]]]:
    leaves = [found for found in client.tree.walk_commands() if isinstance(found, app_commands.Command)]
    return {category: [leaf for leaf in leaves if leaf.extras["category"] is category] for category in Category}


def _answering(method: Callback, name: str, if_bare: str) -> Callback:
    shown_as = {option: _RENAMED.get(option, option) for option in list(signature(method).parameters)[2:]}

    @wraps(method)
    async def answer(cog: Cog, interaction: Interaction, **options: Any) -> None:
        if if_bare and interaction.command and not any(interaction.namespace):
            state_of(interaction).bare_form_note = if_bare
        options = dict(stray_options.with_figures_moved(options, shown_as=shown_as))
        try:
            with standing_for(name, **options):
                stray_options.require_none(options, command=name, shown_as=shown_as)
                spoken_secrets.ask_before_posting(options, command=name, answer=caller_of(interaction).premises.answer)
                await method(cog, interaction, **options)
        except Refusal as refusal:  # it is an answer, so discord.py is never told that the command failed
            await errors.explain(interaction, refusal)
        else:
            await live.redraw_stale(interaction)

    return answer
