"""What a character does with their gear, in every game."""

import re
from collections import defaultdict
from dataclasses import replace

from rules.dice import Throw, roll_one
from rules.engine import scrolls
from rules.engine.actions import Equip, ItemAction, Light, Use, Wear
from rules.engine.character import AnyStats
from rules.engine.checks import DiceResult
from rules.engine.outcomes import ActionRule, ActionRules, Outcome
from rules.equipment import light
from rules.equipment.ammunition import SHOOTS
from rules.equipment.inventory import Inventory
from rules.equipment.items import WORN, Item
from rules.equipment.list_parts import split_goods
from rules.refusal import Advice, Ambiguous, Refusal, Remedy
from rules.text.spelling import fold
from rules.text.wording import counted, series

_WITH_A_VERB = re.compile(
    r"(?i)(?:(?P<on>put on|wear|wield|draw|ready|equip)|take off|put away|remove|unequip|sheathe|stow)"
    r" (?:the |my )?(?P<last>.+)|(?P<first>.+) (?:off|away)"
)
_USE_WITH_A_VERB = re.compile(
    r"(?i)(?:(?P<out>put out|douse|snuff|extinguish)|(?P<lit>(?:re)?light)|drink|quaff|eat|read|use)"
    r" (?:the |my |an? )?(?P<last>.+)|(?:put (?:the |my )?)?(?P<first>.+) (?:out|off)"
)


def equip(stats: AnyStats, action: ItemAction, _: Throw) -> Outcome:
    """If all of it is on already, a press takes it off."""
    inventory = stats.inventory
    told = None if inventory.could_mean(action.item) else _WITH_A_VERB.fullmatch(action.item.strip())
    typed = (told["first"] or told["last"]) if told else action.item
    is_one = typed in inventory.labelled or inventory.could_mean(typed)
    names = [typed] if is_one else split_goods(typed, inventory.could_mean)
    if len(names) == 1 and not is_one and all(map(inventory.could_mean, typed.split())):
        listed = ", ".join(typed.split())
        raise Ambiguous("Put commas between the things.", typed, {listed: listed})
    stacks = [inventory.find(name, "this character") for name in names]
    for name, stack in zip(names, stacks, strict=True):
        inventory.ask_if_there_is_another(name, stack.item)
    items, on = [stack.item for stack in stacks], not all(stack.equipped for stack in stacks)
    if told:
        on = bool(told["on"])
        if all(stack.equipped == on for stack in stacks):
            raise Refusal(f"That is {'in use' if on else 'put away'} already: {series(item.label for item in items)}.")
    elif not on:
        sentence = f"That is in use already: {series(item.label for item in items)}."
        raise Ambiguous(sentence, action.item, {"Put it away": f"put away {action.item}"})
    outcome = _equipping(stats, items, on=on)
    if put_off := [item.label for item in items if on and item not in outcome.stats.inventory.equipped()]:
        raise Refusal(f"{series(put_off)} can't be used together with the rest. Leave one out.")
    return outcome


def wear(stats: AnyStats, action: ItemAction, _: Throw) -> Outcome:
    """For a button, which a second press must not reverse."""
    stack = stats.inventory.find(action.item, "this character")
    if stack.equipped:
        raise Refusal(f"{stack.item.label} is on already.")
    return _equipping(stats, [stack.item], on=True)


def _equipping(stats: AnyStats, items: list[Item], *, on: bool) -> Outcome:
    inventory, labels = stats.inventory, defaultdict(list)
    for item in items:
        inventory = inventory.equipping(item, on=on)
        labels[_verb(item) if on else "puts away"].append(item.label)
    for other in _displaced(stats, items) if on else ():
        inventory = inventory.equipping(other, on=False)
        labels["puts away"].append(other.label)
    after = stats.with_inventory(inventory)
    summary = ", and ".join(f"{verb} {series(things)}" for verb, things in labels.items())
    return Outcome(after, summary, after.warnings_since(stats))


def _displaced(stats: AnyStats, items: list[Item]) -> list[Item]:
    """A weapon or an arrow puts away the others in use. One who fights with two weapons may keep one."""
    shot_alike = [
        other
        for other in stats.inventory.equipped("ammunition")
        if any(
            other.as_seen != item.as_seen and {other.base, item.base} <= {*kinds}
            for item in items
            for kinds in SHOOTS.values()
        )
    ]
    taken = [item.as_seen for item in items if _verb(item) == "wields"]
    held = [item for item in stats.inventory.equipped() if _verb(item) == "wields" and not item.armor]
    others = [item for item in held if item.as_seen not in taken] if taken else []
    if len(taken) == 1:
        partners = [other for other in others if stats.main_of_pair(other, taken[0])]
        others = [other for other in others if other not in sorted(partners, key=lambda one: one.size == "light")[:1]]
    return [*others, *shot_alike]


def _verb(item: Item) -> str:
    if item.kind in WORN:
        return "wears"
    return "wields" if item.damage else "equips"


def use(stats: AnyStats, action: ItemAction, throw: Throw) -> Outcome:
    """Light it or put it out, or spend a charge, or else spend one piece."""
    inventory = stats.inventory
    item = item_to_use(inventory, action.item)
    if item.charges is None and (tended := light.tend(inventory, item)):
        inventory, summary = tended
        return Outcome(stats.with_inventory(inventory), summary)
    _require_a_wound(stats, item)
    outcome, healing = _spending(stats, item, typed=action.item, throw=throw)
    return replace(outcome, stats=outcome.stats.healed(healing))


def item_to_use(inventory: Inventory, typed: str) -> Item:
    """`put out lantern` means the one that burns, and `light torch` one that doesn't."""
    if scrolls.FROM in typed and not inventory.could_mean(typed):
        typed = scrolls.scroll_named(typed, inventory)
    told = None if inventory.could_mean(typed) else _USE_WITH_A_VERB.fullmatch(typed.strip())
    name = (told["first"] or told["last"]) if told else typed
    if not told or not (told["out"] or told["first"] or told["lit"]):
        return inventory.find(name, "this character").item
    lights = [item for item in inventory.meant_by(name) if item.use in ("torch", "lantern")]
    if not lights:
        raise Refusal(f"{inventory.find(name, 'this character').item.name} is no torch or lantern.")
    fitting = [item for item in lights if (item.flame == "lit") != bool(told["lit"])]
    if not fitting:
        raise Refusal(f"{lights[0].name} is {'burning already' if told['lit'] else 'not burning'}.")
    return min(fitting, key=lambda item: (not item.light, item.light))


def use_on(stats: AnyStats, friend: AnyStats, *, action: ItemAction, throw: Throw) -> tuple[Outcome, AnyStats]:
    """The bearer spends it, and the friend gets any healing."""
    item = item_to_use(stats.inventory, action.item)
    if item.category == "light" and item.charges is None:
        advice = "To throw it, attack with it." if item.use == "oil" else "Name nobody to light it."
        raise Refusal(f"{item.name} is a light, which can't be used on someone else. {advice}")
    _require_a_wound(friend, item)
    outcome, healing = _spending(stats, item, typed=action.item, throw=throw)
    return outcome, friend.healed(healing)


def _require_a_wound(patient: AnyStats, item: Item) -> None:
    if item.heals and patient.hp == patient.max_hp:
        raise Refusal(
            f"There is nothing to heal, so {item.name} is kept.", Advice(Remedy.REMOVE_ITEM, "spends it anyway")
        )


def _spending(stats: AnyStats, item: Item, *, typed: str, throw: Throw) -> tuple[Outcome, int]:
    """Also gives the hit points that it heals."""
    inventory = stats.inventory
    if item.charges == 0:
        raise Refusal(f"{item.name} has no charges left.", Advice(Remedy.EDIT_ITEM, "can give it more"))
    if item.charges is None and item.powers and not item.heals and "consumable" not in item.traits:
        raise Refusal(f"{item.name} is not used up.", Advice(Remedy.CAST, "casts its spells"))
    if item.charges is None and item.kind not in ("gear", "ammunition"):
        raise Refusal(
            f"{item.name} is not used up.",
            Advice(Remedy.EQUIP, "wields or wears it"),
            Advice(Remedy.EDIT_ITEM, "can give it charges"),
        )
    if len(spells := scrolls.spells_on(item)) > 1:
        spell = scrolls.spell_meant(typed, spells, inventory.label_of(item))
        rest = scrolls.without_spell(item, spell)
        left = f"What is left: {rest.name}{f' ({rest.notes})' if rest.notes else ''}."
        after = stats.with_inventory(inventory.changing(item, rest))
        return Outcome(after, f"reads {spell} from {item.name}", [left], spell=spell), 0
    if item.charges is None and (count := scrolls.number_told(item)) > 1:
        left = f"Its other spells stay: {counted(count - 1, 'use')} left."
        kept = inventory.changing(item, item.replace(charges=count - 1))
        return Outcome(stats.with_inventory(kept), f"reads a spell from {item.name}", [left]), 0
    if item.charges:
        inventory = inventory.changing(item, item.replace(charges=item.charges - 1))
    elif "consumable" in item.traits:
        inventory = inventory.without(item)
    elif not item.heals:
        advice = Advice(Remedy.EDIT_ITEM, "can give it charges, or the trait consumable")
        return Outcome(stats, f"uses {item.name}", ["It is not used up.", advice]), 0
    after, is_gone = stats.with_inventory(inventory), item.charges is None and not inventory.count(item)
    if not item.heals:
        no_dice = ["It has no dice to heal with, so no HP have changed."] if "healing" in fold(item.name) else []
        name = f"{item.name} ({item.notes})" if item.notes and fold(item.name) in ("scroll", "potion") else item.name
        extra = ["This is extra: outside a town, each dawn eats a ration too."] if item.use == "food" else []
        lines = [*(["It is used up."] if is_gone else []), *no_dice, *extra]
        return Outcome(after, f"uses {name}", lines, spell="".join(spells)), 0
    healing = roll_one(item.heals, throw)
    dice = DiceResult("Healing", healing.detail, healing.total)
    return Outcome(after, f"uses {item.name}", [dice, *(["It is used up."] if is_gone else [])]), max(0, healing.total)


def light_another(stats: AnyStats, action: ItemAction, throw: Throw) -> Outcome:
    """For a button, which a second press must neither reverse nor repeat."""
    if fresh := [item for item in light.burning(stats.inventory) if item.light > light.MAX_WARNING_MINUTES]:
        raise Refusal(f"{fresh[0].label} is burning already.")
    return use(stats, action, throw)


ITEM_ACTIONS: ActionRules = {
    Equip: ActionRule(equip),
    Wear: ActionRule(wear),
    Use: ActionRule(use),
    Light: ActionRule(light_another),
}
