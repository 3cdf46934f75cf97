"""The referee's procedures. These are OED's, which serve any game that has none of its own."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from rules.datafiles import read_toml
from rules.dice import Throw, roll_one
from rules.engine.character import AnyStats
from rules.engine.checks import DiceResult, Term, Test, total
from rules.engine.outcomes import Event
from rules.model import Model
from rules.refusal import Refusal

Side = Literal["party", "foes"]


class Phase(StrEnum):
    """A part of an encounter that has a procedure."""

    SURPRISE = "surprise"
    INITIATIVE = "initiative"
    REACTION = "reaction"
    MORALE = "morale"


class Member(NamedTuple):
    """One of the party, as a procedure sees them."""

    name: str
    stats: AnyStats


class Encounter(NamedTuple):
    """What a procedure is given: the party, and the referee's options."""

    party: Callable[[], Sequence[Member]]  # most procedures never ask
    named: Member | None = None  # the speaker, the leader, or the lookout
    bonus: int = 0
    vs: int | None = None
    first: Side = "party"  # as things stand
    lowest_dex: int | None = None  # of the foes in a fight, and so a secret


class Ruling(NamedTuple):
    """What a procedure decided, and the rolls behind it."""

    verdict: str
    events: Sequence[Event] = ()
    about: Member | None = None  # whom its lines name
    first: Side | None = None  # if it decides who acts first
    free_round: Side | None = None
    breaks: bool = False  # whether morale has failed


Procedure = Callable[[Encounter, Throw], Ruling]


class _Data(Model):
    surprise_in_six: int
    bands: list[int]
    reaction: list[str]
    morale: list[str]
    morale_failures: list[str]


DATA = read_toml("rules.engine", "procedures.toml", _Data)
ACTS_FIRST = {"party": "The party acts first", "foes": "The foes act first"}


def surprise(encounter: Encounter, throw: Throw) -> Ruling:
    if encounter.named or encounter.vs is not None:
        raise Refusal("In this game surprise is 2 in 6 for each side, whoever looks out. Leave out character and vs.")
    party = Test("party", [Term("bonus", -encounter.bonus)], DATA.surprise_in_six, in_six=True).roll(throw)
    foes = Test("foes", [], DATA.surprise_in_six, in_six=True).roll(throw)
    who = {(True, True): "Both sides are", (True, False): "The party is", (False, True): "The foes are"}
    lines = [f"Party: {party.calculation}", f"Foes: {foes.calculation}"]
    free_round: Side | None = None
    if party.success != foes.success:
        free_round = "foes" if party.success else "party"
    return Ruling(f"{who.get((party.success, foes.success), 'Nobody is')} surprised", lines, free_round=free_round)


def initiative(encounter: Encounter, throw: Throw) -> Ruling:
    party = _rolled("Party", "d6", terms=[Term("bonus", encounter.bonus)], throw=throw)
    foes = _rolled("Foes", "d6", terms=[], throw=throw)
    first: Side = "party" if party.total >= foes.total else "foes"
    verdict = ACTS_FIRST[first]
    if party.total == foes.total:
        verdict += ", on a tie"
    return Ruling(verdict, [party, foes], first=first)


def reaction(encounter: Encounter, throw: Throw) -> Ruling:
    """Unless one is named, the most charming speaks."""
    speaker = encounter.named or max(encounter.party(), key=lambda member: _charm(member).value, default=None)
    _require_charm(encounter.named)
    return _on_2d6(DATA.reaction, speaker, bonus=encounter.bonus, throw=throw)


def morale(encounter: Encounter, throw: Throw) -> Ruling:
    _require_charm(encounter.named)
    ruling = _on_2d6(DATA.morale, encounter.named, bonus=encounter.bonus, throw=throw)
    return ruling._replace(breaks=ruling.verdict in DATA.morale_failures)


def _require_charm(member: Member | None) -> None:
    if member and "CHA" not in member.stats.sheet.scores:
        raise Refusal(
            "This game has no CHA, so it makes no difference who speaks or leads. Leave character out, or give a bonus."
        )


def _charm(member: Member | None) -> Term:
    if member is None or "CHA" not in member.stats.sheet.scores:
        return Term("", 0)
    return Term(f"CHA of {member.name}", member.stats.modifier("CHA"))


def _on_2d6(results: Sequence[str], member: Member | None, *, bonus: int, throw: Throw) -> Ruling:
    dice = _rolled("Roll", "2d6", terms=[_charm(member), Term("bonus", bonus)], throw=throw)
    band = sum(dice.total > top for top in DATA.bands)
    return Ruling(results[band], [dice], member)


def _rolled(label: str, dice: str, *, terms: list[Term], throw: Throw) -> DiceResult:
    result = roll_one(dice, throw)
    return DiceResult(label, result.detail, result.total + total(terms), terms=tuple(terms))


USUAL: dict[str, Procedure] = {
    Phase.SURPRISE: surprise,
    Phase.INITIATIVE: initiative,
    Phase.REACTION: reaction,
    Phase.MORALE: morale,
}
