"""The buttons that any command's answer may have: a character's suggestions, readings, page turners, and Cancel."""

from collections.abc import Awaitable, Callable
from typing import Any

from discord import app_commands

from bot.core import button_payloads, game_actions
from bot.interactions.client import Interaction, caller_of
from bot.interactions.messages import compose_page
from bot.interactions.responding import replace_message, reply, update
from bot.interactions.routing import on, picked
from bot.replies.components import SharedComponent
from bot.replies.receipts import receipt
from bot.replies.reply import Reply, bold, notice
from rules.engine.actions import Action
from rules.refusal import Refusal

SuggestionHandler = Callable[[Interaction, int], Awaitable[None]]
_SUGGESTION_HANDLERS: dict[str, SuggestionHandler] = {}


def on_suggestion(kind: type[Action]) -> Callable[[SuggestionHandler], SuggestionHandler]:
    """For a suggested action that is a feature's, and no game's. The handler gets the character's id."""
    return lambda handler: _SUGGESTION_HANDLERS.setdefault(kind.name, handler)


@on(SharedComponent.ACT)
async def take_suggestion(interaction: Interaction, suggestion: str) -> None:
    if from_menu := picked(interaction):
        suggestion = from_menu[0]
    character_id, name, arguments = suggestion.split(":", 2)
    if handler := _SUGGESTION_HANDLERS.get(name):
        await handler(interaction, int(character_id))
        return
    result = await game_actions.perform_suggested(
        caller_of(interaction), int(character_id), name=name, arguments=arguments
    )
    await reply(interaction, receipt(result))


@on(SharedComponent.READING)
async def take_reading(interaction: Interaction, key: str, place: int) -> None:
    if not (answers := interaction.client.open_questions.pop(key)):
        raise Refusal("That question has been answered, or is too old. Run the command again.")
    (label, options, name), caller_of(interaction).premises = answers[place]
    await update(interaction, Reply([f"You chose {bold(label)}."], private=True))
    for command in interaction.client.tree.walk_commands():
        if isinstance(command, app_commands.Command) and command.qualified_name == name:
            callback: Any = command.callback
            await callback(command.binding, interaction, **options)


@on(SharedComponent.PAGE)
async def turn_page(interaction: Interaction, key: str, page: int) -> None:
    if not (paged := interaction.client.page_cache.get(key)):
        raise Refusal("That list is too old to turn. Run the command again.")
    answer, pages, refereed_campaign_id = paged
    if refereed_campaign_id:
        await button_payloads.require_still_referee(caller_of(interaction), refereed_campaign_id)
    await replace_message(
        interaction, compose_page(answer, pages=pages, page=page, turner=SharedComponent.PAGE.id(key))
    )


@on(SharedComponent.CANCEL)
async def cancel(interaction: Interaction) -> None:
    await update(interaction, notice("Cancelled. Nothing has changed."))
