"""Dividing XP and treasure. A character has one share, and a hireling half of one."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from bot.cogs.monsters.known import campaign_monsters
from bot.core import options
from bot.core.game_actions import carry_out
from bot.core.lookup import NOBODY_IN_THE_PARTY
from bot.core.results import ActionResult, CharacterSuggestion, Event
from bot.core.stray_names import is_just_names
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders, journal
from bot.store.records import Character
from rules.engine.actions import GainXp
from rules.equipment.list_parts import EACH
from rules.foes.bestiary import monster_key
from rules.refusal import Ambiguous, Refusal
from rules.text.spelling import fold


@writes
def award_xp(work: UnitOfWork, amount: str) -> ActionResult:
    work.require_referee("award XP")
    work.game.rule_for(GainXp)
    if for_all := re.fullmatch(r"(?i)(.+?) (?:for|to) (?:every(?:one|body)|all)", amount.strip()):
        meanings = {f"{for_all[1]} each": f"{for_all[1]} each", "Shared out": for_all[1]}
        raise Ambiguous("Is that for each of them, or shared out?", amount, meanings)
    each = re.fullmatch(rf"(?i)(.+?) (?:{EACH})", amount.strip())
    award, lines = options.experience(work, each[1] if each else amount)
    if award.label and "xp" not in fold(amount) and campaign_monsters(work).get(monster_key(award.label)):
        meanings = {f"{award.total:,} XP": f"{award.total} for the {award.label}"}
        raise Ambiguous(f"This takes the XP itself, and no number of foes. Is it {award.total:,} XP?", amount, meanings)
    if is_just_names(work, re.sub("(?i)^(?:for|to) ", "", award.label)):
        raise Refusal(options.FOR_THE_WHOLE_PARTY)
    members = work.known(holders.party(work.sql, work.campaign, with_items=False))
    if not members:
        raise Refusal(NOBODY_IN_THE_PARTY)
    if each:
        portions = [(member, award.total // 2 if member.hireling else award.total) for member in members]
        gains, suggestions = give_xp(work, portions)
        summary = f"The party gets {award.total:,} XP a share{award.remark}"
        return work.record(summary, lines + gains, suggestions=suggestions)
    gains, suggestions = share_xp(work, award.total, members)
    return work.record(f"The party shares {award.total:,} XP{award.remark}", lines + gains, suggestions=suggestions)


def share_xp(work: UnitOfWork, xp: int, members: list[Character]) -> tuple[list[Event], list[CharacterSuggestion]]:
    portions = divide(xp, members)
    lines, suggestions = give_xp(work, zip(members, portions, strict=True))
    if odd := xp - sum(portions):
        lines.append(f"{odd:,} XP won't divide, and is dropped.")
    return lines, suggestions


def give_xp(
    work: UnitOfWork, portions: Iterable[tuple[Character, int]]
) -> tuple[list[Event], list[CharacterSuggestion]]:
    lines: list[Event] = []
    suggestions: list[CharacterSuggestion] = []
    for member, xp in portions:
        outcome, member_suggestions = carry_out(work, member, GainXp(xp))
        lines += [f"{member.name}, {xp:,} XP: {line}" for line in outcome.events]
        suggestions += member_suggestions
    return lines, suggestions


def divide(amount: int, members: list[Character]) -> list[int]:
    halves = [1 if member.hireling else 2 for member in members]
    in_all = sum(halves)
    return [amount * member_halves // in_all for member_halves in halves]


class PaidSince(NamedTuple):
    """XP that was typed after an award was offered, and so may be that award."""

    summary: str


def paid_since(work: UnitOfWork, entry_id: int) -> PaidSince | None:
    """The award of a fight or of treasure is part of another entry, and a typed one is not.

    A player who gives waiting XP to a class is paid nothing new.
    """
    for entry in takewhile(lambda entry: entry.id > entry_id, journal.newest_first(work.sql, work.campaign.id)):
        is_typed = entry.state == "done" and entry.by_referee and not entry.part_of
        if is_typed and any(shift.what.endswith("xp") for shift in entry.shifts):
            return PaidSince(entry.summary)
    return None
