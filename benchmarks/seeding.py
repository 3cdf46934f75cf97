"""Databases to measure against, made through the store."""

import random
import sqlite3
from contextlib import closing
from fractions import Fraction

from bot.store import campaigns, holders, new_campaigns
from bot.store.campaigns import Campaign
from bot.store.files.migrate import migrate
from bot.store.records import Character
from rules.equipment.items import Item
from rules.equipment.money import Purse
from rules.games.registry import GAMES
from tests.support.characters import made

REFEREE = 1
PLENTY = 10**6
MAKES = ("Brass", "Cracked", "Elven", "Mouldy", "Painted")
THINGS = ("keys", "map", "whistle", "dice", "feathers", "bell")

chance = random.Random(1)


def player(number):
    return 100 + number


def name(number):
    return f"Hero {number:03}"


def stats(game, seed, more_kinds):
    """A quick character with their bought gear, who can take any number of hits and hand over any number of garlics."""
    new = made(game, seed=seed).replace(hp_shift=PLENTY)
    inventory = new.inventory.with_items(GAMES[game].shop.pick("Garlic").item, PLENTY).earning(Purse(gp=500))
    for _ in range(more_kinds):
        name = f"{chance.choice(MAKES)} {chance.choice(THINGS)} {chance.randrange(10**6)}"
        weight, notes = Fraction(chance.randrange(4), 300), chance.choice(["", "", "from the barrow"])
        inventory = inventory.with_items(Item(name=name, weight=weight, value=chance.randrange(500), notes=notes))
    return new.with_inventory(inventory)


def seed(path, guilds, characters=10, games=tuple(GAMES), more_kinds=0):
    """The servers play the games by turns."""
    migrate(path)
    all_stats = {game: [stats(game, place, more_kinds) for place in range(characters)] for game in games}
    with closing(sqlite3.connect(path)) as sql, sql:
        for number, guild in enumerate(guilds):
            game = GAMES[games[number % len(games)]]
            new = Campaign(0, guild, "Main", game=game, settings=game.default_settings(), referees=(REFEREE,))
            campaign = new_campaigns.create(sql, new)
            campaigns.bind(sql, campaign, campaigns.EVERYWHERE)
            tally = Item(name="Tally stick")
            for place, character_stats in enumerate(all_stats[game.key]):
                # No two servers' goods are alike, or they would share what the bot caches.
                own = character_stats.with_inventory(character_stats.inventory.with_items(tally, campaign.id))
                character = Character(0, name(place), own, player_id=player(place), chosen=1)
                holders.add(sql, campaign, character)
