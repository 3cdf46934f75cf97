"""An attack's result, as simpler events."""

from rules.engine.attacks import AttackResult, Reach
from rules.engine.checks import CheckResult, DiceResult, spelt_out, total


def steps(attack: AttackResult) -> list[CheckResult | DiceResult | str]:
    to_hit = attack.to_hit
    found: list[CheckResult | DiceResult | str] = [
        _reach(to_hit, hit=attack.hit) if isinstance(to_hit, Reach) else to_hit
    ]
    found += attack.damage_dice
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
