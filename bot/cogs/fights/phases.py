"""Surprise, initiative and morale, as they bear on the channel's fight or on the one about to begin."""

from collections.abc import Sequence
from typing import Any

from bot.cogs.fights import board, morale, stored
from bot.cogs.fights.board import BoardView, Round
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import openings
from bot.store.fights import SURPRISE_ROUND, Act, Fight, FightState
from rules.engine.checks import DiceResult
from rules.engine.outcomes import Event
from rules.engine.procedures import Encounter, Member, Phase, Ruling
from rules.refusal import Refusal

UNDER_WAY = "The fight is under way, so the board stays as it is."


def encounter(work: UnitOfWork, fight: Fight | None) -> Encounter:
    def party() -> list[Member]:
        return [Member(member.name, member.stats) for member in work.party() if member.stats.hp]

    scores = [work.game.foes.score(foe.state.monster, "DEX") for foe in (fight.standing if fight else ())]
    state = fight.state if fight else opening(work)
    return Encounter(party, first=state.first, lowest_dex=min(scores, default=None))


def opening(work: UnitOfWork) -> FightState:
    return openings.waiting(work.sql, work.campaign, work.caller.channel_id)


def on_offer(now: Round) -> list[Phase]:
    """What the board has a button for."""
    state = now.fight.state
    offered = {
        Phase.SURPRISE: _is_beginning(now) and not (state.surprise_thrown or state.initiative_thrown),
        Phase.INITIATIVE: state.round == 1 and _nobody_has_acted(now) and not state.initiative_thrown,
        Phase.MORALE: bool(morale.causes_due(now.fight)),
    }
    return [phase for phase, is_offered in offered.items() if is_offered and now.fight.standing]


@writes
def throw_on_board(work: UnitOfWork, board_id: int, phase: Phase) -> BoardView:
    work.require_referee(f"roll {phase}")
    fight = stored.on_board(work, board_id)
    if phase not in on_offer(board.this_round(work, fight)):
        raise Refusal(f"No {phase} roll is due now. /ref {phase} throws one anyway.")
    throw(work, fight, phase)
    return board.view(work, board_id)


def throw(work: UnitOfWork, fight: Fight, phase: Phase) -> str:
    """Its dice go on the board."""
    if phase is Phase.MORALE and not morale.breakable(fight):
        raise Refusal("No foe who stands checks morale. The fearless never do.")
    ruling = work.game.procedure(phase)(encounter(work, fight), work.throw)
    summary = _summary(phase, ruling)
    if work.threw:
        work.caller.remember(summary)
    _apply(work, fight, phase, ruling=ruling, notes=[summary, *map(_plain, ruling.events)])
    return summary


def carry_in(work: UnitOfWork, fight: Fight | None, phase: Phase, *, ruling: Ruling, secret: bool) -> list[str]:
    """For a typed roll. Gives what more the referee should be told. Of a secret one, only the order of play shows."""
    if phase is Phase.REACTION or (phase is Phase.MORALE and (ruling.about or not fight)):
        return []  # a hireling's morale is no matter for the foes
    if fight is None:
        before = FightState() if phase is Phase.SURPRISE else opening(work)
        state = before.replace(**_order(phase, ruling))
        openings.keep(work.sql, work.campaign, work.caller.channel_id, user_id=work.caller.user_id, state=state)
    elif phase is Phase.SURPRISE and not _is_beginning(board.this_round(work, fight)):
        return [UNDER_WAY]
    elif phase is not Phase.MORALE or morale.breakable(fight):
        _apply(work, fight, phase, ruling=ruling, notes=[] if secret else [_summary(phase, ruling)])
    return []


def _apply(work: UnitOfWork, fight: Fight, phase: Phase, *, ruling: Ruling, notes: Sequence[str]) -> None:
    if phase is Phase.MORALE:
        checked = (*fight.state.morale_checks, *morale.causes_due(fight))
        broke_in_round = fight.state.round if ruling.breaks and notes else None
        fight = stored.change_fight(work, fight, morale_checks=checked, broke_in_round=broke_in_round)
        if broke_in_round and all(foe.is_helpless for foe in morale.breakable(fight)):
            notes = [*notes, "The helpless can't flee, but may surrender."]
    else:
        fight = stored.change_fight(work, fight, **_order(phase, ruling))
    if notes:
        stored.add_blow(work, fight, Act(side="foes", notes=tuple(notes), takes_turn=False))
    work.record(_summary(phase, ruling), referees_only=not notes)


def _order(phase: Phase, ruling: Ruling) -> dict[str, Any]:
    """The fields of a fight's state that the ruling decides."""
    fields: dict[str, Any] = {"first": ruling.first, "initiative_thrown": True} if ruling.first else {}
    if phase is Phase.SURPRISE:
        first_round = SURPRISE_ROUND if ruling.free_round else 1
        fields |= {"surprise": ruling.free_round, "surprise_thrown": True, "round": first_round}
    return fields


def _is_beginning(now: Round) -> bool:
    state = now.fight.state
    return state.round == (SURPRISE_ROUND if state.surprise else 1) and _nobody_has_acted(now)


def _nobody_has_acted(now: Round) -> bool:
    return not any(blow.act.takes_turn for blow in now.blows)


def _summary(phase: Phase, ruling: Ruling) -> str:
    return f"{phase.capitalize()}: {ruling.verdict}"


def _plain(event: Event) -> str:
    return f"↳ {event.label}: {event.detail} = {event.total}" if isinstance(event, DiceResult) else f"↳ {event}"
