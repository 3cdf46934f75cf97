"""The questions before something is deleted for good, and the word afterwards."""

from bot.play.erasure import Belongings, Deletion
from bot.render.reply import Press, Reply, bold, confirmation
from rules.names import counted, series

ASKING_AGAIN = "⚠️ This may have changed since I asked, so nothing is done yet."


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
    return confirmation(lines, "Forget me", Press.FORGET_LISTED.id(belongings.fingerprint))


def confirm_deletion(deletion: Deletion, *, again: bool = False) -> Reply:
    campaign, characters = deletion.campaign, counted(len(deletion.character_ids), "character")
    lines = [ASKING_AGAIN] if again else []
    lines += [
        f"Delete {bold(campaign.name)} for good, with its {characters}, goods, log and rolls?",
        "`/campaign export` keeps a copy for you first.",
    ]
    return confirmation(lines, "Delete", Press.DELETE_LISTED_CAMPAIGN.id(campaign.id, deletion.fingerprint))


def _listed(names: list[str]) -> str:
    return f" ({series(map(bold, names))})" if names else ""


def erased(summary: str, backup_days: int) -> Reply:
    days = counted(max(1, backup_days) + 1, "day")
    expiry = (
        f"The bot's backups hold it, and expire within {days}: later if the bot is stopped or can't back up. "
        "Copies that its host made stay until the host deletes them."
    )
    return Reply([bold(summary), expiry, "Messages already in Discord stay there."], private=True)
