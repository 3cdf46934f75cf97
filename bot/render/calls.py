"""A call's one message."""

from bot.play.calls import CallView
from bot.play.kept import Audience
from bot.play.receipts import Followup
from bot.play.trials import SaveChoice
from bot.render import receipts
from bot.render.reply import DOT, Button, Press, Reply, Row, bold, confirmation, subtext
from bot.store.calls import Answer, Call
from rules.markdown import escape


def call(view: CallView, page: int = 0) -> Reply:
    shown = view.call
    if shown.withdrawn:
        return Reply(
            ["The referee took this call back, with any damage."], "A hidden roll" if shown.hidden else _title(shown)
        )
    rows: list[Row] = [_buttons(shown)]
    if shown.hidden:
        title, lines = "A hidden roll", [f"{_hidden_mark(shown, each)} {bold(each.name)}" for each in shown.answers]
    else:
        title, lines = _title(shown), _details(shown)
        fallen = [each for each in shown.answers if each.wound and not each.wound.hp_after]
        rows += receipts.offers([Followup(each.holder_id, each.name, view.at_zero) for each in fallen])
    ping = list(dict.fromkeys(answer.player_id for answer in shown.waiting))
    return Reply(lines, title, rows, footer=_progress(shown), ping=ping, pager=Press.CALL_PAGE.id(shown.id), page=page)


def peek(view: CallView) -> Reply:
    footer = "Only you see this. Reveal shows it to the table." if view.call.hidden and not view.call.closed else ""
    return Reply(_details(view.call), _title(view.call), private=True, footer=footer)


def save_choice(choice: SaveChoice, bonus: int, secret: Audience | None) -> Reply:
    character, target = choice.character, "" if choice.target is None else choice.target
    buttons = [
        Button(save.name, Press.SAVE.id(character.id, target, bonus, secret or "", save.name), "primary")
        for save in choice.saves
    ]
    lines = [f"No call is waiting for {bold(character.name)} here. Which save?"]
    if not secret and not character.hidden:
        lines.append(subtext("The table sees the roll."))
    return Reply(lines, rows=[buttons], private=True)


def confirm_drop(view: CallView) -> Reply:
    question = "Close this call without revealing it? The results stay hidden, and nobody takes its damage."
    return confirmation([question], "Close unrevealed", Press.CALL_DROP.id(view.call.id))


def _title(shown: Call) -> str:
    terms = shown.terms
    title = terms.trial.title + ("" if terms.target is None else f" vs {terms.target}")
    return title[0].upper() + title[1:] + (f", at {terms.bonus:+}" if terms.bonus else "")


def _details(shown: Call) -> list[str]:
    terms = shown.terms
    lines = [escape(terms.reason)] if terms.reason else []
    if terms.damage:
        lines.append(f"{receipts.line(terms.damage)} on a failure{', half on a success' if terms.half else ''}")
    return lines + [""] * bool(lines) + [_answer(shown, answer) for answer in shown.answers]


def _answer(shown: Call, answer: Answer) -> str:
    name, result, wound = bold(answer.name), answer.result, answer.wound
    if not result and answer.dead:
        return f"➖ {name} is dead"
    if not result:
        return f"➖ {name} did not roll" if shown.over else f"⏳ {name}{DOT}{answer.chance}% chance"
    mark, word = receipts.verdict(result.success).split()
    heading = [f"{mark} {name}", word]
    if wound:
        heading.append(f"HP {wound.hp_before} → {wound.hp_after}{'' if wound.hp_after else ', down'}")
    return "\n".join([DOT.join(heading), *(f"↳ {escape(text)}" for text in (result.work, *result.notes))])


def _hidden_mark(shown: Call, answer: Answer) -> str:
    return "🎲 rolled:" if answer.result else "⏳ waiting:" if answer in shown.waiting else "➖ did not roll:"


def _progress(shown: Call) -> str:
    rolled = sum(bool(answer.result) for answer in shown.answers)
    state = f"{DOT}closed" if shown.over else f"{DOT}press Roll, or type /save" if shown.waiting else ""
    return f"{rolled} of {len(shown.answers)} rolled{state}"


def _buttons(shown: Call) -> list[Button]:
    buttons = []
    if shown.waiting:
        buttons += [
            Button("Roll", Press.CALL_ROLL.id(shown.id), "primary"),
            Button("Roll the rest", Press.CALL_REST.id(shown.id)),
        ]
    if shown.hidden:
        buttons.append(Button("Peek", Press.CALL_PEEK.id(shown.id)))
    if shown.hidden and not shown.closed:
        buttons.append(Button("Reveal", Press.CALL_REVEAL.id(shown.id), "success"))
    if shown.waiting or (shown.hidden and not shown.closed):
        buttons.append(Button("Close", Press.CALL_CLOSE.id(shown.id)))
    return buttons
