"""A message, before it meets Discord."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from rules.creation import Choice
from rules.markdown import escape

DOT = " · "


class Press(StrEnum):
    """What a button does. The values are in messages already sent, so they never change."""

    PAGE = "page"
    CANCEL = "cancel"
    HELP = "help"
    REVEAL_ROLL = "reveal"
    OPEN_ROLL = "open"
    ROLL_AGAIN = "again"
    ROLL_KEPT = "again-kept"
    ASK_TO_DELETE_MACRO = "unsave"
    DELETE_MACRO = "unsave-it"
    CHOOSE = "new-choose"
    ACCEPT = "new-accept"
    TYPE = "new-type"
    TYPED = "new-typed"
    BACK = "new-back"
    QUICK = "new-quick"
    START_OVER = "new-over"
    ASK_TO_DELETE_CHARACTER = "delete"
    DELETE_CHARACTER = "delete-them"
    SHOW_NPC = "show"
    SAVE = "save"
    UNDO = "undo"
    REDO = "redo"
    ACT = "act"
    REFEREE_NOTES = "notes"
    CALL_ROLL = "call-roll"
    CALL_REST = "call-rest"
    CALL_CLOSE = "call-close"
    CALL_DROP = "call-drop"
    CALL_PAGE = "call-page"
    CALL_PEEK = "call-peek"
    CALL_REVEAL = "call-reveal"
    REFRESH_PARTY = "party"
    MUSTER = "muster"
    PHASE = "phase"
    ATTACK_AGAIN = "monster"
    TIME = "time"
    TABLE_FORM = "table-form"
    TABLE_TYPED = "table-typed"
    TABLE_ROLL = "table"
    DELETE_TABLE = "table-delete"
    LOG = "log"
    REPLACE = "replace"
    FORGET = "forget"
    DELETE_CAMPAIGN = "delete-campaign"
    FORGET_LISTED = "forget-listed"
    DELETE_LISTED_CAMPAIGN = "delete-campaign-listed"
    CANCEL_IMPORT = "cancel-import"

    def id(self, *arguments: object) -> str:
        """Only the last argument may hold a colon."""
        return ":".join(map(str, (self.value, *arguments)))


class Button(NamedTuple):
    label: str
    id: str
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"


class Menu(NamedTuple):
    placeholder: str
    id: str
    choices: Sequence[Choice]
    picks: tuple[int, int] = (1, 1)
    picked: Sequence[str] = ()


class File(NamedTuple):
    name: str
    content: bytes


Row = Sequence[Button] | Menu  # a row of more than five buttons wraps


@dataclass(slots=True)
class Reply:
    lines: Sequence[str]  # markdown
    title: str = ""  # plain text; with one, the reply is a card
    rows: Sequence[Row] = ()
    private: bool = False
    footer: str = ""
    lead: str = ""  # above a card, where a mention shows as a name on every client
    byline: str = ""  # who acted, where Discord would not say
    ping: Sequence[int] = ()
    portrait: str = ""
    pager: str = ""  # the start of an id that draws a page afresh, for a message that changes
    page: int = 0
    file: File | None = None
    then: "Reply | None" = None  # a second message, where two audiences need different things


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def mention(user_id: int | str) -> str:
    return f"<@{user_id}>"


def subtext(markdown: str) -> str:
    return f"-# {markdown}"


def notice(text: str) -> Reply:
    return Reply([escape(text)], private=True)


def confirmation(lines: Sequence[str], label: str, control_id: str) -> Reply:
    buttons = [Button(label, control_id, "danger"), Button("Cancel", Press.CANCEL.id())]
    return Reply(lines, rows=[buttons], private=True)
