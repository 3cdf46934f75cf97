"""Fights, their foes and their blows. Each is a row of its own, so that any blow can be undone by itself."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from bot.store import Sql, rows
from bot.store.rows import Change, Row
from rules.engine.checks import DiceResult
from rules.engine.effects import Effects
from rules.engine.procedures import Side
from rules.equipment.items import Item
from rules.foes.monster import Monster
from rules.model import Count, Model, Name, Note

SURPRISE_ROUND = 0
MAX_ROLL_LENGTH = 4000  # with a named term for every effect

FightStatus = Literal["open", "ended", "withdrawn"]


class FightState(Model):
    """Where a fight stands. What one character did is in the blows, so that no two picks change the same value."""

    round: Count = Field(1, description="0 is the free round of a side that has surprise.")
    first: Side = Field("party", description="The side that acts first in this round.")
    surprise: Side | None = Field(None, description="The side that has, or had, a free round.")
    surprise_thrown: bool = False
    initiative_thrown: bool = False
    broke_in_round: Count | None = Field(None, description="When the foes failed their latest morale check.")
    morale_checks: tuple[Name, ...] = Field((), description="The occasions that have had their check.")
    beaten_before: Count = Field(0, description="How many foes were all out of the fight before the others came.")
    xp_awarded: bool = False
    ammunition_recovered: bool = False


class FoeState(Model):
    """One foe. Players may learn its name, its effects, and whether it leads, is hurt, is down or has given up."""

    monster: Monster
    number: Count = Field(0, description="Among those of its name; 0 if it is the only one.")
    max_hp: Annotated[Count, Field(ge=1)]
    wounds: Count = Field(0, description="It may pass max_hp, so that each blow can go back by its difference.")
    effects: Effects = ()
    fled: bool = False
    surrendered: bool = False
    leader: bool = False
    target: int | None = Field(None, description="The character whom the referee has it attack.")


class Swing(Model):
    """One roll to hit, as the table may see it."""

    roll: Annotated[str, Field(max_length=MAX_ROLL_LENGTH)]
    hit: bool
    damage: Count = 0
    dice: tuple[DiceResult, ...] = ()
    note: Note = ""


class Act(Model):
    """What was done in a blow. All of it is public. One with only notes is a notice, such as of an effect's end."""

    side: Side
    what: Note = Field("", description="Such as “attacks with Sword”.")
    swings: tuple[Swing, ...] = ()
    notes: tuple[Note, ...] = ()
    weapon: Note = ""
    takes_turn: bool = Field(True, description="Whether its maker has acted, by it.")
    shots: tuple[Item, ...] = Field((), description="Each piece of ammunition that it spent.")

    @property
    def damage(self) -> int:
        return sum(swing.damage for swing in self.swings)

    def told(self, attacker: str, target: str, *, felled: bool) -> str:
        """For the log."""
        if not any(swing.hit for swing in self.swings):
            return f"{attacker} misses {target}"
        return f"{attacker} {'fells' if felled else 'hits'} {target} for {self.damage:,}"


@dataclass(frozen=True, slots=True)
class Foe:
    """A monster in a fight."""

    id: int
    state: FoeState

    @property
    def kind(self) -> str:
        return self.state.monster.name

    @property
    def name(self) -> str:
        return f"{self.kind} {self.state.number}" if self.state.number else self.kind

    @property
    def hp(self) -> int:
        return max(0, self.state.max_hp - self.state.wounds)

    @property
    def is_helpless(self) -> bool:
        return any(effect.disables for effect in self.state.effects)

    @property
    def stands(self) -> bool:
        return self.hp > 0 and not (self.state.fled or self.state.surrendered)

    @property
    def condition(self) -> Literal["unhurt", "hurt", "down", "fled", "surrendered"]:
        if not self.hp:
            return "down"
        if self.state.fled:
            return "fled"
        if self.state.surrendered:
            return "surrendered"
        return "hurt" if self.state.wounds else "unhurt"

    @property
    def fate(self) -> str:
        """Of one that no longer stands, as in “Ogre has fled”."""
        return f"has {self.condition}" if self.hp else "is down already"


class Blow(NamedTuple):
    """What a character or a foe did. Its act's side says which of the two made it."""

    round: int
    holder_id: int | None
    foe_id: int | None
    act: Act

    def is_turn_of(self, character_id: int) -> bool:
        return self.act.takes_turn and self.act.side == "party" and self.holder_id == character_id


@dataclass(frozen=True, slots=True)
class Fight:
    """A fight, with its foes in the order that they came."""

    id: int
    channel_id: int
    status: FightStatus
    state: FightState
    foes: tuple[Foe, ...] = ()

    @property
    def standing(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.stands]

    @property
    def defeated(self) -> list[Foe]:
        """The helpless are among them, once none is left to fight on."""
        captives = self.standing if all(foe.is_helpless for foe in self.standing) else []
        return [foe for foe in self.foes if foe.condition in ("down", "surrendered") or foe in captives]


_PARTS = ("foes", "blows")
_FIGHTS = "SELECT id, channel_id, status, state FROM fights WHERE campaign_id = ?"


def by_id(sql: Sql, campaign_id: int, fight_id: int) -> Fight | None:
    return next(iter(_load(sql, f"{_FIGHTS} AND id = ?", (campaign_id, fight_id))), None)


def open_in(sql: Sql, campaign_id: int, channel_id: int) -> Fight | None:
    query = f"{_FIGHTS} AND channel_id = ? AND status = 'open'"
    return next(iter(_load(sql, query, (campaign_id, channel_id))), None)


def all_open(sql: Sql, campaign_id: int) -> list[Fight]:
    return _load(sql, f"{_FIGHTS} AND status = 'open' ORDER BY id", (campaign_id,))


def imported(sql: Sql, campaign_id: int) -> Fight | None:
    """The latest open one that has never had a board."""
    query = f"{_FIGHTS} AND status = 'open' AND NOT EXISTS (SELECT 1 FROM boards WHERE fight_id = fights.id)"
    return next(iter(_load(sql, f"{query} ORDER BY id DESC LIMIT 1", (campaign_id,))), None)


def move(sql: Sql, fight_id: int, channel_id: int) -> None:
    sql.execute("UPDATE fights SET channel_id = ? WHERE id = ?", (channel_id, fight_id))


def in_step(sql: Sql, changes: list[Change]) -> bool:
    """After an undo or a redo: no blow is in a round that has not begun, and no foe in a fight that has not."""
    fight_ids = {change.key[0] for change in changes if change.table == "fights"}
    fight_ids |= {after["fight_id"] for table, before, after in changes if table in _PARTS and after and not before}
    # A notice may wait in round 1 while a free round is played, or stay in a free round that was thrown anew.
    query = """
        SELECT EXISTS (
                SELECT 1 FROM blows WHERE fight_id = fights.id
                AND (round > 1 OR coalesce(json_extract(act, '$.takes_turn'), TRUE))
                AND (round > json_extract(state, '$.round') OR round = 0 AND json_extract(state, '$.surprise') IS NULL)
            )
            OR status = 'withdrawn' AND EXISTS (SELECT 1 FROM foes WHERE fight_id = fights.id)
        FROM fights WHERE id = ?
    """
    return not any(sql.execute(query, (fight_id,)).fetchone()[0] for fight_id in fight_ids)


def blows(sql: Sql, fight_id: int, in_round: int | None = None) -> list[Blow]:
    """Oldest first. Of the whole fight, unless a round is given."""
    query = "SELECT round, holder_id, foe_id, act FROM blows WHERE fight_id = ?1 AND (?2 IS NULL OR round = ?2)"
    found = sql.execute(f"{query} ORDER BY id", (fight_id, in_round)).fetchall()
    return [Blow(number, holder_id, foe_id, Act.model_validate_json(act)) for number, holder_id, foe_id, act in found]


def took_part(sql: Sql, fight_id: int, holder_id: int) -> bool:
    query = "SELECT 1 FROM blows WHERE fight_id = ? AND holder_id = ?"
    return sql.execute(query, (fight_id, holder_id)).fetchone() is not None


def add(sql: Sql, campaign_id: int, fight: Fight) -> Fight:
    """Without its foes."""
    row = _row(fight) | {"id": None, "campaign_id": campaign_id, "channel_id": fight.channel_id}
    return replace(fight, id=rows.insert(sql, "fights", row))


def save(sql: Sql, before: Fight, after: Fight) -> list[Change]:
    """Without its foes."""
    return rows.write(sql, [Change("fights", _row(before), _row(after))])


def add_foe(sql: Sql, fight_id: int, state: FoeState) -> tuple[Foe, Change]:
    row = {"fight_id": fight_id, "state": state.model_dump_json()}
    foe_id = rows.insert(sql, "foes", row)
    return Foe(foe_id, state), Change("foes", None, row | {"id": foe_id})


def save_foe(sql: Sql, fight_id: int, before: Foe, after: Foe) -> list[Change]:
    old, new = ({"id": foe.id, "fight_id": fight_id, "state": foe.state.model_dump_json()} for foe in (before, after))
    return rows.write(sql, [Change("foes", old, new)])


def add_blow(sql: Sql, fight_id: int, blow: Blow) -> Change:
    row = blow._asdict() | {"fight_id": fight_id, "act": blow.act.model_dump_json(exclude_defaults=True)}
    return Change("blows", None, row | {"id": rows.insert(sql, "blows", row)})


def _row(fight: Fight) -> Row:
    return {"id": fight.id, "status": fight.status, "state": fight.state.model_dump_json()}


def _load(sql: Sql, query: str, values: tuple[Any, ...]) -> list[Fight]:
    return [
        Fight(fight_id, channel_id, status, state=FightState.model_validate_json(state), foes=_foes(sql, fight_id))
        for fight_id, channel_id, status, state in sql.execute(query, values).fetchall()
    ]


def _foes(sql: Sql, fight_id: int) -> tuple[Foe, ...]:
    found = sql.execute("SELECT id, state FROM foes WHERE fight_id = ? ORDER BY id", (fight_id,)).fetchall()
    return tuple(Foe(foe_id, FoeState.model_validate_json(state)) for foe_id, state in found)
