"""The referee's private panel. The journal is public, so its summaries have no figure."""

from typing import NamedTuple

from bot.cogs.fights import morale, phases, stored
from bot.cogs.fights.foe_names import by_kind, roll_call
from bot.core import options
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.fights import Fight, Foe
from bot.store.records import Character
from rules.engine.foes import FoeRules
from rules.engine.procedures import Phase
from rules.foes.monster import MAX_HP
from rules.refusal import Refusal

# What is chosen on a panel travels in its ids: a foe's id, or one of these before a number.
ALL = "all"  # and the page of the menu
KIND = "kind"  # and the id of one of that kind
ANYONE = 0  # as a target


class Panel(NamedTuple):
    """A fight as its referee sees it."""

    fight: Fight
    chosen: str
    foes: list[Foe]  # those chosen
    party: list[Character]
    rules: FoeRules
    just_done: str


@reads
def look(work: UnitOfWork, fight_id: int, chosen: str, just_done: str = "") -> Panel:
    """A choice that has left the fight gives way to all."""
    fight = _refereed(work, fight_id)
    if not _among(fight, chosen):
        chosen = f"{ALL}0"
    return Panel(fight, chosen, _among(fight, chosen), party=work.party(), rules=work.game.foes, just_done=just_done)


@writes
def aim(work: UnitOfWork, fight_id: int, chosen: str, character_id: int) -> str:
    fight = _refereed(work, fight_id)
    foes = [foe for foe in _chosen(fight, chosen) if foe.stands]
    if not foes:
        raise Refusal("None of those is standing.")
    standing = {member.id: member.name for member in work.party() if member.stats.hp}
    if character_id != ANYONE and character_id not in standing:
        raise Refusal("That character is down, or has left the party. Pick another.")
    for foe in foes:
        stored.change_foe(work, fight, foe, target=character_id or None)
    who = foes[0].name if len(foes) == 1 else roll_call(foes)
    return work.record(f"{who} will attack {standing.get(character_id, 'anyone')}", referees_only=True).summary


@writes
def change_hp(work: UnitOfWork, fight_id: int, chosen: str, typed: str) -> str:
    """`7` sets them, and `-3` or `+d6` changes them. Only setting them can raise the maximum."""
    fight = _refereed(work, fight_id)
    foe = _chosen(fight, chosen)[0]
    hp, dice = options.new_number(work, typed.strip(), foe.hp, unit="hp")
    if hp > MAX_HP:
        raise Refusal(f"A foe has at most {MAX_HP:,} HP.")
    max_hp = foe.state.max_hp if typed.strip().startswith("+") else max(hp, foe.state.max_hp)
    hp = max(0, min(hp, max_hp))
    if hp == foe.hp:
        raise Refusal(f"{foe.name} is at {hp}/{max_hp} HP already.")
    stored.change_foe(work, fight, foe, max_hp=max_hp, wounds=max_hp - hp)
    work.record(f"{foe.name} {'gains HP' if hp > foe.hp else 'loses HP' if hp else 'falls'}")
    return f"{foe.name}: HP {foe.hp} → {hp}" + "".join(f", by {thrown.detail}" for thrown in dice)


@writes
def set_leader(work: UnitOfWork, fight_id: int, chosen: str, *, leads: bool) -> str:
    fight = _refereed(work, fight_id)
    foe = _chosen(fight, chosen)[0]
    stored.change_foe(work, fight, foe, leader=leads)
    return work.record(f"{foe.name} is {'a' if leads else 'no'} leader", referees_only=True).summary


@writes
def give_up(work: UnitOfWork, fight_id: int, chosen: str, *, way: morale.WayOut) -> str:
    fight = _refereed(work, fight_id)
    return morale.give_up(work, fight, _chosen(fight, chosen), way=way)


@writes
def throw(work: UnitOfWork, fight_id: int, phase: Phase) -> str:
    return phases.throw(work, _refereed(work, fight_id), phase)


def _refereed(work: UnitOfWork, fight_id: int) -> Fight:
    work.require_referee("use the referee's panel")
    return stored.still_open(work, fight_id)


def _chosen(fight: Fight, chosen: str) -> list[Foe]:
    if foes := _among(fight, chosen):
        return foes
    raise Refusal("That foe is no longer in the fight. Pick another.")


def _among(fight: Fight, chosen: str) -> list[Foe]:
    if chosen.startswith(ALL):
        return list(fight.foes)
    found = [foe for foe in fight.foes if str(foe.id) == chosen.removeprefix(KIND)]
    return by_kind(fight.foes)[found[0].kind] if found and chosen.startswith(KIND) else found
