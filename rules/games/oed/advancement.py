"""XP, levels, feats and multiclassing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rules.dice import Throw, roll_one
from rules.engine.actions import Action, GainXp, LevelUp, SuggestedAction
from rules.engine.character import CampaignSettings, checked_level
from rules.engine.checks import DiceResult, hit_die_result
from rules.engine.creation import Choice
from rules.engine.effects import without
from rules.engine.outcomes import ActionRule, ActionRules, Event, Outcome
from rules.games.oed.books import with_books
from rules.games.oed.data import DATA, SHOP, SPELLS
from rules.games.oed.sheet import PARRY, RAGE, SPECIALIZATION, Career, specialization_in
from rules.games.oed.stats import OedStats
from rules.refusal import Advice, Refusal, Remedy
from rules.text.names import as_listed, pick_name
from rules.text.wording import series

NEW_CLASS_SCORE = 16
NEW_CLASS_COST = 1000
LEVELS_A_FEAT = 4
STRENGTH_FEAT, STRENGTH_GAIN = "Exceptional Strength", 3
FIRST_SPELLBOOK = {name: level for name, level in SPELLS.items() if level == 1}


@dataclass(frozen=True)
class AssignXp(Action):
    """Give an award that waits to one class."""

    name = "assign XP"

    class_name: str
    xp: int


@dataclass(frozen=True)
class ReachLevel(Action):
    """Rise to one level, which is named so that a second press gains nothing."""

    name = "reach a level"

    class_name: str
    level: int


@dataclass(frozen=True)
class PayForClass(Action):
    """Take up a new class, at the cost of another's XP."""

    name = "pay for a class"

    class_name: str
    payer: str


@dataclass(frozen=True)
class TakeFeat(Action):
    """Pick a feat that has been earned."""

    name = "take a feat"

    feat: str


def first_hit_die(class_name: str) -> str:
    return f"d{DATA.classes[class_name].hit_die}rr<3"


def read_class(typed: str) -> str:
    return pick_name(
        re.sub(r"^(?:magic[ -]?user|m-?u|mage)$", "Wizard", typed, flags=re.IGNORECASE), DATA.classes, "class"
    )


def require_open(race: str, class_name: str, settings: CampaignSettings) -> None:
    if class_name == "Wizard" and DATA.races[race].optional_wizard and not settings.switches["optional-wizards"]:
        raise Refusal(f"A {race.lower()} can't be a Wizard while this campaign's optional-wizards setting is off.")


def require_within_limit(race: str, class_name: str, level: int) -> None:
    if level > (limit := DATA.races[race].limits.get(class_name, level)):
        raise Refusal(f"{'An' if race == 'Elf' else 'A'} {race.lower()} {class_name} stops at level {limit}.")


def with_career(stats: OedStats, career: Career) -> OedStats:
    return stats.replace(careers=[career if held.name == career.name else held for held in stats.sheet.careers])


def at_level(stats: OedStats, career: Career, *, level: int, throw: Throw) -> OedStats:
    require_within_limit(stats.sheet.race, career.name, checked_level(level))
    missing = min(level, career.rules.last_die) - len(career.hit_dice)
    gained = throw(missing, career.rules.hit_die) if missing > 0 else []
    dice = (*career.hit_dice[:level], *gained)
    stats = with_career(
        stats, career.replace(level=level, hit_dice=dice, xp=max(career.xp, career.rules.xp_for(level)))
    )
    stats = stats.replace(memorized=spells_that_fit(stats))
    return with_feats(stats, stats.sheet.feats[: feats_earned(stats)])


def spells_that_fit(stats: OedStats) -> list[str]:
    """The memorized spells that have an unspent slot, the earliest first."""
    sheet, kept = stats.sheet, []
    free = {level: count - sheet.slots_spent.count(level) for level, count in enumerate(stats.slots, 1)}
    for spell in sheet.memorized:
        if free.get(level := sheet.spellbook[spell], 0) > 0:
            free[level] -= 1
            kept.append(spell)
    return kept


def with_feats(stats: OedStats, feats: Sequence[str]) -> OedStats:
    if len(feats) > feats_earned(stats):
        held = f" They have {series(stats.sheet.feats)} already." if stats.sheet.feats else ""
        raise Refusal(
            f"A Fighter gets a feat at every fourth level, so this one has {feats_earned(stats)} in all.{held}"
        )
    if len(set(feats)) < len(feats):
        raise Refusal("No feat is taken twice, but for Weapon Specialization in another weapon.")
    sheet = stats.sheet
    strength = sheet.scores["STR"]
    if stats.has(STRENGTH_FEAT):
        strength -= STRENGTH_GAIN
    if STRENGTH_FEAT in feats:
        strength += STRENGTH_GAIN
    borne = sheet.effects
    for feat, stance in (("Berserking", RAGE), ("Two-Weapon Fighting", PARRY)):
        if stats.has(feat) and feat not in feats:
            borne = without(borne, stance.name).left
    return stats.replace(
        feats=feats,
        scores=sheet.scores | {"STR": max(0, strength)},
        berserk=sheet.berserk if "Berserking" in feats else "ready",
        effects=borne,
    )


def read_feat(typed: str) -> str:
    """`iron will`, or `Weapon Specialization (Sword)`."""
    name, _, weapon = typed.replace(":", "(").removesuffix(")").partition("(")
    feat = pick_name(name.replace("isation", "ization"), DATA.feats, "feat")
    if feat != SPECIALIZATION:
        if weapon.strip():
            raise Refusal(f"{feat} takes nothing after its name. Only {SPECIALIZATION} names a weapon.")
        return feat
    if not weapon.strip():
        raise Refusal(f"Name the weapon: {SPECIALIZATION} (Sword).")
    return specialization_in(as_listed(weapon, SHOP.listings))


def suggestions(stats: OedStats) -> list[SuggestedAction]:
    """An award that waits for its class, and then a feat that waits to be picked."""
    sheet = stats.sheet
    if sheet.awards:
        xp = sheet.awards[-1]  # the newest, which is the one that the table has just heard of
        return [SuggestedAction(f"{xp:,} XP to {career.name}", AssignXp(career.name, xp)) for career in sheet.careers]
    if len(sheet.feats) < feats_earned(stats):
        return [SuggestedAction(feat, TakeFeat(feat), hint) for feat, hint in DATA.feats.items() if not stats.has(feat)]
    return []


def award_xp(stats: OedStats, action: GainXp, _: Throw) -> Outcome:
    xp, careers = action.xp, stats.sheet.careers
    if len(careers) == 1 or not xp:
        return _gaining(stats, careers[0], xp)
    after = stats.replace(awards=(*stats.sheet.awards, xp))
    line = "Picks a class for it."
    if earlier := sum(stats.sheet.awards):
        line += f" {earlier:,} XP from before waits too."
    return Outcome(after, "gains XP", [line], suggestions=suggestions(after))


def assign_xp(stats: OedStats, action: AssignXp, _: Throw) -> Outcome:
    awards = list(stats.sheet.awards)
    if action.xp not in awards:
        raise Refusal("That award has gone to a class already, or was undone.")
    awards.remove(action.xp)
    return _gaining(stats.replace(awards=awards), _career(stats, action.class_name), action.xp)


def level_up(stats: OedStats, action: LevelUp, throw: Throw) -> Outcome:
    careers = stats.sheet.careers
    if action.class_name:
        name = read_class(action.class_name)
        if not stats.sheet.level_in(name):
            return _join(stats, name, throw)
        career = _career(stats, name)
        return _choice_first(stats) if career.xp_to_go > 0 and stats.sheet.awards else _advance(stats, career, throw)
    ready = ready_careers(stats)
    if len(ready) > 1:
        return Outcome(stats, "can rise in more than one class", suggestions=[_next_level(career) for career in ready])
    if not ready and suggestions(stats):
        return _choice_first(stats)
    return _advance(stats, ready[0] if ready else min(careers, key=lambda career: career.xp_to_go), throw)


def reach_level(stats: OedStats, action: ReachLevel, throw: Throw) -> Outcome:
    name, level = action.class_name, action.level
    if stats.sheet.level_in(name) + 1 != level:
        raise Refusal(f"{name} {level} has been reached already.")
    return _advance(stats, _career(stats, name), throw)


def pay_for_class(stats: OedStats, action: PayForClass, throw: Throw) -> Outcome:
    name, payer = action.class_name, action.payer
    if stats.sheet.level_in(name):
        raise Refusal(f"This character is a {name} already.")
    return _join(stats, name, throw, payer=payer)


def take_feat(stats: OedStats, action: TakeFeat, _: Throw) -> Outcome:
    if action.feat == SPECIALIZATION:
        held = [stack.item for stack in stats.inventory.stacks]
        listed = [listing.item for listing in SHOP.listings.values()]
        weapons = dict.fromkeys(item.base or item.name for item in held + listed if item.damage)
        feats = [(name, specialization_in(name)) for name in weapons]
        choices = [SuggestedAction(name, TakeFeat(feat)) for name, feat in feats if not stats.has(feat)]
        return Outcome(stats, "picks a weapon to specialize in", suggestions=choices)
    feat = read_feat(action.feat)
    after = with_feats(stats, (*stats.sheet.feats, feat))
    return Outcome(after, f"takes {feat}", suggestions=after.suggestions())


def class_menu(stats: OedStats) -> list[Choice]:
    held = [Choice(career.name, f"to level {career.level + 1}") for career in stats.sheet.careers]
    new = (name for name, rules in DATA.classes.items() if stats.sheet.scores[rules.ability] >= NEW_CLASS_SCORE)
    return held + [Choice(name, "a new class, for 1,000 XP") for name in new if not stats.sheet.level_in(name)]


def ready_careers(stats: OedStats) -> list[Career]:
    return [career for career in stats.sheet.careers if _ready(stats, career)]


def feats_earned(stats: OedStats) -> int:
    return stats.sheet.level_in("Fighter") // LEVELS_A_FEAT


def _choice_first(stats: OedStats) -> Outcome:
    waiting = sum(stats.sheet.awards)
    summary = f"has {waiting:,} XP to give to a class first" if waiting else "has a feat to pick first"
    return Outcome(stats, summary, suggestions=suggestions(stats))


def _career(stats: OedStats, name: str) -> Career:
    for career in stats.sheet.careers:
        if career.name == name:
            return career
    raise Refusal(f"This character is no {name}.")


def _ready(stats: OedStats, career: Career) -> bool:
    return career.xp_to_go <= 0 and career.level < stats.race.limits.get(career.name, career.level + 1)


def _next_level(career: Career) -> SuggestedAction:
    level = career.level + 1
    return SuggestedAction(f"Rise to {career.name} {level}", ReachLevel(career.name, level))


def _gaining(stats: OedStats, career: Career, xp: int) -> Outcome:
    career = career.replace(xp=career.xp + xp)
    after = with_career(stats, career)
    choices = []
    if _ready(after, career):
        choices.append(_next_level(career))
    if after.sheet.awards:
        choices += suggestions(after)
    return Outcome(after, f"gains {xp:,} XP as a {career.name}", suggestions=choices)


def _advance(stats: OedStats, career: Career, throw: Throw) -> Outcome:
    level = career.level + 1
    require_within_limit(stats.sheet.race, career.name, level)
    if career.xp_to_go > 0:
        raise Refusal(
            f"{career.name} {level} takes {career.rules.xp_for(level):,} XP, which is {career.xp_to_go:,} more.",
            Advice(Remedy.AWARD_XP, "is how the referee gives it"),
        )
    after = at_level(stats, career, level=level, throw=throw)
    risen = _career(after, career.name)
    lines: list[Event] = [
        hit_die_result(career.rules.hit_die, face, con=stats.modifier("CON")) for face in risen.hit_dice[career.level :]
    ]
    choices = suggestions(after)
    if not choices and _ready(after, risen):
        choices = [_next_level(risen)]
    if any(isinstance(choice.action, TakeFeat) for choice in choices):
        lines.append("Pick a feat.")
    return Outcome(after, f"rises to {career.name} {level}", lines, suggestions=choices)


def _join(stats: OedStats, name: str, throw: Throw, *, payer: str = "") -> Outcome:
    require_open(stats.sheet.race, name, stats.settings)
    ability = DATA.classes[name].ability
    if (score := stats.sheet.scores[ability]) < NEW_CLASS_SCORE:
        raise Refusal(f"Becoming a {name} as well takes {ability} {NEW_CLASS_SCORE}, and this character has {score}.")
    able = [
        career for career in stats.sheet.careers if career.spare_xp >= NEW_CLASS_COST and payer in ("", career.name)
    ]
    if not able:
        spare = series(f"{max(0, career.spare_xp):,} as a {career.name}" for career in stats.sheet.careers)
        raise Refusal(f"A new class costs 1,000 XP above a present level's threshold. This character has {spare}.")
    if len(able) > 1:
        choices = [SuggestedAction(f"Pay from {career.name}", PayForClass(name, career.name)) for career in able]
        return Outcome(stats, f"picks the class that pays 1,000 XP to become a {name}", suggestions=choices)
    die = roll_one(first_hit_die(name), throw)
    paid = with_career(stats, able[0].replace(xp=able[0].xp - NEW_CLASS_COST))
    after = paid.replace(
        careers=(*paid.sheet.careers, {"name": name, "hit_dice": [die.total]}),
        spellbook=(FIRST_SPELLBOOK if name == "Wizard" else {}) | stats.sheet.spellbook,
    )
    lines: list[Event] = [f"1,000 XP comes out of {able[0].name}.", DiceResult("Hit die", die.detail, die.total)]
    return Outcome(with_books(after) if name == "Wizard" else after, f"becomes a {name} as well", lines)


ACTIONS: ActionRules = {
    GainXp: ActionRule(award_xp),
    LevelUp: ActionRule(level_up, class_menu),
    AssignXp: ActionRule(assign_xp),
    ReachLevel: ActionRule(reach_level),
    PayForClass: ActionRule(pay_for_class),
    TakeFeat: ActionRule(take_feat),
}
