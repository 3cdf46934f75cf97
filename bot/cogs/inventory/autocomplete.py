"""What this feature's options suggest."""

from bot.cogs.inventory import actions
from bot.core.autocomplete import MAX_CHOICES, Options, among
from bot.core.unit_of_work import UnitOfWork
from rules.engine.creation import Choice
from rules.text.names import ranked


def held_item(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    inventory = work.holder(options.get("from") or options.get("character")).inventory
    stacks = inventory.labelled.items()
    return among(typed, (Choice(label, f"{each.quantity:,} held") for label, each in stacks))


def listed_gear(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, work.game.shop.listings)


def for_sale(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    shop = work.game.shop
    found = ((name, shop.listings[name]) for name in ranked(typed, shop.listings)[:MAX_CHOICES])
    return [
        Choice(
            name, f"{shop.in_coins(each.price(each.bundle))}{f' for {each.bundle}' * (each.bundle > 1)}" * shop.priced
        )
        for name, each in found
    ]


def item_field(_work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, actions.FIELDS)
