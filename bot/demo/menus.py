"""Resets the menus of an edited message, as Discord's client does. The page would ignore the same pick made again."""

from itertools import count
from typing import Any

from bot.demo.scene import Scene

FIRST_ID = 1000  # above those that a message's components are given


def reset_menus_on_edit(scene: Scene) -> None:
    """The page keeps a pick under its menu's id, so each edit gives the menus new ones."""
    backend, fresh_ids = scene.env.backend, count(FIRST_ID)

    def renumber(event: str, payload: Any) -> None:
        if event == "MESSAGE_UPDATE":
            for row in backend.get_message(scene.channel.id, int(payload["id"])).components:
                for component in row["components"]:
                    if "options" in component:
                        component["id"] = next(fresh_ids)

    backend.subscribers.append(renumber)
