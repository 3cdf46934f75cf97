"""/spell."""

from typing import TypeAlias

from discord.app_commands import Group, Transform

from bot.cogs.plumbing.answer import reply
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.options import Cog, Hinted, OwnCharacter, command
from bot.play import deeds, hints
from bot.render.receipts import receipt
from rules.actions import Order, Verb

Castable: TypeAlias = Transform[str, Hinted(hints.action_menu(Verb.CAST))]
InBook: TypeAlias = Transform[str, Hinted(hints.action_menu(Verb.MEMORIZE))]
Learnable: TypeAlias = Transform[str, Hinted(hints.action_menu(Verb.LEARN))]
Researchable: TypeAlias = Transform[str, Hinted(hints.action_menu(Verb.RESEARCH))]
Craftable: TypeAlias = Transform[str, Hinted(hints.action_menu(Verb.CRAFT))]

SPELL = "Which spell"
LEVEL = "Only for a spell that is not on the game's list"


class Magic(Cog):
    """Spells"""

    group = Group(name="spell", description="The game's magic")

    @command(group, "list")
    async def spells(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """List your spells, and what is left today."""
        await _perform(interaction, character, Verb.LIST_SPELLS, Order())

    @command(group, spell=SPELL)
    async def cast(self, interaction: Interaction, spell: Castable, character: OwnCharacter | None = None) -> None:
        """Cast a spell."""
        await _perform(interaction, character, Verb.CAST, Order(spell))

    @command(group, spell="One spell, or several with commas")
    async def memorize(self, interaction: Interaction, spell: InBook, character: OwnCharacter | None = None) -> None:
        """Memorize spells from your book."""
        await _perform(interaction, character, Verb.MEMORIZE, Order(spell))

    @command(group, spell=SPELL, level=LEVEL)
    async def learn(
        self,
        interaction: Interaction,
        spell: Learnable,
        character: OwnCharacter | None = None,
        level: int | None = None,
    ) -> None:
        """Learn a spell from a book or scroll."""
        await _perform(interaction, character, Verb.LEARN, Order(spell, amount=level))

    @command(group, spell="Which spell; add (library) if you have one", level=LEVEL)
    async def research(
        self,
        interaction: Interaction,
        spell: Researchable,
        character: OwnCharacter | None = None,
        level: int | None = None,
    ) -> None:
        """Work a spell out for yourself."""
        await _perform(interaction, character, Verb.RESEARCH, Order(spell, amount=level))

    @command(
        group,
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
        await _perform(interaction, character, Verb.CRAFT, Order(spell, kind, charges))

    @command(
        group,
        name="Such as Silver Gauntlet",
        power="The Arcanum's Power",
        spells="Each with its Power: Darkness 4, Message 1",
    )
    async def arcanum(
        self, interaction: Interaction, name: str, power: int, spells: str, character: OwnCharacter | None = None
    ) -> None:
        """Record an Arcanum and its spells."""
        await _perform(interaction, character, Verb.RECORD_ARCANUM, Order(name, spells, power))


async def _perform(interaction: Interaction, character: str | None, verb: Verb, order: Order) -> None:
    await reply(interaction, receipt(await deeds.perform(seat(interaction), character, verb, order)))
