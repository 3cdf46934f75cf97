"""A character's blows in one attack, each of which spends a piece of ammunition if the weapon shoots."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.dice import Throw
from rules.engine.actions import Opponent
from rules.engine.attacks import Attack, AttackResult
from rules.engine.character import AnyStats
from rules.engine.checks import Term
from rules.engine.combat import attacks_with, is_a_flask
from rules.engine.outcomes import Event, Outcome
from rules.equipment.ammunition import SHOOTS, next_piece
from rules.equipment.items import Item


class Stroke(NamedTuple):
    """One blow of several."""

    attack: Attack
    sweeps: bool = False  # and so reaches only a foe of one hit die or less


def deliver(
    stats: AnyStats,
    attack: Attack,
    throw: Throw,
    *,
    armor: int | None,
    scenes: Sequence[str] = (),
    further: Sequence[Stroke] = (),
    opponents: Sequence[Opponent] = (),
    aim: Callable[[Attack, Opponent], Attack] = lambda attack, _: attack,
    remarks: Sequence[Event] = (),
) -> Outcome:
    """With opponents, each blow goes at the first who still stands, and one with nobody in reach is not thrown."""
    weapon, inventory = attack.weapon, stats.inventory
    hp, shots = [opponent.hp for opponent in opponents], []
    results: list[AttackResult] = []
    for blow, sweeps in (Stroke(attack), *further):
        in_reach = [index for index, foe in enumerate(opponents) if hp[index] > 0 and (foe.minor or not sweeps)]
        if opponents and not in_reach:
            continue
        piece = next_piece(inventory, weapon) if weapon.base in SHOOTS else None
        if piece:
            inventory = inventory.without(piece)
            shots.append(piece.as_seen)
        loaded = _loaded(blow, piece) if piece else blow
        if opponents:
            index = in_reach[0]
            result = aim(loaded, opponents[index]).roll(opponents[index].armor, throw)
            hp[index] -= result.damage
            results.append(replace(result, opponent=index))
        else:
            results.append(loaded.roll(armor, throw))
    events: list[Event] = [*results]
    events += [f"{piece.label}: {inventory.count(piece):,} left" for piece in dict.fromkeys(shots)]
    if weapon.base in SHOOTS and len(shots) < len(results):
        events.append(f"⚠️ Has no {SHOOTS[weapon.base][0]} to shoot.")
    flask = weapon if inventory.count(weapon) else weapon.replace(damage="")  # a game may lend anything its dice
    if is_a_flask(weapon) and inventory.count(flask):
        inventory = inventory.without(flask)
        events.append(f"{flask.label}: {inventory.count(flask):,} left")
    after = stats if inventory is stats.inventory else stats.with_inventory(inventory)
    return Outcome(after, attacks_with(weapon, scenes), [*events, *remarks], shots=shots)


def _loaded(attack: Attack, piece: Item) -> Attack:
    """A piece's bonus counts wherever the game counts a weapon's."""
    magic = Term(piece.base.lower(), piece.bonus)
    on_damage = [magic] if any(term.name == "weapon" for term in attack.damage_terms) else []
    return replace(attack, terms=[*attack.terms, magic], damage_terms=[*attack.damage_terms, *on_damage])
