"""What this feature's options suggest."""

from bot.cogs.campaigns import actions
from bot.core.autocomplete import Options, among
from bot.core.unit_of_work import UnitOfWork
from bot.store import campaigns
from rules.engine.creation import Choice
from rules.games.registry import GAMES


def campaign(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, (each.name for each in campaigns.in_server(work.sql, work.guild_id)))


def game(_work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, (Choice(each.key, each.title) for each in GAMES.values()))


def setting(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    hints = {"name": "the campaign's name", "target": "the default target of saves and checks"}
    hints |= {name: switch.hint for name, switch in work.game.switches.items()}
    return among(typed, (Choice(name, hints[name]) for name in actions.shown_settings(work.campaign)))


def setting_value(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    return among(typed, ("on", "off") if options.get("setting") in work.game.switches else ())
