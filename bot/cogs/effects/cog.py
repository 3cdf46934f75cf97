"""/effect, ending an effect, and making a spell last."""

from dataclasses import replace
from typing import TypeAlias

from discord.app_commands import Transform

from bot.cogs.effects import actions, autocomplete, views
from bot.cogs.effects.views import Component
from bot.interactions.autocomplete import Autocompleted
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import ask, reply, typed_text, update
from bot.interactions.routing import on, picked
from bot.replies.components import SharedComponent
from bot.replies.receipts import receipt
from bot.replies.reply import Reply, notice
from rules.engine.effect_reading import EffectWords
from rules.refusal import Refusal

Bearers: TypeAlias = Transform[str, Autocompleted(autocomplete.bearer_names)]
Lasts: TypeAlias = Transform[str, Autocompleted(autocomplete.spans)]
Affected: TypeAlias = Transform[str, Autocompleted(autocomplete.affected)]


class EffectsCog(Cog):
    """Conditions that wear off."""

    category = Category.PLAY

    @command(
        "effect",
        example="name:poisoned, 3 rounds, -2 saves",
        keywords="condition status buff poison bless duration",
        name="Its name, or all of it: poisoned, 3 rounds, -2 saves",
        character="Names with commas, party, or foes such as goblin 2; your active character if left out",
        lasts="3 rounds, 1 hour, d6 days or this fight; until ended if left out",
        bonus="Such as +1 or -2; a plus is always for the better",
        on="saves, checks, attacks, damage or armor; several with commas",
    )
    async def effect(
        self,
        interaction: Interaction,
        name: str,
        character: Bearers | None = None,
        lasts: Lasts = "",
        bonus: str = "",
        on: Affected = "",
    ) -> None:
        """Put on a condition that wears off, with any bonus."""
        words = EffectWords(name=name, lasts=lasts, bonus=bonus, on=on)
        await reply(interaction, views.begun(await actions.put(caller_of(interaction), character, words)))


@on(Component.LIST)
async def list_effects(interaction: Interaction, character_id: int) -> None:
    await reply(interaction, await _end_menu(interaction, character_id))


@on(Component.END)
async def end(interaction: Interaction, character_id: int, _menu: int) -> None:
    try:
        result = await actions.end(caller_of(interaction), picked(interaction))
    except Refusal:
        await update(interaction, await _end_menu(interaction, character_id))  # or its menu would keep the pick
        raise
    await update(interaction, replace(await _end_menu(interaction, character_id), then=receipt(result)))


@on(SharedComponent.MAKE_IT_LAST)
async def offer_spell(interaction: Interaction, caster_id: int, spell: str) -> None:
    await offer_aimed_spell(interaction, "", caster_id, spell)


@on(SharedComponent.MAKE_IT_LAST_ON)
async def offer_aimed_spell(interaction: Interaction, target: str, caster_id: int, spell: str) -> None:
    targets = await actions.spell_targets(caller_of(interaction), caster_id)
    await reply(interaction, views.spell_offer(caster_id, spell, targets=targets, chosen=target))


@on(Component.AIM)
async def aim_spell(interaction: Interaction, caster_id: int, spell: str) -> None:
    targets = await actions.spell_targets(caller_of(interaction), caster_id)
    await update(interaction, views.spell_offer(caster_id, spell, targets=targets, chosen=picked(interaction)[0]))


@on(Component.PUT)
async def put_spell(interaction: Interaction, target: str, details: str, spell: str) -> None:
    result = await actions.put_spell(caller_of(interaction), target, spell=spell, details=details)
    await update(interaction, replace(notice(f"{spell} is an effect now."), then=views.begun(result)))


@on(Component.ASK)
async def ask_details(interaction: Interaction, target: str, spell: str) -> None:
    await ask(
        interaction,
        title=spell,
        label="How long, and any bonus?",
        example="6 turns, +1 attacks and saves",
        form_id=Component.TYPED.id(target, spell),
        opener_id=Component.ASK.id(target, spell),
    )


@on(Component.TYPED)
async def take_details(interaction: Interaction, target: str, spell: str) -> None:
    await put_spell(interaction, target, typed_text(interaction), spell)


async def _end_menu(interaction: Interaction, character_id: int) -> Reply:
    return views.end_menu(await actions.endable(caller_of(interaction), character_id), character_id)
