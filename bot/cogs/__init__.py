"""A file for each group of commands, with the buttons it owns: read options, call one action, reply."""

from bot.cogs import (
    buttons,
    calls,
    campaigns,
    characters,
    creation,
    dice,
    forgetting,
    goods,
    health,
    journal,
    magic,
    manual,
    party,
    random_tables,
    referee,
)

__all__ = ["COGS", "buttons"]  # importing buttons registers them

COGS = (
    dice.Dice,
    creation.Creation,
    characters.Characters,
    health.Health,
    calls.Calls,
    magic.Magic,
    goods.Goods,
    party.Party,
    referee.Referee,
    random_tables.RandomTables,
    campaigns.Campaigns,
    journal.Journal,
    forgetting.Forgetting,
    manual.Manual,
)
