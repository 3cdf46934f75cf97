"""Loads and saves holders, with their items. One can be found only within its campaign."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from bot.store import Sql, rows
from bot.store.campaigns import Campaign
from bot.store.records import STASH, Character, Container, Holder
from bot.store.rows import Change, Row
from bot.store.stacks import read_stacks
from rules.equipment.inventory import Inventory, Stack
from rules.equipment.money import Purse
from rules.text.spelling import fold

H = TypeVar("H", bound=Holder)

_ITEMS = "(SELECT json_group_array(json_array(facts, quantity, equipped)) FROM items WHERE holder_id = h.id)"
_COLUMNS = f"""
    h.id, h.name, h.gp, h.sp, h.cp, h.capacity,
    {_ITEMS},
    c.sheet, c.player_id, c.status, c.hireling, c.chosen, c.notes, c.portrait, c.hidden
"""
_HOLDERS = f"SELECT {_COLUMNS} FROM holders h LEFT JOIN characters c ON c.holder_id = h.id WHERE h.campaign_id = ?"
_CHARACTERS = f"SELECT {_COLUMNS} FROM characters c JOIN holders h ON h.id = c.holder_id WHERE c.campaign_id = ?"
_LISTED = "h.id, h.name, c.player_id, c.status, c.hidden IS 1"
# The dead and the retired come last, so one is active only for a player who has nobody else.
_ACTIVE = "c.player_id = ? AND c.chosen ORDER BY c.status IN ('dead', 'retired'), c.chosen DESC LIMIT 1"


class Listed(NamedTuple):
    """Enough of a holder to suggest or pick it by name."""

    id: int
    name: str
    player_id: int | None  # None for a container
    status: str | None
    hidden: bool


def by_id(sql: Sql, campaign: Campaign, holder_id: int) -> Holder | None:
    return next(iter(_load(sql, campaign, f"{_HOLDERS} AND h.id = ?", values=[holder_id])), None)


def by_name(sql: Sql, campaign: Campaign, name: str) -> Holder | None:
    return next(iter(_load(sql, campaign, f"{_HOLDERS} AND h.key = ?", values=[fold(name)])), None)


def active(sql: Sql, campaign: Campaign, player_id: int) -> Character | None:
    return next(iter(_load(sql, campaign, f"{_CHARACTERS} AND {_ACTIVE}", values=[player_id])), None)


def active_listed(sql: Sql, campaign: Campaign, player_id: int) -> Listed | None:
    query = (
        f"SELECT {_LISTED} FROM characters c JOIN holders h ON h.id = c.holder_id WHERE c.campaign_id = ? AND {_ACTIVE}"
    )
    row = sql.execute(query, (campaign.id, player_id)).fetchone()
    return Listed(*row) if row else None


def of_player(sql: Sql, campaign: Campaign, player_id: int) -> list[Character]:
    return _load(sql, campaign, f"{_CHARACTERS} AND c.player_id = ? ORDER BY h.id", values=[player_id])


def party(sql: Sql, campaign: Campaign, *, with_items: bool = True) -> list[Character]:
    """Only changed items are saved, so those left out are safe from an action that touches none."""
    query = f"{_CHARACTERS} AND c.status = 'party' ORDER BY h.id"
    return _load(sql, campaign, query if with_items else query.replace(_ITEMS, "'[]'"))


def party_ids(sql: Sql, campaign: Campaign) -> list[int]:
    query = "SELECT holder_id FROM characters WHERE campaign_id = ? AND status = 'party' ORDER BY holder_id"
    return [holder_id for (holder_id,) in sql.execute(query, (campaign.id,)).fetchall()]


def under_effects(sql: Sql, campaign: Campaign, *, dead_too: bool = False) -> list[Character]:
    living = "" if dead_too else "AND c.status != 'dead'"
    query = f"{_CHARACTERS} {living} AND json_array_length(c.sheet, '$.effects') ORDER BY h.id"
    return _load(sql, campaign, query)


def dead_with_lights(sql: Sql, campaign: Campaign) -> list[Character]:
    """Those whom the players know of, and whose torch or lantern still burns."""
    lit = "SELECT 1 FROM items WHERE holder_id = h.id AND json_extract(facts, '$.flame') = 'lit'"
    dead = _load(sql, campaign, f"{_CHARACTERS} AND c.status = 'dead' AND EXISTS ({lit}) ORDER BY h.id")
    return [character for character in dead if not character.hidden]


def containers(sql: Sql, campaign: Campaign) -> list[Container]:
    return _load(sql, campaign, f"{_HOLDERS} AND h.kind != 'character' ORDER BY h.id")


def everyone(sql: Sql, campaign: Campaign) -> list[Holder]:
    return _load(sql, campaign, f"{_HOLDERS} ORDER BY h.id")


def listed(sql: Sql, campaign: Campaign) -> list[Listed]:
    query = f"""
        SELECT {_LISTED} FROM holders h LEFT JOIN characters c ON c.holder_id = h.id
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
    return bool(played_in_party(sql, campaign, player_id))


def played_in_party(sql: Sql, campaign: Campaign, player_id: int) -> set[int]:
    query = "SELECT holder_id FROM characters WHERE campaign_id = ? AND player_id = ? AND status = 'party'"
    return {holder_id for (holder_id,) in sql.execute(query, (campaign.id, player_id))}


def next_choice(sql: Sql, campaign: Campaign, player_id: int) -> int:
    """The `chosen` that makes a character this player's active one."""
    query = "SELECT coalesce(max(chosen), 0) + 1 FROM characters WHERE campaign_id = ? AND player_id = ?"
    return int(sql.execute(query, (campaign.id, player_id)).fetchone()[0])


def add(sql: Sql, campaign: Campaign, holder: H) -> tuple[H, list[Change]]:
    number = rows.insert(sql, "holders", _holder_row(campaign, holder) | {"id": None})
    added: Any = replace(holder, id=number)
    rest = _item_changes(number, Inventory(), holder.inventory)
    if isinstance(added, Character):
        rest.insert(0, Change("characters", None, _character_row(campaign, added)))
    return added, [Change("holders", None, _holder_row(campaign, added)), *rows.write(sql, rest)]


def save(sql: Sql, campaign: Campaign, before: Holder, after: Holder) -> list[Change]:
    changes = [Change("holders", _holder_row(campaign, before), _holder_row(campaign, after))]
    if isinstance(before, Character) and isinstance(after, Character):
        changes.append(Change("characters", _character_row(campaign, before), _character_row(campaign, after)))
    if before.inventory.stacks is not after.inventory.stacks:
        changes += _item_changes(after.id, before.inventory, after.inventory)
    return rows.write(sql, changes)


def delete(sql: Sql, campaign: Campaign, holder: Holder) -> list[Change]:
    """All that hangs on the holder goes too, so only an empty container's deletion can be undone."""
    return rows.write(sql, [Change("holders", _holder_row(campaign, holder), None)])


def _load(sql: Sql, campaign: Campaign, query: str, *, values: Sequence[object] = ()) -> list[Any]:
    return [_holder(campaign, row) for row in sql.execute(query, (campaign.id, *values)).fetchall()]


def _holder(campaign: Campaign, row: tuple[Any, ...]) -> Holder:
    number, name, gp, sp, cp, capacity, items, sheet, player_id, status, hireling, chosen, notes, portrait, hidden = row
    game = campaign.game
    inventory = Inventory(read_stacks(game.item, items), Purse(gp, sp, cp), game.coin)
    if sheet is None:
        limit = None if capacity is None else Fraction(capacity)
        return Container(id=number, name=name, inventory=inventory, unit=game.unit, capacity=limit)
    return Character(
        id=number,
        name=name,
        stats=game.stats(game.sheet.model_validate_json(sheet), inventory, campaign.settings),
        player_id=player_id,
        status=status,
        hireling=bool(hireling),
        chosen=chosen,
        notes=notes,
        portrait=portrait,
        hidden=bool(hidden),
    )


def _holder_row(campaign: Campaign, holder: Holder) -> Row:
    kind, capacity = "character", None
    if isinstance(holder, Container):
        kind = "stash" if holder.name == STASH else "container"
        capacity = holder.capacity
    return {
        "id": holder.id,
        "campaign_id": campaign.id,
        "kind": kind,
        "name": holder.name,
        "key": fold(holder.name),
        **holder.inventory.purse._asdict(),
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
        "sheet": character.stats.sheet.model_dump_json(),
    }


def _item_changes(holder_id: int, before: Inventory, after: Inventory) -> list[Change]:
    def item_rows(stacks: list[Stack]) -> dict[str, Row]:
        touched = {stack.item.key: stack for stack in stacks}
        return {
            key: {"holder_id": holder_id, "facts": key, "quantity": quantity, "equipped": int(equipped)}
            for key, (_, quantity, equipped) in touched.items()
        }

    old, new = item_rows(before.apart_from(after)), item_rows(after.apart_from(before))
    return [Change("items", old.get(key), new.get(key)) for key in old | new]
