"""End, on a fight's board, and the buttons that follow it."""

from bot.cogs.aftermath import actions, views
from bot.cogs.aftermath.actions import Sharers
from bot.cogs.aftermath.views import Component
from bot.cogs.fights.views.components import Component as BoardComponent
from bot.cogs.party.shares import PaidSince
from bot.cogs.treasure.views import award_too
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog
from bot.interactions.responding import remove_pressed_button, reply
from bot.interactions.routing import on
from bot.replies.receipts import receipt


class AftermathCog(Cog):
    """The end of a fight. It has buttons, and no commands."""

    category = Category.REFEREE


@on(BoardComponent.END)
async def end(interaction: Interaction, board_id: int) -> None:
    await reply(interaction, views.summing_up(await actions.end(caller_of(interaction), board_id)))


@on(Component.AWARD_XP)
async def award_xp(
    interaction: Interaction, fight_id: int, end_id: int, party_id: int = 0, to: Sharers = Sharers.UNSAID
) -> None:
    result = await actions.award_xp(caller_of(interaction), fight_id, end_id, party_id=party_id, to=to)
    if isinstance(result, actions.OtherParty):
        await reply(interaction, views.who_shares(result, (fight_id, end_id, party_id)))
        return
    if isinstance(result, PaidSince):
        await reply(interaction, award_too(result, Component.AWARD_XP.id(fight_id, end_id, party_id, Sharers.THEN)))
        return
    await remove_pressed_button(interaction)
    await reply(interaction, receipt(result))


@on(Component.GATHER)
async def gather(interaction: Interaction, fight_id: int, end_id: int) -> None:
    result = await actions.recover_ammunition(caller_of(interaction), fight_id, end_id)
    await remove_pressed_button(interaction)
    await reply(interaction, receipt(result))
