"""/roll and /macro."""

import json
from dataclasses import replace
from typing import ClassVar, TypeAlias

from discord.app_commands import Transform

from bot.cogs.dice import actions, autocomplete, macros, questions, views
from bot.cogs.dice.views import Component
from bot.core import button_payloads
from bot.core.button_payloads import Audience
from bot.core.lengths import fits
from bot.core.results import ActionResult
from bot.interactions.autocomplete import (
    Autocompleted,
    OwnCharacter,
)
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply, update
from bot.interactions.routing import on
from bot.interactions.secrecy import reply_to
from bot.replies.receipts import receipt
from bot.replies.reply import mention

MacroName: TypeAlias = Transform[str, Autocompleted(autocomplete.macro)]
Rollable: TypeAlias = Transform[str, Autocompleted(autocomplete.dice)]


class DiceCog(Cog):
    """Free rolls, and a user's saved ones."""

    category = Category.DICE
    groups: ClassVar = {"macro": "Your saved rolls"}

    @command(
        "roll",
        example="dice:d20+STR >= 14",
        anywhere=True,
        dice="Such as 3d6, d20+STR >= 14 or 4d6kh3x6",
        character=views.WHOSE_MODIFIERS,
    )
    async def roll(
        self,
        interaction: Interaction,
        dice: Rollable,
        secret: Audience | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Roll dice."""
        if not secret:
            questions.ask_if_secret(dice)
        rolled = await actions.throw_dice(caller_of(interaction), dice, character, secret=secret)
        if secret:
            await reply_to(interaction, secret, views.rolled(rolled), character=rolled.character)
            return
        character_id = rolled.character.id if character and rolled.character else 0
        again = Component.ROLL_AGAIN.id(character_id, dice.strip())
        if rolled.macros:  # whoever presses the button rolls these, not their own of the same name
            payload_id, _ = await button_payloads.store(
                caller_of(interaction), "again-macro", json.dumps([dice, rolled.macros])
            )
            again = Component.ROLL_MACRO_AGAIN.id(character_id, payload_id)
        elif not fits(again):
            payload_id, _ = await button_payloads.store(caller_of(interaction), "again", dice)
            again = Component.ROLL_STORED_AGAIN.id(character_id, payload_id)
        await reply(interaction, views.rolled(rolled, again))

    @command(
        "macro save",
        example="name:sword dice:d8+STR",
        anywhere=True,
        name="One word, such as sword",
        dice="Such as d8+STR",
    )
    async def save_macro(self, interaction: Interaction, name: str, dice: str) -> None:
        """Save a roll under a name, to use alone or inside others: sword+2."""
        await reply(interaction, receipt(await macros.save(caller_of(interaction), name, dice)))

    @command("macro list")
    async def list_macros(self, interaction: Interaction) -> None:
        """List your saved rolls."""
        await reply(interaction, views.macros(await macros.listed(caller_of(interaction))))

    @command("macro delete", example="name:sword", name="The whole name")
    async def delete_macro(self, interaction: Interaction, name: MacroName) -> None:
        """Delete a saved roll. It asks first."""
        await reply(interaction, views.confirm_deletion(await macros.about_to_delete(caller_of(interaction), name)))


@on(Component.ROLL_AGAIN)
async def roll_again(interaction: Interaction, character_id: int, dice: str) -> None:
    await _again(interaction, character_id, dice=dice, button_id=Component.ROLL_AGAIN.id(character_id, dice))


@on(Component.ROLL_STORED_AGAIN)
async def roll_long_text_again(interaction: Interaction, character_id: int, payload_id: int) -> None:
    dice = await button_payloads.read(caller_of(interaction), payload_id, "again")
    await _again(
        interaction, character_id, dice=dice, button_id=Component.ROLL_STORED_AGAIN.id(character_id, payload_id)
    )


@on(Component.ROLL_MACRO_AGAIN)
async def roll_macro_again(interaction: Interaction, character_id: int, payload_id: int) -> None:
    dice, saved = json.loads(await button_payloads.read(caller_of(interaction), payload_id, "again-macro"))
    button_id = Component.ROLL_MACRO_AGAIN.id(character_id, payload_id)
    await _again(interaction, character_id, dice=dice, button_id=button_id, saved=saved)


@on(Component.ASK_TO_DELETE_MACRO)
async def ask_to_delete_macro(interaction: Interaction, name: str) -> None:
    await update(interaction, views.confirm_deletion(await macros.about_to_delete(caller_of(interaction), name)))


@on(Component.DELETE_MACRO)
async def delete_macro(interaction: Interaction, seen: int, name: str) -> None:
    outcome = await macros.delete(caller_of(interaction), name, seen)
    await update(
        interaction, receipt(outcome) if isinstance(outcome, ActionResult) else views.confirm_deletion(outcome)
    )


async def _again(
    interaction: Interaction, character_id: int, *, dice: str, button_id: str, saved: dict[str, str] | None = None
) -> None:
    rolled = await actions.throw_dice(caller_of(interaction), dice, character_id or None, saved=saved)
    answer = views.rolled(rolled, button_id)
    await reply(interaction, replace(answer, lines=[f"{mention(interaction.user.id)} rolls again:", *answer.lines]))
