"""/attack, /damage, /heal, /rest and /levelup."""

from typing import Literal, TypeAlias

from discord.app_commands import Transform

from bot.cogs.live_calls import redraw
from bot.cogs.plumbing.answer import reply
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.options import Cog, Hinted, OwnCharacter, OwnCharacters, command
from bot.play import deeds, health, hints, time
from bot.render.receipts import receipt
from rules.actions import Order, Verb

Weapon: TypeAlias = Transform[str, Hinted(hints.action_menu(Verb.ATTACK))]
Class: TypeAlias = Transform[str, Hinted(hints.action_menu(Verb.LEVEL_UP))]

AMOUNT = "A number, or dice: 2d6"
SEVERAL = "One name, several with commas, or party; your active character if left out"


class Health(Cog):
    """In play"""

    @command(
        weapon="The one in hand if left out",
        vs="The target's armor class or Defence, if you know it",
        if_bare="No options given. For another weapon, pick the option `weapon`.",
    )
    async def attack(
        self,
        interaction: Interaction,
        weapon: Weapon = "",
        vs: str | None = None,
        bonus: int = 0,
        character: OwnCharacter | None = None,
    ) -> None:
        """Roll to hit, and then damage."""
        await reply(interaction, receipt(await deeds.attack(seat(interaction), character, weapon, vs, bonus)))

    @command(amount=AMOUNT, character=SEVERAL)
    async def damage(self, interaction: Interaction, amount: str, character: OwnCharacters | None = None) -> None:
        """Take hit points off a character."""
        await reply(interaction, receipt(await health.damage(seat(interaction), character, amount)))

    @command(amount="A number, dice, or full", character=SEVERAL)
    async def heal(self, interaction: Interaction, amount: str, character: OwnCharacters | None = None) -> None:
        """Give hit points back."""
        await reply(interaction, receipt(await health.heal(seat(interaction), character, amount)))

    @command(
        character=SEVERAL,
        length="A night if left out",
        if_bare="No options given. For others or the party, pick the option `character`.",
    )
    async def rest(
        self,
        interaction: Interaction,
        character: OwnCharacters | None = None,
        length: Literal["night", "week"] = "night",
    ) -> None:
        """Rest, to get back hit points and spells."""
        rested = await time.rest(seat(interaction), character, length)
        await reply(interaction, receipt(rested))
        await redraw(interaction, rested.calls)

    @command(
        class_name="Which class; one that you don't have yet is multiclassing",
        if_bare="No options given. For another class or character, pick `class` or `character`.",
    )
    async def levelup(
        self, interaction: Interaction, class_name: Class = "", character: OwnCharacter | None = None
    ) -> None:
        """Gain the next level, and make its choices."""
        await reply(
            interaction, receipt(await deeds.perform(seat(interaction), character, Verb.LEVEL_UP, Order(class_name)))
        )
