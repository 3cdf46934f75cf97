"""Opening the panel, and finding what was pressed on it. The acts themselves are other features'."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from bot.cogs.panel.offers import Offer, Page, offers, room_for
from bot.core.death import suggestions_for
from bot.core.results import CharacterSuggestion
from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character
from rules.refusal import Refusal

MAX_OFFERS = 100  # what four menus hold


class Panel(NamedTuple):
    """A character, and what is open to them."""

    character: Character
    offers: dict[Page, list[Offer]]  # no page is empty
    spell_room: int  # how many can be memorized at once
    after_death: list[CharacterSuggestion]
    now: int  # the clock's minute


@reads
def panel(work: UnitOfWork, character_id: int) -> Panel:
    character = work.own(character_id)
    pages = {page: found for page in Page if (found := _listed(work, character, page))}
    return Panel(
        character,
        offers=pages,
        now=work.campaign.clock,
        spell_room=room_for(work.game, character.stats, pages.get(Page.MEMORIZE, [])),
        after_death=suggestions_for(work, [character]) if character.status == "dead" else [],
    )


@reads
def pressed(work: UnitOfWork, character_id: int, page: Page, keys: Sequence[str]) -> tuple[Character, list[Offer]]:
    character = work.own(character_id)
    by_key = {offer.key: offer for offer in _listed(work, character, page)}
    if not by_key.keys() >= set(keys):
        raise Refusal(f"Things have changed for {character.name}, so nothing is done. The panel is up to date now.")
    return character, [by_key[key] for key in keys]


@reads
def played(work: UnitOfWork, character_id: int) -> Character:
    return work.own(character_id)


def _listed(work: UnitOfWork, character: Character, page: Page) -> list[Offer]:
    return list(islice(offers(work, character, page), MAX_OFFERS))
