"""Arcana: recording them, and casting from them."""

import re
from dataclasses import dataclass

from rules.dice import Throw, roll_one
from rules.engine.actions import Action, Cast, ListSpells
from rules.engine.checks import Check, DiceResult
from rules.engine.creation import Choice
from rules.engine.outcomes import ActionRule, ActionRules, Outcome
from rules.equipment.inventory import Inventory
from rules.equipment.items import Item
from rules.equipment.labels import words
from rules.equipment.list_parts import QUOTED
from rules.games.project_odd.data import SUGGESTED_SPELLS
from rules.games.project_odd.items import Arcanum, Spell
from rules.games.project_odd.sheet import ProjectOddStats
from rules.refusal import Advice, Ambiguous, Refusal, Remedy
from rules.text.lists import edited_list, split_list
from rules.text.names import as_listed, clean_name, is_slip, pick
from rules.text.scenes import split_scenes
from rules.text.spelling import fold
from rules.text.wording import quoted, series

ON_SELF = "on self"
BACKFIRE = "2d6"
MAX_POWER = 1000
MAX_SPELLS = 100
LEVEL = re.compile(
    r"(?<=[\w)\]])[ ,:(\[]+(?:(?:level|lvl|lv|l)\.? ?(\d{1,3})|(\d{1,3})(?:st|nd|rd|th)[ -](?:level|lvl)"
    r"|cantrip(?![)\]]? *\d))"
    r"\b[)\]]?",
    re.IGNORECASE,
)
_A_LEVEL = r"(?:(?:level|lvl)\.? ?\d{1,3}|\d{1,3}(?:st|nd|rd|th)[ -](?:level|lvl)|cantrip)"
_LEVEL_FIRST = re.compile(
    rf"(?P<before>^[\W_]*|[,;\n] ?(?:and )?| and |\d\)?(?::| [-–—]) )(?P<level>{_A_LEVEL})s?(?: spells?)?"
    rf"(?:: (?P<names>(?:(?!{_A_LEVEL})[^;\n\d()])+?)(?=[,;] ?{_A_LEVEL}|[;\n)]|$)"
    rf"| (?!spells?\b|(?:on )?self\b)(?P<name>[^\W\d](?:(?! and {_A_LEVEL})[^,;\n\d()])*(?:\((?:on )?self\))?))",
    re.IGNORECASE,
)
_EDIT = re.compile(r"[-+−] ?[^\W\d]|add |remove (?!curse|fear)", re.IGNORECASE)
_AFTER_A_POWER = re.compile(r"(?<=[\d)\]])(?:(?: and)? +| ?[&/+.] ?)(?=[^\W\d])")
_BRACKETS = re.compile(r"\(([^()]*)\)")
_WITH_AN_AIM = re.compile(r"\(([^(),]*, (?:on )?self|(?:on )?self, [^(),]*)\)", re.IGNORECASE)
_AIM_LAST = re.compile(r"(?<![ :])([ :]+\d{1,9}| ?\(\d{1,9}\)) ?(\((?:on )?self\))", re.IGNORECASE)
_BARE_AIM = re.compile(r"(?<=[\d)])(?:,| [-–—])? (?:on self|self only|self)(?=[,;\n]|\.?$)", re.IGNORECASE)


@dataclass(frozen=True)
class RecordArcanum(Action):
    """Write down an Arcanum, with its spells as they were typed."""

    name = "record an Arcanum"
    for_the_dead = True

    item: str
    power: int
    spells: str


def read_spells(text: str, power: int) -> tuple[Spell, ...]:
    """`Darkness 4, Message 1`. One of OED's spells needs no number: its Power is twice its level."""
    spells: dict[str, Spell] = {}
    text = in_powers(_BRACKETS.sub(_apart, text))
    # A spell ends at its Power, whether or not a comma follows.
    for entry in split_list("" if fold(text) == "none" else _AFTER_A_POWER.sub(",", text)):
        found = re.fullmatch(r"(.+?)[ :(\[/]+(?:power |p ?)?(-?\d{1,9})[)\]]?", entry, re.IGNORECASE)
        name = as_listed(found[1], SUGGESTED_SPELLS) if found else _with_no_power(entry)
        is_unbalanced = name.count("(") != name.count(")") or name.count("[") != name.count("]")
        if is_unbalanced or re.search(r" \d+(?: |$)", name):
            raise Refusal(f"I can't read {quoted(entry)} as a spell and its Power. Like so: Shield (on self) 2.")
        cost = int(found[2]) if found else SUGGESTED_SPELLS[name]
        if not 1 <= cost <= MAX_POWER:
            raise Refusal(f"A spell's Power is 1 to {MAX_POWER:,}.")
        if fold(name) in spells or len(spells) == MAX_SPELLS:
            raise Refusal(f"An Arcanum lists each spell once, and at most {MAX_SPELLS} of them.")
        spells[fold(name)] = Spell(name=name, power=cost)
    if (spent := sum(spell.power for spell in spells.values())) > power:
        each = ", ".join(f"{spell.name} {spell.power}" for spell in spells.values())
        raise Refusal(f"The spells' Powers add up to {spent}, and may not pass the Arcanum's {power}: {each}.")
    return tuple(spells.values())


def _with_no_power(typed: str) -> str:
    """Only a listed spell may go without."""
    if (name := as_listed(typed, SUGGESTED_SPELLS)) in SUGGESTED_SPELLS:
        return name
    if name.isdecimal():
        raise Refusal("Put each Power after its spell: Sleep 2, Web 4.")
    advice = f"Give {quoted(name)} a Power: twice its level, or 1 for a cantrip. Like so: Message 1."
    if meant := [listed for listed in SUGGESTED_SPELLS if is_slip(fold(name), fold(listed))]:
        raise Ambiguous(f"Did you mean {meant[0]}? If not: {advice}", typed, {meant[0]: meant[0]})
    raise Refusal(advice)


def in_powers(text: str) -> str:
    """`Shield (level 1, on self)` as `Shield (on self) 2`, since a spell ends at its Power."""
    text = _WITH_AN_AIM.sub(_apart, _LEVEL_FIRST.sub(_level_last, _BARE_AIM.sub(f" ({ON_SELF})", text)))
    return _AIM_LAST.sub(r" \2\1", LEVEL.sub(_as_power, text))


def _level_last(found: re.Match[str]) -> str:
    """`2nd level web` is `web (2nd level)`. A level with a colon heads several spells."""
    names = split_list(found["names"]) if found["names"] else [found["name"].strip()]
    return found["before"] + ", ".join(f"{name} ({found['level']})" for name in names)


def _apart(brackets: re.Match[str]) -> str:
    return " ".join(f"({part})" for part in split_list(brackets[1]))


def _as_power(level: re.Match[str]) -> str:
    """Twice the level, and 1 for a cantrip."""
    if re.match(r" +\d+ *(?:[,;\n]|$)", level.string[level.end() :]):
        raise Refusal("Give a spell its level or its Power, not both: Web (level 2), or Web 4.")
    return f" {max(1, 2 * int(level[1] or level[2] or 0))}"


def as_arcanum(item: Item, power: int, spells: str) -> Arcanum:
    if not 1 <= power <= MAX_POWER:
        raise Refusal(f"An Arcanum's Power is 1 to {MAX_POWER:,}.")
    if item.use == "torch" and item.name != item.base:  # a Black Candle doesn't burn away
        item = item.replace(base="", use="", light=0, flame="", traits=set(item.traits) - {"consumable"})
    if not item.value:  # an Iron Crown that holds spells is not for a split to sell
        item = item.replace(traits=set(item.traits) - {"treasure"})
    return Arcanum.model_validate(
        vars(item) | {"kind": "arcanum", "power": power, "spells": read_spells(spells, power)}
    )


def record(stats: ProjectOddStats, action: RecordArcanum, _: Throw) -> Outcome:
    """An item that has the name already becomes the Arcanum, so recording one again corrects it."""
    name = clean_name(re.sub(f"^{QUOTED.pattern}$", r"\1", action.item))
    is_an_edit = bool(_EDIT.match(action.spells))
    label = f"{name}, Power {action.power}"  # of two of one name, the one that has this Power
    meant = next((known for known in stats.inventory.labelled if fold(known) == fold(label)), name)
    held = _held(stats.inventory, meant, in_part=is_an_edit)
    if not held and re.search(r", Power \d+$", name):  # the answer to a question that is out of date
        raise Refusal(f"They have no {name} now. To record a new one, give just its name.")
    if not held and not QUOTED.fullmatch(action.item):
        _ask_if_part_of_a_name(stats.inventory, name)
    spells = _edited(held, action.spells) if is_an_edit else action.spells
    if not is_an_edit and _is_a_second(held, action):
        held = None
    arcanum = as_arcanum(held or Item(name=name), action.power, spells)
    after = stats.with_inventory(
        stats.inventory.changing(held, arcanum) if held else stats.inventory.with_items(arcanum)
    )
    was = [f"It was {held.description}"] if isinstance(held, Arcanum) else []
    summary = "has a changed Arcanum" if was else "has an Arcanum"
    return Outcome(after, summary, [arcanum.description, *was, *after.warnings_since(stats)])


def _is_a_second(held: Item | None, action: RecordArcanum) -> bool:
    """Unless it is much like the first, it may be no correction. Quotes make a new one; a Power picks the old."""
    if not isinstance(held, Arcanum) or not held.spells or words(action.item.strip('"“”')) != words(held.name):
        return False
    old, new = ({spell.name for spell in spells} for spells in (held.spells, read_spells(action.spells, action.power)))
    if old <= new or (old & new and held.power == action.power):
        return False
    if QUOTED.fullmatch(action.item):
        return True
    meanings = {"Replace its spells": f"{held.name}, {held.potency}", "A second one": f'"{action.item}"'}
    question = f"They have {held.description}. Is this the same one, or a second? To add a spell, put + before it."
    raise Ambiguous(question, action.item, meanings)


def _edited(held: Item | None, typed: str) -> str:
    """`+Web 4` adds a spell, or gives it another Power, and `-Web` takes one away."""
    present = [f"{spell.name} {spell.power}" for spell in held.spells] if isinstance(held, Arcanum) else []
    by_name = {fold(re.sub(r" \d+$", "", entry)): entry for entry in edited_list(present, typed)}
    return ", ".join(by_name.values())


def _held(inventory: Inventory, name: str, *, in_part: bool) -> Item | None:
    """By its whole name or label, since a part of one may be the name of a new Arcanum. An edit makes none."""
    known = {
        words(text)
        for label, (item, _, _) in inventory.labelled.items()
        for text in (label, item.name, f"{item.name}, {item.potency}")
    }
    return inventory.find(name, "them").item if in_part or words(name) in known else None


def _ask_if_part_of_a_name(inventory: Inventory, name: str) -> None:
    held = [label for label, stack in inventory.labelled.items() if stack.item.powers]
    if alike := [label for label in held if words(name) < words(label)]:
        meanings = {label: label for label in alike} | {"A new one": f'"{name}"'}
        raise Ambiguous(f"Is {quoted(name)} {series(alike, 'or')}, or a new Arcanum?", name, meanings)


def list_spells(stats: ProjectOddStats, _: ListSpells, __: Throw) -> Outcome:
    if not stats.arcana:
        return Outcome(
            stats, "has no spells", ["Spells live in Arcana.", Advice(Remedy.RECORD_MAGIC_ITEM, "records one")]
        )
    return Outcome(stats, "has these spells", [arcanum.description for arcanum in stats.arcana])


def cast(stats: ProjectOddStats, action: Cast, throw: Throw) -> Outcome:
    name, on_self = _aim(action.spell)
    with_powers = {fold(f"{one.name} {one.power}"): one for arcanum in stats.arcana for one in arcanum.spells}
    spell = with_powers.get(fold(name)) or pick(
        name, _spells(stats), "spell in these Arcana", advice=Advice(Remedy.RECORD_MAGIC_ITEM, "records an Arcanum")
    )
    result = stats.test(Check("INT", "save"), spell.power).roll(throw)
    if result.success:
        aim = f" ({ON_SELF})" if on_self and not _aim(spell.name)[1] else ""
        return Outcome(stats, f"casts {spell.name}{aim}", [result], spell=spell.name)
    if not on_self and not _aim(spell.name)[1]:
        backfire = "It backfires, and strikes the caster instead."
        if not action.aim:
            backfire += f" If it was cast on self, it does {BACKFIRE} damage."
        return Outcome(stats, f"miscasts {spell.name}", [result, backfire, Advice(Remedy.DAMAGE, "deals any harm")])
    damage = roll_one(BACKFIRE, throw)
    return Outcome(
        stats.hurt(damage.total),
        f"miscasts {spell.name}",
        [result, DiceResult("Backfire", damage.detail, damage.total)],
    )


def _aim(spell: str) -> tuple[str, bool]:
    """Its name, and whether it is aimed at the caster: in this casting, or always if it was recorded so."""
    name, scenes = split_scenes(spell.replace("(self)", f"({ON_SELF})"), [ON_SELF])
    return name, bool(scenes)


def _spells(stats: ProjectOddStats) -> dict[str, Spell]:
    """Of one spell in two Arcana, the easier."""
    every = (spell for arcanum in stats.arcana for spell in arcanum.spells)
    return {spell.name: spell for spell in sorted(every, key=lambda spell: -spell.power)}


def _menu(stats: ProjectOddStats) -> list[Choice]:
    spells = _spells(stats).items()
    on_self = [(f"{name} ({ON_SELF})", spell) for name, spell in spells if not _aim(name)[1]]
    return [Choice(name, f"Power {spell.power}") for name, spell in (*spells, *on_self)]


ACTIONS: ActionRules = {
    RecordArcanum: ActionRule(record),
    ListSpells: ActionRule(list_spells),
    Cast: ActionRule(cast, _menu),
}
