"""/ref time and /rest."""

from typing import Literal

from bot.cogs.clock import actions, resting, views
from bot.cogs.clock.actions import Step
from bot.cogs.clock.views import Component
from bot.interactions.autocomplete import OwnCharacters
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply, reset_menus
from bot.interactions.routing import on, picked
from rules.engine.actions import Rest
from rules.engine.places import PLACES, Place
from rules.text.names import pick


class ClockCog(Cog):
    """Time passing."""

    category = Category.REFEREE

    @command(
        "rest",
        example="character:party",
        needs=Rest.name,
        keywords="hp sleep camp",
        category=Category.PLAY,
        if_bare="No options given. A referee rests the party with the option `character`.",
        character="Names with commas, or party; all of yours in the party if left out",
        length="A night if left out. Any other goes in character, as in: party for 3 days",
        again="True: one more rest, straight after the last",
    )
    async def rest(
        self,
        interaction: Interaction,
        character: OwnCharacters | None = None,
        length: Literal["night", "week"] = "night",
        again: bool = False,
    ) -> None:
        """Rest, to get back hit points and spells."""
        who, span = resting.with_length(character, length)
        rested = await resting.rest(caller_of(interaction), who, span, again=again, may_ask=True)
        await reply(interaction, views.rested(rested))

    @command(
        "ref time",
        example="minutes:30",
        keywords="clock travel march wandering",
        if_bare="No options given. For another span, pick the option `minutes`, `hours` or `days`.",
        minutes="10 if you give no option",
        hours="Added to any minutes and days",
        days="Each dawn outside a town eats a ration a head",
        place="Where the party is, from now on",
        until="Pass the time until dawn, dusk, noon or an hour such as 14:30",
        set_to="Correct the clock, using no light or food: 8:00, or day 12, 8:00",
    )
    async def advance(
        self,
        interaction: Interaction,
        minutes: int | None = None,
        hours: int | None = None,
        days: int | None = None,
        place: Place | None = None,
        until: str | None = None,
        set_to: str | None = None,
    ) -> None:
        """Move the clock: lights burn down, rations are eaten, and wandering checks come due."""
        step = Step(minutes=minutes, hours=hours, days=days, until=until, set_to=set_to, place=place)
        await _advance(interaction, step)


@on(Component.TIME)
async def pass_time(interaction: Interaction, minutes: int, campaign_id: int) -> None:
    await _advance(interaction, Step(minutes=minutes), campaign_id)


@on(Component.UNTIL)
async def pass_until(interaction: Interaction, campaign_id: int, hour: str) -> None:
    await _advance(interaction, Step(until=hour), campaign_id)


@on(Component.PLACE)
async def change_place(interaction: Interaction, campaign_id: int) -> None:
    place = pick(picked(interaction)[0], {str(place): place for place in PLACES}, "place")
    try:
        passed = await actions.advance(caller_of(interaction), Step(place=place), campaign_id)
    finally:  # after a refusal too
        await reset_menus(interaction)
    await reply(interaction, views.passed(passed))


@on(Component.GO_ON)
async def go_on(interaction: Interaction, campaign_id: int, stopped: int, goal: int, place: str = "") -> None:
    passed = await actions.go_on(caller_of(interaction), campaign_id, stopped=stopped, goal=goal, place=place)
    await reply(interaction, views.passed(passed))


async def _advance(interaction: Interaction, step: Step, campaign_id: int | None = None) -> None:
    await reply(interaction, views.passed(await actions.advance(caller_of(interaction), step, campaign_id)))
