"""A Project Odd character from a written sheet."""

import re

from rules.engine.character import CampaignSettings
from rules.engine.creation import Step
from rules.engine.scores import Scores
from rules.engine.written import SheetRules, Written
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
_OWN_POWER = re.compile(r"(?i)\bpower[\s:]*\d")


def build(written: Written, scores: Scores, settings: CampaignSettings) -> ProjectOddStats:
    expertise = free_text(", ".join(text.removesuffix(".") for text in written.take("expertise")))
    inventory = Inventory()
    arcana = written.take("arcana")
    if len(arcana) == 1 and (power := written.take_note(r"(?i)(?:arcanum )?power:? (\d+)")):  # in a cell of its own
        arcana = [f"{arcana[0]}, Power {power[1]}"]
    for number, text in enumerate(_entries([*arcana, *written.take("spells")]), 1):
        key = f"Arcanum {number}"
        written.add(key, text)
        step = Step(key, "What is the Arcanum, with its Power?", "", example="Bone Flute, Power 9: Sleep 2, Web 4")
        inventory = inventory.with_items(written.ask(step, _read_arcanum))
    return ProjectOddStats(ProjectOddSheet(scores=scores, expertise=expertise), inventory, settings)


def _entries(lines: list[str]) -> list[str]:
    """Spells may stand on the lines under their Arcanum, and two Arcana on one line."""
    entries: list[str] = []
    lines = [re.sub(r"(?i)\bpower:\s?(\d*)", lambda box: box[1] and f"Power {box[1]}", line) for line in lines]
    for part in (part for line in lines if line.strip("↳ ") for part in re.split(r"; |\. (?=\S)", line)):
        is_own = re.search(r"(?i)(?:power|\bp)[\s:]*\d+\)?\s?[:–—-]\s?\w", part) or _OWN_POWER.search(part)
        if entries and (part.startswith("↳") or not is_own or _is_a_listed_spell(part)):
            entries[-1] += f", {part.lstrip('↳ ')}"
        else:
            entries.append(part)
    return entries


def _is_a_listed_spell(text: str) -> bool:
    found = _ARCANUM.fullmatch(text)
    return bool(found and not found["spells"] and fold(found["name"]) in map(fold, SUGGESTED_SPELLS))


def _read_arcanum(text: str) -> Arcanum:
    found = _ARCANUM.fullmatch(text)
    if not found or (not _OWN_POWER.search(text) and not re.match(r"\s?[:–—→-]", found["spells"])):
        raise Refusal(f"I can't tell the Arcanum's name and Power in {quoted(text)}.")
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
