"""The creation dialogue."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.cogs.characters import views as characters_views
from bot.cogs.characters.actions import SheetView
from bot.cogs.creation.actions import Crossroads, Finished, Progress, Question
from bot.cogs.inventory import views as inventory_views
from bot.cogs.pasting import views as pasting_views
from bot.core.lengths import fits
from bot.replies.components import ComponentId
from bot.replies.reply import DOT, Button, Menu, Reply, Row, bold, mention
from rules.engine.creation import Thrown
from rules.text.markdown import escape
from rules.text.wording import counted

MAX_CHOICE_BUTTONS = 10


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    CHOOSE = "new-choose"
    ACCEPT = "new-accept"
    TYPE = "new-type"
    TYPED = "new-typed"
    BACK = "new-back"
    QUICK = "new-quick"
    START_OVER = "new-over"
    START_OVER_CONFIRMED = "new-over-yes"
    RESUME = "new-resume"
    DECIDE = "new-decide"


def progress(made: Progress, *, in_dialogue: bool) -> Reply:
    """The dialogue is private. New dice, and the finished sheet, go to the table."""
    if isinstance(made, Crossroads):
        return _crossroads(made)
    if isinstance(made, Question):
        dice = Reply([f"{mention(made.player_id)} rolls for a new character.", *_dice(made.just_thrown)])
        return replace(_question(made), then=dice if made.just_thrown else None)
    if not in_dialogue:
        return introduction(made)
    gear = "`/item add` and `/item buy` get gear" if made.game.shop.priced else "`/item add` lists what they carry"
    done = f"{bold(made.character.name)} is ready. {gear}, and `/sheet` shows it all."
    return Reply(
        [done], rows=inventory_views.shop_button(made.character, made.game), private=True, then=introduction(made)
    )


def introduction(made: Finished) -> Reply:
    character = made.character
    sheet = characters_views.sheet(SheetView(character, game=made.game))
    return replace(
        sheet,
        title=f"{character.name} joins the party" if character.status == "party" else character.name,
        lines=[*sheet.lines, *_dice(made.just_thrown)],
        rows=[*sheet.rows, *inventory_views.shop_button(character, made.game)],
    )


def _dice(thrown: Sequence[Thrown]) -> list[str]:
    lines = []
    for label, details, totals, faces, verdict in thrown:
        if len(totals) == 1:
            lines.append(f"🎲 {label}: {details[0]} = **{totals[0]}**")
        else:
            rolls = (f"**{total}** ({', '.join(map(str, shown))})" for total, shown in zip(totals, faces, strict=True))
            lines.append(f"🎲 {label}: {DOT.join(rolls)}")
        if verdict:
            lines.append(escape(verdict))
    return lines


def _crossroads(choice: Crossroads) -> Reply:
    draft, here = choice.draft, (choice.draft_id, choice.fingerprint)
    lines = _answer_lines(draft.answers)
    lines += [f"🎲 {thrown.label}: {', '.join(map(str, thrown.totals))}" for thrown in draft.dice.values()]
    if choice.offered or choice.quick:
        lines.insert(0, "**You have an unfinished character:**")
        if choice.offered:
            lines += ["**Now you typed:**", *_answer_lines(choice.offered)]
        keep = "Add to the unfinished one" if choice.offered else "Finish this one"
        lines.append("A new character throws the unfinished one away.")
        buttons = [
            Button("New character", Component.DECIDE.id(*here, 1, int(choice.quick)), "primary"),
            Button(keep, Component.DECIDE.id(*here, 0, int(choice.quick))),
        ]
    else:
        lines = ["**Throw this away, and start over?**", *lines]
        buttons = [
            Button("Start over", Component.START_OVER_CONFIRMED.id(*here), "danger"),
            Button("Keep going", Component.RESUME.id(choice.draft_id)),
        ]
    footer = "The sheet will count these dice as thrown away." if draft.dice else ""
    return Reply(lines, rows=[buttons], private=True, footer=footer)


def _answer_lines(answers: Mapping[str, str]) -> list[str]:
    return [f"{key.capitalize()}: {escape(text)}" for key, text in answers.items() if text != "none"]


def _question(question: Question) -> Reply:
    step = question.step
    so_far = [escape(text) for text in question.answers.values() if text != "none"]
    rolls = [f"🎲 {label}: **{', '.join(map(str, totals))}**" for label, _, totals, *_ in question.dice[-2:]]
    prompt, *more = map(escape, step.prompt.split("\n"))
    as_buttons = (
        step.picks == (1, 1) and len(step.choices) <= MAX_CHOICE_BUTTONS and not (step.proposes or step.as_menu)
    )
    lines = [f"So far: {DOT.join(so_far)}"] if so_far else []
    lines += rolls
    lines += [escape(thrown.verdict) for thrown in question.dice if thrown.verdict]
    if step.problem:
        lines.append(f"⚠️ {escape(step.problem)}")
    lines += [f"**{prompt}**", *more]
    if as_buttons:
        lines += [f"- **{label or value}**: {hint}" for value, hint, label in step.choices if hint]
    footer = f"{counted(question.discarded, 'set')} thrown away" if question.discarded else ""
    return Reply(
        lines,
        f"New {question.game} character",
        _components(question, as_buttons=as_buttons),
        private=True,
        footer=footer,
    )


def _components(question: Question, *, as_buttons: bool) -> list[Row]:
    step, here = question.step, (question.draft_id, question.step.key)
    # A suggestion may change as others join the party, so the button carries the one that it shows.
    as_shown = Component.CHOOSE.id(*here, step.suggestion)
    accept = as_shown if step.suggestion and not step.proposes and fits(as_shown) else Component.ACCEPT.id(*here)
    answers = [Button(step.accept, accept, "success")] if step.accept else []
    menu: list[Row] = []
    if as_buttons:
        answers += [
            Button(label or value, Component.CHOOSE.id(*here, value), "primary") for value, _, label in step.choices
        ]
    elif step.choices:
        menu = [Menu(step.menu, Component.CHOOSE.id(*here, ""), step.choices, picks=step.picks)]
    if step.example:
        label = f"Other {step.key}…" if step.choices and not step.accept else f"Type {step.key}…"
        answers.append(Button(label, Component.TYPE.id(*here), "secondary" if step.choices else "primary"))
    moves = [Button("Back", Component.BACK.id(*here))] if question.can_go_back else []
    moves.append(Button("Finish for me", Component.QUICK.id(question.draft_id)))
    if not question.answers:
        moves.append(Button("Paste a sheet", pasting_views.Component.OPEN.id()))
    if question.dice or question.answers:
        moves.append(Button("Start over", Component.START_OVER.id(question.draft_id), "danger"))
    return [answers, *menu, moves]
