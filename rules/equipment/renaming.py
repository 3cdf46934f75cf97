"""What a thing is under a new name."""

import re

from rules.equipment.gear import Shop
from rules.equipment.items import WORN, Item
from rules.refusal import Refusal
from rules.text.names import clean_name


def renamed(item: Item, typed: str, shop: Shop) -> Item:
    """A `sheild` called Shield is one, and a Sword called `Sword +1` has the plus. A Sword called Spike is a Sword.

    Only what came from the old name changes: a figure that somebody set stays.
    """
    if re.fullmatch(r"[+-]\d", typed.strip()):
        raise Refusal(f"Give its whole new name, such as {item.name} {typed.strip()}.")
    if figure := re.search(r"(?i)\d+ ?(?:(charge|use)s?|[gsc]p)\b", typed):
        field = "charges" if figure[1] else "value"
        raise Refusal(f"In a name, {figure[0]} would be only words. Leave it out, and then edit the field {field}.")
    if dice := re.search(r"(?i)\b\d*d\d+\b", typed):
        raise Refusal(f"In a name, {dice[0]} would be only words. Leave it out, and then edit its damage or heals.")
    if re.search(r"\+\d.*\+\d", typed):
        raise Refusal("A name takes one plus. Put the other in the field notes.")
    old, new = shop.item_called(item.name), shop.item_called(typed)
    is_plain = not (item.base or item.damage or item.armor or item.use)
    is_listed = bool(new.base) and new.name in (new.base, f"{new.base} {new.bonus:+}")
    is_a_ward = item.kind == new.kind == "gear" and bool(old.armor and new.armor)  # its plus is its armor
    if not (is_plain or is_listed or is_a_ward) or not (new.base or new.damage or new.armor or new.traits):
        return item.replace(name=clean_name(typed), bonus=new.bonus or item.bonus)
    unset = [field for field in Item.model_fields if getattr(item, field) == getattr(old, field)]
    unset += ["kind"] if new.kind in WORN and item.kind in WORN else []  # its armor alone made a suit of it
    from_the_name = {field: getattr(new, field) for field in unset}
    after = item.replace(**from_the_name | {"name": new.name, "bonus": new.bonus or item.bonus})
    return after.having("treasure") if item.is_treasure and item.value else after
