"""The Fight button, on a table's entry that names foes."""

from collections.abc import Sequence

from bot.cogs.fights.sightings import Sighting
from bot.cogs.fights.views.components import Component
from bot.replies.reply import Button


def fight_buttons(sightings: Sequence[Sighting]) -> list[Button]:
    """Where there are several, each says its first foes."""
    buttons = []
    for payload_id, (first, *_) in sightings:
        label = f"Fight: {first.monster.name} × {first.number}" if len(sightings) > 1 else "Fight"
        buttons.append(Button(label, Component.SIGHTED.id(payload_id), "danger"))
    return buttons
