"""A Wizard's spells, and the work of learning, researching and crafting."""

import re
from collections.abc import Sequence
from contextlib import suppress

from rules.dice import Throw
from rules.engine.actions import Action, Cast, Craft, Learn, ListSpells, Memorize, Research, SuggestedAction
from rules.engine.character import MAX_REFEREE_NOTES
from rules.engine.checks import Term, Test
from rules.engine.creation import Choice
from rules.engine.jobs import Job
from rules.engine.outcomes import ActionRule, ActionRules, Outcome
from rules.equipment.items import Item
from rules.equipment.money import Purse
from rules.games.oed import books
from rules.games.oed.checks import TARGET
from rules.games.oed.data import DATA, SHOP, SPELLS
from rules.games.oed.display import slot_lines
from rules.games.oed.fit import casting_warnings
from rules.games.oed.stats import OedStats
from rules.refusal import Advice, Refusal, Remedy
from rules.text.lists import split_among
from rules.text.names import as_listed, pick_name
from rules.text.scenes import split_scenes
from rules.text.spelling import fold
from rules.text.wording import counted, series

MAX_TRIES = 3
LIBRARY_BONUS = 4
SILVER_A_LEVEL = 100
MAX_CHARGES = 1000
DAYS_A_WEEK = 7


class MemorizeAgain(Action):
    """Memorize what was cast before the rest."""

    name = "memorize again"


def list_spells(stats: OedStats, _: ListSpells, __: Throw) -> Outcome:
    _wizard_level(stats)
    spellbook, lines = stats.sheet.spellbook, ["Memorized:", *slot_lines(stats)]
    for level in sorted(set(spellbook.values())):
        names = [name for name in spellbook if spellbook[name] == level]
        lines.append(f"Book {level}, {counted(books.days_to_copy(stats, level), 'day')} to copy: {', '.join(names)}")
    return Outcome(stats, "has these spells", lines + books.warnings(stats))


def memorizing(stats: OedStats, typed: Sequence[str]) -> OedStats:
    """A spell kept from before the last rest gives up its slot to a new one."""
    sheet = stats.sheet
    memorized = list(sheet.memorized)
    held_over = [spell for spell in sheet.held_over if spell in sheet.memorized]
    advice = Advice(Remedy.LEARN, "adds one")
    spells = [pick_name(name, sheet.spellbook, "spell in the book", advice=advice) for name in typed]
    for spell in sorted(spells, key=lambda name: name not in held_over):
        level = sheet.spellbook[spell]
        if spell in held_over:
            held_over.remove(spell)
            continue
        if spell in memorized:
            is_where = "memorized already" if spell in sheet.memorized else "in the list twice"
            raise Refusal(f"{spell} is {is_where}, and no spell is memorized twice at once.")
        if level > len(stats.slots):
            raise Refusal(f"{spell} is a level {level} spell, and this Wizard has no slot of that level yet.")
        alike = [name for name in memorized if sheet.spellbook[name] == level]
        if len(alike) + sheet.slots_spent.count(level) >= stats.slots[level - 1]:
            old = next((name for name in alike if name in held_over), None)
            if not old and any(sheet.spellbook[name] == level for name in spells if name != spell and name in alike):
                raise Refusal(f"No level {level} slot is left for {spell}, after those before it. Name fewer spells.")
            if not old:
                raise Refusal(
                    f"Every level {level} slot is full or spent, so {spell} has none.",
                    Advice(Remedy.REST, "frees them"),
                    Advice(Remedy.UNDO, "takes back a slip"),
                )
            memorized.remove(old)
            held_over.remove(old)
        memorized.append(spell)
    return stats.replace(memorized=memorized, held_over=held_over)


def memorize(stats: OedStats, action: Memorize, _: Throw) -> Outcome:
    _wizard_level(stats)
    typed, *replaced = re.split(r"(?i) (?:instead of|in place of) ", action.spells, maxsplit=1)
    freed = _giving_up(stats, replaced[0]) if replaced else stats
    return _memorized(stats, memorizing(freed, split_among(typed, stats.sheet.spellbook) or [""]))


def _giving_up(stats: OedStats, typed: str) -> OedStats:
    sheet = stats.sheet
    spell = pick_name(typed, sheet.memorized, "memorized spell")
    if spell not in sheet.held_over:
        raise Refusal(f"{spell} keeps its slot until the next rest.", Advice(Remedy.UNDO, "takes back a slip"))
    return stats.replace(memorized=[name for name in sheet.memorized if name != spell])


def memorize_again(stats: OedStats, _: MemorizeAgain, __: Throw) -> Outcome:
    return _memorized(stats, _as_before_the_rest(stats))


def same_again(stats: OedStats) -> list[SuggestedAction]:
    try:
        _as_before_the_rest(stats)
    except Refusal:
        return []
    return [SuggestedAction("Same spells again", MemorizeAgain())]


def _as_before_the_rest(stats: OedStats) -> OedStats:
    """Those that were not cast keep their slots. Until one is cast, any may still give way to another."""
    sheet = stats.sheet
    missing = [spell for spell in sheet.last_cast if spell in sheet.spellbook and spell not in sheet.memorized]
    if sheet.slots_spent or not missing:
        raise Refusal("No spell cast before a rest is waiting to be memorized again.")
    kept = [spell for spell in sheet.held_over if spell in sheet.memorized]
    fitting: list[str] = []
    for spell in missing:
        with suppress(Refusal):  # another has taken its slot since
            memorizing(stats, [*kept, *fitting, spell])
            fitting.append(spell)
    if not fitting:
        raise Refusal(f"Other spells have the slots of {series(missing)} now.")
    return memorizing(stats, [*kept, *fitting]).replace(held_over=[*kept, *fitting])


def _memorized(stats: OedStats, after: OedStats) -> Outcome:
    new = [spell for spell in after.sheet.memorized if spell not in stats.sheet.memorized]
    for spell in new:
        books.require_book(stats, stats.sheet.spellbook[spell])
    gone = [spell for spell in stats.sheet.memorized if spell not in after.sheet.memorized]
    summary = f"memorizes {series(new)}" if new else "keeps that memorized"
    return Outcome(after, f"{summary} in place of {series(gone)}" if gone else summary, slot_lines(after))


def cast(stats: OedStats, action: Cast, _: Throw) -> Outcome:
    _wizard_level(stats)
    sheet = stats.sheet
    spent = [name for name in sheet.last_cast if fold(name) == fold(action.spell) and name not in sheet.memorized]
    if spent and sheet.slots_spent:
        raise Refusal(f"{spent[0]} has been cast already.", Advice(Remedy.REST, "frees its slot"))
    spell = pick_name(action.spell, sheet.memorized, "memorized spell", advice=Advice(Remedy.MEMORIZE, "prepares one"))
    earlier = [name for name in sheet.last_cast if name != spell] if sheet.slots_spent else []
    after = stats.replace(
        memorized=[name for name in sheet.memorized if name != spell],
        last_cast=[*earlier, spell],
        held_over=(),
        slots_spent=(*sheet.slots_spent, sheet.spellbook[spell]),
    )
    return Outcome(after, f"casts {spell}", casting_warnings(stats), spell=spell)


def learn(stats: OedStats, action: Learn, throw: Throw) -> Outcome:
    spell, level = _new_spell(stats, action.spell, action.level)
    tries = stats.sheet.tries
    key = next((name for name in tries if fold(name) == fold(spell)), spell)
    if (tried := tries.get(key, 0)) >= MAX_TRIES:
        raise Refusal(
            f"A Wizard has three tries at learning a spell, and those at {spell} are used.",
            Advice(Remedy.RESEARCH, "is left"),
        )
    result = _study(stats).roll(throw)
    took = f"Try {tried + 1} of {MAX_TRIES}, which takes {counted(level, 'day')}."
    job = Job(f"studying {spell}" if result.success else f"trying to learn {spell}", level)
    if result.success:
        return Outcome(_knowing(stats, spell, level), f"learns {spell}", [result, took], job=job)
    return Outcome(stats.replace(tries=tries | {key: tried + 1}), f"fails to learn {spell}", [result, took], job=job)


def research(stats: OedStats, action: Research, throw: Throw) -> Outcome:
    name, library = split_scenes(action.spell, ["library"])
    spell, level = _new_spell(stats, name, action.level)
    result = _study(stats, Term("library", LIBRARY_BONUS if library else 0)).roll(throw)
    after = _knowing(stats, spell, level) if result.success else stats
    summary = f"{'researches' if result.success else 'fails to research'} {spell}"
    job = Job(f"researching {spell}", level * DAYS_A_WEEK)
    return Outcome(after, summary, [result, f"It takes {counted(level, 'week')}."], job=job)


def craft(stats: OedStats, action: Craft, throw: Throw) -> Outcome:
    kind, spell, level = _commission(stats, action)
    uses = 1 if action.charges is None else action.charges
    if not 1 <= uses <= MAX_CHARGES:
        raise Refusal(f"An item has 1 to {MAX_CHARGES:,} charges or uses.")
    cost = Purse(sp=SILVER_A_LEVEL * level * uses)
    item = _crafted(kind, spell, uses)
    single_use = item.charges is None
    inventory = stats.inventory.paying(cost).with_items(item, uses if single_use else 1)
    (face,) = throw(1, 20)
    note = f"Crafting {item.name}: d20 ({face}), {'a mishap or curse' if face == 1 else 'no mishap'}"
    after = stats.with_inventory(inventory).replace(
        referee_notes=(*stats.sheet.referee_notes, note)[-MAX_REFEREE_NOTES:]
    )
    lines = [f"It takes {counted(level * uses, 'day')} and {cost}. Only a referee can see the mishap roll."]
    crafted = f"{uses} × {item.label}" if single_use and uses > 1 else item.label
    return Outcome(after, f"crafts {crafted}", lines, secret_dice=True, job=Job(f"crafting {crafted}", level * uses))


def _crafted(kind: str, spell: str, uses: int) -> Item:
    """It works as a found one of its kind does. Only the kind is read, for a spell may be called anything."""
    thing = "Item" if kind == "other" else kind.title()
    name = f"{thing} of {spell}"[:80]
    if kind not in ("potion", "scroll"):
        return SHOP.item_called(thing).replace(name=name, charges=uses)
    listing = SHOP.listed(name)
    return listing.item if listing else Item(name=name, traits=("consumable",))


def _commission(stats: OedStats, action: Craft) -> tuple[str, str, int]:
    """The kind of item, its spell and the spell's level, from `Fireball` and `wand`, or from `Wand of Fireball`."""
    wizard_level = _wizard_level(stats)
    named = re.fullmatch(rf"({'|'.join(DATA.crafts)}) of (.+)", fold(action.spell))
    known = stats.sheet.spellbook | DATA.brews
    spell = pick_name(
        named[2] if named else action.spell, known, "spell in the book", advice="The maker must be able to cast it."
    )
    if named:
        usual = named[1]
    elif spell in DATA.brews:
        usual = "potion"
    else:
        usual = "scroll"
    kind = pick_name(action.kind or usual, DATA.crafts, "kind of item")
    if named and kind != usual:
        raise Refusal(f"The spell says {usual} and the kind says {kind}. Give only one of them.")
    if wizard_level < DATA.crafts[kind]:
        raise Refusal(f"Making that kind of item takes a Wizard of level {DATA.crafts[kind]}.")
    if known[spell] > len(stats.slots):
        raise Refusal(f"The maker must be able to cast the spell, and {spell} is of level {known[spell]}.")
    return kind, spell, known[spell]


def _wizard_level(stats: OedStats) -> int:
    if level := stats.sheet.level_in("Wizard"):
        return level
    raise Refusal("Only a Wizard has spells.", Advice(Remedy.LEVEL_UP, "can add the class, with INT 16"))


def _new_spell(stats: OedStats, typed: str, level: int | None) -> tuple[str, int]:
    _wizard_level(stats)
    spellbook = stats.sheet.spellbook
    if level is None:
        spell = pick_name(typed, SPELLS | spellbook, "listed spell", advice="For one of your own, give its level.")
    else:
        spell = as_listed(typed, SPELLS | spellbook)
    if spell in spellbook:
        raise Refusal(f"{spell} is in the book already.")
    if level is not None and (not 1 <= level <= 6 or level != SPELLS.get(spell, level)):
        raise Refusal(f"{spell} is of level {SPELLS[spell]}." if spell in SPELLS else "A spell's level is 1 to 6.")
    level = level or SPELLS[spell]
    books.require_book(stats, level)
    return spell, level


def _study(stats: OedStats, *more: Term) -> Test:
    return Test(
        "study", [Term("Wizard level", _wizard_level(stats)), Term("INT", stats.modifier("INT")), *more], TARGET
    )


def _knowing(stats: OedStats, spell: str, level: int) -> OedStats:
    return books.with_own_book(stats, level).replace(spellbook=stats.sheet.spellbook | {spell: level})


def _menu(spells: dict[str, int], scene: str = "") -> list[Choice]:
    choices = []
    for name, level in spells.items():
        choices.append(Choice(name, f"level {level}"))
        if scene:
            choices.append(Choice(f"{name} ({scene})", f"level {level}"))
    return choices


def _castable(stats: OedStats, spells: dict[str, int]) -> dict[str, int]:
    return {name: level for name, level in spells.items() if level <= len(stats.slots)}


def _unknown(stats: OedStats) -> dict[str, int]:
    return {name: level for name, level in SPELLS.items() if stats.slots and name not in stats.sheet.spellbook}


def _unmemorized(stats: OedStats) -> dict[str, int]:
    castable = _castable(stats, stats.sheet.spellbook)
    settled = set(stats.sheet.memorized) - set(stats.sheet.held_over)  # one held over may be picked, to keep it
    return {
        name: level for name, level in castable.items() if name not in settled and not books.is_missing(stats, level)
    }


def _craftable(stats: OedStats) -> list[Choice]:
    able = stats.sheet.level_in("Wizard") >= min(DATA.crafts.values())
    return _menu(_castable(stats, DATA.brews | stats.sheet.spellbook)) if able else []


ACTIONS: ActionRules = {
    ListSpells: ActionRule(list_spells),
    Memorize: ActionRule(memorize, lambda stats: _menu(_unmemorized(stats))),
    MemorizeAgain: ActionRule(memorize_again),
    Cast: ActionRule(cast, lambda stats: _menu({name: stats.sheet.spellbook[name] for name in stats.sheet.memorized})),
    Learn: ActionRule(learn, lambda stats: _menu(_unknown(stats))),
    Research: ActionRule(research, lambda stats: _menu(_unknown(stats), "library")),
    Craft: ActionRule(craft, _craftable),
}
