"""How a game describes itself. The bot knows games only through this."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rules.actions import Action
from rules.creation import Interview
from rules.d20 import Term, Test
from rules.dice import Throw
from rules.gear import Shop
from rules.handling import HANDLING
from rules.hero import AnyHero, House, Sheet, Trial
from rules.names import fold, pick, stem
from rules.procedures import USUAL, Procedure
from rules.refusal import Refusal
from rules.scores import Abilities

_IN_SIX = re.compile(r"([1-5])[ -]?(?:in|/)[ -]?6")


class Switch(NamedTuple):
    """A campaign setting that is on or off."""

    default: bool
    hint: str


@dataclass(frozen=True)
class Game:
    key: str
    title: str
    sheet: type[Sheet]
    hero: type[AnyHero]
    create: Callable[[Interview, House], AnyHero]
    creation_options: Mapping[str, Sequence[str]]  # of /newchar's race, class and primaries: what to suggest
    saves: Sequence[Trial]
    checks: Sequence[Trial]
    shop: Shop
    rules: str  # markdown, with a `## ` heading for each topic of /help
    unit: str = ""  # of weight; empty where nothing is weighed
    actions: Mapping[str, Action] = field(default_factory=dict)
    synonyms: Mapping[str, str] = field(default_factory=dict)  # what players say for a save or check
    switches: Mapping[str, Switch] = field(default_factory=dict)
    procedures: Mapping[str, Procedure] = field(default_factory=dict)  # where it has its own
    npc: Callable[[dict[str, str], House, Throw], dict[str, str]] = lambda given, _house, _throw: given  # its answers

    @property
    def abilities(self) -> Abilities:
        return self.sheet.abilities

    @property
    def coin(self) -> str:
        return self.shop.coin

    @cached_property
    def topics(self) -> dict[str, str]:
        _, *parts = re.split(r"^## (.+)\n", self.rules, flags=re.MULTILINE)
        return {title: text.strip() for title, text in zip(parts[::2], parts[1::2], strict=True)}

    def house(self) -> House:
        return House(switches={name: switch.default for name, switch in self.switches.items()})

    def action(self, name: str) -> Action:
        if action := self.actions.get(name) or HANDLING.get(name):
            return action
        raise Refusal(f"{self.title} has no rule to {name}. /help lists what this game has.")

    def procedure(self, phase: str) -> Procedure:
        return self.procedures.get(phase) or USUAL[phase]

    def trial(self, typed: str, among: Sequence[Trial]) -> Trial:
        """`dex`, `Dexterity`, `DEX check` or `2 in 6`. Of a save and a check of one name, the earlier wins."""
        for trial in among:
            if trial.name == typed:  # as autocomplete gives it
                return trial
        key = fold(typed)
        if task := _IN_SIX.fullmatch(key.removesuffix(" check")):
            return Trial(f"{task[1]} in 6", "check")
        for trial in among:
            names = (trial.name.lower(), self.abilities.get(trial.name, trial.name).lower())
            if key.removesuffix(f" {trial.kind}") in names:
                return trial
        by_name: dict[str, Trial] = {}
        for trial in among:
            by_name.setdefault(self.abilities.get(trial.name, trial.name), trial)
        typed = next((name for word, name in self.synonyms.items() if stem(word) == stem(key)), typed)
        return pick(typed, by_name, "save or check")

    def offers_trial(self, trial: Trial) -> bool:
        listed = {(known.name, known.kind) for known in (*self.saves, *self.checks)}
        return (trial.name, trial.kind) in listed or bool(_IN_SIX.fullmatch(trial.name))

    def test(self, hero: AnyHero, trial: Trial, target: int | None, bonus: int = 0) -> Test:
        task = _IN_SIX.fullmatch(trial.name)
        test = Test(trial.title, [], int(task[1]), in_six=True) if task else hero.test(trial, target)
        if test.in_six and target is not None:
            raise Refusal(f"{trial.name} is a chance in 6, so it takes no vs. Use bonus to make it easier or harder.")
        return test.plus(Term("bonus", bonus)) if bonus else test
