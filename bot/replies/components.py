"""The ids of buttons, menus and forms."""

from enum import StrEnum


class ComponentId(StrEnum):
    """The start of an id, which names its handler. The values are in messages already sent, so they never change."""

    def id(self, *arguments: object) -> str:
        """Only the last argument may hold a colon."""
        return ":".join(map(str, (self.value, *arguments)))


class SharedComponent(ComponentId):
    """Those that any feature's answer may have."""

    PAGE = "page"
    CANCEL = "cancel"
    READING = "reading"
    REVEAL_ROLL = "reveal"
    OPEN_ROLL = "open"
    UNDO = "undo"
    ACT = "act"
    MAKE_IT_LAST = "lasts"
    MAKE_IT_LAST_ON = "lasts-on"
    REFEREE_NOTES = "notes"
