"""A character's blows with one weapon, each of which spends a piece of ammunition if the weapon shoots."""

from collections.abc import Sequence
from dataclasses import replace

from rules.dice import Throw
from rules.engine.attacks import Attack
from rules.engine.character import AnyStats
from rules.engine.checks import Term
from rules.engine.combat import attacks_with
from rules.engine.outcomes import Event, Outcome
from rules.equipment.ammunition import SHOOTS, next_piece
from rules.equipment.items import Item


def deliver(
    stats: AnyStats,
    attack: Attack,
    throw: Throw,
    *,
    armor: int | None,
    scenes: Sequence[str] = (),
    blows: int = 1,
    remarks: Sequence[Event] = (),
) -> Outcome:
    weapon, summary = attack.weapon, attacks_with(attack.weapon, scenes)
    if weapon.base not in SHOOTS:
        return Outcome(stats, summary, [*(attack.roll(armor, throw) for _ in range(blows)), *remarks])
    inventory, shots = stats.inventory, []
    events: list[Event] = []
    for _ in range(blows):
        if piece := next_piece(inventory, weapon):
            inventory = inventory.without(piece)
            shots.append(piece.as_seen)
        events.append((_loaded(attack, piece) if piece else attack).roll(armor, throw))
    events += [f"{piece.label}: {inventory.count(piece):,} left" for piece in dict.fromkeys(shots)]
    if len(shots) < blows:
        events.append(f"⚠️ Has no {SHOOTS[weapon.base][0]} to shoot.")
    return Outcome(stats.with_inventory(inventory), summary, [*events, *remarks], shots=shots)


def _loaded(attack: Attack, piece: Item) -> Attack:
    """A piece's bonus counts wherever the game counts a weapon's."""
    magic = Term(piece.base.lower(), piece.bonus)
    on_damage = [magic] if any(term.name == "weapon" for term in attack.damage_terms) else []
    return replace(attack, terms=[*attack.terms, magic], damage_terms=[*attack.damage_terms, *on_damage])
