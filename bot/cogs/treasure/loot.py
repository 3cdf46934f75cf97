"""A hoard: put in the stash, and taken from there piece by piece."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from bot.cogs.inventory.receiving import dice_of, in_brief, put_on, receive, release, suggest_wearing
from bot.cogs.secrets.actions import put_on_item
from bot.core.button_payloads import payload, save
from bot.core.fingerprint import fingerprint
from bot.core.questions import POST_ANYWAY, Question, Reading
from bot.core.results import ActionResult
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import hoards, holders, journal, payloads
from bot.store.hoards import LOOT, Hoard
from bot.store.journal import Entry
from bot.store.records import STASH, Character, Holder
from rules.equipment.goods_list import Goods
from rules.equipment.held_list import as_stored
from rules.equipment.hoard_list import SecretThing, read_hoard, without_secrets
from rules.equipment.items import Item
from rules.equipment.money import Purse
from rules.equipment.things import LISTS_ARE_PUBLIC, Thing
from rules.refusal import Refusal
from rules.text.wording import quoted

TYPED = "loot form"  # the kind of payload that fills the form in
_MAY_BE_SECRET = re.compile(
    r"(?i)\b(?:cursed|curse(?! \d)|disguised|fake|trapped|poisoned|is poison|mimic|unidentified"
    r"|labell?ed|looks like|appears to|seems to|secret(?! (?:door|passage|room|compartment)))\b"
)
COINS = 0  # their id on a card, beside those of its piles


class Pile(NamedTuple):
    """What is left of one thing in a hoard."""

    item: Item
    quantity: int
    label: str
    value: Purse  # of one piece, if it is treasure or not at the list's price
    notes: str  # its own, not the gear list's

    @property
    def id(self) -> int:
        return fingerprint(self.item.as_seen.key)


class Card(NamedTuple):
    """A hoard as it stands now."""

    id: int
    hoard: Hoard
    coins: Purse
    piles: list[Pile]
    takings: list[str]  # oldest first
    containers: dict[int, str]
    undone: bool


class Taken(NamedTuple):
    """A taking, and whether the taker should hear more of it than the card says."""

    result: ActionResult
    needs_a_word: bool


@reads
def form_text(work: UnitOfWork, payload_id: int) -> str:
    work.require_referee("hand out loot")
    return payload(work, payload_id, TYPED).body if payload_id else ""


@writes
def keep_for_editing(work: UnitOfWork, text: str) -> int:
    work.require_referee("hand out loot")
    return save(work, TYPED, text)


@writes
def add(work: UnitOfWork, text: str) -> tuple[Card, list[SecretThing]]:
    work.require_referee("hand out loot")
    goods, secret_things = read_hoard(text, work.game.shop, work.throw)
    if not goods.things and not goods.coins.worth:
        raise Refusal("That comes to nothing, so the stash is as it was.")
    if (telling := _MAY_BE_SECRET.search(without_secrets(text))) and work.caller.premises.answer != POST_ANYWAY:
        sentence = f"Are the players to see {quoted(telling[0])}? {LISTS_ARE_PUBLIC}"
        raise Question(sentence, [Reading(POST_ANYWAY, {})])
    before = {listed.id for listed in work.listed()}
    stash, lines = receive(work, work.holder(STASH), goods)
    found = +hoards.gained(work.row_changes, stash.id)
    hoard = Hoard(
        entry_id=work.record(f"The party finds {in_brief(lines)}").entry_id,
        pieces=found,
        containers=[listed.name for listed in work.listed() if listed.id not in before],
        channel_id=work.caller.channel_id,
        dice=dice_of(goods),
    )
    for thing, secret in secret_things:
        stash = work.holder(STASH)
        item = stash.inventory.as_spelled(thing.item)
        put_on_item(work, stash, item, typed=secret, quantity=thing.quantity, part_of=hoard.entry_id)
    return _card(work, save(work, LOOT, hoard.model_dump_json(), holder_id=stash.id)), secret_things


@writes
def posted(work: UnitOfWork, hoard_id: int, message_id: int) -> None:
    payloads.rewrite(work.sql, hoard_id, _hoard(work, hoard_id).replace(message_id=message_id).model_dump_json())


@reads
def look(work: UnitOfWork, hoard_id: int) -> Card:
    return _card(work, hoard_id)


@writes
def take(work: UnitOfWork, hoard_id: int, wanted: Mapping[int, int]) -> Taken:
    """For the active character: so many of each pile, by its id, or as many as are left."""
    card, taker = _card(work, hoard_id), work.active()
    if taker is None:
        raise Refusal("You have no character here to take it. /newchar makes one, and /item give hands things out.")
    if taker.status == "dead":
        raise Refusal(f"{taker.name} is dead, and takes nothing. /newchar makes your next character.")
    warnings = []
    if taker.status == "away" or not taker.stats.hp:
        theirs = [one for one in work.party() if one.player_id == taker.player_id and one.is_player_character]
        if len(standing := [one for one in theirs if one.stats.hp]) == 1:
            warnings.append(f"{taker.name} is {'away' if taker.stats.hp else 'at 0 HP'}, and so takes nothing.")
            taker = standing[0]
    piles = [pile._replace(quantity=min(pile.quantity, wanted[pile.id])) for pile in card.piles if pile.id in wanted]
    coins = card.coins if COINS in wanted else Purse()
    got = {pile.id: pile.quantity for pile in piles} | ({COINS: wanted[COINS]} if coins.worth else {})
    warnings += [] if got == wanted else ["The rest of what you picked had gone already."]
    return _move(work, card, taker, piles=piles, coins=coins, warnings=warnings)


@writes
def load(work: UnitOfWork, hoard_id: int, container_id: int) -> Taken:
    """All that is left."""
    card = _card(work, hoard_id)
    if container_id not in card.containers:
        raise Refusal("The party no longer has that container.")
    return _move(work, card, work.holder(container_id), piles=card.piles, coins=card.coins, warnings=[])


def _move(
    work: UnitOfWork, card: Card, taker: Holder, *, piles: list[Pile], coins: Purse, warnings: list[str]
) -> Taken:
    stash = work.own_holder(STASH)
    if not piles and not coins.worth:
        raise Refusal("That has gone already. The card shows what is left.")
    things = tuple(Thing(_first_to_go(work, card, stash, item=pile.item), pile.quantity) for pile in piles)
    goods, load_before = Goods(coins, things), taker.load
    _, names = release(work, stash, goods)
    before = taker
    taker, _ = receive(work, taker, as_stored(stash.inventory, goods))
    load_now, warnings = taker.load, [*warnings, *put_on(before, taker)]
    if load_now and load_now.overloaded:
        warnings.append(f"{taker.name} is overloaded.")
    slowed = bool(load_before and load_now and load_now.movement != load_before.movement)
    suggestions = suggest_wearing(taker, goods)
    verb = "takes" if isinstance(taker, Character) else "is loaded with"
    summary = f"{taker.name} {verb} {in_brief(names)}"
    result = work.record(summary, warnings, suggestions=suggestions, part_of=card.hoard.entry_id)
    return Taken(result, needs_a_word=bool(warnings or suggestions or slowed))


def _first_to_go(work: UnitOfWork, card: Card, stash: Holder, *, item: Item) -> Item:
    """Beside the stash's older pieces, one that got a secret after the hoard came is the hoard's."""
    on_card = sum(pile.quantity for pile in card.piles if pile.item == item)
    secret = [stack.item for stack in stash.inventory.stacks_like(item) if stack.item.secret]
    if not secret or stash.inventory.count(item) == on_card:
        return item
    return secret[0] if any(entry.is_referees_secret for entry in _since(work, card.hoard, stash)) else item


def _since(work: UnitOfWork, hoard: Hoard, stash: Holder) -> list[Entry]:
    history = journal.newest_first(work.sql, work.campaign.id, stash.id)
    return [later for later in takewhile(lambda later: later.id > hoard.entry_id, history) if later.state == "done"]


def _hoard(work: UnitOfWork, hoard_id: int) -> Hoard:
    if found := payloads.by_id(work.sql, work.campaign.id, hoard_id, LOOT):
        return Hoard.model_validate_json(found.body)
    raise Refusal("That loot is too old, or another campaign's. What was left is in the stash: /inventory shows it.")


def _card(work: UnitOfWork, hoard_id: int) -> Card:
    hoard, stash = _hoard(work, hoard_id), work.holder(STASH)
    entry = journal.by_id(work.sql, work.campaign.id, hoard.entry_id)
    undone = entry is None or entry.state != "done"
    since = _since(work, hoard, stash)
    left = {} if undone else _left(hoard, stash, since)
    piles = [
        _pile(work, item, quantity=quantity, label=label)
        for label, (item, _, _) in stash.inventory.labelled.items()
        if (quantity := left.get(hoards.as_seen(item.key)))
    ]
    takings = [later for later in reversed(since) if later.part_of == hoard.entry_id and not later.referees_only]
    return Card(
        id=hoard_id,
        hoard=hoard,
        coins=Purse(*(left.get(coin, 0) for coin in Purse._fields)),
        piles=piles,
        takings=[taking.summary for taking in takings],
        containers={
            listed.id: listed.name
            for listed in holders.listed(work.sql, work.campaign)
            if listed.player_id is None and listed.id != stash.id
        },
        undone=undone,
    )


def _pile(work: UnitOfWork, item: Item, *, quantity: int, label: str) -> Pile:
    shop = work.game.shop
    usual = shop.listings[item.base].item if item.base in shop.listings else Item(name=item.name)
    value = shop.in_coins(item.value if item.is_treasure or item.value != usual.value else 0)
    notes = filter(None, (item.powers, "" if item.notes == usual.notes else item.notes))
    return Pile(item, quantity, label=label, value=value, notes="; ".join(notes))


def _left(hoard: Hoard, stash: Holder, since: list[Entry]) -> dict[str, int]:
    """Less what was taken from its card, and never more than the stash has held at its lowest since.

    So what was given or split from the stash leaves the card too, and a later hoard doesn't fill it again.
    This comes from the journal, `since` newest first, so that undo and redo need no bookkeeping.
    """
    held = Counter({hoards.as_seen(item.key): quantity for item, quantity, _ in stash.inventory.apparent})
    held.update(stash.inventory.purse._asdict())
    steps = [(entry, hoards.gained(entry.changes or [], stash.id)) for entry in reversed(since)]
    for _, gained in steps:
        held.subtract(gained)
    left = Counter(hoard.pieces) & held
    newer = Counter(hoard.pieces)  # what has come since, and the hoard: coins go from those before any older ones
    for entry, gained in steps:
        held.update(gained)
        if (entry.part_of or entry.id) >= hoard.entry_id:
            newer.update(gained)
        if entry.part_of == hoard.entry_id:
            left.update(gained)
        elif edit := _edit_in(gained):
            old, new = edit
            left[new] += max(0, left[old] - held[old])
        left &= held
        purses = [row for table, _, row in entry.changes or () if table == "holders" and row and row["id"] == stash.id]
        for coin in Purse._fields:  # a split empties the stash before it leaves its odd coins there
            left[coin] = max(0, min(left[coin], newer[coin], *(purse[coin] for purse in purses)))
    return left


def _edit_in(gained: Counter[str]) -> tuple[str, str] | None:
    """The keys before and after, if all that happened is that some pieces became something else."""
    lost, got = -gained, +gained
    if len(lost) != 1 or len(got) != 1 or gained.total() or (lost | got).keys() & set(Purse._fields):
        return None
    return next(iter(lost)), next(iter(got))
