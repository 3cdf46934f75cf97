"""Starting campaigns, binding channels to them, and their referees and settings."""

from dataclasses import replace
from typing import NamedTuple

from bot.core.changes import FieldChange
from bot.core.results import ActionResult
from bot.core.transactions import after_buffered_rolls, reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import campaigns, new_campaigns
from bot.store.campaigns import EVERYWHERE, Campaign
from rules.engine.character import CampaignSettings
from rules.engine.places import PLACES, Place, read_wandering
from rules.games.registry import GAMES
from rules.refusal import Refusal
from rules.text.names import clean_name, pick, pick_name
from rules.text.spelling import fold

MAX_CAMPAIGNS = 100
WANDERING_SETTINGS = {f"wandering-{place}": place for place in PLACES}
_ON_OR_OFF = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(("off", "no", "false", "0"), False)


class Overview(NamedTuple):
    """A campaign, the channels that play it, and the server's other campaigns."""

    campaign: Campaign
    channels: list[int]
    others: list[Campaign]
    news: str = ""


@reads
def show(work: UnitOfWork) -> Overview:
    return overview(work)


@after_buffered_rolls
@writes
def start(work: UnitOfWork, name: str, *, game: str, everywhere: bool) -> Overview:
    require_channel(work, everywhere=everywhere)
    keys = {spelling: known.key for known in GAMES.values() for spelling in (known.key, known.title)}
    rules = GAMES[pick(game, keys, "game")]
    campaign = Campaign(
        id=0,
        guild_id=work.guild_id,
        name=free_name(work, name),
        game=rules,
        settings=rules.default_settings(),
        referees=(work.caller.user_id,),
    )
    move_to(work, new_campaigns.create(work.sql, campaign), everywhere=everywhere)
    return overview(work, work.record(f"{campaign.name} begins", final=True).summary + ". /newchar makes a character.")


@after_buffered_rolls
@writes
def use(work: UnitOfWork, name: str, *, everywhere: bool) -> Overview:
    require_channel(work, everywhere=everywhere)
    campaign = named(work, name)
    if not (work.caller.manages_server or work.caller.referees(campaign)):
        raise Refusal(f"Only a referee of {campaign.name}, or someone with Manage Server, can bring it here.")
    move_to(work, campaign, everywhere=everywhere)
    place = "The server" if everywhere else "A channel"
    work.record(f"{place} switches to {campaign.name}", final=True)
    return overview(work, f"This channel now plays {campaign.name}.")


@writes
def toggle_referee(work: UnitOfWork, who_id: int, *, role: bool) -> Overview:
    if not work.caller.manages_server:
        work.require_referee("name a referee")
    campaign = work.campaign
    present = campaign.referee_roles if role else campaign.referees
    removed = who_id in present
    now = tuple(referee_id for referee_id in present if referee_id != who_id) if removed else (*present, who_id)
    work.save_campaign(replace(campaign, referee_roles=now) if role else replace(campaign, referees=now))
    news = work.record(f"A referee is {'removed' if removed else 'named'}").summary
    left_out = "" if work.is_referee else " You are not one: name yourself too, if you mean to be."
    return overview(work, f"{news}.{left_out}")


@writes
def change_setting(work: UnitOfWork, setting: str, value: str) -> ActionResult:
    work.require_referee("change a setting")
    before, settings = work.campaign, work.campaign.settings
    setting = pick_name(setting.strip().replace(" ", "-"), shown_settings(before), f"{work.game.title} setting")
    if setting == "name":
        after = replace(before, name=free_name(work, value, renaming=before))
    elif setting == "target":
        after = replace(before, settings=settings.replace(target=_target(value)))
    elif setting in WANDERING_SETTINGS:
        after = replace(before, settings=_with_wandering(work, WANDERING_SETTINGS[setting], value))
    else:
        on = pick(value, _ON_OR_OFF, "value", whole=True)
        after = replace(before, settings=settings.replace(switches=settings.switches | {setting: on}))
    work.save_campaign(after)
    change = FieldChange(
        after.name, setting, before=shown_settings(before)[setting], after=shown_settings(after)[setting]
    )
    return work.record(f"The setting {setting} is changed", changes=[change])


def shown_settings(campaign: Campaign) -> dict[str, str]:
    switches = {name: "on" if on else "off" for name, on in campaign.settings.switches.items()}
    wandering = {name: campaign.settings.wandering_in(place).label for name, place in WANDERING_SETTINGS.items()}
    return {"name": campaign.name, "target": str(campaign.settings.target or "default"), **switches, **wandering}


def overview(work: UnitOfWork, news: str = "") -> Overview:
    campaign = work.campaign
    others = [other for other in campaigns.in_server(work.sql, work.guild_id) if other.id != campaign.id]
    return Overview(campaign, campaigns.channels(work.sql, campaign), others, news=news)


def named(work: UnitOfWork, name: str, *, whole: bool = False) -> Campaign:
    by_name = {campaign.name: campaign for campaign in campaigns.in_server(work.sql, work.guild_id)}
    return pick(name, by_name, "campaign", whole=whole)


def require_channel(work: UnitOfWork, *, everywhere: bool) -> None:
    caller = work.caller
    if everywhere and not caller.manages_server:
        raise Refusal("Changing the whole server's campaign takes Manage Server. Leave out everywhere.")
    if not (work.is_referee or caller.manages_server or caller.manages_channel):
        raise Refusal("Changing this channel's campaign takes Manage Server, Manage Channels, or being its referee.")


def free_name(work: UnitOfWork, typed: str, renaming: Campaign | None = None) -> str:
    name = clean_name(typed)
    others = [
        other for other in campaigns.in_server(work.sql, work.guild_id) if not renaming or other.id != renaming.id
    ]
    if any(fold(other.name) == fold(name) for other in others):
        raise Refusal(f"This server already has a campaign called {name}. /campaign use switches to it.")
    if len(others) >= MAX_CAMPAIGNS:
        raise Refusal(f"A server has at most {MAX_CAMPAIGNS} campaigns. /campaign delete removes one.")
    return name


def move_to(work: UnitOfWork, campaign: Campaign, *, everywhere: bool) -> None:
    if everywhere:
        campaigns.unbind(work.sql, work.guild_id, work.caller.home_channel_id)
    campaigns.bind(work.sql, campaign, EVERYWHERE if everywhere else work.caller.home_channel_id)
    work.campaign = campaign


def _with_wandering(work: UnitOfWork, place: Place, text: str) -> CampaignSettings:
    settings = work.campaign.settings
    chosen = {other: checks for other, checks in settings.wandering.items() if other != place}
    if fold(text) != "default":
        present = settings.wandering_in(place)
        chosen[place] = read_wandering(text, present, throw=work.throw, turn_minutes=work.game.turn_minutes)
    return settings.replace(wandering=chosen)


def _target(text: str) -> int | None:
    if (typed := fold(text)) in ("default", "none"):
        return None
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 4 and 1 <= int(typed) <= 100):
        raise Refusal("The target is a number from 1 to 100, or default.")
    return int(typed)
