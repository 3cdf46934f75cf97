"""The journal, as `/log` shows it."""

from dataclasses import replace

from bot.cogs.journal.actions import LogPage
from bot.cogs.journal.undo import WhichUndo
from bot.core.results import ActionResult
from bot.replies import receipts
from bot.replies.components import ComponentId, SharedComponent
from bot.replies.reply import DOT, Button, Reply, bold, subtext
from bot.store.journal import NEWEST, Entry
from rules.text.markdown import escape
from rules.text.wording import counted


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    LOG = "log"
    REDO = "redo"


def page(shown: LogPage, *, newest: bool = True) -> Reply:
    lines = [line for entry in shown.entries for line in _entry(entry)]
    holder_id = shown.holder.id if shown.holder else 0
    buttons = [] if newest else [Button("Newest", Component.LOG.id(holder_id, NEWEST))]
    if shown.more:
        buttons.append(Button("Older", Component.LOG.id(holder_id, shown.entries[-1].id)))
    title = f"Log: {shown.holder.name}" if shown.holder else "Log"
    empty = ["Nothing has changed yet. Damage, goods and edits will show here."]
    return Reply(lines[1:] or empty, title, [buttons], private=True, footer="/undo takes a change back.")


def undone(result: ActionResult) -> Reply:
    return replace(receipts.receipt(result), rows=[[Button("Redo", Component.REDO.id(result.entry_id))]])


def which_undo(question: WhichUndo) -> Reply:
    lines, buttons = ["Which change should go back?"], []
    for entry, parts in question.entries:
        lines.append(f"`#{entry.id}` {bold(entry.summary)}{DOT}{escape(entry.user_name)}")
        if parts:
            lines.append(f"↳ with the {counted(parts, 'change')} that followed from it")
        buttons.append([Button(f"Undo: {entry.summary}", SharedComponent.UNDO.id(entry.id), "primary")])
    lines.append(subtext("The table sees the undo."))
    return Reply(lines, rows=[*buttons, [Button("Cancel", SharedComponent.CANCEL.id())]], private=True)


def _entry(entry: Entry) -> list[str]:
    summary = f"~~{escape(entry.summary)}~~ (undone)" if entry.state == "undone" else bold(entry.summary)
    byline = DOT.join(filter(None, (f"`#{entry.id}`", escape(entry.user_name), f"<t:{entry.at}:f>")))
    return ["", byline, summary, *receipts.change_lines(entry.shifts)]
