"""What an OED sheet says."""

from rules.engine.character import Section
from rules.engine.checks import signed, total
from rules.games.oed import advancement, books, checks
from rules.games.oed.data import SPELLS
from rules.games.oed.sheet import Career
from rules.games.oed.stats import OedStats
from rules.text.spelling import fold
from rules.text.wording import counted


def sections(stats: OedStats) -> list[Section]:
    sheet = stats.sheet
    spellbook = sheet.spellbook if sheet.level_in("Wizard") else {}  # it is kept, in case the class comes back
    hidden = [tongue for tongue in sheet.languages if _chaotic(tongue)]
    secrets = ["Chaotic" if sheet.chaotic else "", f"speaks {', '.join(hidden)}" if hidden else ""]
    return [
        Section("To hit", [signed(stats.to_hit + total(stats.effect_terms("attacks")))]),
        Section("Saves", _save_lines(stats)),
        Section("XP", [*(_progress(stats, career) for career in sheet.careers), _waiting(stats)]),
        Section("Traits", [stats.race.traits]),
        Section("Fighter", [_sweep(stats)]),
        Section("Feats", [", ".join(sheet.feats)]),
        Section("Thief", _thieving(stats)),
        Section("Spells", slot_lines(stats)),
        Section("Spellbook", [", ".join(map(_in_the_book, spellbook.items()))]),
        Section("Alignment", [sheet.alignment]),
        Section("Languages", [_languages(stats)]),
        Section("In secret", secrets, secret=True),
    ]


def due(stats: OedStats) -> list[str]:
    sheet, steps = stats.sheet, []
    if sheet.awards:
        steps.append("a class for new XP")
    steps += [f"a rise to {career.name} {career.level + 1}" for career in advancement.ready_careers(stats)]
    if len(sheet.feats) < advancement.feats_earned(stats):
        steps.append("a feat to pick")
    if free := _slots_to_fill(stats):
        steps.append(f"{counted(free, 'spell')} to memorize")
    return steps


def _slots_to_fill(stats: OedStats) -> int:
    """Those for which a book at hand has a spell."""
    sheet, found = stats.sheet, 0
    for level, count in enumerate(stats.slots, 1):
        spells = [spell for spell, its_level in sheet.spellbook.items() if its_level == level]
        ready = sum(spell in sheet.memorized for spell in spells)
        if not books.is_missing(stats, level):
            found += max(0, min(count - sheet.slots_spent.count(level), len(spells)) - ready)
    return found


def _save_lines(stats: OedStats) -> list[str]:
    """Two to a line, which a phone doesn't wrap."""
    shown = [save for save in checks.SAVES if save.name.istitle() or save.name == "mental"]
    saves = [f"{save.name} {total(stats.test(save, None).terms):+}" for save in shown]
    return [", ".join(saves[start : start + 2]) for start in range(0, len(saves), 2)]


def slot_lines(stats: OedStats) -> list[str]:
    sheet, lines = stats.sheet, []
    for level, count in enumerate(stats.slots, 1):
        ready = [spell for spell in sheet.memorized if sheet.spellbook[spell] == level]
        spent = sheet.slots_spent.count(level)
        free = count - len(ready) - spent
        states = list(ready)
        if spent:
            states.append(f"{spent} cast")
        if free > 0:
            states.append(f"{free} free")
        lines.append(f"level {level} ({counted(count, 'slot')}): {', '.join(states)}")
    return lines


def _in_the_book(spell: tuple[str, int]) -> str:
    """Only the sheet can tell the level of a Wizard's own spell."""
    name, level = spell
    return name if name in SPELLS else f"{name} ({level})"


def _progress(stats: OedStats, career: Career) -> str:
    capped = career.level >= stats.race.limits.get(career.name, career.level + 1)
    goal = f", at the {stats.sheet.race.lower()}'s limit" if capped else f" of {career.xp + career.xp_to_go:,}"
    if len(stats.sheet.careers) == 1:
        return f"{career.xp:,}{goal}"
    return f"{career.name} {career.xp:,}{goal} ({stats.class_hp(career)} HP)"


def _waiting(stats: OedStats) -> str:
    return f"{sum(stats.sheet.awards):,} waiting for a class, on the private sheet" if stats.sheet.awards else ""


def _sweep(stats: OedStats) -> str:
    level = stats.sheet.level_in("Fighter")
    return f"strikes {level} one-hit-die foes a round" if level > 1 else ""


def _thieving(stats: OedStats) -> list[str]:
    level, bonus = stats.sheet.level_in("Thief"), stats.thief_bonus
    skills = signed(level + stats.modifier("DEX"))
    return [f"skills {skills}; backstab ×{bonus + 1}", f"+{bonus} in 6 to climb and listen"] if level else []


def _languages(stats: OedStats) -> str:
    """The free slots are counted from what is shown, or the count would give Chaos's tongue away."""
    shown = [tongue for tongue in stats.sheet.languages if not _chaotic(tongue)]
    room = stats.language_slots - len(shown)
    return ", ".join(filter(None, ["Common", stats.race.tongue, *shown])) + (f", and {room} more" if room > 0 else "")


def _chaotic(tongue: str) -> bool:
    return "chao" in fold(tongue)
