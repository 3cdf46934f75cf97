"""An ODD character from a written sheet."""

import re

from rules.engine.character import CampaignSettings, checked_level
from rules.engine.checks import signed
from rules.engine.creation import Choice, Step
from rules.engine.scores import Scores
from rules.engine.written import SheetRules, Written, faces_totalling, names_in, spells_by_level
from rules.equipment.inventory import Inventory
from rules.games.odd.data import DATA, SHOP, model_for
from rules.games.odd.sheet import OddSheet, OddStats, primaries_of, read_primaries
from rules.games.oed.data import SPELLS
from rules.model import MAX_NAME_LENGTH
from rules.refusal import Refusal
from rules.text.names import listed_or_free
from rules.text.numbers import read_die
from rules.text.wording import quoted

_ABILITY = r" \((?:str|dex|con|int|wis|cha)\)"
_WITH_ITS_ABILITY = re.compile(rf"(?i)[^()]+{_ABILITY}")
_SLOTS_OF_A_LEVEL = re.compile(r"(?i)\b(?:l|level |lvl )?([1-9])(?:st|nd|rd|th)?(?: level)? \((\d)(?: slots?|/day)?\):")
_TODAY = re.compile(r"(?P<left>[\d/]+) of (?P<daily>[\d/]+) left today")
_WITH_THE_EXTRA = re.compile(r"(?i) ?\((?:incl?\b|includ|with\b)[^()]*\)")
_A_DAY = re.compile(
    r"(?i)(?:(?:per|a) day:? )?\(?(\d+(?: ?/ ?\d+)*)(?:(?: spells?)?(?: (?:a|per) day| ?/ ?day))?\)?"
    r"(?:$|[:;,] ?| - |(?<=\)) )"
)


def build(written: Written, scores: Scores, settings: CampaignSettings) -> OddStats:
    race = written.ask(_choice("race", DATA.races, "Lizardfolk"), lambda text: listed_or_free(text, DATA.races))
    classes = list(DATA.classes)
    class_name = written.ask(_choice("class", classes, "Ranger"), lambda text: listed_or_free(text, classes))
    (level,) = written.levels(1)
    hit_die = _hit_die(written, class_name)
    languages = written.languages()
    sheet = OddSheet(
        scores=scores,
        race=race,
        class_name=class_name,
        gender=written.one("gender"),
        primaries=_primaries(written, race, scores),
        hit_die=hit_die,
        hit_dice=(hit_die // 2 + 1,) * checked_level(level),
        xp=written.number("xp") or 0,
        attack_bonus=written.number("attack bonus") or 0,
        languages=tuple(languages or ["Common"]),
    )
    stats = _with_spells(OddStats(sheet, Inventory(), settings), written)
    skills = written.take_note(rf"(?i)skills: (.*{_ABILITY}.*)")
    named = [name for name in names_in(skills[1]) if _WITH_ITS_ABILITY.fullmatch(name)] if skills else []
    if skills and (others := [name for name in names_in(skills[1]) if name not in named]):
        written.notes.append(f"Skills: {', '.join(others)}")
    if checks := [*written.names("checks"), *named, *_unheaded_checks(written)]:
        try:
            return stats.with_checks(checks)
        except Refusal as refusal:
            written.set_aside("checks", ", ".join(checks), refusal)
    return stats


def _unheaded_checks(written: Written) -> list[str]:
    """A line of nothing but `open locks (DEX), hide (DEX)`. That of `sword (STR), bow (DEX)` is gear."""
    found = []
    for texts in (written.values.get("gear", []), written.notes):
        for text in list(texts):
            names = names_in(text)
            are_checks = all(_WITH_ITS_ABILITY.fullmatch(name) and ":" not in name for name in names)
            if (
                names
                and are_checks
                and not any(SHOP.item_called(name.partition(" (")[0][:MAX_NAME_LENGTH]).damage for name in names)
            ):
                texts.remove(text)
                found += names
    return found


def with_hit_points(stats: OddStats, max_hp: int) -> OddStats:
    total = max_hp - stats.level * stats.modifier("CON")
    return stats.replace(hit_dice=faces_totalling(total, stats.level, stats.sheet.hit_die))


def _choice(label: str, names: list[str], example: str) -> Step:
    return Step(label, f"Which {label}?", "", choices=[Choice(name) for name in names], example=example)


def _hit_die(written: Written, class_name: str) -> int:
    text = written.one("hit die")
    if die := re.fullmatch(r"(?i)\d*(d\d+)(?: ?[+-]\d+)?", text):
        return read_die(die[1])
    if text:
        written.notes.append(f"HD {text}")
    hit_die = model_for(class_name).hit_die
    if class_name not in DATA.classes:
        if noted := re.search(r"(?i)\b(d(?:[468]|1[02])) (?:hd|hit die)\b", "; ".join(written.notes)):
            written.remarks.append(f"The hit die is taken from the notes to be {noted[1]}.")
            return read_die(noted[1])
        written.remarks.append(f"{class_name} is not a listed class, so its hit die is taken to be d{hit_die}.")
    return hit_die


def _primaries(written: Written, race: str, scores: Scores) -> tuple[str, ...]:
    marked, headed = written.take("starred"), written.take("under primaries")
    starred = marked or headed  # the heading may be that of a column of ticks
    listed = [re.sub(r"\([^()]*\)|\.$|\b[nr]\b", "", text) for text in written.values.get("primaries") or starred]
    written.notes += [f"Primaries: {text}" for text in written.values.get("primaries", ()) if "(" in text]
    written.values["primaries"] = [", ".join(listed)]
    count = primaries_of(race)
    choices = [Choice(ability, DATA.hints[ability], f"{ability} {score}") for ability, score in scores.items()]
    step = Step("primaries", f"Which {count} abilities are primary?", "", choices=choices, picks=(count, count))
    return written.ask(step, lambda text: read_primaries(text, race))


def _with_spells(stats: OddStats, written: Written) -> OddStats:
    """The bot's own sheet counts the ability's extra spells in. Any other number may or may not."""
    names: list[str] = []
    texts = written.take("spells")
    slots = dict(_SLOTS_OF_A_LEVEL.findall("; ".join(texts)))
    if slots and "spells a day" not in written.values:
        written.add("spells a day", "/".join(slots.get(str(level), "0") for level in range(1, int(max(slots)) + 1)))
    for text in texts:
        if today := _TODAY.fullmatch(text):
            stats = _with_spells_today(stats, today)
            continue
        if (a_day := _A_DAY.match(text)) and not re.match(r"\d:", text):
            written.add("spells a day", a_day[1])
            text = text[a_day.end() :]
        for typed, level in spells_by_level(text):
            name = re.sub(r" ?\((?!\d\))[^()]*\)| [x×] ?\d$", "", typed)
            written.notes += [typed] if name != typed and not any(typed in note for note in written.notes) else []
            names.append(f"{name} ({level})" if level else name)
            if re.search(r"(?i)\((?:cast|used|spent)\)", typed):
                written.remarks.append(f"The day's spells are all ready. Cast {name} once more, to spend its slot.")
    a_day_text = written.one("spells a day")
    if (tally := re.fullmatch(r"(\d) ?/ ?(\d)", a_day_text)) and tally[1] < tally[2]:
        left = f"{tally[1]} left of {tally[2]}"
        if (
            written.which("slots left", f"What does {quoted(a_day_text)} say of spells?", left, "By spell level")
            == left
        ):
            stats = stats.with_daily_slots([int(tally[2])])
            return stats.with_slots_spent([int(tally[2]) - int(tally[1])]).with_spells(names)
    if a_day_text:
        numbers, has_the_extra = _WITH_THE_EXTRA.subn("", a_day_text)
        stats = stats.with_spells_a_day(numbers)
        recorded = (stats.sheet.slots or [stats.sheet.spells_a_day])[0]
        if recorded < stats.extra_spells and not has_the_extra:  # so it can't be the total
            written.remark(f"The class's ability adds {signed(stats.extra_spells)} to the sheet's {recorded} a day.")
        elif has_the_extra or (stats.daily_slots[0] != recorded and _counts_the_extra(written, stats, recorded)):
            stats = stats.with_daily_slots(list(stats.sheet.slots or [recorded]))
    if names and not stats.daily_spells:
        written.remarks.append("With no spells a day, they can't cast. Press Edit, and add a line: Spells a day: 2.")
    return stats.with_spells(names)


def _counts_the_extra(written: Written, stats: OddStats, recorded: int) -> bool:
    prompt = (
        f"The class's ability gives {signed(stats.extra_spells)}. How many first-level spells a day is that in all?"
    )
    as_written = f"{recorded}, as written"
    added = f"{stats.daily_slots[0]}, with the {signed(stats.extra_spells)}"
    return written.which("extra spells", prompt, added, as_written) == as_written


def _with_spells_today(stats: OddStats, today: re.Match[str]) -> OddStats:
    left, daily = ([int(count) for count in re.findall(r"\d{1,6}", today[part])] for part in ("left", "daily"))
    if not daily or len(left) != len(daily):
        raise Refusal("Spells left, and spells a day, take one number for each spell level.")
    return stats.with_daily_slots(daily).with_slots_spent(
        [max(0, whole - rest) for whole, rest in zip(daily, left, strict=True)]
    )


SHEET_RULES = SheetRules(
    build,
    with_hit_points,  # type: ignore[arg-type]  # it is only given what `build` gave
    numbers={
        "attack bonus": ["to hit", "bth", "base to hit", "bab", "ab", "attack", "atk", "base attack bonus"],
        "hit die": ["hd", "hit dice"],
        "spells a day": ["spells per day", "spells day", "slots", "spell slots"],
    },
    lists={
        "primaries": ["primary", "primes", "prime", "prim", "pa", "pick your primaries"],
        "spells": ["spellbook", "spell book", "memorized", "memorised", "prepared", "prepped"],
        "checks": [],
    },
    known={"spells": SPELLS},
)
