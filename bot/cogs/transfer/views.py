"""Exports, and the question that comes before an import replaces anything."""

from collections.abc import Iterator

from bot.cogs.transfer.actions import Consent, Handover, Replacement
from bot.cogs.transfer.differences import Tally
from bot.cogs.transfer.exporting import Export
from bot.cogs.transfer.packing import parts
from bot.core.results import ActionResult
from bot.replies import receipts
from bot.replies.components import ComponentId
from bot.replies.reply import ASKING_AGAIN, Button, File, Reply, Row, bold, notice
from rules.text.markdown import escape

_IMPORT_COMMANDS = {"character": "/char import", "campaign": "/campaign import"}


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    REPLACE = "replace"
    CANCEL_IMPORT = "cancel-import"


def exported(export: Export) -> Iterator[Reply]:
    back = f"`{_IMPORT_COMMANDS[export.kind]}` brings it back, in any server."
    return _files(export, f"Here is {bold(export.name)}. {back} It holds any secrets that you may see.")


def imported(outcome: ActionResult | Replacement) -> Reply:
    """Privately, since anyone could open the file of a command that was answered in public."""
    if isinstance(outcome, Replacement):
        return _question(outcome)
    answer = receipts.receipt(outcome)
    return answer if outcome.private else Reply(["Imported."], private=True, then=answer)


def copy_coming(handover: Handover) -> Reply:
    return notice(f"First, a copy of {handover.copy.name}…")


def copy(export: Export) -> Iterator[Reply]:
    back = f"`{_IMPORT_COMMANDS[export.kind]}` brings it back."
    return _files(export, f"Here is {bold(export.name)} from before the import. Save it: {back}")


def copy_failed(handover: Handover) -> Reply:
    line = f"Discord would not take my copy of {bold(handover.copy.name)}, so nothing is replaced. Try again?"
    return Reply([line], rows=[_buttons(handover.consent)], private=True)


def cancelled() -> Reply:
    return notice("Cancelled. Nothing has changed, and I have deleted the file.")


def _files(export: Export, line: str) -> Iterator[Reply]:
    for place, (filename, content) in enumerate(parts(export.kind, export.filename, export.content)):
        lines = [] if place else [line]
        if filename != export.filename:
            lines.append(f"This is part {place + 1}. Save every part: an import takes them together.")
        yield Reply(lines, private=True, file=File(filename, content))


def _question(asked: Replacement) -> Reply:
    last, exported_at = asked.last_change, int(asked.exported.timestamp())
    lines = [ASKING_AGAIN] if asked.again else []
    lines += [
        f"{bold(asked.name)} is here already. Replace it with the file? You get a copy of what is here first.",
        f"The file is from <t:{exported_at}:f>.",
    ]
    if last and (last.at or 0) >= exported_at:
        lines.append(f"⚠️ What is here may be newer. It last changed on <t:{last.at}:f>: {escape(last.summary)}")
    differences = [
        *map(_tally, asked.differences.tallies),
        *receipts.change_lines(change.logged() for change in asked.differences.changes),
    ]
    if unlisted := asked.differences.unlisted:
        differences.append(f"… and {unlisted:,} more.")
    lines += differences or ["The file holds the same as what is here."]
    if asked.consent.kind == "campaign":
        lines.append("Afterwards, nothing now in the log can be undone, and older buttons stop working.")
    return Reply(lines, rows=[_buttons(asked.consent)], private=True)


def _tally(tally: Tally) -> str:
    counts = [f"{count:,} {fate}" for count, fate in ((tally.lost, "lost"), (tally.gained, "added")) if count]
    return f"{tally.what}: {', '.join(counts)}"


def _buttons(consent: Consent) -> Row:
    return [
        Button("Replace", Component.REPLACE.id(*consent), "danger"),
        Button("Cancel", Component.CANCEL_IMPORT.id(consent.payload_id)),
    ]
