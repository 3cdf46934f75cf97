"""A whole OED character."""

from typing import Self

from rules.dice import Throw
from rules.engine.actions import Action, SuggestedAction
from rules.engine.character import EditableField, Section
from rules.engine.checks import Check, CheckResult, Test
from rules.engine.effects import Effect
from rules.games.oed import advancement, books, checks, display, fields, fighting, fit, magic
from rules.games.oed.stats import OedStats


class OedCharacter(OedStats):
    """OED's answers to what the engine asks of a character."""

    def natural_test(self, check: Check, target: int | None) -> Test:
        return checks.test(self, check, target)

    def after_effect(self, effect: Effect, throw: Throw) -> tuple[Self, list[CheckResult | str]]:
        return fighting.after_rage(self, throw) if self.is_rage(effect) else (self, [])

    def with_gear_listed(self) -> Self:
        new = books.newly_carried(self)
        return self.replace(books=sorted((*self.sheet.books, *new))) if new else self

    def keeps_the_rules(self) -> bool:
        sheet = self.sheet
        return (
            len(sheet.feats) <= advancement.feats_earned(self)
            and all(career.level <= self.race.limits.get(career.name, career.level) for career in sheet.careers)
            and all(career.spare_xp >= 0 for career in sheet.careers)
            and len(advancement.spells_that_fit(self)) == len(sheet.memorized)
        )

    def suits(self, check: Check) -> bool:
        return checks.suits(self, check)

    def sections(self) -> list[Section]:
        return display.sections(self)

    def warnings(self) -> list[str]:
        return fit.warnings(self) + books.warnings(self)

    def suggestions(self) -> list[SuggestedAction]:
        return advancement.suggestions(self) + fighting.stances(self) + magic.same_again(self)

    def stance_called(self, name: str) -> Action | None:
        return fighting.stance_called(self, name)

    def due(self) -> list[str]:
        return display.due(self)

    def editable_fields(self) -> dict[str, EditableField]:
        return super().editable_fields() | fields.editable_fields(self)
