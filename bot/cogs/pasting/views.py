"""A paste's preview and questions, and the card from which players claim characters."""

from dataclasses import replace

from bot.cogs.characters import views as characters_views
from bot.cogs.characters.actions import SheetView
from bot.cogs.pasting.actions import Arrival, Newcomer, Preview
from bot.cogs.pasting.claims import Claims
from bot.replies.components import ComponentId
from bot.replies.reply import Button, Menu, Reply, Row, bold, mention, notice, subtext
from rules.sheets.reading import Gap
from rules.text.markdown import escape
from rules.text.wording import counted

EXAMPLE = "Brenna, Human Fighter 2\nSTR 16 DEX 13 CON 9 ...\nHP 11/14\nGear: sword, 3 torches, 20 gp"


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    OPEN = "paste"
    PASTED = "paste-text"
    EDIT = "paste-edit"
    EDITED = "paste-edited"
    CHOOSE = "paste-choose"
    TYPE = "paste-type"
    CONFIRM = "paste-confirm"
    OFFER = "paste-offer"
    CANCEL = "paste-cancel"
    CLAIM = "claim"


def preview(shown: Preview) -> Reply:
    moves = [
        Button("Edit", Component.EDIT.id(shown.paste_id)),
        Button("Cancel", Component.CANCEL.id(shown.paste_id)),
    ]
    if shown.problem:
        return Reply([f"⚠️ {escape(shown.problem)}"], "Nothing is added yet", rows=[moves], private=True)
    if shown.gap:
        return _question(shown, shown.gap, moves)
    lines = [f"⚠️ On no character's row: {escape(aside)}" for aside in shown.asides]
    several = len(shown.newcomers) > 1
    for newcomer in shown.newcomers:
        if several:
            lines += ["", f"__{bold(newcomer.character.name)}__"]
        lines += _sheet(newcomer)
    lines.append(subtext("Nothing is added until you confirm. The table can read a sheet's notes."))
    title = counted(len(shown.newcomers), "character") if several else shown.newcomers[0].character.name
    return Reply(lines, f"Preview: {title}", rows=[[*_confirmations(shown), *moves]], private=True)


def arrived(arrival: Arrival) -> Reply:
    if arrival.claims:
        return Reply(["They are in. The table has the list."], private=True, then=claim_card(arrival.claims))
    (character,) = arrival.characters
    sheet = replace(
        characters_views.sheet(SheetView(character, game=arrival.game)), title=f"{character.name} joins the party"
    )
    return Reply([f"{bold(character.name)} is ready."], private=True, then=sheet)


def claim_card(claims: Claims) -> Reply:
    lines, buttons = [], []
    for character in claims.characters:
        is_open = claims.is_open(character)
        player = "not claimed yet" if is_open else mention(character.player_id)
        lines += [f"{bold(character.name)}: {player}", subtext(escape(character.stats.summary))]
        if is_open:
            button_id = Component.CLAIM.id(character.id, claims.keeper_id, claims.first_id, claims.last_id)
            buttons.append(Button(f"Claim {character.name}", button_id, "primary"))
    # In a card, not every client shows a mention as a name.
    return Reply([bold("New to the party"), *lines], rows=[buttons] if buttons else [])


def cancelled() -> Reply:
    return notice("Cancelled. Nothing is added, and the paste is erased.")


def _sheet(newcomer: Newcomer) -> list[str]:
    character = newcomer.character
    return [
        *([f"For {mention(character.player_id)}"] if newcomer.assigned else []),
        *characters_views.sheet(SheetView(character, secrets=True, game=newcomer.game), private=True).lines,
        *(f"⚠️ {escape(remark)}" for remark in newcomer.remarks),
    ]


def _confirmations(shown: Preview) -> list[Button]:
    """A referee's party is for the players to claim. One character may be the referee's own."""
    keep, offer = (component.id(shown.paste_id, shown.version) for component in (Component.CONFIRM, Component.OFFER))
    if not shown.by_referee or all(newcomer.assigned for newcomer in shown.newcomers):
        return [Button("Confirm", keep, "success")]
    if len(shown.newcomers) > 1:
        return [Button("Confirm", offer, "success")]
    return [Button("Confirm", keep, "success"), Button("Let a player claim", offer, "primary")]


def _question(shown: Preview, gap: Gap, moves: list[Button]) -> Reply:
    step = gap.step
    here = (shown.paste_id, shown.version, gap.place, step.key)
    menu: list[Row] = []
    buttons = [Button(step.accept, Component.CHOOSE.id(*here, step.suggestion), "success")] if step.accept else []
    if step.picks == (1, 1):
        buttons += [
            Button(choice.label or choice.value, Component.CHOOSE.id(*here, choice.value), "primary")
            for choice in step.choices
        ]
    else:
        menu = [Menu(step.menu, Component.CHOOSE.id(*here, ""), step.choices, picks=step.picks)]
    if step.example:
        buttons.append(Button(f"Type {step.key}…", Component.TYPE.id(*here)))
    lines = [f"⚠️ {escape(step.problem)}"] if step.problem else []
    rows = [*menu, buttons, moves] if buttons else [*menu, moves]
    return Reply([*lines, bold(step.prompt)], gap.name, rows=rows, private=True)
