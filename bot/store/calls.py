"""Called saves, and each character's answer."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pydantic import ConfigDict, Field, TypeAdapter
from pydantic_core import to_json

from bot.store import Sql, rows
from bot.store.rows import Change, Row
from rules.engine.checks import Check, CheckResult, DiceResult
from rules.model import Model


class Terms(Model):
    """What the referee asked for."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    check: Check = Field(alias="trial")
    target: int | None
    bonus: int
    reason: str
    damage: DiceResult | None
    half: bool
    against: str = Field("", description="A foe's score, which is shown in place of the target.")
    foe_saves: tuple[str, ...] = Field((), description="How each foe that was called fared, as the table sees it.")

    def damage_for(self, *, success: bool) -> int | None:
        if not self.damage or (success and not self.half):
            return None
        return self.damage.total // 2 if success else self.damage.total


class RecordedCheck(NamedTuple):
    """A roll in answer to a call, as its message shows it."""

    name: str
    face: int
    calculation: str
    success: bool
    notes: tuple[str, ...] = ()

    @classmethod
    def of(cls, result: CheckResult) -> "RecordedCheck":
        return cls(*(getattr(result, name) for name in cls._fields))


class Wound(NamedTuple):
    """The damage that a call dealt to one character."""

    damage: int
    hp_before: int
    hp_after: int


class Answer(NamedTuple):
    """One character's place in a call, with their roll once they have made it."""

    holder_id: int
    name: str
    player_id: int
    chance: int
    result: RecordedCheck | None = None
    wound: Wound | None = None
    dead: bool = False


@dataclass(frozen=True, slots=True)
class Call:
    """A save that the referee has asked of several characters."""

    id: int
    channel_id: int
    message_id: int | None
    terms: Terms
    hidden: bool
    closed: bool  # by the referee
    answers: list[Answer]
    opened_at: int = 0  # on the campaign's clock
    expired: bool = False  # the party has rested, or an hour has passed
    withdrawn: bool = False  # by an undo
    entry_id: int | None = None  # of the journal, where it was opened

    @property
    def over(self) -> bool:
        return self.closed or self.expired or self.withdrawn

    @property
    def waiting(self) -> list[Answer]:
        return [] if self.over else [answer for answer in self.answers if not answer.result and not answer.dead]

    def damage_due(self, answer: Answer) -> int | None:
        """None while the call is hidden, since the HP lost would give the result away."""
        if self.hidden or not answer.result:
            return None
        return self.terms.damage_for(success=answer.result.success)

    @property
    def is_settled(self) -> bool:
        """Whether just those are wounded whom its rolls say."""
        return all(
            answer.dead or (self.damage_due(answer) is None) == (answer.wound is None) for answer in self.answers
        )


_ANSWERS = TypeAdapter(list[Answer])
_CALLS = """
    SELECT id, channel_id, message_id, terms, hidden, closed, (
        SELECT json_group_array(json_array(
            a.holder_id, h.name, c.player_id, a.chance, json(a.result), json(a.wound), c.status = 'dead'
        ))
        FROM answers a JOIN holders h ON h.id = a.holder_id JOIN characters c ON c.holder_id = a.holder_id
        WHERE a.call_id = calls.id
    ), opened_at, expired, withdrawn, entry_id FROM calls WHERE campaign_id = ?
"""


def by_id(sql: Sql, campaign_id: int, call_id: int) -> Call | None:
    return next(iter(_load(sql, f"{_CALLS} AND id = ?", (campaign_id, call_id))), None)


def latest(sql: Sql, campaign_id: int, channel_id: int) -> Call | None:
    query = f"{_CALLS} AND channel_id = ? AND NOT withdrawn ORDER BY id DESC LIMIT 1"
    call = next(iter(_load(sql, query, (campaign_id, channel_id))), None)
    return call if call and (call.entry_id or call.message_id) else None  # an imported one has no message to see


def unanswered(sql: Sql, campaign_id: int) -> list[Call]:
    """The calls that someone has yet to roll in, withdrawn ones too, since a redo would open those again."""
    lacking = "EXISTS (SELECT 1 FROM answers WHERE call_id = calls.id AND result IS NULL)"
    return _load(sql, f"{_CALLS} AND NOT (closed OR expired) AND {lacking} ORDER BY id", (campaign_id,))


def add(sql: Sql, campaign_id: int, call: Call) -> Call:
    row = {"campaign_id": campaign_id, "channel_id": call.channel_id, "opened_at": call.opened_at}
    number = rows.insert(sql, "calls", row | _state(call) | {"id": None, "terms": call.terms.model_dump_json()})
    for answer in call.answers:
        rows.insert(sql, "answers", _answer_row(number, answer) | {"chance": answer.chance})
    return replace(call, id=number)


def save(sql: Sql, before: Call, after: Call) -> list[Change]:
    answers = zip(before.answers, after.answers, strict=True)
    changes = [
        Change("answers", _answer_row(before.id, old), _answer_row(after.id, new)) for old, new in answers if old != new
    ]
    return rows.write(sql, [Change("calls", _state(before), _state(after)), *changes])


def journaled(sql: Sql, call_id: int, entry_id: int) -> None:
    sql.execute("UPDATE calls SET entry_id = ? WHERE id = ?", (entry_id, call_id))


def posted(sql: Sql, campaign_id: int, call_id: int, message_id: int) -> None:
    sql.execute("UPDATE calls SET message_id = ? WHERE campaign_id = ? AND id = ?", (message_id, campaign_id, call_id))


def touched_by(changes: list[Change]) -> list[int]:
    """The calls whose messages these changes have put out of date."""
    return list(dict.fromkeys(change.key[0] for change in changes if change.table in ("calls", "answers")))


def _load(sql: Sql, query: str, values: tuple[int, ...]) -> list[Call]:
    return [_call(row) for row in sql.execute(query, values).fetchall()]


def _call(row: tuple[Any, ...]) -> Call:
    number, channel_id, message_id, terms, hidden, closed, answers, opened_at, expired, withdrawn, entry_id = row
    return Call(
        id=number,
        channel_id=channel_id,
        message_id=message_id,
        terms=Terms.model_validate_json(terms),
        hidden=bool(hidden),
        closed=bool(closed),
        answers=sorted(_ANSWERS.validate_json(answers)),
        opened_at=opened_at,
        expired=bool(expired),
        withdrawn=bool(withdrawn),
        entry_id=entry_id,
    )


def _state(call: Call) -> Row:
    return {"id": call.id} | {flag: int(getattr(call, flag)) for flag in ("hidden", "closed", "expired", "withdrawn")}


def _answer_row(call_id: int, answer: Answer) -> Row:
    result, wound = (to_json(part).decode() if part else None for part in (answer.result, answer.wound))
    return {"call_id": call_id, "holder_id": answer.holder_id, "result": result, "wound": wound}
