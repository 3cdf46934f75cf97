"""What this feature's options suggest. Even a monster's name is kept from players."""

from bot.cogs.monsters.known import campaign_monsters
from bot.core.autocomplete import Options, among, in_list
from bot.core.unit_of_work import UnitOfWork
from bot.store import monsters
from rules.engine.creation import Choice


def any_monster(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    if not work.is_referee:
        return []
    return among(typed, sorted(monster.name for monster in campaign_monsters(work).values()))


def own_monster(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, monsters.names(work.sql, work.campaign.id)) if work.is_referee else []


def foes(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    """Completes the last name of `6 goblins, 2 og`, and leaves statistics alone."""
    if any(mark in typed for mark in "(:"):
        return []
    return list(in_list(any_monster)(work, typed, options))
