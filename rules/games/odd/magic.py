"""An ODD character's recorded spells, and the casting of them."""

import re
from dataclasses import dataclass

from rules.dice import Throw
from rules.engine.actions import Action, Cast, Learn, ListSpells, SuggestedAction
from rules.engine.creation import Choice
from rules.engine.outcomes import ActionRule, ActionRules, Event, Outcome
from rules.games.odd.reading import checked_spell_level, read_spell
from rules.games.odd.sheet import OddStats
from rules.refusal import Advice, Ambiguous, Refusal, Remedy
from rules.text.lists import split_names
from rules.text.names import pick_name
from rules.text.spelling import fold
from rules.text.wording import quoted, series


@dataclass(frozen=True)
class CastAtLevel(Action):
    """Record the level of a spell that has none, and cast it."""

    name = "cast at a level"

    level: int
    spell: str


def list_spells(stats: OddStats, _: ListSpells, __: Throw) -> Outcome:
    summary = f"has {stats.spells_today} spells left today"
    if not stats.sheet.spells:
        return Outcome(stats, summary, ["No spells are recorded.", Advice(Remedy.LEARN, "records one")])
    return Outcome(stats, summary, [series(stats.spell_labels)])


def learn(stats: OddStats, action: Learn, _: Throw) -> Outcome:
    """A recorded spell may be learned again, to give it another level."""
    after, new = stats, []
    for typed in split_names(action.spell.lstrip("+ "), stats.sheet.spells) or [""]:
        if typed.startswith(("-", "−")):
            raise Refusal("A minus takes no spell away here.", Advice(Remedy.EDIT_SHEET, "does, in the field spells"))
        if re.search(r"(?i)^(?:forget|unlearn|swap) | (?:instead|in place) of ", typed):
            raise Refusal("This only adds spells.", Advice(Remedy.EDIT_SHEET, "takes one away, in the field spells"))
        if re.fullmatch(r"(?i)[\d/ ]+|all .*spells|.+ x ?\d", typed):
            raise Refusal("That is no spell's name.", Advice(Remedy.EDIT_SHEET, "sets spells a day"))
        if action.level is None and (bare := re.fullmatch(r"(\D+) ([1-9])", typed)) and not read_spell(typed)[1]:
            meanings = {f"Level {bare[2]}": f"{bare[1]} ({bare[2]})", "Its name": f"{bare[1]} #{bare[2]}"}
            raise Ambiguous(f"Is the {bare[2]} in {quoted(typed)} its level, or part of its name?", typed, meanings)
        name, level = read_spell(typed)
        if action.level is not None:
            if level not in (None, action.level):
                raise Refusal(f"{name} is given two levels, {level} and {action.level}. Give only one of them.")
            level = checked_spell_level(action.level)
        recorded = next((spell for spell in after.sheet.spells if fold(spell) == fold(name)), None)
        if recorded and level in (None, after.sheet.spell_levels.get(recorded)):
            raise Refusal(f"{name} is {'recorded already' if recorded in stats.sheet.spells else 'in the list twice'}.")
        new.append(f"{name} ({level})" if level else name)
        after = after.with_spells([*after.spell_labels, new[-1]])
    advice = []
    if not stats.daily_spells:
        advice.append(Advice(Remedy.EDIT_SHEET, "sets how many can be cast, in the field spells a day"))
    return Outcome(after, f"learns {series(new)}", advice)


def cast(stats: OddStats, action: Cast, _: Throw) -> Outcome:
    stats = _with_level_given(stats, action.spell)
    spell = _recorded(stats, action.spell)
    if not stats.daily_spells:
        raise Refusal(
            "This sheet has no spells a day.", Advice(Remedy.EDIT_SHEET, "sets them, in the field spells a day")
        )
    if not stats.spells_left:
        raise _none_left("spells")
    # An older sheet may have the level in the spell's name.
    level = stats.sheet.spell_levels.get(spell, read_spell(spell)[1]) if stats.sheet.slots else 1
    if level is None:
        levels = range(1, len(stats.sheet.slots) + 1)
        if action.aim:  # a suggested action has no room for it
            meanings = {f"Level {level}": f"{spell} ({level})" for level in levels}
            raise Ambiguous(f"Which level is {spell}?", action.spell, meanings)
        choices = [SuggestedAction(f"Level {level}", CastAtLevel(level, spell)) for level in levels]
        lines: list[Event] = ["Not cast yet. Which level is it?", Advice(Remedy.LEARN, "records a spell's level too")]
        return Outcome(stats, f"has no level recorded for {spell}", lines, suggestions=choices)
    if not any(stats.daily_slots[level - 1 : level]):
        advice = Advice(Remedy.EDIT_SHEET, "sets spells a day")
        raise Refusal(f"This sheet has no level {level} spells a day.", advice)
    if not _has_slot(stats, level):
        raise _none_left(f"level {level} spells")
    spent = stats.slots_spent
    spent[level - 1] += 1
    after = stats.with_slots_spent(spent)
    left = f"{after.slots_left[level - 1]} of {after.daily_slots[level - 1]} left today"
    line = f"Level {level}: {left}." if len(after.daily_slots) > 1 else f"{left}."
    return Outcome(after, f"casts {spell}", [line], spell=spell)


def cast_at_level(stats: OddStats, action: CastAtLevel, throw: Throw) -> Outcome:
    spell = _recorded(stats, action.spell)
    if level := stats.sheet.spell_levels.get(spell):
        raise Refusal(f"{spell} is recorded as level {level} by now.", Advice(Remedy.LEARN, "changes a spell's level"))
    return cast(stats.with_spells([*stats.spell_labels, f"{spell} ({action.level})"]), Cast(spell), throw)


def _with_level_given(stats: OddStats, typed: str) -> OddStats:
    """`Web (2)` records the level of a spell that has none."""
    name, level = read_spell(typed)
    unlevelled = [fold(spell) for spell in stats.sheet.spells if spell not in stats.sheet.spell_levels]
    return stats.with_spells([*stats.spell_labels, typed]) if level and fold(name) in unlevelled else stats


def _recorded(stats: OddStats, typed: str) -> str:
    spells = stats.sheet.spells
    labelled = {fold(label): spell for label, spell in zip(stats.spell_labels, spells, strict=True)}
    advice = Advice(Remedy.LEARN, "records one")
    name, level = read_spell(typed)
    return labelled.get(fold(f"{name} ({level})" if level else typed)) or pick_name(
        typed, spells, "recorded spell", advice=advice
    )


def _has_slot(stats: OddStats, level: int) -> bool:
    return any(stats.slots_left[level - 1 : level])


def _none_left(what: str) -> Refusal:
    return Refusal(
        f"No {what} are left today.",
        Advice(Remedy.REST, "restores them"),
        Advice(Remedy.EDIT_SHEET, "sets spells a day"),
    )


def _menu(stats: OddStats) -> list[Choice]:
    """Without the spells whose level is spent."""
    levels = stats.sheet.spell_levels
    return [
        Choice(spell, f"level {levels[spell]}" if spell in levels else "")
        for spell in stats.sheet.spells
        if not stats.sheet.slots or spell not in levels or _has_slot(stats, levels[spell])
    ]


ACTIONS: ActionRules = {
    ListSpells: ActionRule(list_spells),
    Learn: ActionRule(learn),
    Cast: ActionRule(cast, _menu),
    CastAtLevel: ActionRule(cast_at_level),
}
