"""A call's one message, and the choice of a save."""

from bot.cogs.checks.actions import SaveChoice
from bot.cogs.checks.calls import CallView
from bot.core.button_payloads import Audience
from bot.core.results import CharacterSuggestion
from bot.replies import receipts
from bot.replies.components import ComponentId
from bot.replies.reply import DOT, Button, Reply, Row, bold, confirmation, subtext
from bot.store.calls import Answer, Call
from rules.text.markdown import escape


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    SAVE = "save"
    CALL_ROLL = "call-roll"
    CALL_REST = "call-rest"
    CALL_CLOSE = "call-close"
    CALL_DROP = "call-drop"
    CALL_PAGE = "call-page"
    CALL_PEEK = "call-peek"
    CALL_REVEAL = "call-reveal"


def call(view: CallView, page: int = 0) -> Reply:
    shown = view.call
    if shown.withdrawn:
        return Reply(
            ["The referee took this call back, with any damage."], "A hidden roll" if shown.hidden else _title(shown)
        )
    rows: list[Row] = [_buttons(shown)]
    if shown.hidden:
        title, lines = (
            "A hidden roll",
            [f"{_hidden_mark(shown, answer)} {bold(answer.name)}" for answer in shown.answers],
        )
    else:
        title, lines = _title(shown), _details(shown)
        fallen = [answer for answer in shown.answers if answer.wound and not answer.wound.hp_after]
        rows += receipts.suggestion_rows(
            [CharacterSuggestion(answer.holder_id, answer.name, view.at_zero) for answer in fallen]
        )
    ping = list(dict.fromkeys(answer.player_id for answer in shown.waiting))
    return Reply(
        lines, title, rows, footer=_progress(shown), ping=ping, pager=Component.CALL_PAGE.id(shown.id), page=page
    )


def peek(view: CallView) -> Reply:
    footer = "Only you see this. Reveal shows it to the table." if view.call.hidden and not view.call.closed else ""
    return Reply(_details(view.call), _title(view.call), private=True, footer=footer)


def save_choice(choice: SaveChoice, bonus: int, secret: Audience | None) -> Reply:
    character, target = choice.character, choice.vs.for_button
    buttons = [
        Button(save.name, Component.SAVE.id(character.id, target, bonus, secret or "", save.name), "primary")
        for save in choice.saves
    ]
    lines = [f"No call is waiting for {bold(character.name)} here. Which save?"]
    if not secret and not character.hidden:
        lines.append(subtext("The table sees the roll."))
    return Reply(lines, rows=[buttons], private=True)


def confirm_drop(view: CallView) -> Reply:
    question = "Close this call without revealing it? The results stay hidden, and nobody takes its damage."
    return confirmation([question], "Close unrevealed", Component.CALL_DROP.id(view.call.id))


def _title(shown: Call) -> str:
    terms = shown.terms
    title = terms.check.title + ("" if terms.target is None else f" vs {terms.against or terms.target}")
    return title[0].upper() + title[1:] + (f", at {terms.bonus:+}" if terms.bonus else "")


def _details(shown: Call) -> list[str]:
    terms = shown.terms
    lines = [escape(terms.reason)] if terms.reason else []
    if terms.damage:
        lines.append(f"{receipts.event_text(terms.damage)} on a failure{', half on a success' if terms.half else ''}")
    if lines:
        lines.append("")
    return [*lines, *(_answer(shown, answer) for answer in shown.answers), *map(escape, terms.foe_saves)]


def _answer(shown: Call, answer: Answer) -> str:
    name, result, wound = bold(answer.name), answer.result, answer.wound
    if not result and answer.dead:
        return f"➖ {name} is dead"
    if not result and shown.over:
        return f"➖ {name} did not roll"
    if not result:  # the chance would give a foe's score away
        return f"⏳ {name}" if shown.terms.against else f"⏳ {name}{DOT}{answer.chance}% chance"
    heading = [f"{receipts.verdict_mark(result.success)} {name}", receipts.verdict_word(result.success)]
    if wound:
        heading.append(f"HP {wound.hp_before} → {wound.hp_after}{'' if wound.hp_after else ', down'}")
    return "\n".join([DOT.join(heading), *(f"↳ {escape(text)}" for text in (result.calculation, *result.notes))])


def _hidden_mark(shown: Call, answer: Answer) -> str:
    if answer.result:
        return "🎲 rolled:"
    return "⏳ waiting:" if answer in shown.waiting else "➖ did not roll:"


def _progress(shown: Call) -> str:
    rolled = sum(bool(answer.result) for answer in shown.answers)
    parts = [f"{rolled} of {len(shown.answers)} rolled"]
    if shown.over:
        parts.append("closed")
    elif shown.waiting:
        parts.append("press Roll, or type /save")
    return DOT.join(parts)


def _buttons(shown: Call) -> list[Button]:
    buttons = []
    if shown.waiting:
        buttons += [
            Button("Roll", Component.CALL_ROLL.id(shown.id), "primary"),
            Button("Roll the rest", Component.CALL_REST.id(shown.id)),
        ]
    if shown.hidden:
        buttons.append(Button("Peek", Component.CALL_PEEK.id(shown.id)))
    if shown.hidden and not shown.closed:
        buttons.append(Button("Reveal", Component.CALL_REVEAL.id(shown.id), "success"))
    if shown.waiting or (shown.hidden and not shown.closed):
        buttons.append(Button("Close", Component.CALL_CLOSE.id(shown.id)))
    return buttons
