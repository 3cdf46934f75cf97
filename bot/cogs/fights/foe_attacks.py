"""The foes' turn. Each foe's blow is an entry of its own, and part of one that takes them all back."""

from collections import Counter

from bot.cogs.fights import board, stored
from bot.cogs.fights.board import BoardView
from bot.core.effects import foes_attacked
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.fights import Act, Fight, Foe, Swing
from bot.store.records import Character
from rules.engine.attacks import AttackResult
from rules.engine.combat import suffer
from rules.refusal import Refusal


@writes
def foes_attack(work: UnitOfWork, board_id: int) -> BoardView:
    work.require_referee("attack with the foes")
    now = board.this_round(work, stored.on_board(work, board_id))
    attackers = now.foes_due
    standing = {member.id: member for member in now.party if member.stats.hp}
    if not now.fight.standing:
        raise Refusal("No foe is left standing.")
    if now.is_surprised("foes"):
        raise Refusal("The foes are surprised, and lose this round. Press Next round.")
    if not now.able_foes:
        raise Refusal("Every foe is helpless. Press Next round, or end what holds them, as in /effect end asleep.")
    if not attackers:
        raise Refusal("The foes have no attack left this round. Press Next round, or /undo takes theirs back.")
    if not standing:
        raise Refusal("Nobody in the party is standing.")
    stored.add_blow(work, now.fight, Act(side="foes", notes=("The foes attack.",), takes_turn=False))
    whole = work.record("The foes attack").entry_id
    beset = Counter(foe.state.target for foe in attackers)
    for foe in attackers:
        if not standing:
            break
        target = standing.get(foe.state.target or 0)
        if target is None:
            target = _least_beset(work, list(standing.values()), beset)
            beset[target.id] += 1
        standing[target.id] = _attack(work, now.fight, foe, target=target, part_of=whole)
        if not standing[target.id].stats.hp:
            del standing[target.id]
    if notices := foes_attacked(work, work.party(), more_to_come=False):
        stored.add_blow(work, now.fight, Act(side="party", notes=tuple(map(str, notices)), takes_turn=False))
        work.record("The party's guard drops", part_of=whole)
    return board.view(work, board_id)


def _least_beset(work: UnitOfWork, standing: list[Character], beset: Counter[int | None]) -> Character:
    fewest = min(beset[member.id] for member in standing)
    open_to_it = [member for member in standing if beset[member.id] == fewest]
    return open_to_it[work.throw(1, len(open_to_it))[0] - 1] if len(open_to_it) > 1 else open_to_it[0]


def _attack(work: UnitOfWork, fight: Fight, foe: Foe, *, target: Character, part_of: int) -> Character:
    """Its dice stay out of the past rolls, since their sides are among its figures."""
    stats = target.stats
    swings: list[Swing] = []
    notes: tuple[str, ...] = ()
    for attack in work.game.foes.attacks(foe.state.monster, stats):
        if not stats.hp:
            notes = (f"{target.name} is down, so it strikes no more.",)
            break
        outcome = suffer(stats, attack.under(foe.state.effects), work.throw)
        stats = outcome.stats
        swings += map(_swing, outcome.attacks)
    act = Act(side="foes", what="attacks", swings=tuple(swings), notes=notes)
    target = work.save(target.with_stats(stats))
    stored.add_blow(work, fight, act, character=target, foe=foe)
    work.record(act.told(foe.name, target.name, felled=not stats.hp), about=[target], part_of=part_of)
    return target


def _swing(attack: AttackResult) -> Swing:
    """The bare d20 and the damage in all: any sum would give its bonus away."""
    note = attack.critical.reason if attack.critical else ""
    return Swing(roll=f"d20 ({attack.to_hit.face})", hit=attack.hit, damage=attack.damage, note=note)
