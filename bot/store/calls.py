"""Called saves, and each character's answer."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

from pydantic import ConfigDict, Field, TypeAdapter
from pydantic_core import to_json

from bot.store import Sql, rows
from bot.store.rows import Change, Row
from rules.engine.checks import Check, CheckResult, DiceResult, Test
from rules.engine.effects import Effect
from rules.model import Model
from rules.text.wording import series

MAX_PARTS = 5
MAX_PENALTIES = 5

Verdicts = Mapping[int, bool]  # whether each part that was rolled was made, by its place in the call


class Part(Model):
    """One of the saves that a call asks for."""

    check: Check
    target: int | None
    against: str = Field("", description="A foe's score, which is shown in place of the target.")
    damage: DiceResult | None = None


class Loss(NamedTuple):
    """Points off an ability score."""

    ability: str
    points: DiceResult


class Penalty(Model):
    """What a failure brings besides damage: an effect, or a lost score."""

    part: int | None = Field(None, description="The save that it follows, from 0. With none, it follows any.")
    effect: Effect | None = None
    dice: tuple[DiceResult, ...] = Field((), description="Those that said how long the effect lasts.")
    loss: Loss | None = None
    half: bool = Field(False, description="A success loses half the points.")

    def made(self, verdicts: Verdicts) -> bool | None:
        """None if its save was not the one chosen."""
        return all(verdicts.values()) if self.part is None else verdicts.get(self.part)


class Terms(Model):
    """What the referee asked for. The check, target and damage are those of the first save."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    check: Check = Field(alias="trial")
    target: int | None
    bonus: int
    reason: str
    damage: DiceResult | None
    half: bool
    against: str = Field("", description="A foe's score, which is shown in place of the target.")
    foe_saves: tuple[str, ...] = Field((), description="How each foe that was called fared, as the table sees it.")
    others: Annotated[tuple[Part, ...], Field(max_length=MAX_PARTS - 1, description="The saves after the first.")] = ()
    choice: bool = Field(False, description="Each character makes just one of the saves.")
    penalties: Annotated[tuple[Penalty, ...], Field(max_length=MAX_PARTS + MAX_PENALTIES)] = ()
    typed_damage: str = Field("", description="As the referee gave it, to throw afresh if the call is repeated.")
    typed_effect: str = Field("", description="Likewise, for what a failure leaves.")

    @property
    def parts(self) -> list[Part]:
        first = Part.model_construct(check=self.check, target=self.target, against=self.against, damage=self.damage)
        return [first, *self.others]

    @property
    def title(self) -> str:
        """`DEX save`, `STR and WIL saves`, or `DEX or STR save`."""
        checks, word = [part.check for part in self.parts], "or" if self.choice else "and"
        if not self.others or len({check.kind for check in checks}) > 1:
            return series([check.title for check in checks], word)
        return f"{series([check.name for check in checks], word)} {self.check.kind}{'' if self.choice else 's'}"

    def to_roll(self, tests: Mapping[int, Test], chosen: int | None = None) -> list[int]:
        """Every part, or of a choice the one chosen, or else the likeliest."""
        if not self.choice:
            return list(tests)
        return [max(tests, key=lambda index: tests[index].chance) if chosen is None else chosen]

    def damage_for(self, verdicts: Verdicts) -> int | None:
        shares = [
            damage.total // 2 if made else damage.total
            for index, made in verdicts.items()
            if (damage := self.parts[index].damage) and (self.half or not made)
        ]
        return sum(shares) if shares else None

    def effects_for(self, verdicts: Verdicts) -> list[Effect]:
        return [penalty.effect for penalty in self.penalties if penalty.effect and penalty.made(verdicts) is False]

    def losses_for(self, verdicts: Verdicts) -> dict[str, int]:
        losses: Counter[str] = Counter()
        for penalty in self.penalties:
            made = penalty.made(verdicts)
            if penalty.loss and made is not None and (penalty.half or not made):
                points = penalty.loss.points.total
                losses[penalty.loss.ability] += points // 2 if made else points
        return +losses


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


class Toll(NamedTuple):
    """What a call's penalties did to one character, as its message shows it."""

    lines: tuple[str, ...]
    felled: bool = False


class Answer(NamedTuple):
    """One character's place in a call, with their roll once they have made it."""

    holder_id: int
    name: str
    player_id: int
    chance: int
    result: RecordedCheck | None = None
    wound: Wound | None = None
    dead: bool = False
    other_chances: tuple[int, ...] = ()  # of the parts after the first
    other_results: tuple[RecordedCheck, ...] = ()
    chosen: int = 0  # which part `result` is, where there was a choice
    toll: Toll | None = None

    @property
    def results(self) -> list[RecordedCheck]:
        return [self.result, *self.other_results] if self.result else []

    @property
    def verdicts(self) -> Verdicts:
        return {index: result.success for index, result in enumerate(self.results, self.chosen)}

    @property
    def fell(self) -> bool:
        return bool((self.wound and not self.wound.hp_after) or (self.toll and self.toll.felled))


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
    def is_posted(self) -> bool:
        """An imported call has no message to see."""
        return bool(self.entry_id or self.message_id)

    @property
    def waiting(self) -> list[Answer]:
        return [] if self.over else [answer for answer in self.answers if not answer.result and not answer.dead]

    def damage_due(self, answer: Answer) -> int | None:
        """None while the call is hidden, since the HP lost would give the result away."""
        if self.hidden or not answer.result:
            return None
        return self.terms.damage_for(answer.verdicts)

    def toll_is_due(self, answer: Answer) -> bool:
        if self.hidden or not answer.result:
            return False
        return bool(self.terms.effects_for(answer.verdicts) or self.terms.losses_for(answer.verdicts))

    @property
    def is_settled(self) -> bool:
        """Whether just those have suffered whom its rolls say."""
        return all(
            (self.damage_due(answer) is None) == (answer.wound is None)
            and self.toll_is_due(answer) == bool(answer.toll)
            for answer in self.answers
            if not answer.dead
        )


_ANSWERS = TypeAdapter(list[Answer])
_CALLS = """
    SELECT id, channel_id, message_id, terms, hidden, closed, (
        SELECT json_group_array(json_array(
            a.holder_id, h.name, c.player_id, a.chance, json(a.result), json(a.wound), c.status = 'dead',
            json(a.other_chances), json(a.other_results), a.chosen, json(a.toll)
        ))
        FROM answers a JOIN holders h ON h.id = a.holder_id JOIN characters c ON c.holder_id = a.holder_id
        WHERE a.call_id = calls.id
    ), opened_at, expired, withdrawn, entry_id FROM calls WHERE campaign_id = ?
"""


def by_id(sql: Sql, campaign_id: int, call_id: int) -> Call | None:
    return next(iter(_load(sql, f"{_CALLS} AND id = ?", (campaign_id, call_id))), None)


def waiting_in(sql: Sql, campaign_id: int, channel_id: int) -> list[Call]:
    """Those of the channel's last few calls that wait for someone, newest first."""
    query = f"{_CALLS} AND channel_id = ? AND NOT (withdrawn OR closed OR expired) ORDER BY id DESC LIMIT 5"
    return [call for call in _load(sql, query, (campaign_id, channel_id)) if call.is_posted and call.waiting]


def unanswered(sql: Sql, campaign_id: int) -> list[Call]:
    """The calls that someone has yet to roll in, withdrawn ones too, since a redo would open those again."""
    lacking = "EXISTS (SELECT 1 FROM answers WHERE call_id = calls.id AND result IS NULL)"
    return _load(sql, f"{_CALLS} AND NOT (closed OR expired) AND {lacking} ORDER BY id", (campaign_id,))


def add(sql: Sql, campaign_id: int, call: Call) -> Call:
    row = {"campaign_id": campaign_id, "channel_id": call.channel_id, "opened_at": call.opened_at}
    number = rows.insert(sql, "calls", row | _state(call) | {"id": None, "terms": call.terms.model_dump_json()})
    for answer in call.answers:
        chances = {"chance": answer.chance, "other_chances": to_json(answer.other_chances).decode()}
        rows.insert(sql, "answers", _answer_row(number, answer) | chances)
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


def touched_by_death(sql: Sql, changes: list[Change]) -> list[int]:
    """The open calls that have yet to hear from someone whom these changes kill, or bring back."""
    query = """
        SELECT id FROM calls JOIN answers ON call_id = id
        WHERE holder_id = ? AND result IS NULL AND NOT (closed OR expired OR withdrawn)
    """
    touched = []
    for change in changes:
        if change.table == "characters" and change.before and change.after:
            was_dead, is_dead = (row.get("status") == "dead" for row in (change.before, change.after))
            if was_dead != is_dead:
                touched += [call_id for (call_id,) in sql.execute(query, change.key).fetchall()]
    return touched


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
    result, wound, toll = (
        to_json(part).decode() if part else None for part in (answer.result, answer.wound, answer.toll)
    )
    return {
        "call_id": call_id,
        "holder_id": answer.holder_id,
        "result": result,
        "wound": wound,
        "other_results": to_json(answer.other_results).decode(),
        "chosen": answer.chosen,
        "toll": toll,
    }
