"""Project Odd's own order of battle."""

from rules.dice import Throw
from rules.engine.checks import Check, Term
from rules.engine.outcomes import Event
from rules.engine.procedures import ACTS_FIRST, Encounter, Phase, Procedure, Ruling
from rules.refusal import Advice, Refusal, Remedy


def ambush(encounter: Encounter, throw: Throw) -> Ruling:
    """One of the party, the sharpest unless named, makes an INT save against the enemies' lowest DEX."""
    lookout = encounter.named or max(encounter.party(), key=lambda member: member.stats.modifier("INT"), default=None)
    if lookout is None:
        raise Refusal("An ambush needs someone in the party.", Advice(Remedy.CREATE_CHARACTER, "makes a character"))
    vs = encounter.lowest_dex if encounter.vs is None else encounter.vs
    result = lookout.stats.test(Check("INT", "save"), vs).plus(Term("bonus", encounter.bonus)).roll(throw)
    verdict = "The party acts first" if result.success else "The party is ambushed, and the foes act first"
    events: list[Event] = [f"{lookout.name}, INT save:", result]
    if vs is None:
        events.append("Give vs to roll against the enemies' lowest DEX.")
    elif encounter.vs is None:  # the target would give a foe's score away
        events = [f"{lookout.name}, INT save: d20 ({result.face})"]
    return Ruling(verdict, events, lookout, first="party" if result.success else "foes")


def initiative(encounter: Encounter, _: Throw) -> Ruling:
    if encounter.bonus:
        raise Refusal("Project Odd throws no dice for initiative, so a bonus changes nothing. Leave it out.")
    return Ruling(ACTS_FIRST[encounter.first], ["Only an ambush decides that."], first=encounter.first)


PROCEDURES: dict[str, Procedure] = {Phase.SURPRISE: ambush, Phase.INITIATIVE: initiative}
