"""One round ends, and the next begins."""

from bot.cogs.fights import board, stored
from bot.cogs.fights.board import BoardView
from bot.core.effects import notice, round_passes, round_passes_for_the_absent
from bot.core.results import Event
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.fights import Act, Fight
from rules.engine import effects
from rules.engine.checks import CheckResult


@writes
def next_round(work: UnitOfWork, board_id: int) -> tuple[BoardView, BoardView]:
    """The board that is retired, and the fresh one."""
    work.require_referee("begin the next round")
    fight = stored.on_board(work, board_id)
    ended = fight.state.round
    fight = stored.change_fight(work, fight, round=ended + 1)
    _wear_off(work, fight)
    work.record(f"Round {fight.state.round} begins")
    fresh = board.fresh_board(work, fight, after_round=ended)
    return board.view(work, board_id), fresh


def _wear_off(work: UnitOfWork, fight: Fight) -> None:
    """What ends is told on the new board."""
    for member in work.party():
        if events := round_passes(work, [member]):
            act = Act(side="party", notes=tuple(map(_text, events)), takes_turn=False)
            stored.add_blow(work, fight, act, character=member)
    notes = list(map(_text, round_passes_for_the_absent(work)))
    for foe in (foe for foe in fight.standing if foe.state.effects):
        left, ended = effects.after_rounds(foe.state.effects)
        stored.change_foe(work, fight, foe, effects=left)
        notes += [notice(foe.name, effect) for effect in ended]
    if notes:
        stored.add_blow(work, fight, Act(side="foes", notes=tuple(notes), takes_turn=False))


def _text(event: Event) -> str:
    return event.calculation if isinstance(event, CheckResult) else str(event)
