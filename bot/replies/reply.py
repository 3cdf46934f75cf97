"""A message, before it meets Discord."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.replies.components import SharedComponent
from rules.engine.creation import Choice
from rules.text.markdown import escape

ASKING_AGAIN = "⚠️ This may have changed since I asked, so nothing is done yet."

DOT = " · "


class Button(NamedTuple):
    """A button, whose id names its handler."""

    label: str
    id: str
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"


class Menu(NamedTuple):
    """A select menu, which takes a whole row."""

    placeholder: str
    id: str
    choices: Sequence[Choice]
    picks: tuple[int, int] = (1, 1)
    picked: Sequence[str] = ()


class File(NamedTuple):
    """An attachment."""

    name: str
    content: bytes


Row = Sequence[Button] | Menu  # a row of more than five buttons wraps


@dataclass(slots=True)
class Reply:
    """What a view gives: a message's text, its components, and who may see it."""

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


def bullet(markdown: str) -> str:
    """Not markdown's own, whose last item takes in the line that follows it."""
    return f"• {markdown}"


def mention(user_id: int | str) -> str:
    return f"<@{user_id}>"


def subtext(markdown: str) -> str:
    return f"-# {markdown}"


def notice(text: str) -> Reply:
    return Reply([escape(text)], private=True)


def confirmation(lines: Sequence[str], label: str, component_id: str) -> Reply:
    buttons = [Button(label, component_id, "danger"), Button("Cancel", SharedComponent.CANCEL.id())]
    return Reply(lines, rows=[buttons], private=True)
