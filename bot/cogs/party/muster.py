"""Who is in the party tonight."""

import re
from dataclasses import replace

from bot.core.death import require_living
from bot.core.names import EVERYONE
from bot.core.results import ActionResult
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.holders import Listed
from bot.store.records import Character
from rules.refusal import Refusal
from rules.text.spelling import fold
from rules.text.wording import series

_CHANGE = re.compile(r"(?i)(?:(?P<joins>\+ ?|add |plus |also )|[-−] ?|remove |minus |without |not |drop )(?P<who>.+)")
_TOLD = re.compile(
    r"(?i)(?P<who>[^\W\d][^,]*?) (?:(?P<joins>joins?(?: us| in)?|(?:is |are |comes? )?back|too)"
    r"|stays? (?:(?:at )?home|behind|in town)|leaves?|sits? out|(?:is |are )?(?:out|away|absent))"
)


@reads
def candidates(work: UnitOfWork) -> list[Listed]:
    work.require_referee("muster the party")
    if found := _living(work):
        return found
    raise Refusal("There is nobody to muster yet. /newchar makes a character.")


@writes
def by_name(work: UnitOfWork, who: str) -> ActionResult:
    """`everyone` has those who are away too, and `party` only those who are in."""
    work.require_referee("muster the party")
    if (told := _TOLD.fullmatch(who.strip())) and not work.named(who):
        is_everyone = told["joins"] and _means_everyone(work, told["who"])
        who = told["who"] if is_everyone else f"{'+' if told['joins'] else '-'}{told['who']}"
    if _CHANGE.fullmatch(who.strip()):
        return _muster(work, _changed(work, who), work.party())
    everyone = [listed.name for listed in _living(work) if not listed.hidden]
    names = [", ".join(everyone) if _means_everyone(work, name) else name for name in work.split(who, among=everyone)]
    coming = work.several(", ".join(names))
    require_living(coming)
    return _muster(work, coming, work.party())


@writes
def from_menu(work: UnitOfWork, *, first_id: int, last_id: int, picked: list[int]) -> ActionResult:
    """A menu holds 25, so each speaks only for the characters in its range."""
    work.require_referee("muster the party")
    offered = [listed for listed in _living(work) if first_id <= listed.id <= last_id]
    if not offered:
        raise Refusal("That list belongs to another campaign than this channel's. /party muster makes a new one.")
    coming = [work.character(listed.id) for listed in offered if listed.id in picked]
    return _muster(work, coming, [member for member in work.party() if first_id <= member.id <= last_id])


def _muster(work: UnitOfWork, coming: list[Character], others: list[Character]) -> ActionResult:
    wanted = {character.id for character in coming}
    by_id = {character.id: character for character in (*others, *coming)}
    for character in by_id.values():
        work.save(replace(character, status="party" if character.id in wanted else "away", hidden=False))
    _hand_over_to_those_present(work)
    away = [listed.name for listed in _living(work) if listed.status == "away" and not listed.hidden]
    summary = f"The party is {series(member.name for member in work.party()) or 'nobody'}"
    return work.record(summary, [f"Away: {series(away)}"] if away else [])


def _changed(work: UnitOfWork, typed: str) -> list[Character]:
    """The party after `+Fenn, -Wick`. A sign holds until the next one."""
    members, joins = {member.id: member for member in work.party()}, True
    for entry in re.split(r"[,;] ?| (?=[-+−][^\W\d])", typed.strip()):
        if change := _CHANGE.fullmatch(entry):
            joins = bool(change["joins"])
        named = work.several(change["who"] if change else entry) if entry else []
        if joins:
            require_living(named)
            members |= {character.id: character for character in named}
        else:
            members = {member.id: member for member in members.values() if member not in named}
    return list(members.values())


def _hand_over_to_those_present(work: UnitOfWork) -> None:
    """A player whose active character stays behind goes on with one who has come."""
    for member in sorted(work.party(), key=lambda member: -member.chosen):
        active = holders.active(work.sql, work.campaign, member.player_id)
        if member.is_player_character and active and active.status == "away":
            work.save(replace(member, chosen=holders.next_choice(work.sql, work.campaign, member.player_id)))


def _means_everyone(work: UnitOfWork, name: str) -> bool:
    return fold(name) in EVERYONE and not work.named(name)


def _living(work: UnitOfWork) -> list[Listed]:
    return sorted(listed for listed in holders.listed(work.sql, work.campaign) if listed.status in ("party", "away"))
