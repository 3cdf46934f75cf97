"""Loads and saves holders, with their items. One can be found only within its campaign."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from bot.store import Sql, rows
from bot.store.campaigns import Campaign
from bot.store.records import STASH, Character, Container, Holder
from bot.store.rows import Change, Row
from rules.items import Item, Pack, Stack
from rules.money import Purse
from rules.names import fold

H = TypeVar("H", bound=Holder)

# Items come as one text: each row fetched costs a turn at the GIL.
_COLUMNS = """
    h.id, h.name, h.gp, h.sp, h.cp, h.capacity,
    (SELECT group_concat(quantity || ' ' || equipped || ' ' || facts, char(10)) FROM items WHERE holder_id = h.id),
    c.sheet, c.player_id, c.status, c.hireling, c.chosen, c.notes, c.portrait, c.hidden
"""
_HOLDERS = f"SELECT {_COLUMNS} FROM holders h LEFT JOIN characters c ON c.holder_id = h.id WHERE h.campaign_id = ?"
_CHARACTERS = f"SELECT {_COLUMNS} FROM characters c JOIN holders h ON h.id = c.holder_id WHERE c.campaign_id = ?"


class Listed(NamedTuple):
    """Enough of a holder to offer or pick it by name."""

    id: int
    name: str
    player_id: int | None  # None for a container
    status: str | None
    hidden: bool


def by_id(sql: Sql, campaign: Campaign, holder_id: int) -> Holder | None:
    return next(iter(_load(sql, campaign, f"{_HOLDERS} AND h.id = ?", holder_id)), None)


def by_name(sql: Sql, campaign: Campaign, name: str) -> Holder | None:
    return next(iter(_load(sql, campaign, f"{_HOLDERS} AND h.key = ?", fold(name))), None)


def active(sql: Sql, campaign: Campaign, player_id: int) -> Character | None:
    query = f"{_CHARACTERS} AND c.player_id = ? AND c.chosen ORDER BY c.status = 'dead', c.chosen DESC LIMIT 1"
    return next(iter(_load(sql, campaign, query, player_id)), None)


def of_player(sql: Sql, campaign: Campaign, player_id: int) -> list[Character]:
    return _load(sql, campaign, f"{_CHARACTERS} AND c.player_id = ? ORDER BY h.id", player_id)


def party(sql: Sql, campaign: Campaign) -> list[Character]:
    return _load(sql, campaign, f"{_CHARACTERS} AND c.status = 'party' ORDER BY h.id")


def containers(sql: Sql, campaign: Campaign) -> list[Container]:
    return _load(sql, campaign, f"{_HOLDERS} AND h.kind != 'character' ORDER BY h.id")


def everyone(sql: Sql, campaign: Campaign) -> list[Holder]:
    return _load(sql, campaign, f"{_HOLDERS} ORDER BY h.id")


def listed(sql: Sql, campaign: Campaign) -> list[Listed]:
    query = """
        SELECT h.id, h.name, c.player_id, c.status, c.hidden IS 1
        FROM holders h LEFT JOIN characters c ON c.holder_id = h.id
        WHERE h.campaign_id = ? ORDER BY h.key
    """
    return [Listed(*row) for row in sql.execute(query, (campaign.id,))]


def item_names(sql: Sql, campaign: Campaign) -> list[str]:
    query = """
        SELECT DISTINCT json_extract(facts, '$.name') FROM holders h JOIN items ON holder_id = h.id
        WHERE h.campaign_id = ? AND NOT EXISTS (SELECT 1 FROM characters c WHERE c.holder_id = h.id AND hidden)
        ORDER BY 1
    """
    return [name for (name,) in sql.execute(query, (campaign.id,))]


def in_party(sql: Sql, campaign: Campaign, player_id: int) -> bool:
    query = "SELECT 1 FROM characters WHERE campaign_id = ? AND player_id = ? AND status = 'party'"
    return sql.execute(query, (campaign.id, player_id)).fetchone() is not None


def next_choice(sql: Sql, campaign: Campaign, player_id: int) -> int:
    """The `chosen` that makes a character this player's active one."""
    query = "SELECT coalesce(max(chosen), 0) + 1 FROM characters WHERE campaign_id = ? AND player_id = ?"
    return int(sql.execute(query, (campaign.id, player_id)).fetchone()[0])


def add(sql: Sql, campaign: Campaign, holder: H) -> tuple[H, list[Change]]:
    number = rows.insert(sql, "holders", _holder_row(campaign, holder) | {"id": None})
    added: Any = replace(holder, id=number)
    rest = _item_changes(number, Pack(), holder.pack)
    if isinstance(added, Character):
        rest.insert(0, Change("characters", None, _character_row(campaign, added)))
    return added, [Change("holders", None, _holder_row(campaign, added)), *rows.write(sql, rest)]


def save(sql: Sql, campaign: Campaign, before: Holder, after: Holder) -> list[Change]:
    """Rows are built only for the parts that may differ."""
    changes = []
    if isinstance(before, Container) or before.name != after.name or before.pack.purse != after.pack.purse:
        changes.append(Change("holders", _holder_row(campaign, before), _holder_row(campaign, after)))
    if isinstance(before, Character) and isinstance(after, Character) and not before.differs_only_in_pack(after):
        changes.append(Change("characters", _character_row(campaign, before), _character_row(campaign, after)))
    if before.pack is not after.pack:
        changes += _item_changes(after.id, before.pack, after.pack)
    return rows.write(sql, changes)


def delete(sql: Sql, campaign: Campaign, holder: Holder) -> list[Change]:
    """All that hangs on the holder goes too, so only an empty container's deletion can be undone."""
    return rows.write(sql, [Change("holders", _holder_row(campaign, holder), None)])


def _load(sql: Sql, campaign: Campaign, query: str, *values: object) -> list[Any]:
    return [_holder(campaign, row) for row in sql.execute(query, (campaign.id, *values)).fetchall()]


def _holder(campaign: Campaign, row: tuple[Any, ...]) -> Holder:
    number, name, gp, sp, cp, capacity, items, sheet, player_id, status, hireling, *rest, hidden = row
    pack = Pack(tuple(map(_stack, items.split("\n"))) if items else (), Purse(gp, sp, cp))
    game = campaign.game
    if sheet is None:
        return Container(number, name, pack, game.unit, None if capacity is None else Fraction(capacity))
    hero = game.hero(game.sheet.model_validate_json(sheet), pack, campaign.house)
    chosen, notes, portrait = rest
    return Character(number, name, hero, player_id, status, bool(hireling), chosen, notes, portrait, bool(hidden))


_item = lru_cache(maxsize=2048)(Item.model_validate_json)  # the same listed gear is in every pack


@lru_cache(maxsize=1024)
def _stack(line: str) -> Stack:
    quantity, equipped, facts = line.split(" ", 2)
    return Stack(_item(facts), int(quantity), equipped == "1")


def _holder_row(campaign: Campaign, holder: Holder) -> Row:
    kind, capacity = "character", None
    if isinstance(holder, Container):
        kind, capacity = "stash" if holder.name == STASH else "container", holder.capacity
    return {
        "id": holder.id,
        "campaign_id": campaign.id,
        "kind": kind,
        "name": holder.name,
        "key": fold(holder.name),
        **holder.pack.purse._asdict(),
        "capacity": None if capacity is None else str(capacity),
    }


def _character_row(campaign: Campaign, character: Character) -> Row:
    return {
        "holder_id": character.id,
        "campaign_id": campaign.id,
        "player_id": character.player_id,
        "status": character.status,
        "hireling": int(character.hireling),
        "chosen": character.chosen,
        "notes": character.notes,
        "portrait": character.portrait,
        "hidden": int(character.hidden),
        "sheet": character.hero.sheet.model_dump_json(),
    }


def _item_changes(holder_id: int, before: Pack, after: Pack) -> list[Change]:
    def item_rows(stacks: list[Stack]) -> dict[str, Row]:
        touched = {each.item.model_dump_json(exclude_defaults=True): each for each in stacks}
        return {
            facts: {"holder_id": holder_id, "facts": facts, "quantity": quantity, "equipped": int(equipped)}
            for facts, (_, quantity, equipped) in touched.items()
        }

    old, new = item_rows(before.apart_from(after)), item_rows(after.apart_from(before))
    return [Change("items", old.get(facts), new.get(facts)) for facts in old | new]
