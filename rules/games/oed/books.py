"""Spellbooks as items: one for each spell level, which can be lost and copied."""

from rules.dice import Throw
from rules.engine.actions import CopyBook
from rules.engine.jobs import Job
from rules.engine.outcomes import ActionRule, ActionRules, Outcome
from rules.games.oed.data import BLANK_BOOK, BOOK_NAMES, SHOP, spellbook
from rules.games.oed.stats import OedStats
from rules.refusal import Advice, Refusal, Remedy
from rules.text.wording import counted


def levels(stats: OedStats) -> list[int]:
    return sorted(set(stats.sheet.spellbook.values())) if stats.sheet.level_in("Wizard") else []


def with_books(stats: OedStats) -> OedStats:
    """Each spell level that has never had a book as an item gets one. A lost book stays lost."""
    for level in levels(stats):
        stats = with_book(stats, level)
    return stats


def with_book(stats: OedStats, level: int) -> OedStats:
    if level in stats.sheet.books:
        return stats
    if not _carries(stats, level):
        stats = stats.with_inventory(stats.inventory.with_items(spellbook(level)))
    return stats.replace(books=sorted((*stats.sheet.books, level)))


def with_own_book(stats: OedStats, level: int) -> OedStats:
    """One that was only at hand becomes an item, beside any that is borrowed."""
    if level in levels(stats) and level not in stats.sheet.books and _carries(stats, level):
        return with_book(stats.with_inventory(stats.inventory.with_items(spellbook(level))), level)
    return with_book(stats, level)


def newly_carried(stats: OedStats) -> list[int]:
    """The levels whose book was only at hand until now. From here on it can be lost."""
    return [level for level in levels(stats) if level not in stats.sheet.books and _carries(stats, level)]


def is_missing(stats: OedStats, level: int) -> bool:
    return level in stats.sheet.books and not _carries(stats, level)


def require_book(stats: OedStats, level: int) -> None:
    if is_missing(stats, level):
        raise Refusal(
            f"That takes the {BOOK_NAMES[level]}, and this Wizard doesn't carry it.",
            Advice(Remedy.COPY_BOOK, "writes a lost one out again"),
        )


def warnings(stats: OedStats) -> list[str]:
    return [f"No {BOOK_NAMES[level]} to memorize from." for level in levels(stats) if is_missing(stats, level)]


def days_to_copy(stats: OedStats, level: int) -> int:
    return level * list(stats.sheet.spellbook.values()).count(level)


def copy(stats: OedStats, action: CopyBook, _: Throw) -> Outcome:
    level = action.level
    if level not in levels(stats):
        raise Refusal(f"This character has no level {level} spells to copy.", Advice(Remedy.LEARN, "adds one"))
    after = with_own_book(stats, level)
    if blank := next((item for item, _, _ in after.inventory.stacks if item.base == BLANK_BOOK), None):
        inventory, cost = after.inventory.without(blank), f"a {BLANK_BOOK}"
    else:
        price = SHOP.in_coins(SHOP.listings[BLANK_BOOK].price(1))
        try:
            inventory, cost = after.inventory.paying(price), f"{price} for a blank book"
        except Refusal as refusal:
            raise refusal.after(f"A copy takes a {BLANK_BOOK}, or the price of one.") from None
    days = days_to_copy(stats, level)
    return Outcome(
        after.with_inventory(inventory.with_items(spellbook(level))),
        f"{'rewrites' if is_missing(stats, level) else 'copies'} the {BOOK_NAMES[level]}",
        [f"It takes {counted(days, 'day')} and {cost}."],
        job=Job(f"copying the {BOOK_NAMES[level]}", days),
    )


def _carries(stats: OedStats, level: int) -> bool:
    return any(item.base == BOOK_NAMES[level] for item, _, _ in stats.inventory.stacks)


ACTIONS: ActionRules = {CopyBook: ActionRule(copy)}
