"""What this feature's options suggest."""

from bot.cogs.party.searching import SORTS
from bot.core.autocomplete import Options, among
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from rules.engine.creation import Choice


def party_item(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    containers = [listed.name for listed in work.listed() if listed.player_id is None]
    return among(typed, dict.fromkeys([*SORTS, *containers, *holders.item_names(work.sql, work.campaign)]))
