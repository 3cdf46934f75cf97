"""Saving, listing and deleting a campaign's monsters."""

from typing import NamedTuple

from bot.cogs.monsters.known import campaign_monsters
from bot.core import button_payloads
from bot.core.caller import Caller
from bot.core.remedies import refusal_text
from bot.core.results import ActionResult
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import monsters, payloads
from rules.engine.game import Game
from rules.foes.bestiary import KnownMonsters, built_in, known_monsters, monster_key
from rules.foes.collection import MAX_MONSTERS, Collection, read_collection
from rules.foes.monster import Monster
from rules.refusal import Refusal
from rules.text.names import pick
from rules.text.wording import counted, series

MAX_UNCONFIRMED = 3  # more monsters than these are previewed
PAYLOAD_KIND = "monsters"


class Reading(NamedTuple):
    """Monsters as they were read, and the names that they take over."""

    game: Game
    collection: Collection
    replaced: list[str]  # of the campaign's own
    stand_ins: list[str]  # for built-in ones


class Draft(NamedTuple):
    """Text that is kept to be confirmed or mended."""

    payload_id: int
    text: str


class Preview(NamedTuple):
    """A reading that is saved only once it is confirmed."""

    reading: Reading
    draft: Draft


class Refused(NamedTuple):
    """Text from a form that could not be read."""

    problem: str
    draft: Draft


@reads
def require_may_save(work: UnitOfWork) -> None:
    work.require_referee("save monsters")


async def save(caller: Caller, text: str) -> Reading | Preview:
    return await _save_or_preview(caller, await _read(caller, text), text)


async def submit(caller: Caller, text: str) -> Reading | Preview | Refused:
    """Text that is refused is kept, so that it need not be typed again."""
    try:
        return await save(caller, text)
    except Refusal as refusal:
        return Refused(refusal_text(refusal), await _keep(caller, text))


async def confirm(caller: Caller, payload_id: int) -> Reading:
    return await _save_confirmed(caller, payload_id, await _read(caller, await draft_text(caller, payload_id)))


@reads
def draft_text(work: UnitOfWork, payload_id: int) -> str:
    return _draft_text(work, payload_id)


@reads
def listed(work: UnitOfWork) -> tuple[list[Monster], list[Monster]]:
    """The campaign's own, and the built-in ones that are still in use."""
    work.require_referee("read the monsters")
    own = monsters.in_campaign(work.sql, work.campaign.id)
    keys = {monster_key(monster.name) for monster in own}
    return own, [monster for monster in built_in() if monster_key(monster.name) not in keys]


@reads
def named(work: UnitOfWork, name: str) -> tuple[Monster, Game]:
    work.require_referee("read the monsters")
    known = campaign_monsters(work)
    by_name = {monster.name: monster for monster in known.values()}
    return known.get(monster_key(name)) or pick(name, by_name, "monster"), work.game


@writes
def delete(work: UnitOfWork, name: str) -> ActionResult:
    work.require_referee("delete a monster")
    own = {monster_key(saved): saved for saved in monsters.names(work.sql, work.campaign.id)}
    key = monster_key(name)
    usual = known_monsters().get(key)
    if usual and key not in own:
        raise Refusal(f"{usual.name} is built in, and can't be deleted. /monster save puts your own in its place.")
    found = own.get(key) or pick(name, {saved: saved for saved in own.values()}, "monster of your own", whole=True)
    work.row_changes += monsters.delete(work.sql, work.campaign.id, found)
    remarks = ["The built-in one is back."] if usual else []
    return work.record(f"The monster {found} is deleted", remarks, secret=True, referees_only=True)


async def _read(caller: Caller, text: str) -> Collection:
    """Hundreds of monsters take most of a second, which on the database's thread would hold up every server."""
    known, game = await _known(caller)
    return await caller.compute(read_collection, text, known, game.foes.require_playable)


@reads
def _known(work: UnitOfWork) -> tuple[KnownMonsters, Game]:
    work.require_referee("save monsters")
    return campaign_monsters(work), work.game


@writes
def _keep(work: UnitOfWork, text: str) -> Draft:
    work.require_referee("save monsters")
    return Draft(button_payloads.save(work, PAYLOAD_KIND, text), text)


@writes
def _save_or_preview(work: UnitOfWork, collection: Collection, text: str) -> Reading | Preview:
    work.require_referee("save monsters")
    if collection.problems or len(collection.monsters) > MAX_UNCONFIRMED:
        return Preview(_reading(work, collection), Draft(button_payloads.save(work, PAYLOAD_KIND, text), text))
    return _save(work, collection)


@writes
def _save_confirmed(work: UnitOfWork, payload_id: int, collection: Collection) -> Reading:
    _draft_text(work, payload_id)  # another press may have used it up during the reading
    payloads.delete(work.sql, payload_id)
    return _save(work, collection)


def _save(work: UnitOfWork, collection: Collection) -> Reading:
    reading, new = _reading(work, collection), collection.monsters
    for monster in new:
        work.row_changes += monsters.put(work.sql, work.campaign.id, monster)
    saved = counted(len(new), "monster") if len(new) > MAX_UNCONFIRMED else series(monster.name for monster in new)
    work.record(f"Saved to the bestiary: {saved}", secret=True, referees_only=True)
    return reading


def _reading(work: UnitOfWork, collection: Collection) -> Reading:
    own = set(map(monster_key, monsters.names(work.sql, work.campaign.id)))
    new = {monster_key(monster.name): monster.name for monster in collection.monsters}
    if (total := len(own | new.keys())) > MAX_MONSTERS:
        raise Refusal(
            f"A campaign has at most {MAX_MONSTERS:,} monsters, and that would make {total:,}. "
            "/monster delete makes room."
        )
    usual = known_monsters().keys() - own
    return Reading(
        game=work.game,
        collection=collection,
        replaced=[name for key, name in new.items() if key in own],
        stand_ins=[name for key, name in new.items() if key in usual],
    )


def _draft_text(work: UnitOfWork, payload_id: int) -> str:
    work.require_referee("save monsters")
    return button_payloads.payload(work, payload_id, PAYLOAD_KIND).body
