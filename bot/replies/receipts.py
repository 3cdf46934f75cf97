"""An action's result: its checks and dice, its changes with their before and after, and what it suggests next."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.core.changes import PLAYER, FieldChange
from bot.core.game_actions import packed
from bot.core.lengths import fits
from bot.core.remedies import advice_text
from bot.core.results import ActionResult, CharacterCheck, CharacterSuggestion, Event
from bot.replies import attacks
from bot.replies.components import SharedComponent
from bot.replies.reply import DOT, Button, Menu, Reply, Row, bold, mention, subtext
from bot.store.calls import RecordedCheck
from bot.store.journal import LoggedChange
from rules.engine.attacks import AttackResult
from rules.engine.checks import CheckResult, DiceResult, Term, spelt_out
from rules.engine.creation import Choice
from rules.refusal import Advice
from rules.text.markdown import escape

MAX_SUGGESTION_BUTTONS = 10
MAX_SUGGESTION_MENUS = 3
MAX_MENU_OPTIONS = 25
MAX_DICE_DETAIL_LENGTH = 400
MIN_DISCORD_ID_LENGTH = 17
PHONE_WIDTH = 35  # characters
WHAT_A_SPELL_DOES = "To harm or cure, use /damage or /heal. If it lingers, press Make it last."
_SHORT_NAMES = re.compile(r"\b(?:xp|hp)$")  # fields are typed in lower case


def receipt(result: ActionResult) -> Reply:
    changes = change_lines(change.logged() for change in _worth_a_look(result))
    unnamed = any(name not in result.summary for _, name, _ in result.suggestions)
    rows = suggestion_rows(result.suggestions, named=unnamed)
    if result.spell_cast:
        changes.append(subtext(WHAT_A_SPELL_DOES))
        aimed = SharedComponent.MAKE_IT_LAST_ON.id(result.spell_target, *result.spell_cast)
        if fits(offer := aimed if result.spell_target else SharedComponent.MAKE_IT_LAST.id(*result.spell_cast)):
            rows.append([Button("Make it last (referee)" if result.is_at_foes else "Make it last", offer)])
    if result.secret_dice_of:
        rows.append([Button("Secret roll (referee)", SharedComponent.REFEREE_NOTES.id(result.secret_dice_of))])
    return Reply([bold(result.summary), *map(event_text, result.events), *changes], rows=rows, private=result.private)


def verdict(success: bool) -> str:
    return f"{verdict_mark(success)}\u00a0{verdict_word(success)}"


def verdict_mark(success: bool) -> str:
    return "✅" if success else "❌"


def verdict_word(success: bool) -> str:
    return "**Success**" if success else "**Failure**"


def event_text(event: Event) -> str:
    match event:
        case CheckResult() | RecordedCheck():
            return "\n".join([f"{escape(event.calculation)} {verdict(event.success)}", *map(escape, event.notes)])
        case CharacterCheck(name, result):
            heading = f"{verdict_mark(result.success)} {bold(name)}{DOT}{verdict_word(result.success)}"
            return "\n".join([heading, *(f"↳ {escape(text)}" for text in (result.calculation, *result.notes))])
        case AttackResult():
            return "\n".join(map(event_text, attacks.steps(event)))
        case DiceResult():
            return _dice(event)
        case Advice():
            return escape(advice_text(event))
    return escape(event)


def change_lines(changes: Iterable[LoggedChange]) -> list[str]:
    """A line for each holder, or for each figure where a phone would wrap that."""
    lines = []
    for holder, theirs in groupby(changes, lambda change: change.holder):
        name, figures = escape(holder), list(map(_change, theirs))
        line = f"{name}: {DOT.join(figures)}"
        if len(line) <= PHONE_WIDTH:
            lines.append(line)
        else:
            lines += [f"{name}: {figures[0]}", *(f"↳ {figure}" for figure in figures[1:])]
    return lines


def suggestion_rows(suggestions: Sequence[CharacterSuggestion], *, named: bool = False) -> list[Row]:
    """`named` says whose each is even where all are one character's."""
    several = named or len({suggested.character_id for suggested in suggestions}) > 1
    choices = [
        Choice(f"{character_id}:{action.name}:{packed(action)}", hint, f"{name}: {label}" if several else label)
        for character_id, name, (label, action, hint) in suggestions
    ]
    choices = [choice for choice in dict.fromkeys(choices) if fits(SharedComponent.ACT.id(choice.value))]
    if not choices:
        return []
    if len(choices) <= MAX_SUGGESTION_BUTTONS and not any(choice.hint for choice in choices):
        return [[Button(choice.label, SharedComponent.ACT.id(choice.value), "primary") for choice in choices]]
    return [
        Menu("Choose", SharedComponent.ACT.id(f"menu{start}"), choices[start : start + MAX_MENU_OPTIONS])
        for start in range(0, len(choices), MAX_MENU_OPTIONS)[:MAX_SUGGESTION_MENUS]
    ]


def _worth_a_look(result: ActionResult) -> list[FieldChange]:
    told = "\n".join([result.summary, *(event for event in result.events if isinstance(event, str))]).casefold()
    return [
        change
        for change in result.changes
        if change.interest in ("always", "if named" if change.what.casefold() in told else "if untold")
    ]


def _dice(dice: DiceResult) -> str:
    detail = dice.detail + spelt_out(Term(escape(name), value) for name, value in dice.terms)
    if detail == str(dice.total) or len(detail) > MAX_DICE_DETAIL_LENGTH:
        return f"{escape(dice.label)}: **{dice.total:,}**"
    return f"{escape(dice.label)}: {detail} = **{dice.total:,}**"


def _change(change: LoggedChange) -> str:
    _, what, before, after = change
    # An item may be called "player" too, but nobody holds so many of it.
    if what == PLAYER and all(value.isdecimal() and len(value) >= MIN_DISCORD_ID_LENGTH for value in (before, after)):
        return f"{what} {mention(before)} → {mention(after)}"
    what = _SHORT_NAMES.sub(lambda name: name[0].upper(), what)
    if not before:
        return escape(f"{what} {after}")
    return f"{escape(what)} {escape(before)} → {escape(after)}".lstrip()
