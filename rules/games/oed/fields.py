"""What can be edited on an OED sheet."""

import re
from collections.abc import Sequence
from typing import Any

from rules.engine.character import EditableField
from rules.games.oed import advancement, magic
from rules.games.oed.data import DATA, SPELLS
from rules.games.oed.sheet import SPECIALIZATION, Career
from rules.games.oed.stats import OedStats
from rules.refusal import Refusal
from rules.text.names import as_listed, pick_name
from rules.text.spelling import fold

_LINKING_WORDS = ("passing", "posing", "poses", "passes", "as", "but", "front", "a", "with", "seems", "appears")


def editable_fields(stats: OedStats) -> dict[str, EditableField]:
    sheet = stats.sheet
    alignment = f"Chaotic, passing as {sheet.alignment}" if sheet.chaotic else sheet.alignment
    found = {name: field for career in sheet.careers for name, field in _career_fields(stats, career).items()}
    found |= {
        "race": EditableField(sheet.race, lambda text, _: _of_race(stats, text), list(DATA.races)),
        # Secret whatever their values, or a private answer would itself give Chaos away.
        "alignment": EditableField(
            alignment,
            lambda text, _: stats.replace(**read_alignment(text, sheet.alignment)),
            DATA.alignments,
            secret=True,
        ),
        "languages": EditableField(
            sheet.languages,
            lambda names, _: stats.replace(languages=checked_languages(names, sheet.race, sheet.scores["INT"])),
            DATA.tongues,
            secret=True,
        ),
    }
    if sheet.level_in("Fighter"):
        found["feats"] = EditableField(
            sheet.feats,
            lambda names, _: advancement.with_feats(stats, [advancement.read_feat(name) for name in names]),
            [f"{feat} (Sword)" if feat == SPECIALIZATION else feat for feat in DATA.feats],
        )
    if sheet.level_in("Wizard"):
        found["spellbook"] = EditableField(tuple(sheet.spellbook), lambda names, _: _with_spellbook(stats, names))
        found["memorized"] = EditableField(
            sheet.memorized,
            lambda names, _: magic.memorizing(stats.replace(memorized=(), held_over=(), slots_spent=()), names),
        )
    return found


def read_alignment(text: str, front: str | None = None) -> dict[str, Any]:
    """A bare `Chaotic` keeps the present front, if there is one."""
    first, *others = re.findall(r"\w+", fold(text)) or [""]
    shown_as = [word for word in others if word not in _LINKING_WORDS]
    if len(first) > 2 and "chaotic".startswith(first.replace("chaos", "chao")):
        if len(shown_as) == 1:
            return {"alignment": pick_name(shown_as[0], ("Lawful", "Neutral"), "front"), "chaotic": True}
        if front and not shown_as:
            return {"alignment": front, "chaotic": True}
    chosen = pick_name(text, DATA.alignments, "alignment")
    return {"alignment": chosen.split()[-1], "chaotic": chosen.startswith("Chaotic")}


def checked_languages(typed: Sequence[str], race: str, intelligence: int) -> list[str]:
    known = ("common", "none", fold(DATA.races[race].tongue))
    named = {fold(tongue): as_listed(tongue, DATA.tongues) for tongue in typed if fold(tongue) not in known}
    if len(named) > (room := max(0, intelligence - 10)):
        raise Refusal(f"Each point of INT above 10 gives a language, so INT {intelligence} gives {room}.")
    return list(named.values())


def _career_fields(stats: OedStats, career: Career) -> dict[str, EditableField]:
    prefix = f"{career.name.lower()} " if len(stats.sheet.careers) > 1 else ""
    return {
        f"{prefix}level": EditableField(
            career.level, lambda level, throw: advancement.at_level(stats, career, level=level, throw=throw)
        ),
        f"{prefix}xp": EditableField(career.xp, lambda xp, _: advancement.with_career(stats, career.replace(xp=xp))),
    }


def _of_race(stats: OedStats, text: str) -> OedStats:
    race = pick_name(text, DATA.races, "race")
    for career in stats.sheet.careers:
        advancement.require_within_limit(race, career.name, career.level)
    return stats.replace(race=race)


def _with_spellbook(stats: OedStats, typed: Sequence[str]) -> OedStats:
    known = SPELLS | stats.sheet.spellbook
    names = [pick_name(name, known, "spell") for name in typed]
    spellbook = {name: known[name] for name in names}
    return stats.replace(
        spellbook=spellbook, memorized=[spell for spell in stats.sheet.memorized if spell in spellbook]
    )
