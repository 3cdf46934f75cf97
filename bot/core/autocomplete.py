"""What options suggest. A completer sees the text so far, and the command's other options."""

from collections.abc import Callable, Iterable, Mapping

from bot.core.names import ME
from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork
from bot.store.holders import Listed
from rules.engine.actions import Action
from rules.engine.creation import Choice
from rules.text.lists import split_list
from rules.text.names import ranked
from rules.text.spelling import fold

Options = Mapping[str, str]
Completer = Callable[[UnitOfWork, str, Options], Iterable[Choice]]

MAX_CHOICES = 25


@reads
def choices_for(work: UnitOfWork, completer: Completer, typed: str, options: Options) -> list[Choice]:
    return list(completer(work, typed, options))[:MAX_CHOICES]


def among(typed: str, choices: Iterable[Choice | str]) -> list[Choice]:
    whole = (Choice(choice) if isinstance(choice, str) else choice for choice in choices)
    by_value = {choice.value: choice for choice in whole}
    return [by_value[value] for value in ranked(typed, by_value)[:MAX_CHOICES]]


def holder_names(work: UnitOfWork, keep: Callable[[Listed], object]) -> list[str]:
    """The party and the containers before the rest, and in each group the caller's own first."""
    me = work.caller.user_id
    listed = [holder for holder in work.listed() if keep(holder)]
    listed.sort(key=lambda holder: (holder.status not in ("party", None), holder.player_id != me))
    return [holder.name for holder in listed]


def among_names(work: UnitOfWork, typed: str, names: list[str]) -> list[Choice]:
    """Enter takes the first choice, so for `me` that is the caller's own character, and not Merric."""
    found = among(typed, names)
    if fold(typed) in ME and (active := work.active()):
        return [Choice(active.name), *(choice for choice in found if choice.value != active.name)]
    return found


def _usable(work: UnitOfWork, *, containers: bool) -> list[str]:
    me, referee = work.caller.user_id, work.is_referee
    return holder_names(work, lambda holder: (referee or holder.player_id == me) if holder.player_id else containers)


def any_character(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among_names(work, typed, holder_names(work, lambda holder: holder.player_id))


def own_character(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among_names(work, typed, _usable(work, containers=False))


def own_characters(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    """Completes the last name of a list."""
    head, _comma, last = typed.rpartition(",")
    named = split_list(head)
    names = [name for name in _usable(work, containers=False) if name not in named]
    whole_party = ["party"] if work.is_referee and not named else []
    lists = (", ".join([*named, choice.value]) for choice in among_names(work, last, whole_party + names))
    return [Choice(text) for text in lists if len(text) <= 100]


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
