"""The referee's panel, and what the board offers the referee."""

from collections.abc import Awaitable

from bot.cogs.fights import morale, panel, phases
from bot.cogs.fights.cog.live import pressing, redraw
from bot.cogs.fights.views import panel as views
from bot.cogs.fights.views.components import Component
from bot.interactions.client import Interaction, caller_of
from bot.interactions.responding import ask, reply, typed_text, update
from bot.interactions.routing import on, picked
from rules.engine.procedures import Phase
from rules.refusal import Refusal


@on(Component.BOARD_PHASE)
async def throw_on_board(interaction: Interaction, board_id: int, phase: Phase) -> None:
    async with pressing(interaction, board_id) as card:
        await redraw(interaction, card, await phases.throw_on_board(caller_of(interaction), board_id, phase))


@on(Component.ROUT)
async def rout(interaction: Interaction, board_id: int) -> None:
    async with pressing(interaction, board_id) as card:
        await redraw(interaction, card, await morale.rout(caller_of(interaction), board_id, "flee"))


@on(Component.SURRENDER)
async def surrender_on_board(interaction: Interaction, board_id: int) -> None:
    async with pressing(interaction, board_id) as card:
        await redraw(interaction, card, await morale.rout(caller_of(interaction), board_id, "surrender"))


@on(Component.PANEL)
async def open_panel(interaction: Interaction, fight_id: int) -> None:
    await reply(interaction, views.panel(await panel.look(caller_of(interaction), fight_id, f"{panel.ALL}0")))


@on(Component.PANEL_REFRESH)
async def refresh(interaction: Interaction, fight_id: int, chosen: str) -> None:
    await update(interaction, views.panel(await panel.look(caller_of(interaction), fight_id, chosen)))


@on(Component.PANEL_CHOOSE)
async def choose(interaction: Interaction, fight_id: int) -> None:
    await refresh(interaction, fight_id, picked(interaction)[0])


@on(Component.PANEL_AIM)
async def aim(interaction: Interaction, fight_id: int, chosen: str) -> None:
    change = panel.aim(caller_of(interaction), fight_id, chosen, int(picked(interaction)[0]))
    await _show(interaction, change, fight_id=fight_id, chosen=chosen)


@on(Component.PANEL_HP)
async def change_hp(interaction: Interaction, fight_id: int, chosen: str, typed: str) -> None:
    change = panel.change_hp(caller_of(interaction), fight_id, chosen, typed)
    await _show(interaction, change, fight_id=fight_id, chosen=chosen)


@on(Component.PANEL_ASK_HP)
async def ask_hp(interaction: Interaction, fight_id: int, chosen: str) -> None:
    foe = (await panel.look(caller_of(interaction), fight_id, chosen)).foes[0]
    await ask(
        interaction,
        title=foe.name,
        label=f"HP, now {foe.hp}/{foe.state.max_hp}",
        example="7 sets them. -3 or +d6 changes them.",
        form_id=Component.PANEL_TYPED_HP.id(fight_id, chosen),
        opener_id=Component.PANEL_ASK_HP.id(fight_id, chosen),
    )


@on(Component.PANEL_TYPED_HP)
async def take_hp(interaction: Interaction, fight_id: int, chosen: str) -> None:
    await change_hp(interaction, fight_id, chosen, typed_text(interaction))


@on(Component.PANEL_LEADER)
async def set_leader(interaction: Interaction, fight_id: int, chosen: str, leads: int) -> None:
    change = panel.set_leader(caller_of(interaction), fight_id, chosen, leads=bool(leads))
    await _show(interaction, change, fight_id=fight_id, chosen=chosen)


@on(Component.PANEL_FLEE)
async def flee(interaction: Interaction, fight_id: int, chosen: str) -> None:
    change = panel.give_up(caller_of(interaction), fight_id, chosen, way="flee")
    await _show(interaction, change, fight_id=fight_id, chosen=chosen)


@on(Component.PANEL_SURRENDER)
async def surrender(interaction: Interaction, fight_id: int, chosen: str) -> None:
    change = panel.give_up(caller_of(interaction), fight_id, chosen, way="surrender")
    await _show(interaction, change, fight_id=fight_id, chosen=chosen)


@on(Component.PANEL_PHASE)
async def throw(interaction: Interaction, fight_id: int, chosen: str, phase: Phase) -> None:
    await _show(interaction, panel.throw(caller_of(interaction), fight_id, phase), fight_id=fight_id, chosen=chosen)


async def _show(interaction: Interaction, change: Awaitable[str], *, fight_id: int, chosen: str) -> None:
    """A refused change redraws the panel too, since it may be out of date, and its menu would keep the pick."""
    try:
        just_done = await change
    except Refusal:
        await refresh(interaction, fight_id, chosen)
        raise
    await update(interaction, views.panel(await panel.look(caller_of(interaction), fight_id, chosen, just_done)))
