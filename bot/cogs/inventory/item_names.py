"""Which items, and how many, a typed name or list means."""

import re

from bot.core import options
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Holder
from rules.equipment.goods_list import Goods, read_goods
from rules.equipment.held_list import HeldGoods
from rules.equipment.items import Item
from rules.equipment.list_parts import with_quantity
from rules.refusal import Refusal


def goods_of(work: UnitOfWork, holder: Holder) -> HeldGoods:
    return HeldGoods(holder.inventory, holder.name, shop=work.game.shop, throw=work.throw)


def checked(quantity: int | None) -> int | None:
    return None if quantity is None else options.quantity(quantity)


def new_goods(work: UnitOfWork, text: str, quantity: int | None) -> Goods:
    if re.fullmatch(r"\s*[-−][^\W\d][^\n,;]*", text):  # before one thing, it is no bullet
        raise Refusal("A minus takes nothing away here. /item remove does.")
    return read_goods(text, work.game.shop, work.throw, quantity=checked(quantity))


def name_and_quantity(work: UnitOfWork, holder: Holder, name: str, *, quantity: int | None) -> tuple[str, int | None]:
    """For a command that takes one kind of item."""
    parts = goods_of(work, holder).parts(name)
    if len(parts) > 1:
        return name, checked(quantity)  # it may yet be one label, loosely typed
    (part,) = with_quantity(parts, checked(quantity))
    if part.roll:
        raise Refusal("Give the quantity as a number here, not as dice.")
    return part.name, part.quantity


def held(work: UnitOfWork, holder: Holder, name: str, *, quantity: int | None = None) -> tuple[Item, int]:
    name, quantity = name_and_quantity(work, holder, name, quantity=quantity)
    return goods_of(work, holder).find(name).item, quantity or 1
