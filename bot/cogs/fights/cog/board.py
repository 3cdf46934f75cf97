"""/fight, and the controls of its board."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import TypeAlias

from discord.app_commands import Transform

from bot.cogs.fights import arrival, board, foe_attacks, rounds, sightings, turns
from bot.cogs.fights.cog.live import post, pressing, redraw
from bot.cogs.fights.views.arrival import reading
from bot.cogs.fights.views.components import Component
from bot.cogs.fights.views.turn import turn
from bot.cogs.monsters import autocomplete as monsters
from bot.core.questions import standing_for
from bot.interactions.autocomplete import Autocompleted
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import ask, reply, typed_text, update
from bot.interactions.routing import on, picked
from bot.replies.receipts import receipt
from rules.refusal import Refusal

Foes: TypeAlias = Transform[str, Autocompleted(monsters.foes)]


class BoardCog(Cog):
    """A fight, on one live message a round."""

    category = Category.REFEREE

    @command(
        "fight",
        example="foes:6 goblins, ogre",
        keywords="combat battle encounter monsters board round",
        foes="6 goblins, ogre; or their statistics. Leave it out to bring the board back",
    )
    async def fight(self, interaction: Interaction, foes: Foes | None = None) -> None:
        """Referee: start a fight, or add foes to it. Anyone can bring its board back."""
        if foes and foes.strip():
            await call_foes(interaction, foes)
        elif view := await board.bring_back(caller_of(interaction)):
            await post(interaction, view)
        else:
            await ask_foes(interaction)


async def call_foes(interaction: Interaction, typed: str) -> None:
    arrived = await arrival.call_foes(caller_of(interaction), typed)
    await post(interaction, arrived.board, after=reading(arrived))


@on(Component.ASK_FOES)
async def ask_foes(interaction: Interaction) -> None:
    await ask(
        interaction,
        title="A fight",
        label="The foes, by name or with statistics",
        example="6 goblins\nogre",
        form_id=Component.FOES.id(),
        opener_id=Component.ASK_FOES.id(),
    )


@on(Component.FOES)
async def take_foes(interaction: Interaction) -> None:
    typed = typed_text(interaction)
    with standing_for("fight", foes=typed):
        await call_foes(interaction, typed)


@on(Component.SIGHTED)
async def fight_sighted(interaction: Interaction, payload_id: int) -> None:
    with standing_for("fight"):
        arrived = await sightings.fight(caller_of(interaction), payload_id)
    await post(interaction, arrived.board, after=reading(arrived))


@on(Component.BOARD_PAGE)
async def turn_page(interaction: Interaction, board_id: int, page: int) -> None:
    async with pressing(interaction, board_id) as card:
        await redraw(interaction, card, await board.look(caller_of(interaction), board_id), page=page)


@on(Component.PICK)
async def pick(interaction: Interaction, board_id: int) -> None:
    async with pressing(interaction, board_id) as card:
        view, to_choose = await turns.pick(caller_of(interaction), board_id, picked(interaction)[0])
        await redraw(interaction, card, view)
    if to_choose:
        await reply(interaction, turn(to_choose))


@on(Component.FOES_ATTACK)
async def foes_attack(interaction: Interaction, board_id: int) -> None:
    async with pressing(interaction, board_id) as card:
        await redraw(interaction, card, await foe_attacks.foes_attack(caller_of(interaction), board_id))


@on(Component.NEXT_ROUND)
async def next_round(interaction: Interaction, board_id: int) -> None:
    async with pressing(interaction, board_id) as card:
        retired, fresh = await rounds.next_round(caller_of(interaction), board_id)
        await redraw(interaction, card, retired)
    await post(interaction, fresh)


@on(Component.TURN)
async def open_turn(interaction: Interaction, board_id: int) -> None:
    await reply(interaction, turn(await turns.open_turn(caller_of(interaction), board_id)))


@on(Component.TURN_CHARACTER)
async def change_character(interaction: Interaction, fight_id: int, target: str = "") -> None:
    changed = await turns.change_turn(caller_of(interaction), fight_id, int(picked(interaction)[0]), target=target)
    await update(interaction, turn(changed))


@on(Component.TURN_TARGET)
async def change_target(interaction: Interaction, fight_id: int, character_id: int) -> None:
    changed = await turns.change_turn(caller_of(interaction), fight_id, character_id, target=picked(interaction)[0])
    await update(interaction, turn(changed))


@on(Component.TURN_ATTACK)
async def attack(interaction: Interaction, fight_id: int, character_id: int, target: str) -> None:
    caller = caller_of(interaction)
    async with _choosing(interaction, fight_id, character_id):
        result = await turns.attack(caller, fight_id, character_id, target=target, key=picked(interaction)[0])
    after = await turns.change_turn(caller, fight_id, character_id, target=target)
    await update(interaction, turn(after, receipt(result).lines))


@on(Component.TURN_CAST)
async def cast(interaction: Interaction, fight_id: int, character_id: int, target: str = "") -> None:
    caller = caller_of(interaction)
    async with _choosing(interaction, fight_id, character_id):
        result = await turns.cast(caller, fight_id, character_id, key=picked(interaction)[0])
    after = await turns.change_turn(caller, fight_id, character_id, target=target)
    await update(interaction, replace(turn(after), then=receipt(result)))


@on(Component.TURN_UNDEAD)
async def turn_undead(interaction: Interaction, fight_id: int, character_id: int) -> None:
    caller = caller_of(interaction)
    async with _choosing(interaction, fight_id, character_id):
        result = await turns.turn_undead(caller, fight_id, character_id)
    await update(interaction, turn(await turns.change_turn(caller, fight_id, character_id), receipt(result).lines))


@asynccontextmanager
async def _choosing(interaction: Interaction, fight_id: int, character_id: int) -> AsyncIterator[None]:
    """A refused choice redraws the private message, or its menu would keep the pick."""
    try:
        yield
    except Refusal:
        await update(interaction, turn(await turns.change_turn(caller_of(interaction), fight_id, character_id)))
        raise
