"""Dividing coins among the party, and the XP that they bring."""

from typing import NamedTuple

from bot.cogs.inventory.coins import counted_out, earn, pay
from bot.cogs.party.shares import PaidSince, divide, give_xp, paid_since
from bot.cogs.treasure.pooled import SPLITS, pooled_copper
from bot.core.button_payloads import payload, save
from bot.core.questions import Question, Reading
from bot.core.results import ActionResult, Event
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders, journal
from bot.store.records import STASH, Character, Holder
from rules.equipment.money import COPPER, Purse, total_of
from rules.model import Model
from rules.refusal import Refusal
from rules.text.spelling import fold

FOUND = "found"  # in place of a holder: coins that are on no sheet yet
XP = "xp"  # its kind of payload


class Shares(NamedTuple):
    """What each member gets, and the coins that won't divide."""

    portions: list[tuple[Character, Purse]]
    odd: Purse
    makes_change: bool
    main_coin: str

    def of_a(self, *, hireling: bool) -> Purse | None:
        return next((share for member, share in self.portions if member.hireling == hireling), None)

    def xp(self, copper_an_xp: int, *, less_copper: int = 0) -> dict[int, int]:
        """By character. The odd coins bring none until a later split shares them out."""
        members, worths = [member for member, _ in self.portions], [share.worth for _, share in self.portions]
        if less_copper:  # the rest is divided afresh, or it would be rounded down twice
            worths = divide(max(0, sum(worths) + self.odd.worth - less_copper), members)
        return {one.id: worth // copper_an_xp for one, worth in zip(members, worths, strict=True) if copper_an_xp}


class Offer(NamedTuple):
    """XP that a button would award."""

    xp: int
    award_id: int
    with_pooled: bool


class Split(NamedTuple):
    """A split that has been made, and the XP that is to be had for it."""

    result: ActionResult
    awards: list[Offer]


class _Award(Model):
    entry_id: int
    xp: dict[int, int]


class UndoneAward(NamedTuple):
    """XP that was awarded and taken back. It must be redone: beside a new award, its Redo would give it twice."""

    undo_id: int


def shares_of(coins: Purse, members: list[Character], *, main_coin: str) -> Shares:
    """Fair by their worth, down to the game's coin or the smallest that is here. Change is made only for the rest."""
    smallest = min(COPPER[coin] for coin, count in coins._asdict().items() if count or coin == main_coin)
    by_kind = map(Purse, *(divide(count, members) for count in coins))
    portions = [
        (member, kept.plus(Purse.of(due * smallest - kept.worth)))
        for member, kept, due in zip(members, by_kind, divide(coins.worth // smallest, members), strict=True)
    ]
    given = total_of(share for _, share in portions)
    odd = coins.less(given)
    return Shares(portions, odd, makes_change=given.plus(odd) != coins, main_coin=main_coin)


def share_lines(shares: Shares) -> list[str]:
    lines = []
    if full := shares.of_a(hireling=False):
        lines.append(f"A share is {full}.")
        if (worth := Purse.of(full.worth, shares.main_coin)) != full and sum(map(bool, full)) > 1:
            lines.append(f"↳ worth {worth}")
    if half := shares.of_a(hireling=True):
        lines.append(f"A hireling's is {half}.")
    if shares.odd.worth:
        lines.append(f"The odd {shares.odd} goes to the stash.")
    if shares.makes_change:
        lines.append("Some coins are changed, to make it fair.")
    return lines


def holders_meant(work: UnitOfWork, source: str) -> list[Holder]:
    return work.common_holders() if work.means_the_party(source) else [work.holder(source)]


def means_found(work: UnitOfWork, source: str) -> bool:
    return fold(source) == FOUND and not work.named(source)


@writes
def split(work: UnitOfWork, amount: str, source: str | None) -> Split:
    work.require_referee("split treasure")
    members = work.several("party")
    payers = holders_meant(work, source) if source and not means_found(work, source) else []
    coins, dice = counted_out(work, amount, payers[0] if len(payers) == 1 else None)
    if not source and not dice:
        _ask_if_held(work, coins)
    payer_ids = {payer.id for payer in payers}
    pooled = min(coins.worth, pooled_copper(work, payer_ids)) if payers and work.game.copper_an_xp else 0
    if payers:
        _collect(work, payers, coins)
    shares = shares_of(coins, members, main_coin=work.game.coin)
    origin = [] if source else ["These coins are new. Nothing left the stash."]
    origin += [f"{work.game.shop.in_coins(pooled)} of it came from characters' own purses."] if pooled else []
    return hand_out(work, shares, f"{SPLITS} {coins}", events=[*dice, *origin], pooled=pooled)


def hand_out(work: UnitOfWork, shares: Shares, summary: str, *, events: list[Event], pooled: int = 0) -> Split:
    """`pooled` is the copper's worth that came from the characters' own purses."""
    for member, share in shares.portions:
        earn(work, work.holder(member.id), share)
    if shares.odd.worth:
        earn(work, work.holder(STASH), shares.odd)
    result = work.record(summary, [*events, *share_lines(shares)])
    offers: list[Offer] = []
    for less in dict.fromkeys((pooled, 0)):
        xp = shares.xp(work.game.copper_an_xp, less_copper=less)
        is_new = all(offer.xp != sum(xp.values()) for offer in offers)
        if any(xp.values()) and result.entry_id and is_new:
            award_id = save(work, XP, _Award(entry_id=result.entry_id, xp=xp).model_dump_json())
            offers.append(Offer(sum(xp.values()), award_id, with_pooled=less < pooled))
    return Split(result, offers)


@writes
def award_xp(work: UnitOfWork, award_id: int, *, too: bool = False) -> ActionResult | UndoneAward | PaidSince:
    """To those who had the shares, as part of the split, so that it goes back with it."""
    work.require_referee("award XP")
    award = _Award.model_validate_json(payload(work, award_id, XP).body)
    entry = journal.by_id(work.sql, work.campaign.id, award.entry_id)
    if entry is None or entry.state != "done":
        raise Refusal("That split has been undone, so it brings no XP.")
    if journal.parts_of(work.sql, work.campaign.id, entry):
        raise Refusal("The XP for that split has been awarded. /log shows it.")
    if undo_id := journal.undo_of_a_part(work.sql, entry):
        return UndoneAward(undo_id)
    if not too and (paid := paid_since(work, entry.id)):
        return paid
    found = (holders.by_id(work.sql, work.campaign, member_id) for member_id in award.xp)
    living = work.known(member for member in found if isinstance(member, Character) and member.status != "dead")
    if not living:
        raise Refusal("Nobody who had a share of that split is alive.")
    lines, suggestions = give_xp(work, [(member, award.xp[member.id]) for member in living])
    if len(living) < len(award.xp):
        lines.append("The XP of those who have died or gone is dropped.")
    total = sum(award.xp[member.id] for member in living)
    return work.record(f"The party gains {total:,} XP for treasure", lines, suggestions=suggestions, part_of=entry.id)


def _ask_if_held(work: UnitOfWork, coins: Purse) -> None:
    held = _coins_of(work.common_holders())
    if held.worth >= coins.worth:
        raise Question(
            f"The stash and the containers already hold {held}. Is the {coins} out of that, or newly found?",
            [Reading("Out of that", {"source": "party"}), Reading("Newly found", {"source": FOUND})],
        )


def _coins_of(payers: list[Holder]) -> Purse:
    return total_of(payer.inventory.purse for payer in payers)


def _collect(work: UnitOfWork, payers: list[Holder], owed: Purse) -> None:
    """The very coins from whoever has them, and then the rest by its worth."""
    if len(payers) == 1:
        pay(work, payers[0], owed)
        return
    if (held := _coins_of(payers)).worth < owed.worth:
        raise Refusal(f"That takes {owed}, and the stash and the containers hold {held}.")
    for payer in payers:
        part = Purse(*map(min, owed, payer.inventory.purse))
        pay(work, payer, part)
        owed = owed.less(part)
    copper = owed.worth
    for payer in (work.holder(payer.id) for payer in payers):
        paid = min(copper, payer.inventory.purse.worth)
        pay(work, payer, Purse.of(paid))
        copper -= paid
