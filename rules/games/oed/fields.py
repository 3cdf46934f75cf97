"""What can be edited on an OED sheet."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from rules.dice import Throw
from rules.engine.character import EditableField
from rules.games.oed import advancement, books, classes, magic
from rules.games.oed.data import DATA, SPELLS
from rules.games.oed.sheet import SPECIALIZATION, Career
from rules.games.oed.stats import OedStats
from rules.refusal import Ambiguous, Refusal
from rules.text.lists import tongues_apart
from rules.text.names import as_listed, pick_name
from rules.text.spelling import fold
from rules.text.wording import quoted

MAX_LIKE_SPELLS = 4
SPELL_LEVELS = range(1, 7)
_LEVELED = re.compile(r"(?i)(.+?) ?[ (\[](?:level ?|lvl ?|l)?([0-9]{1,2})(?:st|nd|rd|th)?(?: level)?[)\]]?")
_LINKING_WORDS = ("passing", "posing", "poses", "passes", "as", "but", "front", "a", "with", "seems", "appears")


def editable_fields(stats: OedStats) -> dict[str, EditableField]:
    sheet = stats.sheet
    alignment = f"Chaotic, passing as {sheet.alignment}" if sheet.chaotic else sheet.alignment
    found = {name: field for career in sheet.careers for name, field in _career_fields(stats, career).items()}
    found |= {
        "race": EditableField(sheet.race, lambda text, throw: classes.of_race(stats, text, throw), list(DATA.races)),
        "class": EditableField(
            tuple(career.name for career in sheet.careers),
            lambda names, throw: _with_classes(stats, names, throw),
            list(DATA.classes),
        ),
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
        found["spellbook"] = EditableField(
            tuple(sheet.spellbook), lambda names, _: _with_spellbook(stats, names), list(SPELLS | sheet.spellbook)
        )
        found["memorized"] = EditableField(
            sheet.memorized, lambda names, _: _with_memorized(stats, names), list(sheet.spellbook)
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
    named = {
        fold(tongue): as_listed(tongue, DATA.tongues) for tongue in tongues_apart(typed) if fold(tongue) not in known
    }
    if len(named) > (room := max(0, intelligence - 10)):
        raise Refusal(f"Each point of INT above 10 gives a language, so INT {intelligence} gives {room}.")
    return list(named.values())


def _career_fields(stats: OedStats, career: Career) -> dict[str, EditableField]:
    fields = {
        "level": EditableField(
            career.level, lambda level, throw: advancement.at_level(stats, career, level=level, throw=throw)
        ),
        "xp": EditableField(career.xp, lambda xp, _: advancement.with_career(stats, career.replace(xp=xp))),
    }
    named = {name: field._replace(full_name=f"{career.name.lower()} {name}") for name, field in fields.items()}
    return {field.full_name: field for field in named.values()} if len(stats.sheet.careers) > 1 else named


def read_spell(typed: str, known: Mapping[str, int] = SPELLS) -> tuple[str, int]:
    """A spell and its level. One of a Wizard's own is written with the level: `Ice Knife (2)`."""
    leveled = None if typed in known else _LEVELED.fullmatch(typed)
    if leveled:
        name, level = as_listed(leveled[1], known), int(leveled[2])
        if level != SPELLS.get(name, level):
            raise Refusal(f"{name} is of level {SPELLS[name]}.")
        if level not in SPELL_LEVELS:
            raise Refusal("A spell's level is 1 to 6.")
        return name, level
    try:
        name = pick_name(typed, known, "spell")
    except Refusal as refusal:
        listed = dict(islice(refusal.meanings.items(), MAX_LIKE_SPELLS)) if isinstance(refusal, Ambiguous) else {}
        own = {f"Own spell, level {level}": f"{typed} ({level})" for level in SPELL_LEVELS}
        question = f"Which spell is {quoted(typed)}? One of the Wizard's own takes its level in brackets."
        raise Ambiguous(question, typed, {**listed, **own}) from None
    return name, known[name]


def _with_spellbook(stats: OedStats, typed: Sequence[str]) -> OedStats:
    known = SPELLS | stats.sheet.spellbook
    spellbook = dict(read_spell(entry, known) for entry in typed)
    kept = [spell for spell in stats.sheet.memorized if spellbook.get(spell) == known[spell]]
    after = stats.replace(spellbook=spellbook, memorized=kept)
    return books.with_books(after) if stats.sheet.books else after


def _with_memorized(stats: OedStats, typed: Sequence[str]) -> OedStats:
    """A slot that has been spent stays spent."""
    after = magic.memorizing(stats.replace(memorized=(), held_over=()), typed)
    return after.replace(held_over=[spell for spell in stats.sheet.held_over if spell in after.sheet.memorized])


def _with_classes(stats: OedStats, typed: Sequence[str], throw: Throw) -> OedStats:
    return classes.with_classes(stats, classes.read_classes("/".join(typed), stats.sheet.race, stats.settings), throw)
