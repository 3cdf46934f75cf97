"""Coming home: all the party's coins and treasure, previewed, and then sold and split."""

from math import floor
from typing import NamedTuple

from bot.cogs.treasure import splitting
from bot.cogs.treasure.pooled import SPLITS, pooled_copper
from bot.cogs.treasure.splitting import Shares, Split
from bot.core.button_payloads import payload, save
from bot.core.fingerprint import fingerprint
from bot.core.game_actions import note_secrets_gone
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import payloads
from bot.store.records import Holder
from rules.equipment.items import Item
from rules.equipment.money import Purse
from rules.model import Model
from rules.refusal import Refusal

PLAN = "split"  # its kind of payload


class Lot(NamedTuple):
    """One holder's coins, or one stack of their treasure, and what it fetches."""

    holder: Holder
    fetches: Purse
    item: Item | None = None
    quantity: int = 0
    label: str = "Coins"

    @property
    def id(self) -> int:
        return fingerprint(self.holder.id, self.item and self.item.as_seen.key)

    def __str__(self) -> str:
        return (
            f"{self.quantity:,} × {self.label}: {self.fetches}"
            if self.quantity > 1
            else f"{self.label}: {self.fetches}"
        )


class Preview(NamedTuple):
    """What Confirm would do."""

    plan_id: int
    going: list[Lot]
    held_back: list[Lot]
    unvalued: list[Lot]
    dear_gear: list[str]  # which is no treasure, though it was given a value
    carriers: list[str]  # members with treasure of their own, which is not in it
    total: Purse
    shares: Shares
    xp: int
    pooled: Purse  # of the total, from the characters' own purses, where coins bring XP

    @property
    def fingerprint(self) -> int:
        lots = [(lot.id, lot.quantity, lot.fetches) for lot in self.going]
        return fingerprint(lots, [(member.id, share) for member, share in self.shares.portions])


class _Plan(Model):
    source_id: int | None = None  # or else the stash and the containers
    held_back: frozenset[int] = frozenset()


@writes
def preview(work: UnitOfWork, source: str | None) -> Preview:
    work.require_referee("split treasure")
    if source and splitting.means_found(work, source):
        raise Refusal("Say how much was found, in amount.")
    plan = _Plan(source_id=work.holder(source).id if source and not work.means_the_party(source) else None)
    return _preview(work, save(work, PLAN, plan.model_dump_json()), plan)


@writes
def hold_back(work: UnitOfWork, plan_id: int, *, hold: set[int], release: set[int]) -> Preview:
    plan = _plan(work, plan_id)
    plan = plan.replace(held_back=(plan.held_back | hold) - release)
    payloads.rewrite(work.sql, plan_id, plan.model_dump_json())
    return _preview(work, plan_id, plan)


@writes
def confirm(work: UnitOfWork, plan_id: int, shown: int) -> Split | Preview:
    """Or a new preview, if the goods or the party are no longer as `shown`."""
    now = _preview(work, plan_id, _plan(work, plan_id))
    if now.fingerprint != shown or not now.going:
        return now
    payloads.delete(work.sql, plan_id)
    for holder in {lot.holder.id: lot.holder for lot in now.going}.values():
        inventory = holder.inventory
        for lot in now.going:
            if lot.holder.id == holder.id:
                inventory = inventory.without(lot.item, lot.quantity) if lot.item else inventory.paying(lot.fetches)
        work.save(holder.with_inventory(inventory))
        note_secrets_gone(work, holder, "sells")
    sold = [lot for lot in now.going if lot.item]
    lines = [f"Treasure sold for {_total(sold)}.", *(f"↳ {lot}" for lot in sold)] if sold else []
    return splitting.hand_out(work, now.shares, f"{SPLITS} {now.total}", events=[*lines], pooled=now.pooled.worth)


def _plan(work: UnitOfWork, plan_id: int) -> _Plan:
    work.require_referee("split treasure")
    return _Plan.model_validate_json(payload(work, plan_id, PLAN).body)


def _preview(work: UnitOfWork, plan_id: int, plan: _Plan) -> Preview:
    members, game = work.several("party"), work.game
    sources = [work.holder(plan.source_id)] if plan.source_id else work.common_holders()
    lots = [lot for holder in sources for lot in _lots(work, holder)]
    carriers = [
        member.name
        for member in members
        if member.id != plan.source_id and any(stack.item.is_treasure for stack in member.inventory.stacks)
    ]
    if not lots:
        where = f"{sources[0].name} has" if plan.source_id else "The stash and the containers have"
        advice = f"/party split from:{carriers[0]} splits theirs." if carriers else "/loot adds a hoard."
        raise Refusal(f"{where} no coins or treasure. {advice}")
    valued = [lot for lot in lots if lot.fetches.worth]
    going = [lot for lot in valued if lot.id not in plan.held_back]
    total = _total(going)
    shares = splitting.shares_of(total, members, main_coin=game.coin)
    if not plan.held_back and total.worth and shares.odd == total:
        raise Refusal(f"{total} is too little to share among {len(members)}, so it stays where it is.")
    pooled = pooled_copper(work, {lot.holder.id for lot in going if not lot.item}) if game.copper_an_xp else 0
    return Preview(
        plan_id=plan_id,
        going=going,
        held_back=[lot for lot in valued if lot.id in plan.held_back],
        unvalued=[lot for lot in lots if not lot.fetches.worth],
        dear_gear=[name for holder in sources for name in _dear_gear(work, holder)],
        carriers=carriers,
        total=total,
        shares=shares,
        xp=sum(shares.xp(game.copper_an_xp, less_copper=pooled).values()),
        pooled=game.shop.in_coins(pooled),
    )


def _dear_gear(work: UnitOfWork, holder: Holder) -> list[str]:
    return [
        item.name
        for item, _, _ in holder.inventory.stacks
        if not item.is_treasure and item.value > work.game.shop.item_called(item.name).value
    ]


def _lots(work: UnitOfWork, holder: Holder) -> list[Lot]:
    inventory = holder.inventory
    lots = [Lot(holder, inventory.purse)] if inventory.purse.worth else []
    for label, (item, quantity, _) in inventory.labelled.items():
        if item.is_treasure:
            fetches = work.game.shop.in_coins(floor(item.value * quantity))
            name = label.removesuffix(f", {work.game.shop.in_coins(item.value)}")  # what it fetches says that
            name += f" ({item.potency})" if item.potency and item.potency not in name else ""
            lots.append(Lot(holder, fetches, item=item, quantity=quantity, label=name))
    return lots


def _total(lots: list[Lot]) -> Purse:
    total = Purse()
    for lot in lots:
        total = total.plus(lot.fetches)
    return total
