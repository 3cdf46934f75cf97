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
    recent = (each for each in islice(actions.visible(work), RECENT_ENTRIES) if each.changes and each.state == "done")
    choices = {f"#{each.id} {each.summary}": Choice(f"#{each.id}", each.summary) for each in recent}
    return [choices[text] for text in ranked(typed, choices)]
