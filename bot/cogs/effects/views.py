"""Effects on a sheet, the menu that ends them, and the offer to make a spell last."""

from collections.abc import Iterable
from dataclasses import replace

from bot.cogs.effects.actions import Endable
from bot.cogs.effects.autocomplete import USUAL_SPANS
from bot.cogs.effects.bearers import AND, ONE_FOE, has_foes
from bot.core.lengths import shortened
from bot.core.results import ActionResult
from bot.replies.components import ComponentId
from bot.replies.receipts import MAX_MENU_OPTIONS, receipt
from bot.replies.reply import Button, Menu, Reply, Row, bold, notice, subtext
from bot.store.records import Character
from rules.engine.creation import Choice
from rules.text.markdown import escape
from rules.text.wording import series

MAX_MENUS = 5
MAX_SPELL_LENGTH = 70  # what an id has room for
SPANS_A_ROW = 3


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    LIST = "fx-list"
    END = "fx-end"
    AIM = "fx-aim"
    PUT = "fx-put"
    ASK = "fx-ask"
    TYPED = "fx-typed"


def lines(character: Character, now: int | None) -> list[str]:
    return [f"**Effect** {escape(effect.label(now))}" for effect in character.stats.sheet.effects]


def begun(result: ActionResult) -> Reply:
    return replace(receipt(result), rows=[[_end_button(0)]])


def _end_button(character_id: int) -> Button:
    return Button("End an effect", Component.LIST.id(character_id))


def end_buttons(characters: Iterable[Character], character_id: int = 0) -> list[Button]:
    """One, if any of them bears an effect."""
    if any(character.stats.sheet.effects for character in characters):
        return [_end_button(character_id)]
    return []


def end_menu(endable: Endable, character_id: int) -> Reply:
    choices = [
        Choice(key, effect.lasts(endable.now), f"{bearer}: {effect.name}") for key, bearer, effect in endable.effects
    ]
    menus = []
    for start in range(0, len(choices), MAX_MENU_OPTIONS)[:MAX_MENUS]:
        some = choices[start : start + MAX_MENU_OPTIONS]
        menus.append(Menu("End which?", Component.END.id(character_id, start), some, picks=(1, len(some))))
    text = ["Pick what ends." if choices else "No effect is yours to end now."]
    if len(choices) > MAX_MENUS * MAX_MENU_OPTIONS:
        text.append(subtext("There are more. Each character's **Play** panel has their own."))
    return Reply(text, rows=menus, private=True)


def spell_offer(caster_id: int, spell: str, *, targets: list[Choice], chosen: str) -> Reply:
    """One that was aimed at nobody is on its caster, unless it may as well be on a foe."""
    labels, several = {target.value: target.label for target in targets}, chosen.split(AND)
    if len(several) > 1 and all(key in labels for key in several):
        targets = [Choice(chosen, "", series(labels[key] for key in several)), *targets]
    spell = shortened(spell, MAX_SPELL_LENGTH - len(chosen))
    reaches_foes = any(choice.value.startswith(ONE_FOE) for choice in targets)
    if not reaches_foes and has_foes(chosen):
        return notice(f"{spell} was aimed at foes. While they stand, a referee presses Make it last.")
    target = next((target for target in targets if target.value == chosen), None)
    if not chosen and not reaches_foes:
        target = targets[0]
    rows: list[Row] = []
    if len(targets) > 1 or not target:
        aim = Component.AIM.id(caster_id, spell)
        rows.append(Menu("On whom?", aim, targets[:MAX_MENU_OPTIONS], picked=[target.value] if target else []))
    notes = [] if reaches_foes else [subtext("For a foe, a referee presses Make it last.")]
    if not target:
        return Reply([f"Whom is {bold(spell)} on?", *notes], rows=rows, private=True)
    spans = [Button(span.capitalize(), Component.PUT.id(target.value, span, spell), "primary") for span in USUAL_SPANS]
    rows += [spans[start : start + SPANS_A_ROW] for start in range(0, len(spans), SPANS_A_ROW)]
    rows.append([Button("Another span, or a bonus", Component.ASK.id(target.value, spell))])
    return Reply(
        [f"{bold(spell)} on {escape(target.label)}", "How long does it last?", *notes], rows=rows, private=True
    )
