"""/save, /check, /call, and a call's buttons."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias, cast

from discord.app_commands import Transform

from bot.cogs.live_calls import changing
from bot.cogs.plumbing.answer import reply, update
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.options import Cog, Hinted, OwnCharacter, OwnCharacters, Target, command
from bot.cogs.plumbing.routing import on
from bot.cogs.plumbing.secrecy import reply_to
from bot.play import calls, hints, trials
from bot.play.kept import Audience
from bot.play.seat import Seat
from bot.render import calls as render
from bot.render.receipts import receipt
from bot.render.reply import Press, notice

Save: TypeAlias = Transform[str, Hinted(hints.save)]
Check: TypeAlias = Transform[str, Hinted(hints.check)]
SaveOrCheck: TypeAlias = Transform[str, Hinted(hints.save_or_check)]


class Calls(Cog):
    """In play"""

    @command(
        ability="Which save; leave it out to answer the referee's call",
        if_bare="For a save of your own, pick the option `ability`.",
    )
    async def save(
        self,
        interaction: Interaction,
        ability: Save | None = None,
        vs: Target | None = None,
        bonus: int = 0,
        character: OwnCharacter | None = None,
        secret: Audience | None = None,
    ) -> None:
        """Make a save, or answer a call."""
        outcome = await trials.save(seat(interaction), character, ability, vs, bonus, secret=bool(secret))
        await _tell(interaction, outcome, bonus=bonus, secret=secret)

    @command(what="An ability, a skill, or a chance such as 2 in 6")
    async def check(
        self,
        interaction: Interaction,
        what: Check,
        vs: Target | None = None,
        bonus: int = 0,
        character: OwnCharacter | None = None,
        secret: Audience | None = None,
    ) -> None:
        """Make an ability check, or try a skill or task."""
        tested = await trials.check(seat(interaction), character, what, vs, bonus, secret=bool(secret))
        await _tell(interaction, tested, bonus=bonus, secret=secret)

    @command(
        ability="The save or check",
        who="Names, separated by commas; the whole party if left out",
        reason="What is happening",
        damage="Rolled once, and taken by those who fail: 2d6",
        half="Those who succeed take half the damage",
        hidden="Show only who has rolled, until you reveal it",
    )
    async def call(
        self,
        interaction: Interaction,
        ability: SaveOrCheck,
        vs: Target | None = None,
        who: OwnCharacters | None = None,
        reason: str | None = None,
        bonus: int = 0,
        damage: str | None = None,
        half: bool = False,
        hidden: bool = False,
    ) -> None:
        """Referee: call a save or check from the party. Each player presses one button."""
        view = await calls.open_call(
            seat(interaction), ability, vs, who, reason, bonus, damage, half=half, hidden=hidden
        )
        message = render.call(view)
        # Anyone can read the options of a command that is answered in public, and `vs` may name a hidden NPC.
        if hidden or seat(interaction).met_hidden_npc:
            seat(interaction).met_hidden_npc = False
            message = replace(render.peek(view), then=message)
        async with changing(interaction, view.call.id) as live:
            sent = live.sent = await reply(interaction, message)
        # Only so that a /save can update the message after a restart. The call stands without it.
        with suppress(Exception):
            if sent.message_id:
                await calls.posted(seat(interaction), view.call.id, sent.message_id)


@on(Press.SAVE)
async def pick_save(
    interaction: Interaction, character_id: int, vs: str, bonus: int, secret: str, ability: str
) -> None:
    outcome = await trials.save(seat(interaction), character_id, ability, vs, bonus, secret=bool(secret))
    await _tell(interaction, outcome, bonus=bonus, secret=cast(Audience, secret) or None)


async def _tell(
    interaction: Interaction, tested: trials.Tested | trials.SaveChoice, *, bonus: int, secret: Audience | None
) -> None:
    if isinstance(tested, trials.SaveChoice):
        interaction.extras.pop("bare form", None)  # the buttons say it all
        await reply(interaction, render.save_choice(tested, bonus, secret))
        return
    if not tested.answered:
        await reply_to(interaction, secret, receipt(tested.receipt), tested.character)
        return
    async with changing(interaction, tested.answered.call.id) as live:
        live.stale = True
        await reply(interaction, receipt(tested.receipt))


async def _press(
    interaction: Interaction, call_id: int, action: Callable[[Seat, int], Awaitable[calls.CallView]], page: int = 0
) -> calls.CallView:
    async with changing(interaction, call_id) as live:
        view = await action(seat(interaction), call_id)
        try:
            live.sent = await update(interaction, render.call(view, page))
        except Exception:
            live.stale = True
            raise
    return view


@on(Press.CALL_ROLL)
async def roll(interaction: Interaction, call_id: int) -> None:
    await _press(interaction, call_id, calls.roll_mine)


@on(Press.CALL_PAGE)
async def turn_page(interaction: Interaction, call_id: int, page: int) -> None:
    await _press(interaction, call_id, calls.look, page)


@on(Press.CALL_REST)
async def roll_rest(interaction: Interaction, call_id: int) -> None:
    await _press(interaction, call_id, calls.roll_rest)


@on(Press.CALL_REVEAL)
async def reveal(interaction: Interaction, call_id: int) -> None:
    await _press(interaction, call_id, calls.reveal)


@on(Press.CALL_CLOSE)
async def close(interaction: Interaction, call_id: int) -> None:
    view = await _press(interaction, call_id, calls.close)
    if not view.call.closed and not view.call.withdrawn:
        await reply(interaction, render.confirm_drop(view))


@on(Press.CALL_DROP)
async def close_unrevealed(interaction: Interaction, call_id: int) -> None:
    async with changing(interaction, call_id) as live:
        await calls.close(seat(interaction), call_id, confirmed=True)
        live.stale = True
        await update(interaction, notice("The call is closed."))


@on(Press.CALL_PEEK)
async def peek(interaction: Interaction, call_id: int) -> None:
    await reply(interaction, render.peek(await calls.peek(seat(interaction), call_id)))
