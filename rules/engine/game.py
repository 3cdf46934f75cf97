"""How a game describes itself. The bot knows games only through this."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rules.dice import Throw
from rules.engine.actions import Action
from rules.engine.character import AnyStats, CampaignSettings, Sheet
from rules.engine.checks import Check, Term, Test
from rules.engine.creation import Interview
from rules.engine.foes import FoeRules
from rules.engine.item_actions import ITEM_ACTIONS
from rules.engine.outcomes import ActionRule, ActionRules, Outcome
from rules.engine.procedures import USUAL, Procedure
from rules.engine.scores import Abilities
from rules.engine.time import Span, read_span
from rules.engine.written import SheetRules
from rules.equipment.gear import Shop
from rules.equipment.items import Item
from rules.refusal import Advice, Refusal, Remedy
from rules.text.names import pick, which
from rules.text.spelling import fold, stem

_NO_PART_OF_A_NAME = re.compile(r"^(?:vs\.?|against) |(?<= )(?:an?|the) ")
_IN_SIX = re.compile(r"([1-5])[ -]?(?:in|/)[ -]?6")
CHANCES_IN_SIX = {f"{chance} in 6": chance for chance in range(1, 6)}  # checks that every game has


class Switch(NamedTuple):
    """A campaign setting that is on or off."""

    default: bool
    hint: str


def _as_given(answers: dict[str, str], _settings: CampaignSettings, _throw: Throw) -> dict[str, str]:
    return answers


@dataclass(frozen=True)
class Game:
    """One game: its sheet, its creation, its saves and checks, its gear, and a rule for each of its actions."""

    key: str
    title: str
    sheet: type[Sheet]
    stats: type[AnyStats]
    create: Callable[[Interview, CampaignSettings], AnyStats]
    creation_options: Mapping[str, Sequence[str]]  # what to suggest for race, class and primaries
    saves: Sequence[Check]
    checks: Sequence[Check]
    shop: Shop
    rules: str  # markdown, with a `## ` heading for each topic of the help
    unit: str = ""  # of weight; empty where nothing is weighed
    copper_an_xp: int = 0  # of treasure brought home; 0 where it gives no XP
    turn_minutes: int = 10
    has_own_checks: bool = False  # whether a character may name more checks
    item: type[Item] = Item  # a subclass, if its items may have more facts
    actions: ActionRules = field(default_factory=dict)
    foes: FoeRules = field(default_factory=FoeRules)
    synonyms: Mapping[str, str] = field(default_factory=dict)  # what players say for a save or check
    kinds_of_save: Mapping[str, str] = field(default_factory=dict)  # poison is a kind of Death save
    switches: Mapping[str, Switch] = field(default_factory=dict)
    procedures: Mapping[str, Procedure] = field(default_factory=dict)  # where it has its own
    sheet_rules: SheetRules | None = None  # for a pasted sheet; without them, `create` is given its scores
    npc: Callable[[dict[str, str], CampaignSettings, Throw], dict[str, str]] = _as_given  # an NPC's creation answers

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

    def default_settings(self) -> CampaignSettings:
        return CampaignSettings(switches={name: switch.default for name, switch in self.switches.items()})

    def has_action(self, name: str) -> bool:
        return any(kind.name == name for kind in ITEM_ACTIONS | self.actions)

    def action_named(self, name: str) -> type[Action]:
        for kind in ITEM_ACTIONS | self.actions:
            if kind.name == name:
                return kind
        raise self._no_rule_to(name)

    def rule_for(self, kind: type[Action]) -> ActionRule:
        if rule := self.actions.get(kind) or ITEM_ACTIONS.get(kind):
            return rule
        raise self._no_rule_to(kind.name)

    def perform(self, stats: AnyStats, action: Action, throw: Throw) -> Outcome:
        return self.rule_for(type(action)).perform(stats, action, throw)

    def _no_rule_to(self, name: str) -> Refusal:
        return Refusal(f"{self.title} has no rule to {name}.", Advice(Remedy.HELP, "lists what this game has"))

    def procedure(self, phase: str) -> Procedure:
        return self.procedures.get(phase) or USUAL[phase]

    def read_span(self, typed: str, throw: Throw, bare_unit: str = "minute") -> Span:
        return read_span(typed, throw, turn_minutes=self.turn_minutes, bare_unit=bare_unit)

    def read_check(self, typed: str, among: Sequence[Check]) -> Check:
        """`dex`, `Dexterity`, `DEX check` or `2 in 6`. Of a save and a check of one name, the earlier wins."""
        for check in among:
            if check.name == typed:  # as autocomplete gives it
                return check
        key = fold(typed)
        if task := _IN_SIX.fullmatch(key.removesuffix(" check")):
            return Check(f"{task[1]} in 6", "check")
        key = _NO_PART_OF_A_NAME.sub("", key)
        for check in among:
            names = (check.name.lower(), self.abilities.get(check.name, check.name).lower())
            if key.removesuffix(f" {check.kind}") in names:
                return check
        checks = self.by_full_name(among)
        typed = next((name for word, name in self.synonyms.items() if stem(word) == stem(key)), typed)
        check = pick(typed, checks, "save or check")
        others = [name for word, name in self.synonyms.items() if word.startswith(f"{fold(typed)} ") and name in checks]
        if len(meant := list(dict.fromkeys([check.name, *others]))) > 1 and typed not in checks:  # pockets, or a lock
            raise which(typed, meant)
        return check

    def by_full_name(self, checks: Iterable[Check]) -> dict[str, Check]:
        """`Dexterity` for DEX. Of two of one name, the earlier is kept."""
        found: dict[str, Check] = {}
        for check in checks:
            found.setdefault(self.abilities.get(check.name, check.name), check)
        return found

    def has_check(self, check: Check) -> bool:
        listed = {(known.name, known.kind) for known in (*self.saves, *self.checks)}
        return (check.name, check.kind) in listed or check.name in CHANCES_IN_SIX

    def test(self, stats: AnyStats, check: Check, target: int | None, bonus: int = 0) -> Test:
        chance = CHANCES_IN_SIX.get(check.name)
        test = (
            Test(check.title, stats.effect_terms("checks"), chance, in_six=True)
            if chance
            else stats.test(check, target)
        )
        if test.in_six and target is not None:
            raise Refusal(f"{check.name} is a chance in 6, so it takes no vs. Use bonus to make it easier or harder.")
        return test.plus(Term("bonus", bonus)) if bonus else test
