"""Coins in, out and across."""

import re
from collections.abc import Callable

from bot.cogs.inventory.handing_out import are_several, ends_of_gifts, gift_for_each, receivers_meant
from bot.core.death import if_away, if_dead
from bot.core.lookup import Who
from bot.core.questions import Question, Reading
from bot.core.results import ActionResult, subject
from bot.core.stray_names import is_a_holder, is_just_names, stray_name, with_source
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character, Holder
from rules.engine.checks import DiceResult
from rules.equipment.list_parts import MONEY, is_money
from rules.equipment.money import Purse, names_a_coin, read_coins, total_of
from rules.refusal import Ambiguous, Refusal
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted, series

_SHARING = re.compile(r"(?i)\b(?:each|every\w*|all|both|per|apiece|stash|party)\b|^(?:to|from) ")
_PAID_BY = re.compile(rf"(?i)(?:(?P<all>.+) (?:from|by)|(?P<money>{MONEY})) (?:the )?(?P<who>[^\W\d]\D*)")
_PAID_TO = re.compile(r"(?i)(?P<money>.+?) to (?:pay )?(?:the )?@?(?P<who>\w{2,}).*?(?P<reason> for .+)?")


@writes
def add(work: UnitOfWork, to: Who, amount: str) -> ActionResult:
    several = None if to else re.fullmatch(rf"(?i)({MONEY})(?: each)? (?:for|to) (.+ and .+)", tidy(amount))
    if several and is_just_names(work, several[2]):
        each = Reading(f"{several[1]} each", {"amount": f"{several[1]} each", "to": several[2]})
        raise Question("Is that for each of them? /party split shares an amount out.", [each])
    if to is None and (stray := stray_name(work, amount)):
        raise stray.question(work, "to", typed_in="amount")
    if shares := _for_each(work, to, amount):
        return _each(work, *shares, change=earn, verb="get")
    holder = work.own_holder(to)
    amount, reason = _with_reason(amount, "for")
    coins, dice = counted_out(work, amount)
    earn(work, holder, coins)
    return work.record(f"{holder.name} gets {coins}{reason}", [*dice, *if_dead(holder)])


@writes
def spend(work: UnitOfWork, source: Who, amount: str) -> ActionResult:
    if shares := _for_each(work, source, amount):
        return _each(work, *shares, change=pay, verb="spend")
    if source is None and (payer := _PAID_BY.fullmatch(tidy(amount))) and is_a_holder(work, payer["who"]):
        readings = [Reading(f"{payer['who']} pays", {"amount": payer["money"] or payer["all"], "source": payer["who"]})]
        raise Question(f"Does {payer['who']} pay? The option from says who does.", readings)
    holder = work.own_holder(source)
    _ask_if_a_gift(work, holder, amount)
    amount, reason = _with_reason(amount, "for|on|to")
    coins, dice = counted_out(work, amount, holder)
    pay(work, holder, coins)
    return work.record(f"{holder.name} spends {coins}{reason}", [*dice, *if_dead(holder)])


@writes
def give(work: UnitOfWork, source: Who, *, to: str, amount: str) -> ActionResult:
    amount, source = with_source(work, amount, source)
    if are_several(work, to := receivers_meant(to)):
        amount = gift_for_each(work, amount, to=to, option="amount")
        return _give_to_each(work, *ends_of_gifts(work, source, to), typed=amount)
    giver, receiver = work.two_ends(source, to)
    amount, reason = _with_reason(amount, "for")
    coins, dice = counted_out(work, amount, giver)
    pay(work, giver, coins)
    earn(work, receiver, coins)
    flags = [*if_dead(receiver), *if_away(receiver)]
    return work.record(f"{giver.name} gives {coins} to {receiver.name}{reason}", [*dice, *flags])


def _give_to_each(work: UnitOfWork, giver: Holder, receivers: list[Character], *, typed: str) -> ActionResult:
    amount, reason = _with_reason(typed, "for")
    coins, dice = counted_out(work, amount)
    pay(work, giver, total_of([coins] * len(receivers)))
    for receiver in receivers:
        earn(work, receiver, coins)
    flags = [flag for receiver in receivers for flag in (*if_dead(receiver), *if_away(receiver))]
    names = series(receiver.name for receiver in receivers)
    return work.record(f"{giver.name} gives {coins} each to {names}{reason}", [*dice, *flags])


def _ask_if_a_gift(work: UnitOfWork, payer: Holder, typed: str) -> None:
    """Spent coins go to nobody, so `5 gp to Bo` would leave Bo with nothing."""
    if not (paid := _PAID_TO.fullmatch(tidy(typed))):
        return
    names = [one.name for one in work.listed() if not one.hidden and f" {fold(paid['who'])}" in f" {fold(one.name)}"]
    gift = {"source": payer.name, "amount": paid["money"] + (paid["reason"] or "")}
    if readings := [Reading(f"Give to {name}", {**gift, "to": name}, "coins give") for name in names]:
        raise Question("Spent coins go to nobody, and /coins give moves them. To spend them, leave out “to”.", readings)


def _for_each(work: UnitOfWork, who: Who, typed: str) -> tuple[list[Character], str] | None:
    """`5 sp each`, where several are named."""
    each = re.fullmatch(rf"(?i)({MONEY}) (?:each|apiece)( (?:for|on) \D+)?", tidy(typed))
    return (work.several(who), each[1] + (each[2] or "")) if each and isinstance(who, str) else None


def _each(
    work: UnitOfWork,
    characters: list[Character],
    typed: str,
    *,
    change: Callable[[UnitOfWork, Holder, Purse], Holder],
    verb: str,
) -> ActionResult:
    amount, reason = _with_reason(typed, "for|on")
    coins, dice = counted_out(work, amount)
    for character in characters:
        change(work, character, coins)
    return work.record(f"{subject(characters, verb)} {coins} each{reason}", dice)


def _with_reason(typed: str, openers: str) -> tuple[str, str]:
    """`5 sp for beer`. One with a number in it may change the amount, so it is asked about."""
    if whole := re.fullmatch(rf"(?i)({MONEY})( in all)?( (?:{openers}) .{{0,40}}\d.{{0,40}})", tidy(typed)):
        if whole[2]:
            return whole[1], whole[3]
        if not names_a_coin(whole[3]):
            meanings = {f"{whole[1]} in all": f"{whole[1]} in all{whole[3]}"}
            raise Ambiguous(f"Is that {whole[1]} in all? If it is for each, give the total.", typed, meanings)
    found = re.fullmatch(rf"(?i)(.+?)( (?:{openers}) [^\d]{{1,80}})", tidy(typed))
    bare = None if found else re.fullmatch(rf"(?i)({MONEY}),? ([a-z][a-z' ]{{2,80}})", tidy(typed))
    if bare and not is_money(bare[0]) and not names_a_coin(bare[2]) and not _SHARING.search(bare[2]):
        raise Ambiguous(f"Is {quoted(bare[2])} what it is for?", typed, {f"For {bare[2]}": f"{bare[1]} for {bare[2]}"})
    is_plain = found and not _SHARING.search(found[2])
    return (found[1], found[2]) if found and is_plain else (typed, "")


def _part_of_purse(work: UnitOfWork, source: Holder, words: str) -> Purse | None:
    """`all`, `all my silver` or `half`. None for any other amount."""
    purse = source.inventory.purse
    if words in ("all", "everything"):
        part, if_none = purse, "has no coins. /coins add gives some"
    elif of_one := re.fullmatch(r"(all|half) (?:of )?(?:my |the )?([gsc])(?:p|old|ilver|opper)", words):
        coin, shares = f"{of_one[2]}p", 2 if of_one[1] == "half" else 1
        part, if_none = (
            Purse(**{coin: getattr(purse, coin) // shares}),
            f"has {'no' if shares == 1 else 'too few'} {coin}",
        )
    elif re.fullmatch(r"half(?: (?:of )?my (?:coins|money))?", words):
        halves = Purse(*(count // 2 for count in purse))
        part, if_none = halves.plus(Purse.of(purse.worth // 2 - halves.worth)), "has too few coins to halve"
    else:
        return None
    if not part.worth:
        raise Refusal(f"{source.name} {if_none}.")
    return part


def counted_out(work: UnitOfWork, amount: str, source: Holder | None = None) -> tuple[Purse, list[DiceResult]]:
    if source and (part := _part_of_purse(work, source, fold(amount))) is not None:
        return part, []
    coins, rolls = read_coins(amount, work.game.coin, work.throw)
    if not coins.worth and not rolls:
        raise Refusal("That is no coins at all. Give an amount such as 12gp 5sp.")
    return coins, [DiceResult("Coins", roll.detail, roll.total) for roll in rolls]


def earn(work: UnitOfWork, holder: Holder, coins: Purse) -> Holder:
    return work.save(holder.with_inventory(holder.inventory.earning(coins)))


def pay(work: UnitOfWork, holder: Holder, price: Purse) -> Holder:
    try:
        return work.save(holder.with_inventory(holder.inventory.paying(price)))
    except Refusal as refusal:
        raise refusal.after(f"{holder.name} can't pay.") from None
