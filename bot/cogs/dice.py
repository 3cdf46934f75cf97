"""/roll, /odds, /macro and /rolls."""

from dataclasses import replace
from typing import TypeAlias

import discord
from discord.app_commands import Group, Transform

from bot.cogs.plumbing import deadline
from bot.cogs.plumbing.answer import reply, update
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.options import Cog, Hinted, OwnCharacter, anywhere, command
from bot.cogs.plumbing.pace import require_pace
from bot.cogs.plumbing.routing import on
from bot.cogs.plumbing.secrecy import reply_to
from bot.play import hints, history, kept, macros
from bot.play.dice import names_for, throw_dice
from bot.play.kept import Audience
from bot.play.receipts import Receipt
from bot.render import dice as render
from bot.render import history as render_history
from bot.render import odds as render_odds
from bot.render.pages import fits
from bot.render.receipts import receipt
from bot.render.reply import Press, mention
from rules.dice import check

MacroName: TypeAlias = Transform[str, Hinted(hints.macro)]

Rollable: TypeAlias = Transform[str, Hinted(hints.dice)]

WHOSE = "Whose modifiers to use; your active character's if left out"


class Dice(Cog):
    """Dice"""

    macro = anywhere(Group(name="macro", description="Your saved rolls"))

    @anywhere
    @command(dice="Such as 3d6, d20+STR >= 14 or 4d6kh3x6", character=WHOSE)
    async def roll(
        self,
        interaction: Interaction,
        dice: Rollable,
        secret: Audience | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Roll dice."""
        sitting = seat(interaction)
        rolled = await throw_dice(sitting, dice, character, secret=bool(secret))
        if secret:
            await reply_to(interaction, secret, render.rolled(rolled), rolled.character)
            return
        character_id = rolled.character.id if character and rolled.character else 0
        again = Press.ROLL_AGAIN.id(character_id, dice.strip())
        if not fits(again):
            slip_id, _ = await kept.keep(sitting, "again", dice)
            again = Press.ROLL_KEPT.id(character_id, slip_id)
        await reply(interaction, render.rolled(rolled, again))

    @anywhere
    @command(dice="Such as 4d6kh3, or d20+5 >= 14", character=WHOSE)
    async def odds(self, interaction: Interaction, dice: str, character: OwnCharacter | None = None) -> None:
        """Work out a roll's exact chances, with a chart."""
        names = (await names_for(seat(interaction), dice, character)).meanings
        check(dice, names)
        require_pace(interaction)
        deadline.expect_public(interaction)
        await reply(interaction, await interaction.client.worker.run(render_odds.report, dice, names))

    @command(player="Only this player's; everyone's if left out")
    async def rolls(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """Show recent rolls, and whether the dice look fair."""
        require_pace(interaction)
        rolls = await history.recent(seat(interaction), player.id if player else None)
        deadline.expect_public(interaction)
        await reply(
            interaction,
            await interaction.client.worker.run(render_history.report, rolls) if rolls else render_history.none_yet(),
        )

    @command(macro, name="One word, such as sword", dice="Such as d8+STR")
    async def save(self, interaction: Interaction, name: str, dice: str) -> None:
        """Save a roll under a name, to use alone or inside others: sword+2."""
        await reply(interaction, receipt(await macros.save(seat(interaction), name, dice)))

    @command(macro, "list")
    async def saved(self, interaction: Interaction) -> None:
        """List your saved rolls."""
        await reply(interaction, render.macros(await macros.listed(seat(interaction))))

    @command(macro, name="The whole name")
    async def delete(self, interaction: Interaction, name: MacroName) -> None:
        """Delete a saved roll. It asks first."""
        await reply(interaction, render.confirm_deletion(await macros.about_to_delete(seat(interaction), name)))


@on(Press.ROLL_AGAIN)
async def roll_again(interaction: Interaction, character_id: int, dice: str) -> None:
    await _again(interaction, character_id, dice, Press.ROLL_AGAIN.id(character_id, dice))


@on(Press.ROLL_KEPT)
async def roll_kept(interaction: Interaction, character_id: int, slip_id: int) -> None:
    dice = await kept.read(seat(interaction), slip_id, "again")
    await _again(interaction, character_id, dice, Press.ROLL_KEPT.id(character_id, slip_id))


async def _again(interaction: Interaction, character_id: int, dice: str, button_id: str) -> None:
    answer = render.rolled(await throw_dice(seat(interaction), dice, character_id or None), button_id)
    await reply(interaction, replace(answer, lines=[f"{mention(interaction.user.id)} rolls again:", *answer.lines]))


@on(Press.ASK_TO_DELETE_MACRO)
async def ask_to_delete_macro(interaction: Interaction, name: str) -> None:
    await update(interaction, render.confirm_deletion(await macros.about_to_delete(seat(interaction), name)))


@on(Press.DELETE_MACRO)
async def delete_macro(interaction: Interaction, seen: int, name: str) -> None:
    outcome = await macros.delete(seat(interaction), name, seen)
    await update(interaction, receipt(outcome) if isinstance(outcome, Receipt) else render.confirm_deletion(outcome))
