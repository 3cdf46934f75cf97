"""A Project Odd character from a written sheet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rules.engine.character import CampaignSettings
from rules.engine.creation import Step
from rules.engine.scores import Scores
from rules.engine.written import NOTHING, SheetRules, Written
from rules.equipment.inventory import Inventory
from rules.games.project_odd.arcana import in_powers, read_spells
from rules.games.project_odd.data import SUGGESTED_SPELLS
from rules.games.project_odd.items import Arcanum
from rules.games.project_odd.sheet import ProjectOddSheet, ProjectOddStats
from rules.refusal import Refusal
from rules.text.names import clean_name, free_text
from rules.text.spelling import fold
from rules.text.wording import quoted

_POWER = r"\b(?:power|pow|pwr|p)\b\.?[\s:=]*|\bp(?=\d)"
_NUMBER = re.compile(rf"(?i)(?:{_POWER})?(?<![\d+])(\d{{1,3}})(?!\w)")
_POWER_FIRST = re.compile(r"(?i)^(?:power |p)(\d+) ([^\W\d][^:\d]*):")
_LEADING = re.compile(
    r"(?i)^(?:[\W_]+(?<![\"“])|(?:w(?=/)|and|with|which|that|it['’]s|it|its|holds|holding|casts|contains|containing|stores|has|spells?|are|is"
    r"|in|name|item|of|plus|also|too|called|yes|(?-i:his|her|my)|s?he|carries|arcanum|an?|(?-i:the)|no spells)\b)+"
)
_TRAILING = re.compile(r"(?i)(?:[\s,:;(\[=>→–—-]+|\b(?:with|of|at|has|which|an|is|arcanum|a|my|his|her)\b)+$")
_REMARK = re.compile(
    r"(?<=\d), (?:from|found|taken|looted|bought)\b[^()]*(?=\))|\((?:from|found|taken|looted|bought)\b[^()]*\)"
    r"|(?<= [-–—] )(?:from|found|taken|looted|bought)\b[^,:]*$|\(\d+ (?:free|used|spare|left|unused)\)"
)
_REMINDER = re.compile(r"(\W*([^\W\d][^\d(]*) \d\d?) \([^()]* [^()]*\)")
_GONE = re.compile(r"(?i)\b(?:given|gave|lent|lost|sold|stolen|broken|destroyed)\b")
_RUNS_ON = re.compile(r"(?i)\)?(?:,| and|, and) (?:(?!arcanum|power)[^\W\d]|[ '’-])+\(?")
_KNOWN = {fold(name): power for name, power in SUGGESTED_SPELLS.items()}
_NONE = re.compile(r"(?i)\W*(?:none|no|n/a|nil|nothing)\b.*")


@dataclass
class _Entry:
    """A name and a Power: an Arcanum, or a spell of the one before."""

    name: str
    power: int | None
    opens: bool = False  # it starts a line that is under no other
    runs_on: bool = False  # a bare comma or an "and" stands before it, as between spells
    spells: list["_Entry"] = field(default_factory=list)

    @property
    def room(self) -> int:
        return (self.power or 0) - sum(spell.power or _KNOWN.get(fold(spell.name), 0) for spell in self.spells)

    def __str__(self) -> str:
        return f"{self.name}, Power {self.power}: {_listed(self.spells)}" if self.power else self.name


def build(written: Written, scores: Scores, settings: CampaignSettings) -> ProjectOddStats:
    expertise = free_text(", ".join(text.strip('."') for text in written.take("expertise")))
    inventory = Inventory()
    lines = written.take("arcana")
    written.notes += [f"Arcana: {line}" for line in lines if _NONE.fullmatch(line)]
    arcana = _arcana([line for line in lines if not _NONE.fullmatch(line)], written)
    if not written.is_printed:  # one with no spells may have had them taken for another
        written.doubts += [("arcana", str(entry)) for entry in arcana[:-1] if not entry.spells]
    for number, entry in enumerate(arcana, 1):
        key = f"Arcanum {number}"
        if fold(written.answers.get(key, entry.name)) in NOTHING:
            written.notes.append(f"Arcana: {entry}")
            continue
        written.add(key, str(entry))
        step = Step(key, "What is the Arcanum, with its Power?", "", example="Bone Flute, Power 9: Sleep 2, Web 4")
        arcanum = written.ask(step, _read_arcanum)
        inventory = inventory.with_items(arcanum if arcanum.spells else _with_pasted_spells(arcanum, entry, written))
    return ProjectOddStats(ProjectOddSheet(scores=scores, expertise=expertise), inventory, settings)


def _with_pasted_spells(arcanum: Arcanum, entry: _Entry, written: Written) -> Arcanum:
    """An answer may give only the name and Power that were missing."""
    spells = _listed([entry, *entry.spells] if fold(entry.name) in _KNOWN else entry.spells)
    try:
        return arcanum.replace(spells=read_spells(spells, arcanum.power))
    except Refusal as refusal:
        written.notes.append(f"Spells: {spells}")
        written.remarks.append(f"{quoted(spells)} goes to the notes. {refusal}")
        return arcanum


def _listed(spells: Sequence[_Entry]) -> str:
    return ", ".join(f"{spell.name} {spell.power or ''}".strip() for spell in spells)


def _arcana(lines: Sequence[str], written: Written) -> list[_Entry]:
    """Spells never add up to more than their Arcanum's Power, so a name that there is no room for starts another."""
    entries = list(_entries(lines, written))
    arcana: list[_Entry] = []
    for place, entry in enumerate(entries):
        if arcana and not _is_an_arcanum(entry, after=arcana[-1], before=entries[place + 1 :]):
            arcana[-1].spells.append(entry)
        else:
            arcana.append(entry)
    return arcana


def _is_an_arcanum(entry: _Entry, *, after: _Entry, before: Sequence[_Entry]) -> bool:
    if fold(entry.name) in _KNOWN or entry.power is None:
        return entry.opens and fold(entry.name) not in _KNOWN and not after.power
    if entry.runs_on and after.spells and (not before or before[0].runs_on or before[0].opens):
        return False
    needed = entry.power
    for later in before:
        if fold(later.name) not in _KNOWN:
            break
        needed += later.power or 0
    heads_its_line = entry.opens and bool(before) and not before[0].opens
    is_no_spells_power = entry.power > 1 and entry.power % 2 == 1
    return bool(after.power) and (heads_its_line or needed > after.room or (entry.opens and is_no_spells_power))


def _entries(lines: Sequence[str], written: Written) -> Iterator[_Entry]:
    waiting: _Entry | None = None  # a name whose Power may be on the next line
    wrapped = ""  # the start of a name, at the end of the line above
    for typed in lines:
        line, wrapped = f"↳ {wrapped} {typed.lstrip('↳ ')}" if wrapped else typed, ""
        if (spell := _REMINDER.fullmatch(line)) and fold(spell[2]) in _KNOWN:  # `Light 2 (lasts 1 hour)`
            written.notes.append(line.lstrip("↳ "))
            line = spell[1]
        line = re.sub(r"^(\W*)P?(\d+)\s([^\W\d][^\d]*)$", r"\1\3 \2", line)
        line = re.sub(r"(?i)\ban? (power \d+) [a-z]+", r"\1", line)  # `a Power 9 heirloom`
        line = in_powers(re.sub(r"^1 ?[x×] ", "", line))
        written.notes += _REMARK.findall(line)
        *pieces, rest = _NUMBER.split(_POWER_FIRST.sub(r"\2 \1:", _REMARK.sub("", line)))
        opens = not line.startswith("↳")
        for text, power in zip(pieces[::2], pieces[1::2], strict=True):
            name = _name(text)
            if waiting and not name:
                waiting.power = int(power)
            elif not name and not rest and len(pieces) == 2 and line.startswith("↳"):
                written.leave(f"Power {power}")
            yield from filter(None, [waiting])
            if name:
                yield _Entry(name, int(power), opens, runs_on=bool(_RUNS_ON.fullmatch(text)))
            waiting, opens = None, False
        names = [name for part in re.split(r"[,;]| and ", rest) if (name := _name(part))]
        if pieces and not all(fold(name) in _KNOWN for name in names):
            if re.fullmatch(r"\W*, [A-Z]\w+", rest) and typed is not lines[-1]:
                wrapped = _name(rest)
            else:
                written.leave(_name(rest))
                if _GONE.search(rest) or _KNOWN.keys() & {*map(fold, names), *fold(rest).split()}:
                    written.doubts.append(("arcana", typed.lstrip("↳ ")))
            continue
        for name in names if all(fold(name) in _KNOWN for name in names) else [_name(rest)]:
            yield from filter(None, [waiting])
            waiting, opens = _Entry(name, None, opens), False
    yield from filter(None, [waiting])


def _name(text: str) -> str:
    name = _TRAILING.sub("", _LEADING.sub("", re.sub(rf"(?i)(?:{_POWER})$", "", text.strip(" ."))))
    name = re.sub(r"^([^(\[]*)[)\]]$", r"\1", name)  # the end of a list in brackets
    name = re.sub(r"\((\+\d)$", r"\1", name)
    return re.sub(r'^["“](.*)["”]$', r"\1", name)


def _read_arcanum(text: str) -> Arcanum:
    rest = Written()
    arcanum, *others = _arcana([text], rest) or [_Entry("", None)]
    if rest.unread:
        raise Refusal(f"Give {quoted(rest.unread[0])} a Power: twice its level, or 1 for a cantrip.")
    if not arcanum.power or re.search(r", [a-z]", arcanum.name):
        raise Refusal(f"I can't tell the Arcanum's name and Power in {quoted(text)}.")
    if fold(arcanum.name) in _KNOWN:
        raise Refusal(f"{quoted(text)} gives spells, but no Arcanum that holds them.")
    if garbled := [spell.name for spell in arcanum.spells if re.search(r"[:=>]|\. ", spell.name)]:
        raise Refusal(f"I can't read {quoted(garbled[0])} as a spell.")
    spells = [*arcanum.spells, *(spell for other in others for spell in (other, *other.spells))]
    listed = read_spells(_listed(spells), arcanum.power)
    return Arcanum(name=clean_name(arcanum.name), kind="arcanum", power=arcanum.power, spells=listed)


SHEET_RULES = SheetRules(
    build,
    numbers={"power": ["pow", "pwr", "powers"]},
    lists={
        "expertise": [
            "expertises",
            "expert in",
            "exp in",
            "expert at",
            "good at",
            "skilled in",
            "exp",
            "expertese",
            "experties",
            "skill",
            "skills",
            "skill expertise",
            "speciality",
            "specialty",
        ],
        "arcana": ["arcanum", "arcanums", "magic thing", "magic things"],
    },
    known={"spells": SUGGESTED_SPELLS},
    has_classes=False,
    spell_holders="arcana",
    holder_sign=rf"(?i)(?:{_POWER})\d",
)
