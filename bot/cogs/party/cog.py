"""/party."""

from dataclasses import replace
from typing import ClassVar, TypeAlias

from discord.app_commands import Transform

from bot.cogs.checks import calls, open_calls
from bot.cogs.checks import views as call_views
from bot.cogs.inventory import actions as inventory_actions
from bot.cogs.inventory import views as inventory_views
from bot.cogs.party import actions, autocomplete, muster, searching, shares, views
from bot.cogs.party.views import Component
from bot.interactions.autocomplete import Autocompleted, OwnCharacters
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply, update
from bot.interactions.routing import on, picked
from bot.replies.receipts import receipt
from bot.replies.reply import Reply
from rules.engine.actions import GainXp

PartyItem: TypeAlias = Transform[str, Autocompleted(autocomplete.party_item)]


class PartyCog(Cog):
    """The party as a whole."""

    category = Category.PARTY
    groups: ClassVar = {"party": "The party as a whole"}

    @command("party show", keywords="hp")
    async def show(self, interaction: Interaction) -> None:
        """Show each member's hit points, armor and load."""
        await reply(interaction, await _party(interaction))

    @command(
        "party inventory", example="find:rope", find="A thing, a container, or food, light, armor, weapons or treasure"
    )
    async def inventory(self, interaction: Interaction, find: PartyItem | None = None) -> None:
        """Show everything that the party has, or find who has one thing."""
        if find:
            await reply(interaction, views.found(find, *await searching.find(caller_of(interaction), find)))
        else:
            await reply(interaction, await _party_inventory(interaction))

    @command(
        "party muster", example="who:Brenna, Osric", who="Names, separated by commas; leave it out for a list to tick"
    )
    async def muster(self, interaction: Interaction, who: OwnCharacters | None = None) -> None:
        """Referee: pick who is in tonight."""
        if who:
            await reply(interaction, receipt(await muster.by_name(caller_of(interaction), who)))
        else:
            await reply(interaction, views.muster(await muster.candidates(caller_of(interaction))))

    @command(
        "party xp",
        example="amount:600",
        needs=GainXp.name,
        amount="The total, which is divided by shares, or one share: 100 each",
    )
    async def xp(self, interaction: Interaction, amount: str) -> None:
        """Referee: divide XP among the party. A hireling takes half a share."""
        await reply(interaction, receipt(await shares.award_xp(caller_of(interaction), amount)))


async def _party(interaction: Interaction) -> Reply:
    caller = caller_of(interaction)
    return await caller.compute(views.party, await actions.gather(caller), await open_calls.listed(caller))


async def _party_inventory(interaction: Interaction) -> Reply:
    caller = caller_of(interaction)
    return await caller.compute(views.party_inventory, await actions.gather(caller))


@on(Component.OPEN_HOLDER)
async def open_holder(interaction: Interaction, _menu: int) -> None:
    seen = await inventory_actions.look(caller_of(interaction), int(picked(interaction)[0]))
    opened = inventory_views.inventory(*seen, private=True)
    await update(interaction, replace(await _party_inventory(interaction), then=opened))  # which resets the menu


@on(Component.REFRESH_PARTY)
async def refresh(interaction: Interaction) -> None:
    await update(interaction, await _party(interaction))


@on(Component.REFRESH_REFEREES_PARTY)
async def refresh_referees(interaction: Interaction) -> None:
    """Nudge and Close stay, whoever presses."""
    caller = caller_of(interaction)
    found = (await open_calls.listed(caller))._replace(for_referee=True)
    await update(interaction, views.party(await actions.gather(caller), found))


@on(Component.CLOSE_CALL)
async def close_call(interaction: Interaction, call_id: int) -> None:
    after = await calls.close(caller_of(interaction), call_id)
    next_step = None
    if not after.call.withdrawn:
        next_step = call_views.closed(after) if after.call.closed else call_views.confirm_drop(after)
    await update(interaction, replace(await _party(interaction), then=next_step))


@on(Component.MUSTER)
async def tick(interaction: Interaction, first_id: int, last_id: int) -> None:
    ticked = [int(value) for value in picked(interaction)]
    await reply(
        interaction,
        receipt(await muster.from_menu(caller_of(interaction), first_id=first_id, last_id=last_id, picked=ticked)),
    )
