"""Which item, and how many, a typed name means."""

import re

from bot.core import options
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Holder
from rules.equipment.items import Item
from rules.model import MAX_NAME_LENGTH
from rules.refusal import Refusal
from rules.text.spelling import stem, tidy

COINS = re.compile(r"[\d,]+ ?(gp|sp|cp|(gold|silver|copper)( pieces| coins)?)", re.IGNORECASE)
_MEASURE = re.compile(r"(f(oo|ee)t|ft|inch|yard|mile|lb|pound|gallon|pint|day|hour)s?\b|\W", re.IGNORECASE)
_COUNTED = re.compile(r"(?P<before>\d+) ?[x×]? (?P<name>.+)|(?P<named>.+?) [x×] ?(?P<after>\d+)", re.IGNORECASE)


def name_and_quantity(work: UnitOfWork, holder: Holder, name: str, *, quantity: int | None) -> tuple[str, int | None]:
    """`3 torches` and `torch x3` are three, where the rest is known gear or a plural. A `10 foot pole` is one."""
    if quantity is not None:
        options.quantity(quantity)
    name = tidy(name)
    counted = _COUNTED.fullmatch(name) if len(name) <= MAX_NAME_LENGTH else None
    if not counted or work.game.shop.listed(name) or name in holder.inventory.labelled or COINS.fullmatch(name):
        return name, quantity
    bare, number = counted["name"] or counted["named"], int(counted["before"] or counted["after"])
    plural = counted["name"] and re.search(r"[^s]s$", bare) and not _MEASURE.match(bare)
    if not known_item(work, holder, bare) and not plural:
        return name, quantity
    if quantity not in (None, number):
        raise Refusal(f"The name says {number:,} and the quantity says {quantity:,}. Give only one of them.")
    return bare, options.quantity(number)


def known_item(work: UnitOfWork, holder: Holder, name: str) -> Item | None:
    """What the name says that it is, or else one of that name that is held."""
    item = work.game.shop.item_called(name)
    if item.base:
        return item
    return next((held for held, _, _ in holder.inventory.stacks if stem(held.name) == stem(name)), None)


def held(work: UnitOfWork, holder: Holder, name: str, *, quantity: int | None = None) -> tuple[Item, int]:
    name, quantity = name_and_quantity(work, holder, name, quantity=quantity)
    return holder.inventory.find(work.game.shop.as_held(name, holder.inventory), holder.name).item, quantity or 1
