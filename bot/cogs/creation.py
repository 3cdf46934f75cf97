"""/newchar, and its dialogue."""

from typing import TypeAlias

import discord
from discord.app_commands import Transform

from bot.cogs.plumbing.answer import ask, reply, typed_text, update
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.options import Cog, Hinted, command
from bot.cogs.plumbing.routing import on, picked
from bot.play import creation, hints
from bot.render import creation as render
from bot.render.reply import Press

Race: TypeAlias = Transform[str, Hinted(hints.creation_option("race"))]
Class: TypeAlias = Transform[str, Hinted(hints.creation_option("class"))]
Primaries: TypeAlias = Transform[str, Hinted(hints.creation_option("primaries"))]


class Creation(Cog):
    """Characters"""

    @command(
        name="The character's name",
        race="Such as Dwarf",
        class_name="Such as Fighter",
        scores="A paper character's scores: 13 9 15 8 11 10, or STR 13, DEX 9, ...",
        primaries="Such as STR, DEX, CHA",
        quick="Settle the rest for me, gear too, and finish at once",
        player="Referee: make it for this player",
    )
    async def newchar(
        self,
        interaction: Interaction,
        name: str | None = None,
        race: Race | None = None,
        class_name: Class | None = None,
        scores: str | None = None,
        primaries: Primaries | None = None,
        quick: bool = False,
        player: discord.User | None = None,
    ) -> None:
        """Make a character, step by step or at once."""
        options = {"name": name, "race": race, "class": class_name, "scores": scores, "primaries": primaries}
        made = await creation.begin(seat(interaction), options, player.id if player else None, quick=quick)
        await reply(interaction, render.progress(made, in_dialogue=False))


async def _show(interaction: Interaction, made: creation.Progress) -> None:
    await update(interaction, render.progress(made, in_dialogue=True))


@on(Press.CHOOSE)
async def choose(interaction: Interaction, draft_id: int, key: str, value: str) -> None:
    text = value or ", ".join(picked(interaction))
    await _show(interaction, await creation.answer(seat(interaction), draft_id, key, text, chosen=True))


@on(Press.ACCEPT)
async def accept(interaction: Interaction, draft_id: int, key: str) -> None:
    await _show(interaction, await creation.answer(seat(interaction), draft_id, key, None))


@on(Press.TYPE)
async def open_form(interaction: Interaction, draft_id: int, key: str) -> None:
    example = await creation.example_answer(seat(interaction), draft_id)
    await ask(
        interaction,
        title="New character",
        label=key.capitalize(),
        example=example,
        form_id=Press.TYPED.id(draft_id, key),
        opener_id=Press.TYPE.id(draft_id, key),
    )


@on(Press.TYPED)
async def typed(interaction: Interaction, draft_id: int, key: str) -> None:
    await _show(interaction, await creation.answer(seat(interaction), draft_id, key, typed_text(interaction)))


@on(Press.BACK)
async def back(interaction: Interaction, draft_id: int, key: str) -> None:
    await _show(interaction, await creation.back(seat(interaction), draft_id, key))


@on(Press.QUICK)
async def finish_quickly(interaction: Interaction, draft_id: int) -> None:
    await _show(interaction, await creation.finish_quickly(seat(interaction), draft_id))


@on(Press.START_OVER)
async def start_over(interaction: Interaction, draft_id: int) -> None:
    await _show(interaction, await creation.start_over(seat(interaction), draft_id))
