"""The one spell command whose action belongs to a single game. The rest go straight to `game_actions`."""

from collections.abc import Callable

from bot.core.game_actions import perform_and_record
from bot.core.lookup import Who
from bot.core.results import ActionResult
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from rules.engine.actions import Action

RECORD_ARCANUM = "record an Arcanum"


@writes
def record_arcanum(work: UnitOfWork, who: Who, *, name: str, power: int, spells: str) -> ActionResult:
    kind: Callable[..., Action] = work.game.action_named(RECORD_ARCANUM)
    return perform_and_record(work, work.own(who), kind(item=name, power=power, spells=spells))
