"""/spell."""

from typing import ClassVar, TypeAlias

from discord.app_commands import Transform

from bot.cogs.magic import actions
from bot.core import game_actions
from bot.core.autocomplete import action_menu, in_list
from bot.interactions.autocomplete import (
    Autocompleted,
    OwnCharacter,
)
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply
from bot.replies.receipts import receipt
from rules.engine.actions import Action, Cast, CopyBook, Craft, Learn, ListSpells, Memorize, Research

Castable: TypeAlias = Transform[str, Autocompleted(action_menu(Cast))]
InBook: TypeAlias = Transform[str, Autocompleted(in_list(action_menu(Memorize)))]
Learnable: TypeAlias = Transform[str, Autocompleted(action_menu(Learn))]
Researchable: TypeAlias = Transform[str, Autocompleted(action_menu(Research))]
Craftable: TypeAlias = Transform[str, Autocompleted(action_menu(Craft))]

SPELL = "Which spell"
LEVEL = "The spell's level, unless the game lists it"


class MagicCog(Cog):
    """Spells, in whatever form the game has them."""

    category = Category.SPELLS
    groups: ClassVar = {"spell": "The game's magic"}

    @command("spell list", needs=ListSpells.name)
    async def spells(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """List your spells, and what is left today."""
        await _perform(interaction, character, ListSpells())

    @command("spell cast", example="spell:Sleep", needs=Cast.name, spell=SPELL)
    async def cast(self, interaction: Interaction, spell: Castable, character: OwnCharacter | None = None) -> None:
        """Cast a spell."""
        await reply(interaction, receipt(await actions.cast(caller_of(interaction), character, spell)))

    @command("spell memorize", example="spell:Light", needs=Memorize.name, spell="One spell, or several with commas")
    async def memorize(self, interaction: Interaction, spell: InBook, character: OwnCharacter | None = None) -> None:
        """Memorize spells from your book."""
        await _perform(interaction, character, Memorize(spell))

    @command("spell learn", example="spell:Web", needs=Learn.name, spell=SPELL, level=LEVEL)
    async def learn(
        self,
        interaction: Interaction,
        spell: Learnable,
        character: OwnCharacter | None = None,
        level: int | None = None,
    ) -> None:
        """Learn a spell from a book or scroll."""
        await reply(interaction, receipt(await actions.study(caller_of(interaction), character, Learn(spell, level))))

    @command(
        "spell research",
        example="spell:Fly",
        needs=Research.name,
        spell="Which spell; add (library) if you have one",
        level=LEVEL,
    )
    async def research(
        self,
        interaction: Interaction,
        spell: Researchable,
        character: OwnCharacter | None = None,
        level: int | None = None,
    ) -> None:
        """Work a spell out for yourself."""
        await reply(
            interaction, receipt(await actions.study(caller_of(interaction), character, Research(spell, level)))
        )

    @command("spell copy", example="level:1", needs=CopyBook.name, level="The book's spell level, such as 1")
    async def copy(self, interaction: Interaction, level: int, character: OwnCharacter | None = None) -> None:
        """Copy a spellbook, or write a lost one out again."""
        await _perform(interaction, character, CopyBook(level))

    @command(
        "spell craft",
        example="spell:Sleep kind:scroll",
        needs=Craft.name,
        spell=SPELL,
        kind="potion, scroll, wand, staff, weapon or other",
        charges="Charges or uses; 1 if left out",
    )
    async def craft(
        self,
        interaction: Interaction,
        spell: Craftable,
        kind: str = "",
        charges: int | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Make a magic item, and pay for it."""
        await _perform(interaction, character, Craft(spell, kind, charges))

    @command(
        "spell arcanum",
        example="name:Ring power:9 spells:Darkness 4",
        needs=actions.RECORD_ARCANUM,
        name="Such as Silver Gauntlet",
        power="The Arcanum's Power",
        spells="Each with its Power: Darkness 4, Message 1. +Web 4 adds one, and -Web takes it away",
    )
    async def arcanum(
        self, interaction: Interaction, name: str, power: int, spells: str, character: OwnCharacter | None = None
    ) -> None:
        """Record an Arcanum and its spells."""
        await reply(
            interaction,
            receipt(
                await actions.record_arcanum(caller_of(interaction), character, name=name, power=power, spells=spells)
            ),
        )


async def _perform(interaction: Interaction, character: str | None, action: Action) -> None:
    await reply(interaction, receipt(await game_actions.perform(caller_of(interaction), character, action)))
