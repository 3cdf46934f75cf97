"""The questions before something is deleted for good, and the word afterwards."""

from bot.render.reply import Press, Reply, bold, confirmation
from bot.store.campaigns import Campaign
from bot.store.records import Character
from rules.names import counted, series


def confirm_forgetting(characters: list[Character] | None) -> Reply:
    if characters is None:
        return confirmation(
            ["Delete all your macros, for good? In a server, `/forget` deletes your characters there."],
            "Forget me",
            Press.FORGET.id(),
        )
    names = f" ({series(bold(each.name) for each in characters)})" if characters else ""
    lines = [
        f"Delete your characters{names}, drafts and rolls in this server, for good?",
        "Their goods go to the stash, and the log forgets them. `/char export` keeps a copy for you first.",
    ]
    return confirmation(lines, "Forget me", Press.FORGET.id())


def confirm_deletion(campaign: Campaign, characters: int) -> Reply:
    lines = [
        f"Delete {bold(campaign.name)} for good, with its {counted(characters, 'character')}, goods, log and rolls?",
        "`/campaign export` keeps a copy for you first.",
    ]
    return confirmation(lines, "Delete", Press.DELETE_CAMPAIGN.id(campaign.id))


def erased(summary: str, backup_days: int) -> Reply:
    days = counted(max(1, backup_days) + 1, "day")
    expiry = (
        f"The bot's backups hold it, and expire within {days}: later if the bot is stopped or can't back up. "
        "Copies that its host made stay until the host deletes them."
    )
    return Reply([bold(summary), expiry, "Messages already in Discord stay there."], private=True)
