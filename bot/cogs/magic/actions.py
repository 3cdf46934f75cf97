"""The spell commands that need more than a game's action. The rest go straight to `game_actions`."""

import re
from collections.abc import Callable
from dataclasses import replace

from bot.cogs.effects import bearers
from bot.cogs.fights.combatants import foes_named
from bot.core.game_actions import perform_and_record
from bot.core.lookup import Who
from bot.core.names import ME
from bot.core.questions import Question, Reading
from bot.core.results import ActionResult
from bot.core.stray_names import is_a_holder, stray_name
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character
from rules.engine.actions import Action, Cast, Learn, Research
from rules.equipment.labels import words
from rules.refusal import Advice, Refusal, Remedy
from rules.text.names import MIN_WORD_LENGTH, is_slip
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted

RECORD_ARCANUM = "record an Arcanum"
MAX_WORDS_IN_A_SPELL = 6
_ON_SELF = ("(on self)", "(self)")
_FROM_A_SCROLL = re.compile(
    r"(?i)(?:(?:from )?(?:an? |the |my )?scroll(?: of|:)? (?P<of>.+)"
    r"|(?P<from>.+?) from (?:an? |the |my )?scroll|(?P<bare>.+) scroll)"
)
_AIMED = re.compile(r"(?i)(?P<spell>[^()]+?(?:\(\d\))?) (?P<aim>(?:on|at) (?P<target>[^()]{1,80}))")
_NO_PART_OF_A_TARGET = {
    r"\b\d*d\d": "Casting throws none of a spell's dice. Leave them out, and then use /heal or /damage.",
    r"(?<![\d])[+−]\d|(?<!\d )(?<!\w)-\d|\b(?:vs\.?|dc|against|power|level|bonus) ?\d|\b(?:dis)?advantage\b": (
        "Casting takes no bonus or number. Leave it out: /effect gives a bonus, as in focused, +2 saves."
    ),
    r"\b(?:\d+|an?|one) (?:round|turn|minute|hour|day)s?\b": (
        "Leave out how long it lasts. Make it last, on the answer, takes that."
    ),
    r"\b\d+ (?:hp|damage|dmg|points)\b": "Casting changes no HP. Leave them out, and then use /heal or /damage.",
    r"\btwice\b|\b(?:and|then) (?:cast\b|.+ (?:on|at) )": "This casts one spell at a time, on those that you name.",
}


@writes
def cast(work: UnitOfWork, who: Who, typed: str) -> ActionResult:
    """`sleep on the goblins` tells the table whom it is for. A game may have a rule for one aimed at its caster."""
    menu = work.game.rule_for(Cast).menu
    if who is None and (told := re.fullmatch(r"(?i)(?P<who>.+?) casts (?P<spell>.+)", tidy(typed))):
        who, typed = told["who"], told["spell"]
    told = re.fullmatch(r"(?i)(?P<spell>.+) (?:by|as) (?P<who>.+)", tidy(typed))
    if who is None and told and is_a_holder(work, told["who"]):
        who, typed = told["who"], told["spell"]
    caster = work.own(who)
    spells = [fold(choice.value) for choice in menu(caster.stats)]
    aimed = _AIMED.fullmatch(tidy(typed)) or _AIMED.fullmatch(_with_on(work, typed, spells))
    _point_to_an_item(caster, aimed["spell"] if aimed else typed, spells=spells, on=aimed["target"] if aimed else None)
    if not aimed or any(spell.startswith(fold(typed)) for spell in spells):
        return perform_and_record(work, caster, Cast(typed))
    is_on_self = _is_the_caster(work, caster, aimed["target"])
    for pattern, sentence in _NO_PART_OF_A_TARGET.items():
        if re.search(pattern, aimed["target"], re.IGNORECASE):
            raise Refusal(sentence)
    if is_on_self and any(spell.endswith("(on self)") for spell in spells):
        return perform_and_record(work, caster, Cast(f"{aimed['spell']} (on self)"))
    meant = [spell for spell in spells if spell.startswith(fold(aimed["spell"]))]
    if meant and not is_on_self and all(spell.endswith(_ON_SELF) for spell in meant):
        raise Refusal("That spell is recorded as (on self), so it takes no other target.")
    target = str(caster.id) if is_on_self else bearers.key_named(work, aimed["target"])
    action = Cast(aimed["spell"], aim="on self" if is_on_self else aimed["aim"])
    return replace(perform_and_record(work, caster, action), spell_target=target, is_at_foes=bearers.has_foes(target))


def _with_on(work: UnitOfWork, typed: str, spells: list[str]) -> str:
    """`sleep goblin 2`, where the rest is someone here."""
    words = tidy(typed).split()
    for size in range(min(len(words) - 1, MAX_WORDS_IN_A_SPELL), 0, -1):
        spell, target = " ".join(words[:size]), " ".join(words[size:])
        if fold(spell) in spells and (foes_named(work, target) or is_a_holder(work, target)):
            return f"{spell} on {target}"
    return typed


def _is_the_caster(work: UnitOfWork, caster: Character, target: str) -> bool:
    """A word of Old Tom's name may be the whole of Tom's."""
    if fold(target) in (*ME, "himself", "herself"):
        return True
    is_in_their_name = f" {fold(target)} " in f" {fold(caster.name)} "
    return is_in_their_name and list(map(bearers.key_of, bearers.named(work, target))) == [str(caster.id)]


def _point_to_an_item(caster: Character, typed: str, *, spells: list[str], on: str | None) -> None:
    """A scroll or a wand is used, and not cast."""
    if _FROM_A_SCROLL.fullmatch(typed) and not any(fold(typed) in spell for spell in spells):
        typed = re.sub(r"(?i)\b(?:from|my)\b", "", typed)
    if len(typed) < MIN_WORD_LENGTH or any(fold(typed) in spell or is_slip(fold(typed), spell) for spell in spells):
        return
    for label, (item, _, _) in caster.inventory.labelled.items():
        if re.search(r"(?i)\b(?:scroll|wand|staff of)\b", item.name) and words(typed) <= words(label):
            readings = [Reading(f"Use {label}", {"name": label, "character": caster.name, "on": on}, "item use")]
            raise Question(f"{caster.name} can't cast {quoted(typed)} now, but has {label}.", readings)


@writes
def study(work: UnitOfWork, who: Who, action: Learn | Research) -> ActionResult:
    """A new spell may have any name, so a character's would become part of it."""
    work.game.rule_for(type(action))
    if who is None and (stray := stray_name(work, action.spell)):
        raise stray.question(work, "character", typed_in="spell")
    student, scroll = work.own(who), _FROM_A_SCROLL.fullmatch(tidy(action.spell))
    if not scroll or (scroll["bare"] and not student.inventory.could_mean(action.spell)):  # Read Scroll may be a spell
        return perform_and_record(work, student, action)
    result = perform_and_record(work, student, replace(action, spell=scroll["of"] or scroll["from"] or scroll["bare"]))
    return replace(result, events=[*result.events, Advice(Remedy.REMOVE_ITEM, "takes the scroll, if that uses it up")])


@writes
def record_arcanum(work: UnitOfWork, who: Who, *, name: str, power: int, spells: str) -> ActionResult:
    kind: Callable[..., Action] = work.game.action_named(RECORD_ARCANUM)
    if who is None and (stray := stray_name(work, name)):
        raise stray.question(work, "character")
    return perform_and_record(work, work.own(who), kind(item=name, power=power, spells=spells))
