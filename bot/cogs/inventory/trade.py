"""Buying and selling."""

from math import floor

from bot.cogs.inventory import containers
from bot.cogs.inventory.actions import pieces, suggest_wearing
from bot.cogs.inventory.coins import counted_out, earn, pay
from bot.cogs.inventory.item_names import held, name_and_quantity
from bot.core.results import ActionResult
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork, Who
from rules.engine.checks import DiceResult
from rules.equipment.money import Purse
from rules.refusal import Refusal


@writes
def buy(work: UnitOfWork, who: Who, *, name: str, quantity: int | None, price: str | None) -> ActionResult:
    buyer, shop = work.own_holder(who), work.game.shop
    name, quantity = name_and_quantity(work, buyer, name, quantity=quantity)
    listing = shop.listed(name) if price else shop.pick(name)
    count = quantity or (listing.bundle if listing else 1)
    cost, dice = _price(work, price, listing.price(count) if listing and shop.priced else None)
    buyer = pay(work, buyer, cost)
    if listing and listing.capacity is not None:
        return work.record(
            f"{buyer.name} buys {containers.acquire(work, listing, count)} for {cost}", dice, about=[buyer]
        )
    item = listing.item if listing else shop.item_called(name).replace(value=f"{cost.worth}/{count}")
    buyer = work.save(buyer.receiving(item, count))
    return work.record(
        f"{buyer.name} buys {pieces(item, count)} for {cost if cost.worth else 'nothing'}",
        dice,
        suggestions=suggest_wearing(buyer, item),
    )


@writes
def sell(work: UnitOfWork, who: Who, *, name: str, quantity: int | None, price: str | None) -> ActionResult:
    seller = work.own_holder(who)
    if sold := containers.given_up(work, seller, name):
        if quantity not in (None, 1):
            raise Refusal("Containers are sold one at a time, each by its name.")
        item, count = sold, 1
    else:
        item, count = held(work, seller, name, quantity=quantity)
        seller = work.save(seller.with_inventory(seller.inventory.without(item, count)))
    takings, dice = _price(work, price, floor(item.value * count / 2) if item.value else None)
    earn(work, seller, takings)
    return work.record(
        f"{seller.name} sells {pieces(item, count)} for {takings}{'' if price else ', half its value'}", dice
    )


def _price(work: UnitOfWork, typed: str | None, copper: int | None) -> tuple[Purse, list[DiceResult]]:
    if typed:
        return counted_out(work, typed)
    if copper is None:
        raise Refusal("That has no listed value. Give a price for the lot, such as price: 12gp.")
    return work.game.shop.in_coins(copper), []
