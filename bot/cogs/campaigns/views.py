"""A campaign at a glance."""

from bot.cogs.campaigns.actions import WANDERING_SETTINGS, Overview, shown_settings
from bot.cogs.campaigns.deletion import Deletion
from bot.replies.components import ComponentId
from bot.replies.reply import ASKING_AGAIN, DOT, Reply, bold, confirmation, mention
from rules.text.markdown import escape
from rules.text.wording import counted


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    DELETE_CAMPAIGN = "delete-campaign"
    DELETE_LISTED_CAMPAIGN = "delete-campaign-listed"


def overview(shown: Overview) -> Reply:
    campaign = shown.campaign
    referees = [*map(mention, campaign.referees), *(f"<@&{role}>" for role in campaign.referee_roles)]
    places = [f"<#{channel}>" if channel else "every channel without its own" for channel in shown.channels]
    settings = shown_settings(campaign)
    checks = {place: settings.pop(name) for name, place in WANDERING_SETTINGS.items()}
    chosen = DOT.join(f"{name} {value}" for name, value in settings.items() if name != "name")
    lines = [
        bold(campaign.name),
        *([escape(shown.news)] if shown.news else []),
        f"**Game** {campaign.game.title}",
        f"**Referees** {', '.join(referees) or 'anyone with Manage Server, until `/campaign referee` names one'}",
        f"**Played in** {', '.join(places)}",
        f"**Settings** {chosen}",
        *(f"**Checks, {place}** {checks[place]}" for place in campaign.settings.wandering),
    ]
    if shown.others:
        others = (f"{escape(other.name)} ({other.game.title})" for other in shown.others)
        lines.append(f"**Other campaigns** {DOT.join(others)}")
    return Reply(lines)


def confirm_deletion(deletion: Deletion, *, again: bool = False) -> Reply:
    campaign, characters = deletion.campaign, counted(len(deletion.character_ids), "character")
    lines = [ASKING_AGAIN] if again else []
    lines += [
        f"Delete {bold(campaign.name)} for good, with its {characters}, goods, log and rolls?",
        "`/campaign export` keeps a copy for you first.",
    ]
    return confirmation(lines, "Delete", Component.DELETE_LISTED_CAMPAIGN.id(campaign.id, deletion.fingerprint))


def erased(summary: str, backup_days: int) -> Reply:
    days = counted(max(1, backup_days) + 1, "day")
    expiry = (
        f"The bot's backups hold it, and expire within {days}: later if the bot is stopped or can't back up. "
        "Copies that its host made stay until the host deletes them."
    )
    return Reply([bold(summary), expiry, "Messages already in Discord stay there."], private=True)
