"""The `vs` of a save or a check, which may be the score of a foe or of a hidden NPC."""

import re
from dataclasses import replace
from typing import NamedTuple

from bot.cogs.fights import stored
from bot.cogs.fights.combatants import character_name, foes_named
from bot.core import options
from bot.core.questions import Question, Reading
from bot.core.unit_of_work import UnitOfWork
from bot.store.fights import Foe
from bot.store.records import Character
from rules.engine.checks import Check, Test
from rules.engine.scores import read_ability
from rules.refusal import Ambiguous, Refusal
from rules.text.wording import quoted

_BY_ID = re.compile(r"foe#(\d{1,18}) (\w+)")
_NPC_BY_ID = re.compile(r"npc#(\d{1,18}) (\w+)")


class Opposition(NamedTuple):
    """A target number. A foe's is secret, and its name stands for it."""

    target: int | None
    against: str = ""
    key: str = ""  # finds the secret score again, from a button

    @property
    def for_button(self) -> str:
        return self.key or ("" if self.target is None else str(self.target))

    def veiling(self, test: Test) -> Test:
        return replace(test, against=self.against)


def read(work: UnitOfWork, vs: str | None, check: Check | None) -> Opposition:
    """A foe that is named alone opposes with the ability that is tested."""
    typed, fight = " ".join((vs or "").split()), stored.open_fight(work)
    if from_button := _BY_ID.fullmatch(typed):
        for foe in fight.foes if fight else ():
            if foe.id == int(from_button[1]):
                return _score(work, foe, from_button[2])
        raise Refusal("That foe is no longer in the fight.")
    if from_button := _NPC_BY_ID.fullmatch(typed):
        return _characters_score(work, work.character(int(from_button[1])), from_button[2])
    if not fight or not typed or options.is_number(typed):
        return _not_a_foe(work, typed)
    if foes := foes_named(work, typed):
        if check and check.name in work.game.abilities:
            return _shared_score(work, foes, name=typed, ability=check.name)
        if check and (rule := work.game.foes.turning) and check.name == rule.check.name:
            raise Refusal("Leave vs out. In a fight, the undead on the board are turned.")
        raise Refusal(f"Say which of its scores, as in {foes[0].name} STR, or give a number.")
    name, _, ability = typed.rpartition(" ")
    name = re.sub(r"['’]s?$", "", name)
    if foes := foes_named(work, name):
        return _shared_score(work, foes, name=name, ability=ability)
    return _not_a_foe(work, f"{character_name(name)} {ability}")


def _not_a_foe(work: UnitOfWork, typed: str) -> Opposition:
    if re.fullmatch(r"\s*[+-][1-9]\s*", typed):
        as_a_bonus = Reading(f"A bonus of {typed.strip()}", {"vs": None, "bonus": int(typed)})
        raise Question("The option vs is the number to reach. A plus or a minus goes in bonus.", [as_a_bonus])
    if named := options.named_score(work, typed):
        return _characters_score(work, *named)
    return Opposition(options.target(work, typed))


def _characters_score(work: UnitOfWork, character: Character, typed: str) -> Opposition:
    ability = read_ability(typed, work.game.abilities)
    score = int(character.stats.sheet.scores[ability])
    if not character.hidden:
        return Opposition(score)
    return Opposition(score, f"someone's {ability}", f"npc#{character.id} {ability}")


def _shared_score(work: UnitOfWork, foes: list[Foe], *, name: str, ability: str) -> Opposition:
    """Any of several will do only if they are alike in it."""
    opposed = [_score(work, foe, ability) for foe in foes]
    if len({one.target for one in opposed}) > 1:
        raise Ambiguous(f"{quoted(name)} could be several foes. Which?", name, {foe.name: foe.name for foe in foes})
    return opposed[0]


def _score(work: UnitOfWork, foe: Foe, typed: str) -> Opposition:
    ability = read_ability(typed, work.game.abilities)
    score = work.game.foes.score(foe.state.monster, ability)
    return Opposition(score, f"{foe.kind}'s {ability}", f"foe#{foe.id} {ability}")
