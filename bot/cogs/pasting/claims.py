"""Characters that a referee brought in, and keeps until a player claims them."""

from dataclasses import replace
from typing import NamedTuple

from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.records import Character
from rules.refusal import Refusal


class Claims(NamedTuple):
    """The characters of one paste. They were added together, so their ids are a range."""

    keeper_id: int
    first_id: int
    last_id: int
    characters: list[Character]

    def is_open(self, character: Character) -> bool:
        is_kept = character.player_id == self.keeper_id and not character.is_player_character
        return is_kept and not character.hireling and character.status != "dead"


def claims_of(work: UnitOfWork, *, keeper_id: int, first_id: int, last_id: int) -> Claims:
    found = (holders.by_id(work.sql, work.campaign, holder_id) for holder_id in range(first_id, last_id + 1))
    characters = [holder for holder in found if isinstance(holder, Character) and not holder.hidden]
    return Claims(keeper_id, first_id, last_id, characters)


@writes
def claim(work: UnitOfWork, character_id: int, *, keeper_id: int, first_id: int, last_id: int) -> Claims:
    character, user_id = work.character(character_id), work.caller.user_id
    if not Claims(keeper_id, first_id, last_id, characters=[]).is_open(character):
        raise Refusal(f"{character.name} can't be claimed any more. A referee changes the player with /char edit.")
    work.save(replace(character, player_id=user_id, chosen=holders.next_choice(work.sql, work.campaign, user_id)))
    work.record(f"{character.name} is claimed")
    return claims_of(work, keeper_id=keeper_id, first_id=first_id, last_id=last_id)
