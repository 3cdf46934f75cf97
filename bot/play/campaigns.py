"""Starting campaigns, binding channels to them, and their referees and settings."""

from dataclasses import replace
from typing import NamedTuple

from bot.play.receipts import Receipt
from bot.play.running import after_backlog, reads, writes
from bot.play.table import Table
from bot.store import campaigns, founding
from bot.store.campaigns import EVERYWHERE, Campaign
from bot.store.journal import Shift
from rules.game import Game
from rules.names import clean_name, fold, pick, pick_name
from rules.refusal import Refusal
from rules.registry import GAMES

MOST_CAMPAIGNS = 100
_ON_OR_OFF = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(("off", "no", "false", "0"), False)


class Overview(NamedTuple):
    campaign: Campaign
    channels: list[int]
    others: list[Campaign]
    news: str = ""


@reads
def show(table: Table) -> Overview:
    return overview(table)


@reads
def require_still_referee(table: Table, campaign_id: int) -> None:
    in_server = campaigns.in_server(table.sql, table.guild_id)
    if not any(campaign.id == campaign_id and table.seat.referees(campaign) for campaign in in_server):
        raise Refusal("That list was for a referee, and you are no longer one. Run the command again.")


@reads
def game_here(table: Table) -> Game:
    return table.game_or_default


@after_backlog
@writes
def start(table: Table, name: str, game: str, *, everywhere: bool) -> Overview:
    require_channel(table, everywhere=everywhere)
    names = {spelling: each.key for each in GAMES.values() for spelling in (each.key, each.title)}
    rules = GAMES[pick(game, names, "game")]
    campaign = Campaign(0, table.guild_id, free_name(table, name), rules, rules.house(), (table.seat.user_id,))
    move_to(table, founding.found(table.sql, campaign), everywhere=everywhere)
    return overview(
        table, table.record(f"{campaign.name} begins", final=True).summary + ". /newchar makes a character."
    )


@after_backlog
@writes
def use(table: Table, name: str, *, everywhere: bool) -> Overview:
    require_channel(table, everywhere=everywhere)
    campaign = named(table, name)
    if not (table.seat.manages_server or table.seat.referees(campaign)):
        raise Refusal(f"Only a referee of {campaign.name}, or someone with Manage Server, can bring it here.")
    move_to(table, campaign, everywhere=everywhere)
    place = "The server" if everywhere else "A channel"
    table.record(f"{place} switches to {campaign.name}", final=True)
    return overview(table, f"This channel now plays {campaign.name}.")


@writes
def toggle_referee(table: Table, who_id: int, *, role: bool) -> Overview:
    if not table.seat.manages_server:
        table.require_referee("name a referee")
    campaign = table.campaign
    present = campaign.referee_roles if role else campaign.referees
    removed = who_id in present
    now = tuple(each for each in present if each != who_id) if removed else (*present, who_id)
    table.save_campaign(replace(campaign, referee_roles=now) if role else replace(campaign, referees=now))
    news = table.record(f"A referee is {'removed' if removed else 'named'}").summary
    left_out = " You are not one: name yourself too, if you mean to be." * (not table.is_referee)
    return overview(table, f"{news}.{left_out}")


@writes
def change_setting(table: Table, setting: str, value: str) -> Receipt:
    table.require_referee("change a setting")
    before, house = table.campaign, table.campaign.house
    setting = pick_name(setting.strip().replace(" ", "-"), settings(before), f"{table.game.title} setting")
    if setting == "name":
        after = replace(before, name=free_name(table, value, renaming=before))
    elif setting == "target":
        after = replace(before, house=house.but(target=_target(value)))
    else:
        on = pick(value, _ON_OR_OFF, "value", whole=True)
        after = replace(before, house=house.but(switches=house.switches | {setting: on}))
    table.save_campaign(after)
    shift = Shift(after.name, setting, settings(before)[setting], settings(after)[setting])
    return table.record(f"The setting {setting} is changed", shifts=[shift])


def settings(campaign: Campaign) -> dict[str, str]:
    switches = {name: "on" if on else "off" for name, on in campaign.house.switches.items()}
    return {"name": campaign.name, "target": str(campaign.house.target or "default"), **switches}


def overview(table: Table, news: str = "") -> Overview:
    campaign = table.campaign
    others = [each for each in campaigns.in_server(table.sql, table.guild_id) if each.id != campaign.id]
    return Overview(campaign, campaigns.channels(table.sql, campaign), others, news)


def named(table: Table, name: str, *, whole: bool = False) -> Campaign:
    return pick(
        name, {each.name: each for each in campaigns.in_server(table.sql, table.guild_id)}, "campaign", whole=whole
    )


def require_channel(table: Table, *, everywhere: bool) -> None:
    seat = table.seat
    if everywhere and not seat.manages_server:
        raise Refusal("Changing the whole server's campaign takes Manage Server. Leave out everywhere.")
    if not (table.is_referee or seat.manages_server or seat.manages_channel):
        raise Refusal("Changing this channel's campaign takes Manage Server, Manage Channels, or being its referee.")


def free_name(table: Table, typed: str, renaming: Campaign | None = None) -> str:
    name = clean_name(typed)
    others = [each for each in campaigns.in_server(table.sql, table.guild_id) if not renaming or each.id != renaming.id]
    if any(fold(each.name) == fold(name) for each in others):
        raise Refusal(f"This server already has a campaign called {name}. /campaign use switches to it.")
    if len(others) >= MOST_CAMPAIGNS:
        raise Refusal(f"A server has at most {MOST_CAMPAIGNS} campaigns. /campaign delete removes one.")
    return name


def move_to(table: Table, campaign: Campaign, *, everywhere: bool) -> None:
    if everywhere:
        campaigns.unbind(table.sql, table.guild_id, table.seat.home_channel_id)
    campaigns.bind(table.sql, campaign, EVERYWHERE if everywhere else table.seat.home_channel_id)
    table.campaign = campaign


def _target(text: str) -> int | None:
    if (typed := fold(text)) in ("default", "none"):
        return None
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 4 and 1 <= int(typed) <= 100):
        raise Refusal("The target is a number from 1 to 100, or default.")
    return int(typed)
