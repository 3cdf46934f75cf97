"""What fighting shares: choosing the weapon, being attacked, and the save at 0 HP."""

import re
from collections.abc import Callable, Collection, Sequence

from rules.dice import Throw, check_one
from rules.engine.actions import SaveAtZero, SufferAttack
from rules.engine.attacks import Attack, Scale
from rules.engine.character import AnyStats, LastSave
from rules.engine.checks import CheckResult, Term
from rules.engine.creation import Choice
from rules.engine.outcomes import Outcome
from rules.equipment.gear import is_a_charm
from rules.equipment.inventory import Inventory
from rules.equipment.items import WORN, Item
from rules.refusal import Advice, Ambiguous, NoDamageDice, Refusal, Remedy, Unsaid
from rules.text.scenes import split_scenes
from rules.text.spelling import fold, stem
from rules.text.wording import series

UNARMED = "Unarmed"


def choose_weapon(stats: AnyStats, typed: str, fists: str, scenes: Collection[str] = ()) -> tuple[Item, list[str]]:
    """The weapon named, or else the one in hand. A flask is always thrown."""
    weapon, chosen = _weapon_meant(stats, typed, fists=fists, scenes=scenes)
    is_thrown_anyway = "thrown" in scenes and "thrown" not in chosen and is_a_flask(weapon)
    return weapon, [*chosen, "thrown"] if is_thrown_anyway else chosen


def is_a_flask(weapon: Item) -> bool:
    """Oil or holy water that has been given damage dice."""
    is_used_up = weapon.use == "oil" or ("consumable" in weapon.traits and not weapon.use)
    return weapon.kind in ("weapon", "gear") and bool(weapon.damage) and is_used_up


def _weapon_meant(stats: AnyStats, typed: str, *, fists: str, scenes: Collection[str]) -> tuple[Item, list[str]]:
    if "thrown" in scenes and not stats.inventory.could_mean(typed):
        typed = re.sub(r"(?i)^throw[ns]? (?:an? |my |the )?(.+)", r"\1 (thrown)", typed)
    name, chosen = ("", [fold(typed)]) if fold(typed) in scenes else split_scenes(typed, scenes)
    unarmed = Item(name=UNARMED, kind="weapon", damage=fists)
    if fold(name) in ("unarmed", "fist", "fists", "punch"):
        return unarmed, chosen
    if name:
        return _named(stats.inventory, name), chosen
    in_hand = [item for item in stats.inventory.equipped() if item.kind not in (*WORN, "ammunition")]
    weapons = (
        [item for item in in_hand if item.damage]
        or [item for item in in_hand if _is_makeshift(stats, item)]
        or [
            item
            for item, _, _ in stats.inventory.apparent
            if item.damage or (item.bonus and _is_makeshift(stats, item))
        ]
    )
    if len(weapons) == 2 and weapons[0] in in_hand and (main := stats.main_of_pair(*weapons)):
        return main, chosen
    if len(weapons) > 1:
        seen = [weapon.as_seen for weapon in weapons]
        names = [label for label, (item, _, _) in stats.inventory.labelled.items() if item.as_seen in seen][:10]
        question = f"Which weapon: {series(names, 'or')}? With just one equipped, you needn't say."
        raise Unsaid(question, "weapon", [f"{name} ({', '.join(chosen)})" for name in names] if chosen else names)
    return (weapons[0] if weapons else unarmed), chosen


def _named(inventory: Inventory, typed: str) -> Item:
    """`sword` is the one in hand, unless another is called just that. A menu's label is exact."""
    in_hand = [item for item in inventory.equipped() if stem(typed) in (stem(item.name), stem(item.base))]
    if len(in_hand) == 1 and typed not in inventory.labelled:
        held = inventory.label_of(in_hand[0])
        if other := next((label for label in inventory.labelled if fold(label) == fold(typed) != fold(held)), None):
            raise Ambiguous(f"Is that {held}, which is in hand, or {other}?", typed, {held: held, other: other})
        return in_hand[0]
    if not inventory.could_mean(typed):
        if told := re.fullmatch(r"(?i)(?:with|use|swing|shoot) (?:my |the )?(.+)", typed):
            return _named(inventory, told[1])
        if any(item.kind == "ammunition" for item in inventory.meant_by(fold(typed).partition(" with ")[2])):
            advice = Advice(Remedy.EQUIP, "makes a kind of ammunition the next to be shot")
            raise Refusal("Name only the weapon.", advice)
    return inventory.find(typed, "this character").item


def _is_makeshift(stats: AnyStats, item: Item) -> bool:
    """Where anything hits, a cloak or a ration still does only when it is named."""
    has_other_use = item.armor or item.traits or item.use or is_a_charm(item.name)
    return stats.anything_hits and item.kind == "gear" and not has_other_use


def require_damage(weapon: Item) -> None:
    if weapon.kind == "ammunition" and not weapon.damage:
        raise Refusal(f"Attack with what shoots {weapon.name}.", Advice(Remedy.EQUIP, "makes it the next to be shot"))
    if not weapon.damage:
        raise NoDamageDice(weapon.name)


def weapon_menu(stats: AnyStats, scenes_for: Callable[[Item], Sequence[str]] = lambda _: ()) -> list[Choice]:
    stacks = sorted(stats.inventory.labelled.items(), key=lambda pair: (not pair[1].item.damage, not pair[1].equipped))
    weapons = [(label, item) for label, (item, _, _) in stacks if item.damage or _is_makeshift(stats, item)]
    plain = [Choice(label, item.damage) for label, item in weapons]
    staged = [Choice(f"{label} ({scene})") for label, item in weapons for scene in scenes_for(item)]
    return [*plain, *staged, Choice(UNARMED)]


def throwable(weapon: Item) -> bool:
    return is_a_flask(weapon) or (weapon.kind == "weapon" and "throwable" in weapon.traits)


def attacks_with(weapon: Item, scenes: Sequence[str] = ()) -> str:
    how = "unarmed" if weapon.name == UNARMED else f"with {weapon.label}"
    return f"attacks {how} ({series(scenes)})" if scenes else f"attacks {how}"


def monster_attack(action: SufferAttack, scale: Scale, scenes: Collection[str] = ()) -> Attack:
    if action.scene and action.scene not in scenes:
        raise Refusal(f"This game has no rule for ({action.scene}) after a target. Give just the name.")
    check_one(action.damage)  # bad dice are refused on a miss too
    claws = Item.model_construct(name="monster", damage=action.damage)
    return Attack(weapon=claws, scale=scale, terms=[Term("bonus", action.bonus)])


def suffer(stats: AnyStats, attack: Attack, throw: Throw) -> Outcome:
    blow = attack.against(stats.sheet.effects).roll(stats.natural_armor, throw)
    after = stats.hurt(blow.damage)
    summary = f"is hit for {blow.damage:,}" if blow.hit else "is missed"
    if blow.damage and not after.hp:
        summary += ", and is down"
    return Outcome(after, summary, [blow])


def save_at_zero(stats: AnyStats, _: SaveAtZero, throw: Throw) -> Outcome:
    rule = stats.last_save
    if not (rule and stats.owes_last_save):
        raise Refusal("That save is made once for each fall to 0 HP, and none is due now.")
    result = stats.test(rule.check, rule.target).roll(throw)
    return after_last_save(stats, rule, result)


def after_last_save(stats: AnyStats, rule: LastSave, result: CheckResult) -> Outcome:
    summary = f"is {rule.spared if result.success else 'dead'}"
    return Outcome(
        stats.replace(saved_at_zero=True), summary, [f"{result.name} at 0 HP:", result], dead=not result.success
    )
