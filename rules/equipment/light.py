"""Torches and lanterns."""

from collections.abc import Iterable

from rules.equipment.inventory import Inventory
from rules.equipment.items import Item
from rules.refusal import Refusal

MIN_WARNING_MINUTES, MAX_WARNING_MINUTES = 10, 30  # minutes before a light goes out


def tend(inventory: Inventory, item: Item) -> tuple[Inventory, str] | None:
    """Light the item, fill it or put it out, and say which. None if it is no light."""
    if item.flame == "lit":
        return inventory.changing(item, item.replace(flame="out")), f"puts out {item.name}"
    if item.use in ("torch", "lantern") and item.light:
        return inventory.changing(item, item.replace(flame="lit")), f"lights {item.name}"
    lantern = item if item.use == "lantern" else _first(inventory, "lantern")
    oil = item if item.use == "oil" else _first(inventory, "oil")
    if item.use == "lantern" and not oil:
        raise Refusal(f"{item.name} is empty. It burns Lantern Oil, which this character doesn't carry.")
    if item.use in ("lantern", "oil") and lantern and oil:
        filled = lantern.replace(light=lantern.light + oil.light, flame="lit")
        return inventory.without(oil).changing(lantern, filled), f"fills and lights {lantern.name}"
    return None


def burning(inventory: Inventory) -> list[Item]:
    return [item for item, _, _ in inventory.apparent if item.flame == "lit"]


def burn(inventory: Inventory, minutes: int) -> tuple[Inventory, list[Item]]:
    """The inventory so much later, and the lights that went out. A spent torch is gone, unless it holds spells."""
    spent = []
    # The shortest first, or one could join a stack that has yet to burn, and burn twice.
    for item in sorted(burning(inventory), key=lambda item: item.light):
        quantity = inventory.count(item)
        if item.light > minutes:
            inventory = inventory.changing(item, item.replace(light=item.light - minutes), quantity)
            continue
        spent.append(item)
        if item.use == "lantern" or item.powers:
            inventory = inventory.changing(item, item.replace(light=0, flame=""), quantity)
        else:
            inventory = inventory.without(item, quantity)
    return inventory, spent


def running_low(inventory: Inventory, step: int) -> list[Item]:
    """The lights that another such step of the clock would put out."""
    warning_minutes = max(MIN_WARNING_MINUTES, min(step, MAX_WARNING_MINUTES))
    return [item for item in burning(inventory) if item.light <= warning_minutes]


def spare(inventory: Inventory) -> Item | None:
    """What to use for more light."""
    for item, _, _ in inventory.stacks:
        if item.use == "lantern" and item.flame != "lit" and item.light > MAX_WARNING_MINUTES:
            return item
    oil = _first(inventory, "lantern") and _first(inventory, "oil")
    torches = (item for item, _, _ in inventory.stacks if item.use == "torch" and item.light)
    return oil or next((torch for torch in torches if torch.flame != "lit"), None)


def minutes_in_store(inventories: Iterable[Inventory]) -> int:
    """Of one flame at a time. Oil counts only if there is a lantern to burn it."""
    stacks = [stack for inventory in inventories for stack in inventory.stacks if stack.item.use]
    lantern = any(item.use == "lantern" for item, _, _ in stacks)
    return sum(item.light * quantity for item, quantity, _ in stacks if lantern or item.use != "oil")


def _first(inventory: Inventory, use: str) -> Item | None:
    return next((item for item, _, _ in inventory.stacks if item.use == use), None)
