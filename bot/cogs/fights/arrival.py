"""Foes arrive: they begin a fight, or join the one in the channel."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.cogs.fights import board, phases, stored
from bot.cogs.fights.board import BoardView
from bot.cogs.fights.foe_names import by_kind, roll_call
from bot.cogs.monsters.known import campaign_monsters
from bot.core.questions import Question, Reading
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import fights, journal
from bot.store.fights import Fight, Foe, FoeState
from rules.engine.effects import Effect
from rules.engine.foes import FoeRules
from rules.foes.bestiary import KnownMonsters, monster_key
from rules.foes.monster import MAX_FOES, FoeGroup
from rules.foes.reading import read_foes
from rules.refusal import Refusal


class ArrivedGroup(NamedTuple):
    """What the referee called for, and the foes that it came to."""

    group: FoeGroup
    foes: list[Foe]


class Arrival(NamedTuple):
    """New foes, for the referee, and the board that the table gets."""

    groups: list[ArrivedGroup]
    rules: FoeRules
    board: BoardView
    entry_id: int


@writes
def call_foes(work: UnitOfWork, typed: str) -> Arrival:
    work.require_referee("bring foes into a fight")
    return arrive(work, read_foes(typed, _known_here(work), work.throw))


def _known_here(work: UnitOfWork) -> KnownMonsters:
    """More of a kind are like those in the fight, but for a leader's figures, or the HP given to a listed monster."""
    known, fight = campaign_monsters(work), stored.open_fight(work)
    for kind, kin in by_kind(fight.foes if fight else []).items():
        listed = known.get(monster_key(kind))
        if usual := next((foe.state.monster for foe in kin if not (foe.state.leader and listed)), None):
            known[monster_key(kind)] = usual.replace(hp=listed.hp) if listed and usual.hit_dice else usual
    return known


def arrive(work: UnitOfWork, groups: Sequence[FoeGroup]) -> Arrival:
    under_way = stored.open_fight(work)
    if under_way and _time_has_passed(work):
        raise Question(
            "The last fight here was never ended, and time has passed. Press End on its board, which /fight brings "
            "back, and then call these foes. If it goes on, press Next round.",
            [Reading("Show its board", {"foes": None}, "fight")],
        )
    present = len(under_way.foes) if under_way else 0
    if present + sum(group.number for group in groups) > MAX_FOES:
        raise Refusal(f"A fight has at most {MAX_FOES} foes, the fallen too, and this one has {present} already.")
    if under_way and not under_way.standing:  # a fresh band has lost nobody
        stored.change_fight(work, under_way, beaten_before=present, morale_checks=(), broke_in_round=None)
    fight_id = (under_way or _begin(work)).id
    arrived = [ArrivedGroup(group, _add(work, stored.find(work, fight_id), group)) for group in groups]
    names = roll_call(foe for group in arrived for foe in group.foes)
    result = work.record(f"More foes join the fight: {names}" if under_way else f"A fight begins: {names}")
    fresh = board.fresh_board(work, stored.find(work, fight_id))
    return Arrival(arrived, rules=work.game.foes, board=fresh, entry_id=result.entry_id)


def _time_has_passed(work: UnitOfWork) -> bool:
    """Since anything last happened in a fight."""
    for entry in journal.newest_first(work.sql, work.campaign.id):
        changes = (entry.changes or []) if entry.state == "done" else []
        if any(table in ("fights", "blows") for table, _, _ in changes):
            return False
        if any(table == "campaigns" and old and new and new["clock"] > old["clock"] for table, old, new in changes):
            return True
    return False


def _begin(work: UnitOfWork) -> Fight:
    """It is stored as withdrawn and then opened, so that an undo leaves a row for its board to be drawn from."""
    new = Fight(0, work.caller.channel_id, status="withdrawn", state=phases.opening(work))
    return stored.change_fight(work, fights.add(work.sql, work.campaign.id, new), status="open")


def _add(work: UnitOfWork, fight: Fight, group: FoeGroup) -> list[Foe]:
    kin = by_kind(fight.foes).get(group.monster.name, [])
    if kin and not kin[0].state.number:
        stored.change_foe(work, fight, kin[0], number=1)
    last = max((foe.state.number or 1 for foe in kin), default=0)
    hit_points = group.hit_points or [work.game.foes.hit_points(group.monster, work.throw) for _ in range(group.number)]
    added, borne = [], (Effect(name="asleep"),) if group.asleep else ()
    for number, hp in enumerate(hit_points, last + 1):
        shown = number if kin or group.number > 1 else 0
        state = FoeState(monster=group.monster, number=shown, max_hp=hp, leader=group.leader, effects=borne)
        foe, change = fights.add_foe(work.sql, fight.id, state)
        work.row_changes.append(change)
        added.append(foe)
    return added
