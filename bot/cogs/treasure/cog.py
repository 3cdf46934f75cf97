"""/loot and /party split."""

import asyncio

from bot.cogs.journal import undo
from bot.cogs.treasure import home, splitting, views
from bot.cogs.treasure.views import Component
from bot.interactions.autocomplete import OwnHolder
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply, update
from bot.interactions.routing import on, picked
from bot.replies.receipts import receipt
from rules.text.spelling import fold


class TreasureCog(Cog):
    """Treasure, from the hoard to the shares and the XP."""

    category = Category.PARTY

    @command(
        "party split",
        amount="Such as 1,200 gp 50 sp; leave it out for all the coins and treasure, with a preview",
        source="Whose: a character, stash or a container; party for all that is shared, or found for new coins",
    )
    async def split(self, interaction: Interaction, amount: str | None = None, source: OwnHolder | None = None) -> None:
        """Referee: sell the treasure and divide the coins. A hireling takes half a share."""
        caller = caller_of(interaction)
        means_everything = fold(amount or "") in ("all", "everything") and fold(source or "party") == "party"
        if amount and not means_everything:
            await reply(interaction, views.split(await splitting.split(caller, amount, source)))
        else:
            await reply(interaction, await asyncio.to_thread(views.preview, await home.preview(caller, source)))


@on(Component.HOLD_BACK)
async def hold_back(interaction: Interaction, plan_id: int, _menu: int) -> None:
    hold, release = (
        {int(value[1:]) for value in picked(interaction) if value.startswith(mark)}
        for mark in (views.HOLD, views.RELEASE)
    )
    plan = await home.hold_back(caller_of(interaction), plan_id, hold=hold, release=release)
    await update(interaction, await asyncio.to_thread(views.preview, plan))


@on(Component.CONFIRM_SPLIT)
async def confirm_split(interaction: Interaction, plan_id: int, shown: int) -> None:
    outcome = await home.confirm(caller_of(interaction), plan_id, shown)
    if isinstance(outcome, home.Preview):
        await update(interaction, await asyncio.to_thread(views.preview, outcome, again=True))
    else:
        await update(interaction, views.split(outcome))


@on(Component.AWARD_XP)
async def award_xp(interaction: Interaction, award_id: int) -> None:
    outcome = await splitting.award_xp(caller_of(interaction), award_id)
    if isinstance(outcome, splitting.UndoneAward):
        outcome = await undo.redo(caller_of(interaction), outcome.undo_id)
    await reply(interaction, receipt(outcome))
