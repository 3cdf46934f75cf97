"""An attack's result, as simpler events."""

from rules.engine.attacks import AttackResult, DamageRoll, Reach
from rules.engine.checks import CheckResult, DiceResult, spelt_out, total


def steps(attack: AttackResult) -> list[CheckResult | DiceResult | str]:
    to_hit = attack.to_hit
    found: list[CheckResult | DiceResult | str] = [
        _reach(to_hit, hit=attack.hit) if isinstance(to_hit, Reach) else to_hit
    ]
    found += [_damage(label, roll) for label, roll in zip(("Damage", "Again"), attack.damage_rolls, strict=False)]
    if critical := attack.critical:
        found.append(f"{attack.damage:,} damage in all. {critical.reason}" if critical.doubles else critical.reason)
    return found


def _reach(reach: Reach, *, hit: bool) -> str:
    face, armor = reach.face, reach.scale.name
    calculation = f"d20 ({face}){spelt_out(reach.terms)} = {face + total(reach.terms)}"
    if face in (1, 20):
        outcome = f"hits any {armor}" if hit else "misses"
        return f"{calculation}, natural {face}: {outcome}"
    if not hit:
        return f"{calculation}: misses any {armor}"
    hits = f"{calculation}: hits {armor} {reach.best}"
    if reach.also:
        first, last = reach.also
        span = first if first == last else f"{first} to {last}"
        return f"{hits}; with its {reach.pierce:+} against armor, also {span}"
    return f"{hits}, with its {reach.pierce:+} against armor" if reach.pierce else hits


def _damage(label: str, roll: DamageRoll) -> DiceResult:
    detail = roll.detail + spelt_out(roll.terms)
    if roll.raised_to is not None:
        detail += f", at least {roll.raised_to}"
    if roll.multiplier > 1:
        detail = f"({detail}) × {roll.multiplier}"
    return DiceResult(label, detail, roll.total)
