"""What options suggest. A completer sees the text so far, and the command's other options."""

import re
from collections.abc import Callable, Iterable, Mapping

from bot.core.lengths import MAX_CHOICE_LENGTH, length
from bot.core.names import ME
from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.holders import Listed
from rules.engine.actions import Action
from rules.engine.creation import Choice
from rules.text.lists import split_list
from rules.text.names import ranked
from rules.text.spelling import fold

Options = Mapping[str, str]
Completer = Callable[[UnitOfWork, str, Options], Iterable[Choice]]

MAX_CHOICES = 25

_EARLIER_ENTRIES = re.compile(r"(?:(?:\([^()]*\)|[^(,;，])*[,;，])*")  # a comma in brackets separates nothing
_SIGN_OR_COUNT = re.compile(r"[+−-] ?|[0-9d]*[0-9] ?[x×]? ")


@reads
def choices_for(work: UnitOfWork, completer: Completer, typed: str, options: Options) -> list[Choice]:
    return list(completer(work, typed, options))[:MAX_CHOICES]


def among(typed: str, choices: Iterable[Choice | str]) -> list[Choice]:
    whole = (Choice(choice) if isinstance(choice, str) else choice for choice in choices)
    by_value = {choice.value: choice for choice in whole}
    return [by_value[value] for value in ranked(typed, by_value)[:MAX_CHOICES]]


def in_list(completer: Completer) -> Completer:
    """Completes the last entry of a list, and keeps all before it: `Sleep, Li`, `+Or`, `rope, 3 tor`."""

    def complete(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
        earlier = found[0] if (found := _EARLIER_ENTRIES.match(typed)) else ""
        last = typed.removeprefix(earlier).lstrip()
        kept = f"{earlier} " if earlier else ""
        choices = list(completer(work, last, options))
        lead = _SIGN_OR_COUNT.match(last)
        if lead and not any(choice.value.casefold().startswith(last.casefold()) for choice in choices):
            kept += lead[0]
            choices = list(completer(work, last[lead.end() :], options))
        named = {fold(entry.lstrip("+−- ")) for entry in split_list(earlier)}
        lists = (choice._replace(value=kept + choice.value) for choice in choices if fold(choice.value) not in named)
        return [choice for choice in lists if not kept or length(choice.value) <= MAX_CHOICE_LENGTH]

    return complete


def holder_names(work: UnitOfWork, keep: Callable[[Listed], object]) -> list[str]:
    """The party and the containers before the rest, and in each group the caller's own first."""
    me = work.caller.user_id
    listed = [holder for holder in work.listed() if keep(holder)]
    listed.sort(key=lambda holder: (holder.status not in ("party", None), holder.player_id != me))
    return [holder.name for holder in listed]


def among_names(work: UnitOfWork, typed: str, names: list[str]) -> list[Choice]:
    """Enter takes the first choice, so for `me` that is the caller's own character, and not Merric."""
    found = among(typed, names)
    active = holders.active_listed(work.sql, work.campaign, work.caller.user_id) if fold(typed) in ME else None
    if active and work.knows_of(active):
        return [Choice(active.name), *(choice for choice in found if choice.value != active.name)]
    return found


def _usable(work: UnitOfWork, *, containers: bool) -> list[str]:
    me, referee = work.caller.user_id, work.is_referee
    return holder_names(work, lambda holder: (referee or holder.player_id == me) if holder.player_id else containers)


def any_character(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among_names(work, typed, holder_names(work, lambda holder: holder.player_id))


def own_character(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among_names(work, typed, _usable(work, containers=False))


def own_characters(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    names = _usable(work, containers=False)
    if work.is_referee and _EARLIER_ENTRIES.sub("", typed, count=1) == typed:
        names.insert(0, "party")
    return list(in_list(lambda work, last, _: among_names(work, last, names))(work, typed, options))


def any_holder(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among_names(work, typed, holder_names(work, lambda _: True))


def own_holder(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among_names(work, typed, _usable(work, containers=True))


def opposing_score(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    if not typed.strip() or typed.strip()[0] in "0123456789+-":
        return []
    names = holder_names(work, lambda holder: holder.player_id)
    return among(typed, (f"{name} {ability}" for name in names for ability in work.game.abilities))


def action_menu(kind: type[Action]) -> Completer:
    def completer(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
        stats = work.own(options.get("character")).stats
        return among(typed, work.game.rule_for(kind).menu(stats))

    return completer
