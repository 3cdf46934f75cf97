"""A call's one message, and the choice of a save."""

from dataclasses import replace

from bot.cogs.checks.actions import SaveChoice
from bot.cogs.checks.calls import CallView
from bot.cogs.checks.open_calls import OpenCalls
from bot.core.button_payloads import Audience
from bot.core.results import CharacterSuggestion
from bot.replies import receipts
from bot.replies.components import ComponentId
from bot.replies.reply import DOT, Button, Reply, Row, bold, confirmation, mention, subtext
from bot.store.calls import Answer, Call, Part, Penalty, RecordedCheck
from rules.text.markdown import escape


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    SAVE = "save"
    CALL_ROLL = "call-roll"
    CALL_CHOOSE = "call-choose"
    CALL_REST = "call-rest"
    CALL_CLOSE = "call-close"
    CALL_DROP = "call-drop"
    CALL_PAGE = "call-page"
    CALL_PEEK = "call-peek"
    CALL_REVEAL = "call-reveal"
    CALL_AGAIN = "call-again"
    CALL_REOPEN = "call-reopen"
    CALL_UNCLOSE = "call-unclose"
    CALL_NUDGE = "call-nudge"


def call(view: CallView, page: int = 0) -> Reply:
    shown = view.call
    if shown.withdrawn:
        return Reply(
            ["The referee took this call back, with any damage."], "A hidden roll" if shown.hidden else _title(shown)
        )
    rows: list[Row] = [row for row in (_choices(shown), _buttons(shown)) if row]
    if shown.hidden:
        title, lines = (
            "A hidden roll",
            [f"{_hidden_mark(shown, answer)} {bold(answer.name)}" for answer in shown.answers],
        )
    else:
        title, lines = _title(shown), _details(shown)
        fallen = [answer for answer in shown.answers if answer.fell]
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


def closed(view: CallView) -> Reply:
    """For a referee who closed it from elsewhere than its own message."""
    return Reply(
        ["The call is closed."], rows=[[Button("Reopen", Component.CALL_UNCLOSE.id(view.call.id))]], private=True
    )


def waiting_lines(found: OpenCalls, shown: Call) -> list[str]:
    """Its terms stay with those who can see its message."""
    name = "A hidden roll" if shown.hidden else _title(shown)
    if shown.channel_id != found.channel_id:
        name = "A call in another channel"
    link = f"https://discord.com/channels/{found.guild_id}/{shown.channel_id}/{shown.message_id or ''}".rstrip("/")
    return [bold(name), *(f"⏳ {escape(answer.name)}" for answer in shown.waiting), f"[Go to the call](<{link}>)"]


def nudge(found: OpenCalls) -> Reply:
    (shown,) = found.calls
    players = list(dict.fromkeys(answer.player_id for answer in shown.waiting))
    lines = [f"{' '.join(map(mention, players))} The referee is waiting for your roll.", *waiting_lines(found, shown)]
    return Reply(lines, ping=players)


def _title(shown: Call) -> str:
    terms = shown.terms
    title = terms.title + (_versus(terms.parts[0]) if _has_one_target(shown) else "")
    return title[0].upper() + title[1:] + (f", at {terms.bonus:+}" if terms.bonus else "")


def _versus(part: Part) -> str:
    return "" if part.target is None else f" vs {part.against or part.target}"


def _has_one_target(shown: Call) -> bool:
    return len({_versus(part) for part in shown.terms.parts}) == 1


def _when(shown: Call, part: int | None, *, half: bool) -> str:
    terms = shown.terms
    if part is not None and terms.others:
        failure = f"a failed {escape(terms.parts[part].check.title)}"
    else:
        failure = "any failure" if terms.others and not terms.choice else "a failure"
    return f" on {failure}{', half on a success' if half else ''}"


def _damages(shown: Call) -> list[str]:
    terms = shown.terms
    if terms.choice and terms.damage and all(part.damage == terms.damage for part in terms.others):
        return [receipts.event_text(terms.damage) + _when(shown, None, half=terms.half)]
    return [
        receipts.event_text(part.damage) + _when(shown, index, half=terms.half)
        for index, part in enumerate(terms.parts)
        if part.damage
    ]


def _penalty(shown: Call, penalty: Penalty) -> list[str]:
    when = _when(shown, penalty.part, half=penalty.half)
    lines = [receipts.event_text(penalty.loss.points) + when] if penalty.loss else []
    if penalty.effect:
        lines.append(f"Effect: {escape(penalty.effect.label(shown.opened_at))}{when}")
    return [*lines, *map(receipts.event_text, penalty.dice)]


def _details(shown: Call) -> list[str]:
    terms = shown.terms
    lines = [escape(terms.reason)] if terms.reason else []
    if not _has_one_target(shown):
        lines += [escape(part.check.title + _versus(part)) for part in terms.parts]
    lines += _damages(shown)
    lines += [line for penalty in terms.penalties for line in _penalty(shown, penalty)]
    if any(penalty.loss for penalty in terms.penalties) and any(penalty.effect for penalty in terms.penalties):
        lines.append(subtext("The score stays lost when the effect ends."))
    if lines:
        lines.append("")
    return [*lines, *(_answer(shown, answer) for answer in shown.answers), *map(escape, terms.foe_saves)]


def _answer(shown: Call, answer: Answer) -> str:
    name, result, wound = bold(answer.name), answer.result, answer.wound
    if not result and answer.dead:
        return f"➖ {name} is dead"
    if not result and shown.over:
        return f"➖ {name} did not roll"
    if not result:
        return DOT.join([f"⏳ {name}", *_chances(shown, answer)])
    made = [result.success for result in answer.results]
    verdict = receipts.verdict_word(made[0]) if len(set(made)) == 1 else f"{sum(made)} of {len(made)} made"
    heading = [f"{receipts.verdict_mark(all(made))} {name}", verdict]
    lines = [line for result in answer.results for line in _roll(shown, result)]
    toll = answer.toll
    if toll:
        lines += [*toll.lines, "Down."] if toll.felled else toll.lines
    if wound:
        hurt = f"HP\u00a0{wound.hp_before}\u00a0→\u00a0{wound.hp_after}{'' if wound.hp_after else ', down'}"
        (lines if toll and shown.terms.losses_for(answer.verdicts) else heading).append(
            hurt
        )  # in the order that they land
    return "\n".join([DOT.join(heading), *(f"↳ {escape(line)}" for line in lines)])


def _chances(shown: Call, answer: Answer) -> list[str]:
    """None against a foe, whose score it would give away."""
    terms = shown.terms
    return [
        f"{escape(part.check.name)} {chance}%" if terms.others else f"{chance}% chance"
        for part, chance in zip(terms.parts, (answer.chance, *answer.other_chances), strict=False)
        if not part.against
    ]


def _roll(shown: Call, result: RecordedCheck) -> list[str]:
    which = f"{receipts.verdict_mark(result.success)} {result.name}: " if shown.terms.others else ""
    return [which + result.calculation, *result.notes]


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
        parts.append(f"{'pick a save' if _choices(shown) else 'press Roll'}, or type /save")
    return DOT.join(parts)


def _choices(shown: Call) -> list[Button]:
    """A hidden call has none, since their labels would tell what it is."""
    if shown.hidden or not shown.terms.choice or not shown.waiting:
        return []
    return [
        Button(part.check.name, Component.CALL_CHOOSE.id(shown.id, index), "primary")
        for index, part in enumerate(shown.terms.parts)
    ]


def _buttons(shown: Call) -> list[Button]:
    buttons = []
    if shown.waiting and not _choices(shown):
        buttons.append(Button("Roll", Component.CALL_ROLL.id(shown.id), "primary"))
    if shown.waiting:
        buttons.append(Button("Roll the rest", Component.CALL_REST.id(shown.id)))
    if shown.hidden:
        buttons.append(Button("Peek", Component.CALL_PEEK.id(shown.id)))
    if shown.hidden and not shown.closed:
        buttons.append(Button("Reveal", Component.CALL_REVEAL.id(shown.id), "success"))
    if shown.waiting or (shown.hidden and not shown.closed):
        buttons.append(Button("Close", Component.CALL_CLOSE.id(shown.id)))
    else:
        buttons.append(Button("Again", Component.CALL_AGAIN.id(shown.id)))
    if shown.closed and (shown.hidden or replace(shown, closed=False).waiting):
        buttons.append(Button("Reopen", Component.CALL_REOPEN.id(shown.id)))
    return buttons
