"""/damage and /heal, and what follows a fall to 0 HP."""

from dataclasses import replace
from typing import TypeAlias

from discord.app_commands import Transform

from bot.cogs.fights import autocomplete
from bot.cogs.health import actions
from bot.core.death import Bequeath, MarkDead
from bot.interactions.autocomplete import ONE_OR_SEVERAL, Autocompleted
from bot.interactions.buttons import on_suggestion
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply
from bot.replies.components import SharedComponent
from bot.replies.receipts import receipt
from bot.replies.reply import Button

Victims: TypeAlias = Transform[str, Autocompleted(autocomplete.characters_or_foes)]
Patients: TypeAlias = Transform[str, Autocompleted(autocomplete.patients)]


class HealthCog(Cog):
    """Hit points, lost and regained."""

    category = Category.PLAY

    @command(
        "damage",
        example="amount:d4",
        keywords="hp wound hurt death",
        amount="A number, or dice: 2d6",
        character="Names with commas, party, or foes such as goblin 2; your active character if left out",
    )
    async def damage(self, interaction: Interaction, amount: str, character: Victims | None = None) -> None:
        """Take hit points off a character or a foe."""
        await reply(interaction, receipt(await actions.damage(caller_of(interaction), character, amount)))

    @command("heal", example="amount:3", keywords="hp cure", amount="A number, dice, or full", character=ONE_OR_SEVERAL)
    async def heal(self, interaction: Interaction, amount: str, character: Patients | None = None) -> None:
        """Give hit points back."""
        await reply(interaction, receipt(await actions.heal(caller_of(interaction), character, amount)))


@on_suggestion(MarkDead)
async def mark_dead(interaction: Interaction, character_id: int) -> None:
    death = await actions.mark_dead(caller_of(interaction), character_id)
    answer, undo = receipt(death), Button("Undo", SharedComponent.UNDO.id(death.entry_id))  # one stray press kills
    await reply(interaction, replace(answer, rows=[*answer.rows, [undo]]))


@on_suggestion(Bequeath)
async def bequeath(interaction: Interaction, character_id: int) -> None:
    await reply(interaction, receipt(await actions.bequeath(caller_of(interaction), character_id)))
