"""What this feature's options suggest."""

from itertools import islice

from bot.cogs.journal import actions
from bot.core.autocomplete import Options
from bot.core.unit_of_work import UnitOfWork
from rules.engine.creation import Choice
from rules.text.names import ranked

RECENT_ENTRIES = 50


def entry(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    if not work.is_referee:
        return []
    recent = islice(actions.visible(work), RECENT_ENTRIES)
    undoable = (entry for entry in recent if entry.changes and entry.state == "done")
    choices = {f"#{entry.id} {entry.summary}": Choice(f"#{entry.id}", entry.summary) for entry in undoable}
    return [choices[text] for text in ranked(typed, choices)]
