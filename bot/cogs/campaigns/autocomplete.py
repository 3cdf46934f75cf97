"""What this feature's options suggest."""

from bot.cogs.campaigns import actions
from bot.core.autocomplete import Options, among
from bot.core.unit_of_work import UnitOfWork
from bot.store import campaigns
from rules.engine.creation import Choice
from rules.games.registry import GAMES


def campaign(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, (campaign.name for campaign in campaigns.in_server(work.sql, work.guild_id)))


def game(_work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, (Choice(game.key, game.title) for game in GAMES.values()))


def setting(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    descriptions = {"name": "the campaign's name", "target": "the default target of saves and checks"}
    descriptions |= {name: switch.hint for name, switch in work.game.switches.items()}
    descriptions |= dict.fromkeys(actions.WANDERING_SETTINGS, "the chance and interval of its checks")
    return among(typed, (Choice(name, descriptions[name]) for name in actions.shown_settings(work.campaign)))


def setting_value(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    if options.get("setting") in actions.WANDERING_SETTINGS:
        return among(typed, ("off", "default", "2 in 6", "every 2 turns", "1 in 6 every 4 hours"))
    return among(typed, ("on", "off") if options.get("setting") in work.game.switches else ())
