"""Which classes a character has: reading them, and correcting them or the race."""

import re
from collections.abc import Sequence

from rules.dice import Throw, roll_one
from rules.engine.character import CampaignSettings
from rules.games.oed import advancement
from rules.games.oed.books import with_books
from rules.games.oed.data import DATA
from rules.games.oed.sheet import Career
from rules.games.oed.stats import OedStats
from rules.refusal import Ambiguous, Refusal
from rules.text.lists import split_list
from rules.text.names import pick_name
from rules.text.spelling import fold
from rules.text.wording import series


def read_race(text: str) -> str:
    return pick_name("Halfling" if fold(text) == "hobbit" else text, DATA.races, "race")


def class_names(text: str) -> list[str]:
    """`Fighter`, or `Fighter/Wizard`."""
    typed = split_list(re.sub(r"(?i)[/+&]|\band\b", ",", text)) or [text]
    return list(dict.fromkeys(advancement.read_class(name) for name in typed))


def read_classes(text: str, race: str, settings: CampaignSettings) -> list[str]:
    """All the classes that one of this race then has: an elf is a Wizard too, whether or not that was typed."""
    names = class_names(text)
    for name in names:
        advancement.require_open(race, name, settings)
    if not DATA.races[race].born_wizard:
        return names
    if names == ["Wizard"]:
        beside = {name: name for name in DATA.classes if name != "Wizard"}
        raise Ambiguous(f"An elf is a Wizard already. Pick the class beside it: {series(beside, 'or')}.", text, beside)
    return [*(name for name in names if name != "Wizard"), "Wizard"]


def with_classes(stats: OedStats, names: Sequence[str], throw: Throw) -> OedStats:
    """A class that stays is untouched. One that takes another's place takes its level and XP, with new hit dice."""
    held: dict[str, Career] = {career.name: career for career in stats.sheet.careers}
    dropped = [career for career in stats.sheet.careers if career.name not in names]
    careers = [held.get(name) or _career(name, dropped.pop(0) if dropped else None, throw) for name in names]
    for career in careers:
        advancement.require_within_limit(stats.sheet.race, career.name, career.level)
    after = stats.replace(careers=careers)
    if "Wizard" not in names:
        after = after.replace(memorized=(), held_over=(), slots_spent=())
    elif not stats.sheet.spellbook:
        after = with_books(after.replace(spellbook=advancement.FIRST_SPELLBOOK))
    after = advancement.with_feats(after, after.sheet.feats[: advancement.feats_earned(after)])
    return after.keeping_entered_hp(stats)


def of_race(stats: OedStats, text: str, throw: Throw) -> OedStats:
    """The Wizard class comes with being an elf, and goes with it unless it has earned XP."""
    race = read_race(text)
    careers = stats.sheet.careers
    names: list[str] = [career.name for career in careers]
    if DATA.races[race].born_wizard:
        if names == ["Wizard"]:
            raise Refusal("An elf has a class beside Wizard. First set the class to Fighter/Wizard or Thief/Wizard.")
        names = list(dict.fromkeys([*names, "Wizard"]))
    elif stats.race.born_wizard and len(careers) > 1:
        names = [career.name for career in careers if career.name != "Wizard" or career.xp]
    return with_classes(stats.replace(race=race), names, throw)


def _career(name: str, replaced: Career | None, throw: Throw) -> Career:
    rules = DATA.classes[name]
    level, xp = (replaced.level, replaced.xp) if replaced else (1, 0)
    dice = [roll_one(advancement.first_hit_die(name), throw).total]
    if level > 1:
        dice += throw(min(level, rules.last_die) - 1, rules.hit_die)
    return Career.model_validate({"name": name, "level": level, "xp": max(xp, rules.xp_for(level)), "hit_dice": dice})
