"""What a loot card lists. The goods themselves are in the stash, so this is only a button's payload."""

from collections import Counter

from pydantic_core import from_json, to_json

from bot.store import Sql
from bot.store.rows import Change
from rules.engine.checks import DiceResult
from rules.equipment.money import Purse
from rules.model import Model

LOOT = "loot"  # its kind of payload, and of live message
MAX_LIVE_CARDS = 5  # that one change edits; older ones catch up at their next press


class Hoard(Model):
    """What one entry of the journal put in the stash, and where its card is."""

    entry_id: int
    pieces: dict[str, int]  # by an item's key, or a coin's name
    containers: list[str]
    channel_id: int
    message_id: int | None = None
    dice: list[DiceResult] = []  # noqa: RUF012 (a model's default is copied)


def as_seen(key: str) -> str:
    """An item's key without its secret. A card that changed when one was set would give it away."""
    return to_json({fact: value for fact, value in from_json(key).items() if fact != "secret"}).decode()


def gained(changes: list[Change], holder_id: int) -> Counter[str]:
    """By an item's key, or a coin's name. A loss is negative."""
    pieces: Counter[str] = Counter()
    for change in changes:
        if change.table in ("items", "holders") and change.key[0] == holder_id:
            before, after = change.before or {}, change.after or {}
            if change.table == "items":
                pieces[as_seen(change.key[1])] += after.get("quantity", 0) - before.get("quantity", 0)
            else:
                pieces.update({coin: after.get(coin, 0) - before.get(coin, 0) for coin in Purse._fields})
    return pieces


def touched_by(sql: Sql, changes: list[Change]) -> list[int]:
    """The hoards whose cards these changes may have put out of date."""
    touched = []
    for holder_id in {change.key[0] for change in changes if change.table in ("items", "holders")}:
        query = "SELECT id, body FROM slips WHERE holder_id = ? AND kind = ? ORDER BY id DESC LIMIT ?"
        if cards := sql.execute(query, (holder_id, LOOT, MAX_LIVE_CARDS)).fetchall():
            moved = {_name(key) for key, count in gained(changes, holder_id).items() if count}
            for number, body in cards:
                if not moved.isdisjoint(map(_name, Hoard.model_validate_json(body).pieces)):
                    touched.append(number)
    return touched


def _name(key: str) -> str:
    """A card still lists a thing whose other facts have been edited."""
    return key if key in Purse._fields else str(from_json(key)["name"])
