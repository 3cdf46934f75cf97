"""/odds and /rolls, with their charts."""

from collections.abc import Callable
from functools import partial

import discord

from bot.cogs.dice.actions import names_for
from bot.cogs.dice.views import WHOSE_MODIFIERS
from bot.cogs.odds import actions, views
from bot.interactions import deadline
from bot.interactions.autocomplete import OwnCharacter
from bot.interactions.client import Interaction, caller_of, server_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.cooldown import require_cooldown
from bot.interactions.responding import reply
from bot.replies.reply import Reply
from rules.dice import check


class OddsCog(Cog):
    """What the dice should do, and what they have done."""

    category = Category.DICE

    @command(
        "odds", example="dice:4d6kh3", anywhere=True, dice="Such as 4d6kh3, or d20+5 >= 14", character=WHOSE_MODIFIERS
    )
    async def odds(self, interaction: Interaction, dice: str, character: OwnCharacter | None = None) -> None:
        """Work out a roll's exact chances, with a chart."""
        names, _, bonuses = await names_for(caller_of(interaction), dice, character)
        check(dice, names)
        require_cooldown(interaction)
        await _reply_from_worker(interaction, partial(views.odds_report, dice, names, bonuses))

    @command("rolls", player="Only this player's; everyone's if left out")
    async def rolls(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """Show recent rolls, and whether the dice look fair."""
        require_cooldown(interaction)
        rolls = await actions.recent(caller_of(interaction), player.id if player else None)
        if not rolls:
            await reply(interaction, views.none_yet())
            return
        await _reply_from_worker(interaction, partial(views.history, rolls))


async def _reply_from_worker(interaction: Interaction, view: Callable[[], Reply]) -> None:
    deadline.expect_public(interaction)
    answer = await interaction.client.worker.run(view, server_id=server_of(interaction), user_id=interaction.user.id)
    await reply(interaction, answer)
