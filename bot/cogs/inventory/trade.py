"""Buying and selling."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import floor

from bot.cogs.inventory import containers
from bot.cogs.inventory.actions import weightless
from bot.cogs.inventory.coins import counted_out, earn, pay
from bot.cogs.inventory.item_names import checked, goods_of, new_goods
from bot.cogs.inventory.receiving import (
    as_read,
    dice_of,
    new_warnings,
    pieces,
    receive,
    record_goods,
    release,
    suggest_wearing,
)
from bot.core.death import if_dead
from bot.core.game_actions import note_secrets_gone
from bot.core.lookup import Who
from bot.core.questions import Question, Reading
from bot.core.remedies import refusal_text
from bot.core.results import ActionResult, Event
from bot.core.stray_names import stray_name
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character, Holder
from rules.engine.checks import DiceResult
from rules.engine.game import Game
from rules.equipment.gear import Shop
from rules.equipment.goods_list import Goods
from rules.equipment.list_parts import EACH, MONEY, with_quantity
from rules.equipment.money import Purse
from rules.equipment.prices import as_sold, bundle_of, cost_of, has_a_value, resale_value
from rules.equipment.things import Thing
from rules.refusal import Ambiguous, Refusal
from rules.text.wording import quoted, series

_PRICE_LAST = re.compile(rf"(?i)(?P<name>.{{1,300}}?),? for (?P<price>{MONEY}(?: (?:{EACH}))?)")


@reads
def browse(work: UnitOfWork, who: Who) -> tuple[Holder, Game]:
    if not work.game.shop.priced:
        raise Refusal(f"{work.game.title} has no price list. Give /item buy a name and a price.")
    return work.own_holder(who), work.game


@writes
def buy_bundles(work: UnitOfWork, who: Who, names: Sequence[str]) -> ActionResult:
    things = tuple(bundle_of(work.game.shop.pick(name, advice="")) for name in names)
    return _buy(work, work.own_holder(who), Goods(things=things), price=None)


@writes
def buy(work: UnitOfWork, who: Who, *, name: str, quantity: int | None, price: str | None) -> ActionResult:
    if who is None and (stray := stray_name(work, name)):
        raise Question(
            f"To buy {quoted(stray.rest)} for {stray.who}, buy it and then /item give it. "
            "If they are to pay, name them in the option character.",
            stray.question(work, "character").readings[1:],
        )
    bare = None if price else re.fullmatch(r"(?i)(?:\d+ )?(.{1,80}) for \d+", name.strip())
    if bare and work.game.shop.item_called(bare[1]).base:  # but not a `tent for 2`
        name = f"{name.strip()} {work.game.coin}"
    priced = None if price or work.game.shop.priced else _PRICE_LAST.fullmatch(name.strip())
    if priced and not re.search(rf"(?i){MONEY}", priced["name"]):  # with no other price, it is for the lot
        name, price = priced["name"], priced["price"]
    buyer, goods = work.own_holder(who), new_goods(work, name, quantity)
    if goods.coins.worth:
        raise Refusal(f"Coins can't be bought. If {goods.coins} is what it costs, give that as the price.")
    if not price:
        _offer_the_listed(goods.things, work.game.shop)
    things = tuple(as_sold(thing, work.game.shop, has_price=bool(price)) for thing in goods.things)
    return _buy(work, buyer, goods._replace(things=things), price=price)


def _offer_the_listed(things: Sequence[Thing], shop: Shop) -> None:
    """One thing with no price need not make the player type the whole list again."""
    priced, problems = [], []
    for thing in things:
        try:
            cost_of(as_sold(thing, shop, has_price=False), shop)
            priced.append(thing.typed)
        except Ambiguous:
            raise
        except Refusal as refusal:
            problems.append(refusal)
    if priced and problems:
        raise Question(refusal_text(problems[0]), [Reading("Buy only what has a price", {"name": ", ".join(priced)})])


def _buy(work: UnitOfWork, buyer: Holder, goods: Goods, *, price: str | None) -> ActionResult:
    shop, events = work.game.shop, list[Event](dice_of(goods))
    costs = [] if price else [_priced(thing, cost_of(thing, shop)) for thing in goods.things]
    cost, dice = _for_the_lot(work, price, goods.things) if price else (shop.in_coins(sum(costs)), [])
    if (
        price
        and len(goods.things) == 1
        and not shop.listed((thing := goods.things[0]).item.name)
        and thing.value is None
    ):
        item = thing.item.replace(value=Fraction(cost.worth, thing.quantity))
        goods = goods._replace(things=(thing._replace(item=item),))
    try:
        paid = pay(work, buyer, cost)
    except Refusal as refusal:
        if len(costs) < 2:
            raise
        bill = zip(goods.things, _in_coins(work, costs), strict=True)
        prices = series(f"{pieces(thing.item, thing.quantity)} for {coins}" for thing, coins in bill)
        raise Refusal(f"{refusal} It is {prices}.") from None
    buyer, lines = receive(work, paid, goods)
    warnings = dict.fromkeys([*new_warnings(paid, buyer), *_misfits(buyer, goods)])
    return record_goods(
        work,
        lambda what: f"{buyer.name} buys {what} for {cost if cost.worth else 'nothing'}",
        lines,
        prices=_in_coins(work, costs),
        events=[*events, *dice, *warnings, *weightless(work, goods), *as_read(work, goods)],
        suggestions=suggest_wearing(buyer, goods),
        about=[buyer],
    )


def _ask_if_a_price(work: UnitOfWork, seller: Holder, typed: str) -> None:
    """In `sword 10 sp`, the amount is hardly there to say which sword, if there is only one."""
    found = re.fullmatch(rf"(?i)([^,;()\d]+) ({MONEY})", typed.strip())
    if found and len(items := seller.inventory.meant_by(found[1])) == 1 and not items[0].is_treasure:
        for_that = Reading(f"Sell it for {found[2]}", {"name": found[1], "price": found[2]})
        raise Question(f"Is {found[2]} what it sells for? Without a price, gear fetches half its value.", [for_that])


def _misfits(buyer: Holder, goods: Goods) -> list[str]:
    """What using them would bring is told now, while the purchase is easily undone."""
    if not isinstance(buyer, Character):
        return []
    stats = buyer.stats
    in_use = (stats.inventory.equipping(thing.item, on=True) for thing in goods.things if thing.item.kind != "gear")
    return [warning for inventory in in_use for warning in stats.with_inventory(inventory).warnings_since(stats)]


@writes
def sell(work: UnitOfWork, who: Who, *, name: str, quantity: int | None, price: str | None) -> ActionResult:
    seller = work.own_holder(who)
    if not goods_of(work, seller).holds(name) and (priced := _PRICE_LAST.fullmatch(name.strip())):
        if price:
            raise Refusal("That gives two prices. Give only one.")
        name, price = priced["name"], priced["price"]
    if not price:
        _ask_if_a_price(work, seller, name)
    goods, given_up, remarks = _offered(work, seller, name=name, quantity=checked(quantity), has_price=bool(price))
    if quantity is None and re.search(rf"(?i) (?:{EACH})$", price or "") and not re.search(r"\d", name):
        _ask_how_many(seller, goods)
    before = work.holder(seller.id)  # afresh: the stash may have taken a mule's load
    seller, lines = release(work, before, goods)
    note_secrets_gone(work, before, "sells")
    things = [*goods.things, *given_up]
    lines += [pieces(thing.item, thing.quantity) for thing in given_up]
    fetched = [] if price else [_priced(thing, _fetches(thing, work.game.shop)) for thing in things]
    takings, dice = _for_the_lot(work, price, things) if price else (work.game.shop.in_coins(sum(fetched)), [])
    earn(work, seller, takings)
    terms = str(takings)
    if not price and any(not thing.item.is_treasure for thing in things):
        if len(lines) > 1:
            remarks.append("Used gear fetches half its value.")
        else:
            terms += ", half its value"
    return record_goods(
        work,
        lambda what: f"{seller.name} sells {what} for {terms}",
        lines,
        prices=_in_coins(work, fetched),
        events=[*dice_of(goods), *dice, *remarks, *if_dead(seller)],
    )


def _ask_how_many(seller: Holder, goods: Goods) -> None:
    """A price for each is hardly that of one."""
    if [thing.quantity for thing in goods.things] == [1] and (held := seller.inventory.count(goods.things[0].item)) > 1:
        readings = [Reading(f"All {held:,}", {"quantity": held}), Reading("Just one", {"quantity": 1})]
        raise Question(f"{seller.name} has {held:,} of {goods.things[0].item.label}. How many?", readings)


def _for_the_lot(work: UnitOfWork, price: str, things: Sequence[Thing]) -> tuple[Purse, list[DiceResult]]:
    """`12 gp`, or `4 gp each`."""
    each = re.fullmatch(rf"(?i)(.+?) (?:{EACH})", price.strip())
    coins, dice = counted_out(work, each[1] if each else price)
    times = sum(thing.quantity for thing in things) if each else 1
    return Purse(*(count * times for count in coins)), dice


def _offered(
    work: UnitOfWork, seller: Holder, *, name: str, quantity: int | None, has_price: bool
) -> tuple[Goods, list[Thing], list[str]]:
    """The seller's own goods, any containers, which are taken away here, and what the table should be told."""
    held = goods_of(work, seller)
    if held.means_everything(name):
        goods = held.read(name, quantity)
        things = tuple(thing for thing in goods.things if has_price or has_a_value(thing.item, work.game.shop))
        kept = [thing.item.name for thing in goods.things if thing not in things]
        if not things:
            raise Refusal(f"{seller.name} has nothing with a value to sell.")
        return Goods(things=things, rolls=goods.rolls), [], [f"Kept, with no value: {series(kept)}."] if kept else []
    own, given_up, remarks = [], [], []
    for part in with_quantity(held.parts(name), quantity):
        container = None if held.holds(part.name) else containers.called(work, part.name)
        if not container:
            own.append(part)
            continue
        if part.quantity not in (None, 1):
            raise Refusal("Containers are sold one at a time, each by its name.")
        if container.id == seller.id:
            raise Refusal(f"{container.name} can't sell itself. Name a character to take the coins.")
        given_up.append(Thing(containers.as_item(work, container), 1, part.typed))
        remarks += containers.take_away(work, container)
    goods = held.picked(own)
    if goods.coins.worth:
        raise Refusal(f"Coins can't be sold. If {goods.coins} is what it fetches, give that as the price.")
    return goods, given_up, remarks


def _fetches(thing: Thing, shop: Shop) -> int | None:
    return floor(resale_value(thing.item) * thing.quantity) if has_a_value(thing.item, shop) else None


def _priced(thing: Thing, copper: int | None) -> int:
    if copper is None:
        name = thing.item.name if re.match(r"(?i)all |every ", thing.typed) else thing.typed
        raise Refusal(f"{quoted(name)} has no listed value. Give a price for the lot, such as price: 12gp.")
    return copper


def _in_coins(work: UnitOfWork, prices: list[int]) -> list[str]:
    return [str(work.game.shop.in_coins(copper)) if copper else "free" for copper in prices]
