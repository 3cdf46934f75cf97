"""Random tables. Only referees read them, so these are private."""

from dataclasses import replace

from bot.cogs.fights.sightings import Sighting
from bot.cogs.fights.views.sightings import fight_buttons
from bot.cogs.random_tables.actions import Form, Preview, Saved
from bot.core.lengths import MAX_FORM_LENGTH, fits, length
from bot.core.results import ActionResult
from bot.replies.components import ComponentId, SharedComponent
from bot.replies.receipts import receipt
from bot.replies.reply import Button, Reply, Row, bold, confirmation, subtext
from rules.random_tables.table import RandomTable
from rules.text.markdown import escape
from rules.text.wording import counted, series

EXAMPLE = "1-3. 2d6 goblins\n4-5. d4 giant rats\n6. An ogre"


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    TABLE_FORM = "table-form"
    TABLE_TYPED = "table-typed"
    CONFIRM_TABLE = "table-confirm"
    TABLE_ROLL = "table"
    DELETE_TABLE = "table-delete"
    SHARE_TABLE = "table-share"


def outcome(result: Saved | Preview | Form) -> Reply:
    if isinstance(result, Preview):
        return _preview(result)
    return _to_mend(result) if isinstance(result, Form) else _saved(result)


def _preview(preview: Preview) -> Reply:
    form = preview.form
    lines = ["Not saved yet. Is this right?", *(f"⚠️ {escape(doubt)}" for doubt in preview.doubts)]
    if preview.replaces:
        lines.append("It will replace the table of this name.")
    buttons = [Button("Confirm", Component.CONFIRM_TABLE.id(form.payload_id), "primary")]
    if length(form.text) <= MAX_FORM_LENGTH:
        buttons.append(Button("Mend it", Component.TABLE_FORM.id(form.payload_id)))
    buttons.append(Button("Cancel", SharedComponent.CANCEL.id()))
    shown = whole(preview.table)
    return replace(shown, lines=[*lines, *shown.lines], rows=[buttons])


def _saved(result: Saved) -> Reply:
    news = "Saved in place of the old one, which `/undo` brings back." if result.replaced else "Saved."
    shown = whole(result.table)
    use = (
        [subtext(f"The clock rolls it for wandering checks: {series(result.wanders_in)}.")] if result.wanders_in else []
    )
    return replace(shown, lines=[f"{news} This is how I read it.", *shown.lines, *use])


def whole(table: RandomTable) -> Reply:
    size = f"{table.dice}, {counted(len(table.rows), 'row')}"
    lines = [bold(table.title), size] if table.title else [size]
    lines += [f"`{row.span}` {escape(row.text)}" for row in table.rows]
    rows = _roll_button("Roll it", table.name)
    if fits(share := Component.SHARE_TABLE.id(int(table.referees_only), table.name)):
        rows.append([Button("Let players roll it" if table.referees_only else "Keep it to referees", share)])
    return Reply(lines, table.name, rows, private=True)


def listed(names: list[str]) -> Reply:
    if not names:
        return Reply(["None yet. `/table save` makes one; call it `wandering` for the clock."], "Tables", private=True)
    lines = [escape(name) for name in names]
    return Reply(lines, "Tables", private=True, footer="/table list with a name shows its rows.")


def drawn(result: ActionResult, name: str, sightings: list[Sighting], *, again: bool) -> Reply:
    rows: list[Row] = [fight_buttons(sightings)] if sightings else []
    return replace(receipt(result), rows=rows + _roll_button("Roll again", name) if again else rows)


def _to_mend(form: Form) -> Reply:
    return Reply(
        [escape(form.problem)],
        rows=[[Button("Mend it", Component.TABLE_FORM.id(form.payload_id), "primary")]],
        private=True,
    )


def confirm_deletion(form: Form) -> Reply:
    return confirmation(
        [f"Delete the table {bold(form.name)} ({form.text})?"], "Delete", Component.DELETE_TABLE.id(form.payload_id)
    )


def _roll_button(label: str, name: str) -> list[Row]:
    button_id = Component.TABLE_ROLL.id(name)
    return [[Button(label, button_id)]] if fits(button_id) else []
