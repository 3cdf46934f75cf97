"""Free rolls and macros."""

from bot.cogs.dice.actions import Rolled
from bot.cogs.dice.macros import checksum
from bot.core.lengths import length
from bot.replies.components import ComponentId
from bot.replies.receipts import verdict
from bot.replies.reply import Button, Reply, bold, confirmation
from bot.store.macros import Macro
from rules.dice import Roll
from rules.text.markdown import escape

WHOSE_MODIFIERS = "Whose modifiers to use; your active character's if left out"
ROOM = 1900  # in a message, less what goes around the dice


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    ROLL_AGAIN = "again"
    ROLL_STORED_AGAIN = "again-kept"
    ROLL_MACRO_AGAIN = "again-macro"
    ASK_TO_DELETE_MACRO = "unsave"
    DELETE_MACRO = "unsave-it"


def rolled(thrown: Rolled, again: str = "") -> Reply:
    """Every die where they fit, and the totals always."""
    lines = _lines(thrown, [roll.detail for roll in thrown.rolls])
    if sum(map(length, lines)) + len(lines) > ROOM:
        lines = [*_lines(thrown, [roll.brief for roll in thrown.rolls]), "Too many dice to show each one."]
    may_differ = any(roll.has_dice or roll.success is not None for roll in thrown.rolls)
    return Reply(lines, rows=[[Button("Roll again", again)]] if again and may_differ else ())


def macros(saved: list[Macro]) -> Reply:
    lines = [f"{bold(name)} {escape(dice)}" for name, dice in saved]
    return Reply(lines or ["None yet. Try `/macro save name:sword dice:d8+STR`."], "Your macros", private=True)


def confirm_deletion(macro: Macro) -> Reply:
    return confirmation(
        [f"Delete {bold(macro.name)} ({escape(macro.dice)})?"],
        "Delete",
        Component.DELETE_MACRO.id(checksum(macro), macro.name),
    )


def _lines(thrown: Rolled, details: list[str]) -> list[str]:
    rolls, character, _ = thrown
    shared_label = rolls[0].label if all(roll.label == rolls[0].label for roll in rolls) else ""
    heading = ": ".join(filter(None, (character.name if character else "", shared_label)))
    lines = [bold(heading)] if heading else []
    for roll, detail in zip(rolls, details, strict=True):
        label = f"{escape(roll.label)}: " if roll.label and not shared_label else ""
        lines.append(f"{'🎲 ' if roll.has_dice else ''}{label}{detail} = **{roll.total}**{_outcome(roll)}")
        if roll.note and roll.success is not None:
            lines.append(escape(roll.note))  # it is about this roll's dice, not the whole series
    return lines + [escape(roll.note) for roll in rolls if roll.note and roll.success is None]


def _outcome(roll: Roll) -> str:
    natural = f", natural {roll.natural}" if roll.natural else ""
    return natural if roll.success is None else f" {roll.comparison}{natural} {verdict(roll.success)}"
