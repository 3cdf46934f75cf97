"""What a missile weapon shoots."""

from rules.equipment.inventory import Inventory
from rules.equipment.items import Item

_ARROWS = ("Arrow", "Silver Arrow")
SHOOTS = {  # by the listed gear that each counts as, the usual kind first
    "Sling": ("Sling Bullet",),
    "Light Crossbow": ("Quarrel",),
    "Heavy Crossbow": ("Quarrel",),
    "Short Bow": _ARROWS,
    "Long Bow": _ARROWS,
    "Composite Bow": _ARROWS,
}


def next_piece(inventory: Inventory, weapon: Item) -> Item | None:
    """The one that is equipped, or else the plainest, so that magic and silver are kept for last."""
    kinds = SHOOTS[weapon.base]
    fitting = [stack for stack in inventory.apparent if stack.item.base in kinds]
    fitting.sort(
        key=lambda stack: (
            not stack.equipped,
            stack.item.is_precious,
            abs(stack.item.bonus),
            kinds.index(stack.item.base),
            stack.item.name != stack.item.base,
        )
    )
    return fitting[0].item if fitting else None


def recoverable(shot: int) -> int:
    """How many are found whole after a fight."""
    return shot // 2
