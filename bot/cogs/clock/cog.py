"""/ref time and /rest."""

from typing import Literal

from bot.cogs.clock import actions, views
from bot.cogs.clock.views import Component
from bot.interactions.autocomplete import ONE_OR_SEVERAL, OwnCharacters
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply
from bot.interactions.routing import on
from bot.replies.receipts import receipt
from rules.engine.actions import Rest


class ClockCog(Cog):
    """Time passing."""

    category = Category.REFEREE

    @command(
        "rest",
        example="character:party",
        needs=Rest.name,
        keywords="hp sleep camp",
        category=Category.PLAY,
        if_bare="No options given. For others or the party, pick the option `character`.",
        character=ONE_OR_SEVERAL,
        length="A night if left out",
    )
    async def rest(
        self,
        interaction: Interaction,
        character: OwnCharacters | None = None,
        length: Literal["night", "week"] = "night",
    ) -> None:
        """Rest, to get back hit points and spells."""
        await reply(interaction, receipt(await actions.rest(caller_of(interaction), character, length)))

    @command(
        "ref time",
        example="minutes:30",
        if_bare="No options given. For another span, pick the option `minutes`.",
        minutes="10 if left out",
    )
    async def advance(self, interaction: Interaction, minutes: int = 10) -> None:
        """Move the clock: lights burn down, and wandering checks come due."""
        await reply(interaction, views.passed(await actions.advance(caller_of(interaction), minutes)))


@on(Component.TIME)
async def pass_time(interaction: Interaction, minutes: int, campaign_id: int) -> None:
    await reply(interaction, views.passed(await actions.advance(caller_of(interaction), minutes, campaign_id)))
