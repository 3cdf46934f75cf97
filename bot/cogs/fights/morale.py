"""Whether the foes' morale is due, and their flight or surrender."""

from collections.abc import Sequence
from typing import Literal

from bot.cogs.fights import board, stored
from bot.cogs.fights.board import BoardView
from bot.cogs.fights.foe_names import roll_call
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.fights import Act, Fight, Foe
from rules.foes.morale import can_break, causes
from rules.refusal import Refusal

WayOut = Literal["flee", "surrender"]


def breakable(fight: Fight) -> list[Foe]:
    return [foe for foe in fight.standing if can_break(foe.state.monster)]


def causes_due(fight: Fight) -> list[str]:
    """Those that hold, and have not had their check."""
    if not breakable(fight):
        return []
    band = fight.foes[fight.state.beaten_before :]
    leader_fell = any(foe.state.leader and not foe.hp for foe in band)
    holding = causes(total=len(band), standing=len(fight.standing), leader_fell=leader_fell)
    return [cause for cause in holding if cause not in fight.state.morale_checks]


def broken(fight: Fight) -> list[Foe]:
    """Those whose morale has failed in this round or the last, and who are still here."""
    return breakable(fight) if fight.state.broke_in_round in (fight.state.round, fight.state.round - 1) else []


@writes
def rout(work: UnitOfWork, board_id: int, way: WayOut) -> BoardView:
    work.require_referee(f"have the foes {way}")
    fight = stored.on_board(work, board_id)
    give_up(work, fight, broken(fight), way=way)
    return board.view(work, board_id)


def give_up(work: UnitOfWork, fight: Fight, foes: Sequence[Foe], *, way: WayOut) -> str:
    leaving = [foe for foe in foes if foe.stands]
    if way == "flee" and leaving and not (leaving := [foe for foe in leaving if not foe.is_helpless]):
        raise Refusal("A foe that is asleep or held can't flee. /effect ends that.")
    if not leaving:
        raise Refusal(f"None of those is left to {way}.")
    for foe in leaving:
        stored.change_foe(work, fight, foe, fled=way == "flee", surrendered=way == "surrender")
    summary = f"{leaving[0].name} {way}s" if len(leaving) == 1 else f"{roll_call(leaving)} {way}"
    notice = summary if len(leaving) == 1 else f"{len(leaving)} foes {way}"
    stored.add_blow(work, fight, Act(side="foes", notes=(f"{notice}.",), takes_turn=False))
    return work.record(summary).summary
