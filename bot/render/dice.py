"""Free rolls, and secret ones."""

from dataclasses import replace

from bot.play.dice import Rolled
from bot.play.macros import checksum
from bot.render.pages import length
from bot.render.receipts import verdict
from bot.render.reply import Button, Press, Reply, bold, confirmation, mention
from bot.store.macros import Macro
from rules.dice import Roll
from rules.markdown import escape

ROOM = 1900  # in a message, less what goes around the dice


def rolled(thrown: Rolled, again: str = "") -> Reply:
    """Every die where they fit, and the totals always."""
    lines = _lines(thrown, [each.detail for each in thrown.rolls])
    if sum(map(length, lines)) + len(lines) > ROOM:
        lines = [*_lines(thrown, [each.brief for each in thrown.rolls]), "Too many dice to show each one."]
    return Reply(lines, rows=[[Button("Roll again", again)]] if again else ())


def macros(saved: list[Macro]) -> Reply:
    lines = [f"{bold(name)} {escape(dice)}" for name, dice in saved]
    return Reply(lines or ["None yet. Try `/macro save name:sword dice:d8+STR`."], "Your macros", private=True)


def confirm_deletion(macro: Macro) -> Reply:
    return confirmation(
        [f"Delete {bold(macro.name)} ({escape(macro.dice)})?"],
        "Delete",
        Press.DELETE_MACRO.id(checksum(macro), macro.name),
    )


def revealable(reply: Reply, slip_id: int) -> Reply:
    reveal = Button("Reveal", Press.REVEAL_ROLL.id(slip_id), "primary")
    return replace(reply, private=True, rows=[[reveal], *reply.rows])


def only_for_referees(reply: Reply, user_id: int, slip_id: int, *, is_referee: bool) -> Reply:
    button = Button("Open (referee)", Press.OPEN_ROLL.id(slip_id), "primary")
    notice = Reply(
        [f"🎲 {mention(user_id)} made a roll that only a referee can see."], rows=[[button]], then=reply.then
    )
    own = revealable(reply, slip_id) if is_referee else Reply(["Rolled. Only a referee can open the result."])
    return replace(own, private=True, then=notice)


def revealed(user_id: int, body: str) -> Reply:
    return Reply([f"{mention(user_id)} reveals a secret roll:", body])


def _lines(thrown: Rolled, details: list[str]) -> list[str]:
    rolls, character = thrown
    shared_label = rolls[0].label if all(each.label == rolls[0].label for each in rolls) else ""
    heading = ": ".join(filter(None, (character.name if character else "", shared_label)))
    lines = [bold(heading)] if heading else []
    for each, detail in zip(rolls, details, strict=True):
        label = f"{escape(each.label)}: " if each.label and not shared_label else ""
        lines.append(f"🎲 {label}{detail} = **{each.total}**{_outcome(each)}")
    return lines + [escape(each.note) for each in rolls if each.note]


def _outcome(roll: Roll) -> str:
    natural = f", natural {roll.natural}" if roll.natural else ""
    return natural if roll.success is None else f" {roll.comparison}{natural} {verdict(roll.success)}"
