"""The panel's buttons. Each act runs the action of the command that it stands for."""

from collections.abc import Awaitable, Sequence
from dataclasses import replace

from bot.cogs.characters.views import Component as SheetComponent
from bot.cogs.checks import actions as checks
from bot.cogs.clock import resting
from bot.cogs.clock.actions import Passed
from bot.cogs.clock.views import rested
from bot.cogs.fights import actions as fights
from bot.cogs.health import actions as health
from bot.cogs.inventory import using
from bot.cogs.panel import actions, views
from bot.cogs.panel.offers import Page, UseOn, memorizing
from bot.cogs.panel.views import Component
from bot.core import game_actions
from bot.core.caller import Caller
from bot.core.death import MarkDead
from bot.core.questions import standing_for
from bot.core.results import ActionResult
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog
from bot.interactions.responding import ask, reply, typed_text, update
from bot.interactions.routing import on, picked
from bot.replies.receipts import receipt
from bot.replies.reply import Reply
from bot.store.records import Character
from rules.engine.actions import Action, MakeAttack, Memorize
from rules.engine.checks import Check
from rules.refusal import Refusal


class PanelCog(Cog):
    """Play without typing. It has no commands."""

    category = Category.PLAY


@on(SheetComponent.PLAY)
async def open_panel(interaction: Interaction, character_id: int) -> None:
    await reply(interaction, await _front(interaction, character_id))


@on(Component.FRONT)
async def turn_to_front(interaction: Interaction, character_id: int) -> None:
    await update(interaction, await _front(interaction, character_id))


@on(Component.PAGE)
async def turn_to(interaction: Interaction, character_id: int, page: Page) -> None:
    await update(interaction, views.page(await actions.panel(caller_of(interaction), character_id), page))


@on(Component.ACT)
async def act(interaction: Interaction, character_id: int, page: Page, key: str) -> None:
    keys = picked(interaction) or [key]
    await _tell(interaction, character_id, _perform(caller_of(interaction), character_id, page=page, keys=keys))


@on(Component.ASK_AMOUNT)
async def ask_amount(interaction: Interaction, character_id: int, page: Page) -> None:
    character = await actions.played(caller_of(interaction), character_id)
    await ask(
        interaction,
        title=character.name,
        label=views.QUESTIONS[page],
        example="14, or 2d6",
        form_id=Component.AMOUNT.id(character_id, page),
        opener_id=Component.ASK_AMOUNT.id(character_id, page),
    )


@on(Component.AMOUNT)
async def take_amount(interaction: Interaction, character_id: int, page: Page) -> None:
    caller = caller_of(interaction)
    character = await actions.played(caller, character_id)
    await _tell(interaction, character_id, _with_amount(caller, character, page=page, amount=typed_text(interaction)))


@on(Component.REST_AGAIN)
async def rest_again(interaction: Interaction, character_id: int, length: str) -> None:
    caller = caller_of(interaction)
    character = await actions.played(caller, character_id)
    await _tell(interaction, character_id, resting.rest(caller, character.name, length, again=True))


async def _front(interaction: Interaction, character_id: int) -> Reply:
    return views.front(await actions.panel(caller_of(interaction), character_id))


async def _tell(interaction: Interaction, character_id: int, doing: Awaitable[ActionResult | Passed]) -> None:
    try:
        result = await doing
    except resting.AlreadyRested as question:
        await update(interaction, views.rest_again(character_id, question))
        return
    except Refusal:
        await update(interaction, await _front(interaction, character_id))  # or its menu would keep the pick
        raise
    told = rested(result) if isinstance(result, Passed) else receipt(result)
    await update(interaction, replace(await _front(interaction, character_id), then=told))


async def _perform(caller: Caller, character_id: int, *, page: Page, keys: Sequence[str]) -> ActionResult | Passed:
    character, offers = await actions.pressed(caller, character_id, page, keys)
    match offers[0].act:
        case str(amount):
            return await _with_amount(caller, character, page=page, amount=amount)
        case MakeAttack(weapon):
            with standing_for("attack", weapon=weapon, character=character.name):
                return await fights.attack(caller, character_id, weapon=weapon, vs=None, bonus=0)
        case UseOn(item, friend_id):
            return await using.use(caller, character_id, name=item, on=friend_id)
        case MarkDead():
            return await health.mark_dead(caller, character_id)
        case Memorize():
            return await game_actions.perform(caller, character_id, memorizing(offers))
        case Action() as action:
            return await game_actions.perform(caller, character_id, action)
        case check:
            return await _test(caller, character_id, check)


async def _with_amount(caller: Caller, character: Character, *, page: Page, amount: str) -> ActionResult | Passed:
    if page is Page.REST:
        return await resting.rest(caller, character.name, amount)
    action = {Page.DAMAGE: health.damage, Page.HEAL: health.heal}[page]
    return await action(caller, character.name, amount)


async def _test(caller: Caller, character_id: int, check: Check | None) -> ActionResult:
    if check and check.kind == "check":
        return (await checks.check(caller, character_id, what=check.name, vs=None, bonus=0, secret=False)).result
    ability = check.name if check else None
    tested = await checks.save(caller, character_id, ability=ability, vs=None, bonus=0, secret=False)
    if isinstance(tested, checks.SaveChoice):
        raise Refusal("That call is over.")
    return tested.result
