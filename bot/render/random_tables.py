"""Random tables. Only referees read them, so these are private."""

from dataclasses import replace

from bot.play.random_tables import Form, Saved
from bot.play.receipts import Receipt
from bot.render.pages import fits
from bot.render.receipts import receipt
from bot.render.reply import Button, Press, Reply, Row, bold, confirmation
from rules.markdown import escape
from rules.names import counted
from rules.random_tables.table import RandomTable

EXAMPLE = "1-3. 2d6 goblins\n4-5. d4 giant rats\n6. An ogre"


def saved(result: Saved) -> Reply:
    news = "Saved in place of the old one, which `/undo` brings back." if result.replaced else "Saved."
    shown = whole(result.table)
    return replace(shown, lines=[f"{news} This is how I read it.", *shown.lines])


def whole(table: RandomTable) -> Reply:
    lines = [f"{bold(table.title)} " * bool(table.title) + f"({table.dice}, {counted(len(table.rows), 'row')})"]
    lines += [f"`{row.span}` {escape(row.text)}" for row in table.rows]
    return Reply(lines, table.name, _roll_button("Roll it", table.name), private=True)


def listed(names: list[str]) -> Reply:
    lines = [escape(name) for name in names] or [
        "None yet. `/table save` makes one; call it `wandering` for the clock."
    ]
    return Reply(lines, "Tables", private=True, footer="/table list with a name shows its rows." * bool(names))


def drawn(told: Receipt, name: str, *, again: bool) -> Reply:
    return replace(receipt(told), rows=_roll_button("Roll again", name) if again else [])


def to_mend(form: Form) -> Reply:
    return Reply(
        [escape(form.problem)], rows=[[Button("Mend it", Press.TABLE_FORM.id(form.slip_id), "primary")]], private=True
    )


def confirm_deletion(form: Form) -> Reply:
    return confirmation(
        [f"Delete the table {bold(form.name)} ({form.text})?"], "Delete", Press.DELETE_TABLE.id(form.slip_id)
    )


def _roll_button(label: str, name: str) -> list[Row]:
    control_id = Press.TABLE_ROLL.id(name)
    return [[Button(label, control_id)]] if fits(control_id) else []
