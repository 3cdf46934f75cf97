"""Dividing XP and treasure. A character has one share, and a hireling half of one."""

from bot.cogs.inventory.coins import counted_out, earn, pay
from bot.core import options
from bot.core.game_actions import carry_out
from bot.core.results import ActionResult, CharacterSuggestion, Event
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import STASH, Character
from rules.engine.actions import GainXp
from rules.equipment.money import Purse


@writes
def award_xp(work: UnitOfWork, amount: str) -> ActionResult:
    work.require_referee("award XP")
    work.game.rule_for(GainXp)
    members = work.several("party")
    award, lines = options.experience(work, amount)
    portions = divide(award.total, members)
    suggestions: list[CharacterSuggestion] = []
    for member, xp in zip(members, portions, strict=True):
        outcome, member_suggestions = carry_out(work, member, GainXp(xp))
        lines += [f"{member.name}, {xp:,} XP: {line}" for line in outcome.events]
        suggestions += member_suggestions
    if odd := award.total - sum(portions):
        lines.append(f"{odd:,} XP won't divide, and is dropped.")
    return work.record(f"The party shares {award.total:,} XP{award.remark}", lines, suggestions=suggestions)


@writes
def split(work: UnitOfWork, amount: str, source: str | None) -> ActionResult:
    """Without a source, the coins are newly found."""
    work.require_referee("split treasure")
    members, payer = work.several("party"), work.holder(source) if source else None
    coins, dice = counted_out(work, amount, payer)
    if payer:
        pay(work, payer, coins)
    portions = [divide(count, members) for count in coins]
    for member, share in zip(members, zip(*portions, strict=True), strict=True):
        earn(work, work.holder(member.id), Purse(*share))
    odd = Purse(*(count - sum(given) for count, given in zip(coins, portions, strict=True)))
    lines: list[Event] = [*dice]
    if odd.worth:
        earn(work, work.holder(STASH), odd)
        lines.append(f"The odd {odd} goes to the stash.")
    return work.record(f"The party splits {coins}", lines)


def divide(amount: int, members: list[Character]) -> list[int]:
    halves = [1 if member.hireling else 2 for member in members]
    in_all = sum(halves)
    return [amount * member_halves // in_all for member_halves in halves]
