"""What this feature's options suggest."""

from collections.abc import Iterable

from bot.cogs.checks.calls import callable_checks
from bot.core.autocomplete import Options
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character
from rules.engine.checks import Check
from rules.engine.creation import Choice
from rules.text.names import ranked


def _tested(work: UnitOfWork, options: Options) -> Character | None:
    return work.character(options["character"]) if options.get("character") else work.active()


def _suited(work: UnitOfWork, typed: str, character: Character | None, *, checks: Iterable[Check]) -> list[Choice]:
    return _as_choices(work, typed, (check for check in checks if not character or character.stats.suits(check)))


def _as_choices(work: UnitOfWork, typed: str, checks: Iterable[Check]) -> list[Choice]:
    by_name = work.game.by_full_name(checks)
    return [Choice(by_name[name].name, by_name[name].hint) for name in ranked(typed, by_name)]


def save(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    game = work.game
    ability_checks = [check for check in game.checks if check.name in game.abilities]
    return _suited(work, typed, _tested(work, options), checks=[*game.saves, *ability_checks])


def check(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    character = _tested(work, options)
    own = character.stats.own_checks() if character else []
    return _suited(work, typed, character, checks=[*own, *work.game.checks])


def save_or_check(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return _as_choices(work, typed, callable_checks(work, work.party()))
