"""A Project Odd character from a written sheet."""

import re
from itertools import pairwise, takewhile

from rules.engine.character import CampaignSettings
from rules.engine.creation import Step
from rules.engine.scores import Scores
from rules.engine.written import NOTHING, SheetRules, Written
from rules.equipment.inventory import Inventory
from rules.games.project_odd.arcana import read_spells
from rules.games.project_odd.data import SUGGESTED_SPELLS
from rules.games.project_odd.items import Arcanum
from rules.games.project_odd.sheet import ProjectOddSheet, ProjectOddStats
from rules.refusal import Refusal
from rules.text.names import clean_name, free_text
from rules.text.spelling import fold
from rules.text.wording import quoted

_ARCANUM = re.compile(r"(?i)\(?(?P<name>.+?)[\s,:(\[–—-]+(?:power|pow|p)[\s:]*(?P<power>\d{1,3})\b[)\]]?(?P<spells>.*)")
# A Power alone won't do, since `Saw a Black Orb (Power 18)` is a remark.
_HELD_NAME = r"(?i)(?!(?:lost|sold|saw|wants|seeks) )(?P<name>[\w'’-]+(?: [\w'’-]+){0,3})"
_AS_THE_GAME_PRINTS_IT = _HELD_NAME + r", power \d{1,3}: .+ \d{1,3}\.?"
_UNLABELLED = _HELD_NAME + (
    r" [(\[](?:arcanum, |(?=[^:]*:))"
    r"power (?P<power>\d{1,3})(?P<spells>: [^()]+)?[)\]]"
)
_BARE_POWER = re.compile(r"(?P<name>[^\d:()]+) (?P<power>\d\d?)(?:: (?P<after>.+)| \((?P<within>[^()]+\d)\))")
_OWN_POWER = re.compile(r"(?i)\bpower[\s:]*\d")


def build(written: Written, scores: Scores, settings: CampaignSettings) -> ProjectOddStats:
    expertise = free_text(", ".join(text.removesuffix(".") for text in written.take("expertise")))
    inventory = Inventory()
    for number, text in enumerate(_entries(_arcana(written)), 1):
        key = f"Arcanum {number}"
        if fold(written.answers.get(key, text)) in NOTHING:
            written.notes.append(f"Arcana: {text}")
            continue
        written.add(key, text)
        step = Step(key, "What is the Arcanum, with its Power?", "", example="Bone Flute, Power 9: Sleep 2, Web 4")
        inventory = inventory.with_items(written.ask(step, _read_arcanum))
    return ProjectOddStats(ProjectOddSheet(scores=scores, expertise=expertise), inventory, settings)


def _arcana(written: Written) -> list[str]:
    """The lines that give them and their spells, with a label or without."""
    gear = written.values.get("gear", [])
    for line in [line for line in gear if re.fullmatch(_UNLABELLED, line) and "printed" not in written.values]:
        gear.remove(line)
        written.leave(line)
    lines = written.take("arcana") or _unlabelled_block(written)
    if not lines and (printed := written.take_note(_AS_THE_GAME_PRINTS_IT)):
        lines = [printed[0]]
    if len(lines) == 1 and re.fullmatch(r"(?i)none\b(?:\D*| \(.*\))", lines[0]):
        written.notes.append(f"Arcana: {lines.pop()}")
    is_one = bool(lines) and all(line.startswith("↳") for line in lines[1:])
    if is_one and (power := written.take_note(r"(?i)(?:arcanum )?power:? (\d+)")):  # in a cell of its own
        lines[0] += f", Power {power[1]}"
    spells = written.take("spells")
    unlabelled = [note for note in written.notes if re.fullmatch(_UNLABELLED, note)]
    if not lines and len(unlabelled) == 1 and (found := written.take_note(_UNLABELLED)):
        spells = [f"↳ {line}" for line in spells]
        lines = [f"{found['name']}, Power {found['power']}{found['spells'] or ''}"]
    # With spells under it, `Black Candle, P9` is no spell itself.
    return [
        re.sub(r"(?i)\bp ?(?=\d+\)?$)", "Power ", line) if below[:1] == "↳" and line[:1] != "↳" else line
        for line, below in pairwise([*lines, *spells, ""])
    ]


def _unlabelled_block(written: Written) -> list[str]:
    """`Tide Shell, Power 8` is an Arcanum if listed spells, with their Powers, stand right under it."""
    for place, note in enumerate(written.notes):
        spells = list(takewhile(_is_a_listed_spell, written.notes[place + 1 :]))
        if (
            spells
            and re.fullmatch(r"(?:[A-Z][\w'’-]*,? |of |the )+\(?Power \d+\)?", note)
            and not _is_a_listed_spell(note)
        ):
            del written.notes[place : place + 1 + len(spells)]
            return [note, *(f"↳ {spell}" for spell in spells)]
    return []


def _entries(lines: list[str]) -> list[str]:
    """Spells may stand on the lines under their Arcanum, and two Arcana on one line."""
    entries: list[str] = []
    lines = [re.sub(r"(?i)\bpow\b", "Power", line) for line in lines]
    lines = [re.sub(r"(?i)\bpower:\s?(\d*)", lambda box: box[1] and f"Power {box[1]}", line) for line in lines]
    for part in (part for line in lines if line.strip("↳ ") for part in re.split(r"; |\. (?=\S)", line)):
        is_own = re.search(r"(?i)(?:power|\bp)[\s:]*\d+[)\]]?\s?[:–—-]\s?\w", part) or _OWN_POWER.search(part)
        if entries and (part.startswith("↳") or not is_own or _is_a_listed_spell(part)):
            entries[-1] += f", {part.lstrip('↳ ')}"
        else:
            entries.append(part)
    return entries


def _is_a_listed_spell(text: str) -> bool:
    found = _ARCANUM.fullmatch(text)
    return bool(found and not found["spells"] and _is_listed(found["name"]))


def _is_listed(spell: str) -> bool:
    return fold(spell) in map(fold, SUGGESTED_SPELLS)


def _read_arcanum(text: str) -> Arcanum:
    if (bare := _BARE_POWER.fullmatch(text)) and not _ARCANUM.fullmatch(text) and not _is_listed(bare["name"]):
        text = f"{bare['name']}, Power {bare['power']}: {bare['after'] or bare['within']}"
    found = _ARCANUM.fullmatch(text)
    if not found or (not _OWN_POWER.search(text) and not re.match(r"\s?[:–—→-]", found["spells"])):
        raise Refusal(f"I can't tell the Arcanum's name and Power in {quoted(text)}.")
    if found["spells"].startswith(",") and _OWN_POWER.search(found["spells"]) and _is_listed(found["name"]):
        raise Refusal(f"{quoted(text)} gives spells, but no Arcanum that holds them.")
    spells = re.sub(r"(?i)^(?:spells?|holds|with)\b:?|^no spells$", "", found["spells"].strip(" :,.–—->→\t"))
    spells = re.sub(r"(?i)\s[–—-]\s|, (?=power \d)", " ", spells)
    power = int(found["power"])
    return Arcanum(name=clean_name(found["name"]), kind="arcanum", power=power, spells=read_spells(spells, power))


SHEET_RULES = SheetRules(
    build,
    lists={"expertise": ["expertises", "expert in", "good at"], "arcana": ["arcanum", "arcanums"]},
    has_classes=False,
    spell_holders="arcana",
)
