"""Using an item, on its bearer or on a friend."""

from bot.core.death import require_living, unfit
from bot.core.game_actions import perform_and_record
from bot.core.lookup import Who
from bot.core.results import ActionResult
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from rules.engine.actions import Use
from rules.engine.item_actions import use_on


@writes
def use(work: UnitOfWork, who: Who, *, name: str, on: Who) -> ActionResult:
    bearer = work.own(who)
    friend = work.character(on) if on else bearer
    if friend.id == bearer.id:
        return perform_and_record(work, bearer, Use(name))
    require_living([bearer, friend])
    action = Use(work.game.shop.as_held(name, bearer.inventory))
    outcome, helped = use_on(bearer.stats, friend.stats, action=action, throw=work.throw)
    work.save(bearer.with_stats(outcome.stats))
    work.save(friend.with_stats(helped))
    return work.record(f"{bearer.name} {outcome.summary} on {friend.name}", [*outcome.events, *unfit(bearer)])
