"""What follows a fall to 0 HP."""

from collections.abc import Iterable
from dataclasses import replace

from bot.play.receipts import Followup, Receipt
from bot.play.running import reads, writes
from bot.play.table import Table
from bot.store.records import STASH, Character
from rules.actions import Verb
from rules.game import Game
from rules.hero import Offer
from rules.items import Pack
from rules.refusal import Refusal

LAST_SAVE = Offer("Save at 0 HP", Verb.LAST_SAVE)
MARK_DEAD = Offer("Mark dead", "die")
BEQUEATH = Offer("Goods to the stash", "bequeath")
SUCCEED = Offer("Next character", "succeed")


def offer_at_zero(game: Game) -> Offer:
    """Where the game has no save, the table decides."""
    return LAST_SAVE if Verb.LAST_SAVE in game.actions else MARK_DEAD


def unfit(character: Character) -> list[str]:
    """The bot forbids nothing, but the table should know."""
    return [] if character.hero.hp else [f"⚠️ {character.name} is at 0 HP."]


def require_living(characters: Iterable[Character], advice: str = "/char edit status brings them back.") -> None:
    for each in characters:
        if each.status == "dead":
            raise Refusal(f"{each.name} is dead. {advice}")


def offers_for(table: Table, characters: Iterable[Character]) -> list[Followup]:
    return [Followup(each.id, each.name, offer) for each in characters for offer in _offers(table.game, each)]


@writes
def mark_dead(table: Table, character_id: int) -> Receipt:
    character = table.own(character_id)
    if character.hero.hp or character.status == "dead":
        raise Refusal(f"{character.name} is not lying at 0 HP now. /char edit status can still change their fate.")
    dead = table.save(replace(character, status="dead"))
    return table.record(f"{dead.name} is dead", offers=offers_for(table, [dead]))


@writes
def bequeath(table: Table, character_id: int) -> Receipt:
    dead, stash = _dead(table, character_id), table.holder(STASH)
    if dead.pack == Pack():
        raise Refusal(f"{dead.name} has nothing left to move. /inventory stash shows what is there.")
    table.save(dead.carrying(Pack()))
    table.save(stash.carrying(stash.pack.absorbing(dead.pack)))
    return table.record(f"{dead.name}'s goods go to the stash")


@reads
def bereaved_player(table: Table, character_id: int) -> int:
    return _dead(table, character_id).player_id


def _dead(table: Table, character_id: int) -> Character:
    character = table.own(character_id)
    if character.status != "dead":
        raise Refusal(
            f"{character.name} is not dead after all. /item give moves goods, and /newchar makes a character."
        )
    return character


def _offers(game: Game, character: Character) -> list[Offer]:
    if character.status == "dead":
        return [BEQUEATH] * (character.pack != Pack()) + [SUCCEED] * bool(character.chosen)
    return [] if character.hero.hp or character.hero.sheet.saved_at_zero else [offer_at_zero(game)]
