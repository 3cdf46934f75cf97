"""What this feature's options suggest."""

from bot.cogs.inventory import editing
from bot.cogs.secrets import actions as secrets
from bot.core.autocomplete import MAX_CHOICES, Options, among, in_list
from bot.core.unit_of_work import UnitOfWork
from rules.engine.creation import Choice
from rules.equipment.gear import Listing, Shop
from rules.text.names import ranked


@in_list
def held_item(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    inventory = work.holder(options.get("from") or options.get("character")).inventory
    stacks = inventory.labelled.items()
    return among(typed, (Choice(label, f"{stack.quantity:,} held") for label, stack in stacks))


@in_list
def listed_gear(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, work.game.shop.listings)


@in_list
def for_sale(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    shop = work.game.shop
    names = ranked(typed, shop.listings)[:MAX_CHOICES]
    return [Choice(name, _price_tag(shop, shop.listings[name])) for name in names]


def _price_tag(shop: Shop, listing: Listing) -> str:
    if not shop.priced:
        return ""
    price = shop.in_coins(listing.price(listing.bundle))
    return f"{price} for {listing.bundle}" if listing.bundle > 1 else str(price)


def item_field(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, (*editing.FIELDS, secrets.FIELD) if work.is_referee else editing.FIELDS)


def item_value(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    return among(typed, editing.choices_of(work.game, editing.field_named(options.get("field", ""))))
