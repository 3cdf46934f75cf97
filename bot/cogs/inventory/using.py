"""Using an item, on its bearer, a friend or a foe."""

import re
from dataclasses import replace

from bot.cogs.effects.bearers import has_foes, key_of, key_of_several
from bot.cogs.fights.combatants import character_name, each_name, foes_named, require_standing
from bot.cogs.fights.foe_names import in_brief
from bot.cogs.inventory.item_names import goods_of
from bot.core.death import helpless, require_living, unfit
from bot.core.game_actions import carry_out, note_secrets_gone, perform_and_record, take_turn
from bot.core.lookup import Who
from bot.core.results import ActionResult
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.fights import Foe
from bot.store.records import Character
from rules.engine.actions import Use
from rules.engine.item_actions import item_to_use, use_on
from rules.engine.outcomes import Outcome
from rules.refusal import Refusal
from rules.text.spelling import fold

_SEVERAL = re.compile(r"(?i)(?:[2-9]|\d\d+|two|three|both) ?x? (?!(?:[gsc]p|f(?:oo|ee)?t)\b).+|\D+ (?:x ?\d+|twice)")
_AIMED = re.compile(r"(?i)(?P<item>.+) (?:on|at|for) (?P<target>[^()]+)")


@writes
def use(work: UnitOfWork, who: Who, *, name: str, on: Who) -> ActionResult:
    bearer = work.character(who)
    if not any(fold(label).startswith(fold(name)) for label in bearer.inventory.labelled):
        if _SEVERAL.fullmatch(name.strip()):
            raise Refusal("This uses one at a time. /item remove takes several things, and /item edit several charges.")
        name = re.sub(r"(?i)^\s*(?:1 ?x?|one) (?:charge (?:of|from) )?(?=[^\W\d])(?![gsc]p\b)", "", name)
    if on is None and not bearer.inventory.could_mean(name) and (aimed := _AIMED.fullmatch(name.strip())):
        name, on = aimed["item"], aimed["target"]
    if isinstance(on, str):
        named = [foes_named(work, one) for one in each_name(work, on)]
        if named and all(named):
            foes = list({foe.id: foe for some in named for foe in some}.values())
            return _use_against(work, work.require_control(bearer), name=name, foes=foes)
        on = character_name(on)
    friend = work.character(on) if on else bearer
    if friend.id == bearer.id:
        is_the_friends = friend.player_id != work.caller.user_id
    else:
        is_the_friends = who is None and friend.inventory.could_mean(name) and not bearer.inventory.could_mean(name)
    if is_the_friends and _may_be_helped(work, friend, name):
        return _helped(work, friend, name)
    work.require_control(bearer)
    if friend.id == bearer.id:
        return perform_and_record(work, bearer, Use(name))
    require_living([bearer, friend])
    if bearer.status == "party" and friend.status != "party" and not work.is_referee:
        raise Refusal(f"{friend.name} is not with the party, so nothing is used.")
    action = Use(work.game.shop.as_held(name, bearer.inventory))
    try:
        outcome, helped = use_on(bearer.stats, friend.stats, action=action, throw=work.throw)
    except Refusal as refusal:
        raise refusal.after(f"Nothing is used on {friend.name}.") from None
    work.save(bearer.with_stats(outcome.stats))
    work.save(friend.with_stats(helped))
    return _record(work, bearer, outcome, on=friend.name, key=key_of(friend))


def _may_be_helped(work: UnitOfWork, bearer: Character, name: str) -> bool:
    """Anyone in the party may give a fallen friend that friend's own potion."""
    if (
        bearer.stats.hp
        or bearer.status != "party"
        or not holders.in_party(work.sql, work.campaign, work.caller.user_id)
    ):
        return False
    return bool(goods_of(work, bearer).find(name).item.heals)


def _helped(work: UnitOfWork, fallen: Character, name: str) -> ActionResult:
    """It takes no turn of theirs."""
    require_living([fallen])
    action = Use(work.game.shop.as_held(name, fallen.inventory))
    outcome, suggestions = carry_out(work, fallen, action)
    note_secrets_gone(work, fallen)
    summary = f"{fallen.name} is given their own {item_to_use(fallen.inventory, action.item).name}"
    return work.record(summary, [*outcome.events, *unfit(work.character(fallen.id))], suggestions=suggestions)


def _use_against(work: UnitOfWork, bearer: Character, *, name: str, foes: list[Foe]) -> ActionResult:
    require_living([bearer])
    require_standing(foes)
    action = Use(work.game.shop.as_held(name, bearer.inventory))
    if item_to_use(bearer.inventory, action.item).heals:
        raise Refusal("Only a referee can heal a foe, with /heal.")
    outcome, _ = use_on(bearer.stats, bearer.stats, action=action, throw=work.throw)
    work.save(bearer.with_stats(outcome.stats))
    if not outcome.spell:
        advice = "/damage, with a foe as its character, deals any harm that it does."
        outcome = replace(outcome, events=[*outcome.events, advice])
    return _record(work, bearer, outcome, on=in_brief(foes), key=key_of_several(work, foes))


def _record(work: UnitOfWork, bearer: Character, outcome: Outcome, *, on: str, key: str) -> ActionResult:
    deed = f"{outcome.summary} on {on}"
    note_secrets_gone(work, bearer)
    flags = [*take_turn(work, bearer, deed, spell=outcome.spell), *helpless(bearer), *unfit(bearer)]
    result = work.record(f"{bearer.name} {deed}", [*outcome.events, *flags])
    if outcome.spell:
        return replace(result, spell_cast=(bearer.id, outcome.spell), spell_target=key, is_at_foes=has_foes(key))
    return result
