"""The question before a user is forgotten."""

from bot.cogs.privacy.actions import Belongings
from bot.replies.components import ComponentId
from bot.replies.reply import ASKING_AGAIN, Reply, bold, confirmation
from rules.text.wording import series


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    FORGET = "forget"
    FORGET_LISTED = "forget-listed"


def confirm_forgetting(belongings: Belongings, *, again: bool = False) -> Reply:
    lines = [ASKING_AGAIN] if again else []
    if belongings.macros is not None:
        lines.append(f"Delete all your macros{_listed([macro.name for macro in belongings.macros])}, for good?")
    if belongings.in_server:
        names = _listed([character.name for character in belongings.characters])
        drafts = f" ({len(belongings.draft_ids)})" if belongings.draft_ids else ""
        lines.append(f"Delete your characters{names}, drafts{drafts} and rolls in this server, for good?")
    else:
        lines.append("In a server, `/forget` deletes your characters there.")
    if belongings.characters:
        lines.append(
            "Their goods go to the stash, and the log forgets them. `/char export` keeps a copy for you first."
        )
    return confirmation(lines, "Forget me", Component.FORGET_LISTED.id(belongings.fingerprint))


def _listed(names: list[str]) -> str:
    return f" ({series(map(bold, names))})" if names else ""
