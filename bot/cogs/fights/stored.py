"""Finds a fight, and changes it through the journal. The caller ends with `work.record`."""

from dataclasses import replace
from typing import Any

from bot.core.unit_of_work import UnitOfWork
from bot.store import boards, fights
from bot.store.fights import Act, Blow, Fight, FightStatus, Foe
from bot.store.records import Character
from rules.refusal import Refusal

GONE = "That fight is gone, or belongs to another campaign than this channel's. /campaign use switches back."


def open_fight(work: UnitOfWork) -> Fight | None:
    """The one in the caller's channel."""
    fight = fights.open_in(work.sql, work.campaign.id, work.caller.channel_id)
    if fight:
        work.caller.premises.take_fight(fight.id, len(fight.foes))
    return fight


def find(work: UnitOfWork, fight_id: int) -> Fight:
    if fight := fights.by_id(work.sql, work.campaign.id, fight_id):
        return fight
    raise Refusal(GONE)


def still_open(work: UnitOfWork, fight_id: int) -> Fight:
    fight = find(work, fight_id)
    if fight.status != "open":
        raise Refusal("That fight is over." if fight.status == "ended" else "The referee has taken that fight back.")
    return fight


def on_board(work: UnitOfWork, board_id: int) -> Fight:
    """For a press on a board, which must be the fight's latest."""
    board = boards.by_id(work.sql, board_id)
    if board is None:
        raise Refusal(GONE)
    fight = still_open(work, board.fight_id)
    if board.retired:
        raise Refusal("That board is old, so nothing is done. Use the one further down, or /fight brings it back.")
    return fight


def change_fight(work: UnitOfWork, fight: Fight, *, status: FightStatus | None = None, **state: Any) -> Fight:
    changed = replace(fight, status=status or fight.status, state=fight.state.replace(**state))
    work.row_changes += fights.save(work.sql, fight, changed)
    return changed


def change_foe(work: UnitOfWork, fight: Fight, foe: Foe, **state: Any) -> Foe:
    """`fight.foes` is out of date afterwards."""
    changed = replace(foe, state=foe.state.replace(**state))
    work.row_changes += fights.save_foe(work.sql, fight.id, foe, changed)
    return changed


def wound_foe(work: UnitOfWork, fight: Fight, foe: Foe, *, damage: int) -> Foe:
    return change_foe(work, fight, foe, wounds=foe.state.wounds + damage)


def add_blow(
    work: UnitOfWork, fight: Fight, act: Act, *, character: Character | None = None, foe: Foe | None = None
) -> None:
    blow = Blow(
        fight.state.round, holder_id=character.id if character else None, foe_id=foe.id if foe else None, act=act
    )
    work.row_changes.append(fights.add_blow(work.sql, fight.id, blow))
