"""/save, /check and /call."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias, cast

from discord.app_commands import Transform

from bot.cogs.checks import actions, autocomplete, calls, open_calls, opening, views
from bot.cogs.checks.views import Component
from bot.cogs.fights.autocomplete import characters_or_foes, opposing
from bot.core.button_payloads import Audience
from bot.core.caller import Caller
from bot.core.results import ActionResult
from bot.interactions import live
from bot.interactions.autocomplete import (
    ONE_OR_SEVERAL,
    Autocompleted,
    OwnCharacters,
)
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import drop_bare_form_note, reply, update
from bot.interactions.routing import on
from bot.interactions.secrecy import reply_to
from bot.replies.receipts import receipt
from bot.replies.reply import notice

Save: TypeAlias = Transform[str, Autocompleted(autocomplete.save)]
Check: TypeAlias = Transform[str, Autocompleted(autocomplete.check)]
SaveOrCheck: TypeAlias = Transform[str, Autocompleted(autocomplete.save_or_check)]
Target: TypeAlias = Transform[str, Autocompleted(opposing)]
Called: TypeAlias = Transform[str, Autocompleted(characters_or_foes)]

CALL = "call"  # its kind of live message


class ChecksCog(Cog):
    """Saves and checks, a player's own or called by the referee."""

    category = Category.PLAY

    @command(
        "save",
        example="ability:{save}",
        keywords="death",
        if_bare="For a save of your own, pick the option `ability`.",
        ability="Which save; leave it out to answer the referee's call",
        character=ONE_OR_SEVERAL,
    )
    async def save(
        self,
        interaction: Interaction,
        ability: Save | None = None,
        vs: Target | None = None,
        bonus: int = 0,
        character: OwnCharacters | None = None,
        secret: Audience | None = None,
    ) -> None:
        """Make a save, or answer a call."""
        outcome = await actions.save(
            caller_of(interaction), character, ability=ability, vs=vs, bonus=bonus, secret=bool(secret)
        )
        await _show(interaction, outcome, bonus=bonus, secret=secret)

    @command(
        "check",
        example="what:2 in 6",
        what="An ability, a skill, or a chance such as 2 in 6",
        at="Name the lock or trap, in a game that counts your tries at it",
        character=ONE_OR_SEVERAL,
    )
    async def check(
        self,
        interaction: Interaction,
        what: Check,
        at: str | None = None,
        vs: Target | None = None,
        bonus: int = 0,
        character: OwnCharacters | None = None,
        secret: Audience | None = None,
    ) -> None:
        """Make an ability check, or try a skill or task."""
        outcome = await actions.check(
            caller_of(interaction), character, what=what, at=at, vs=vs, bonus=bonus, secret=bool(secret)
        )
        await _show(interaction, outcome, bonus=bonus, secret=secret)

    @command(
        "call",
        example="ability:{save} damage:d4",
        ability="The save or check; several as STR, DEX; a choice as DEX or STR",
        who="Names with commas, or foes such as goblins; the whole party if left out",
        reason="What is happening",
        damage="Rolled once, and taken by those who fail: 2d6; one for each save: 2d6, d4; off a score: d6 STR",
        effect="Left on those who fail: poisoned, 1 hour",
        half="Those who succeed take half the damage",
        hidden="Show only who has rolled, until you reveal it",
    )
    async def call(
        self,
        interaction: Interaction,
        ability: SaveOrCheck,
        vs: Target | None = None,
        who: Called | None = None,
        reason: str | None = None,
        bonus: int = 0,
        damage: str | None = None,
        half: bool = False,
        hidden: bool = False,
        effect: str | None = None,
    ) -> None:
        """Referee: call a save or check from the party. Each player presses one button."""
        caller = caller_of(interaction)
        opened = await opening.open_call(
            caller,
            ability=ability,
            vs=vs,
            who=who,
            reason=reason,
            bonus=bonus,
            damage=damage,
            half=half,
            hidden=hidden,
            effect=effect,
        )
        if isinstance(opened, ActionResult):
            await reply(interaction, receipt(opened))
            return
        await _post(interaction, opened)


async def _post(interaction: Interaction, opened: calls.CallView) -> None:
    caller = caller_of(interaction)
    message = views.call(opened)
    # Anyone can read the options of a command that is answered in public, and `vs` may name a hidden NPC.
    if opened.call.hidden or caller.met_hidden_npc:
        caller.met_hidden_npc = False
        message = replace(views.peek(opened), then=message)
    async with live.changing(interaction, CALL, opened.call.id) as card:
        sent = card.sent = await reply(interaction, message)
    # Only so that the message can be edited after a restart. The call stands without it.
    with suppress(Exception):
        if sent.message_id:
            await calls.posted(caller, opened.call.id, sent.message_id)


@live.draws(CALL)
async def draw(caller: Caller, call_id: int) -> live.Drawing:
    found = await calls.look(caller, call_id)
    return live.Drawing(views.call(found), found.call.channel_id, found.call.message_id)


@on(Component.SAVE)
async def pick_save(
    interaction: Interaction, character_id: int, vs: str, bonus: int, secret: str, ability: str
) -> None:
    outcome = await actions.save(
        caller_of(interaction), character_id, ability=ability, vs=vs, bonus=bonus, secret=bool(secret)
    )
    await _show(interaction, outcome, bonus=bonus, secret=cast(Audience, secret) or None)


@on(Component.CALL_ROLL)
async def roll(interaction: Interaction, call_id: int) -> None:
    await _act_and_redraw(interaction, call_id, calls.roll_mine)


@on(Component.CALL_CHOOSE)
async def choose(interaction: Interaction, call_id: int, part: int) -> None:
    await _act_and_redraw(interaction, call_id, lambda caller, call_id: calls.roll_mine(caller, call_id, part))


@on(Component.CALL_PAGE)
async def turn_page(interaction: Interaction, call_id: int, page: int) -> None:
    await _act_and_redraw(interaction, call_id, calls.look, page=page)


@on(Component.CALL_REST)
async def roll_rest(interaction: Interaction, call_id: int) -> None:
    await _act_and_redraw(interaction, call_id, calls.roll_rest)


@on(Component.CALL_REVEAL)
async def reveal(interaction: Interaction, call_id: int) -> None:
    await _act_and_redraw(interaction, call_id, calls.reveal)


@on(Component.CALL_CLOSE)
async def close(interaction: Interaction, call_id: int) -> None:
    after = await _act_and_redraw(interaction, call_id, calls.close)
    if not after.call.closed and not after.call.withdrawn:
        await reply(interaction, views.confirm_drop(after))


@on(Component.CALL_DROP)
async def close_unrevealed(interaction: Interaction, call_id: int) -> None:
    await update(interaction, views.closed(await calls.close(caller_of(interaction), call_id, confirmed=True)))


@on(Component.CALL_REOPEN)
async def reopen(interaction: Interaction, call_id: int) -> None:
    await _act_and_redraw(interaction, call_id, open_calls.reopen)


@on(Component.CALL_UNCLOSE)
async def reopen_from_notice(interaction: Interaction, call_id: int) -> None:
    after = await open_calls.reopen(caller_of(interaction), call_id)
    await update(interaction, notice("That call was undone." if after.call.withdrawn else "The call is open again."))


@on(Component.CALL_AGAIN)
async def again(interaction: Interaction, call_id: int) -> None:
    await _post(interaction, await open_calls.again(caller_of(interaction), call_id))


@on(Component.CALL_NUDGE)
async def nudge(interaction: Interaction, call_id: int) -> None:
    await reply(interaction, views.nudge(await open_calls.to_nudge(caller_of(interaction), call_id)))


@on(Component.CALL_PEEK)
async def peek(interaction: Interaction, call_id: int) -> None:
    await reply(interaction, views.peek(await calls.peek(caller_of(interaction), call_id)))


async def _show(
    interaction: Interaction, outcome: actions.Tested | actions.SaveChoice, *, bonus: int, secret: Audience | None
) -> None:
    if isinstance(outcome, actions.SaveChoice):
        drop_bare_form_note(interaction)  # the buttons say it all
        await reply(interaction, views.save_choice(outcome, bonus, secret))
    elif outcome.answered_call:
        await reply(interaction, receipt(outcome.result))
    else:
        await reply_to(interaction, secret, receipt(outcome.result), character=outcome.character)


async def _act_and_redraw(
    interaction: Interaction, call_id: int, action: Callable[[Caller, int], Awaitable[calls.CallView]], *, page: int = 0
) -> calls.CallView:
    async with live.changing(interaction, CALL, call_id) as card:
        after = await action(caller_of(interaction), call_id)
        try:
            card.sent = await update(interaction, views.call(after, page))
        except Exception:
            card.stale = True
            raise
    return after
