"""The commands, in an order that works in a seeded OED campaign."""

from benchmarks.seeding import name

HERO, OTHER = name(0), name(1)
AS_HERO = {"character": HERO}

TOUR = [
    ("help", {}),
    ("roll", {"dice": "d20+STR >= 14", **AS_HERO}),
    ("odds", {"dice": "4d6kh3"}),
    ("macro save", {"name": "sword", "dice": "d8+STR"}),
    ("macro list", {}),
    ("macro delete", {"name": "sword"}),
    ("rolls", {}),
    ("newchar", {"name": "Mage", "scores": "10 18 10 10 10 10", "class": "Wizard", "quick": True}),
    ("char list", {}),
    ("char use", {"character": "Mage"}),
    ("char edit", {"field": "level", "value": "4"}),
    ("party xp", {"amount": "9000000"}),
    ("levelup", {}),
    ("coins add", {"amount": "500"}),
    ("spell list", {}),
    ("spell memorize", {"spell": "Sleep"}),
    ("spell cast", {"spell": "Sleep"}),
    ("spell learn", {"spell": "Web"}),
    ("spell research", {"spell": "Fly"}),
    ("spell craft", {"spell": "Sleep"}),
    ("sheet", AS_HERO),
    ("attack", AS_HERO),
    ("damage", {"amount": "d6", **AS_HERO}),
    ("heal", {"amount": "2", **AS_HERO}),
    ("save", {"ability": "Death", **AS_HERO}),
    ("check", {"what": "climb", **AS_HERO}),
    ("call", {"ability": "Breath", "damage": "d6", "who": f"{HERO}, {OTHER}"}),
    ("save", AS_HERO),
    ("rest", {"character": "party"}),
    ("item add", {"name": "Lute", "to": HERO}),
    ("item buy", {"name": "Torch", **AS_HERO}),
    ("item use", {"name": "Torch", **AS_HERO}),
    ("item equip", {"name": "Lute", **AS_HERO}),
    ("item edit", {"name": "Lute", "field": "value", "value": "5gp", **AS_HERO}),
    ("item give", {"name": "Lute", "from": HERO, "to": OTHER}),
    ("item sell", {"name": "Lute", "character": OTHER}),
    ("item remove", {"name": "Garlic", "from": HERO}),
    ("coins spend", {"amount": "3sp", "from": HERO}),
    ("coins give", {"amount": "1gp", "from": HERO, "to": "stash"}),
    ("inventory", {"holder": HERO}),
    ("party container", {"name": "Mule"}),
    ("party show", {}),
    ("party inventory", {}),
    ("party inventory", {"find": "rope"}),
    ("party muster", {}),
    ("party split", {"amount": "5000"}),
    ("undo", {}),
    ("log", AS_HERO),
    ("table save", {"name": "wandering", "entries": "2d6 goblins; an ogre"}),
    ("table roll", {"name": "wandering", "secret": "referee"}),
    ("table list", {}),
    ("table delete", {"name": "wandering"}),
    ("ref surprise", {}),
    ("ref initiative", {}),
    ("ref reaction", {}),
    ("ref morale", {}),
    ("ref attack", {"target": HERO}),
    ("ref time", {"minutes": 30}),
    ("ref npc", {"employer": HERO}),
    ("char export", AS_HERO),
    ("char import", {"file": "the last export"}),
    ("char delete", {"character": "Mage"}),
    ("campaign show", {}),
    ("campaign set", {"setting": "target", "value": "18"}),
    ("campaign referee", {"who": 2}),
    ("campaign export", {}),
    ("campaign import", {"file": "the last export"}),
    ("campaign start", {"name": "Side", "game": "project-odd"}),
    ("newchar", {"quick": True}),
    ("spell arcanum", {"name": "Ring", "power": 9, "spells": "Sleep"}),
    ("campaign use", {"name": "Main"}),
    ("campaign delete", {"name": "Side"}),
    ("forget", {}),
]


async def take_tour(bot, discord, referee):
    """Gives each command with its exchange, once its answer is there."""
    exported = None
    for command, options in TOUR:
        said = await referee.slash(command, **({"file": ("file.json", exported)} if "file" in options else options))
        await bot.until(lambda said=said: said.text)
        if command.endswith("export"):
            exported = discord.files[said.message.attachments[0]["id"]]
        yield command, said
