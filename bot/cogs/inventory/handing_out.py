"""The same gift for each of several characters: `2 rations each`, to `party`."""

import re

from bot.core.lookup import Who
from bot.core.questions import Question, Reading
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import STASH, Character, Holder
from rules.equipment.list_parts import MONEY, is_money
from rules.refusal import Refusal
from rules.text.spelling import fold, tidy

_THE_OTHERS = ("everyone else", "the others")
_EACH = re.compile(r"(?i)(?P<gift>.+?),? (?:(?:to |for )?each|apiece|ea)(?P<reason> for \D+)?")


def receivers_meant(to: str) -> str:
    """A giver is left out of the party anyway."""
    return "party" if fold(to) in _THE_OTHERS else to


def are_several(work: UnitOfWork, to: str) -> bool:
    return not work.named(to) and (work.means_the_party(to) or len(work.split(to)) > 1)


def ends_of_gifts(work: UnitOfWork, source: Who, to: str) -> tuple[Holder, list[Character]]:
    """A giver who is among those named keeps their own."""
    giver = work.own_holder(source)
    if receivers := [one for one in work.several(to, to_help=True) if one.id != giver.id]:
        return giver, receivers
    raise Refusal(f"That is nobody but {giver.name}.")


def gift_for_each(work: UnitOfWork, typed: str, *, to: str, option: str) -> str:
    """Without its `each`. That of `3 gems at 50 gp each` is part of their value."""
    each = _EACH.fullmatch(tidy(typed))
    if each and (is_money(each["gift"]) or not re.search(rf"(?i){MONEY}$", each["gift"])):
        return each["gift"] + (each["reason"] or "")
    readings = [Reading("For each of them", {option: f"{tidy(typed)} each"})]
    if work.means_the_party(to):
        readings.append(Reading("The stash", {"to": STASH}))
        raise Question("Is that for each of them, or for the stash, which the party shares?", readings)
    raise Question("Is that for each of them? If not, use the command once for each.", readings)
