"""The commands, in an order that works in a seeded OED campaign."""

from benchmarks.seeding import name

FIRST, SECOND = name(0), name(1)
AS_FIRST = {"character": FIRST}

TOUR = [
    ("help", {}),
    ("roll", {"dice": "d20+STR >= 14", **AS_FIRST}),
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
    ("spell copy", {"level": 1}),
    ("spell craft", {"spell": "Sleep"}),
    ("sheet", AS_FIRST),
    ("attack", AS_FIRST),
    ("damage", {"amount": "d6", **AS_FIRST}),
    ("effect", {"name": "poisoned, 3 rounds, -2 saves", **AS_FIRST}),
    ("heal", {"amount": "2", **AS_FIRST}),
    ("save", {"ability": "Death", **AS_FIRST}),
    ("check", {"what": "climb", **AS_FIRST}),
    ("call", {"ability": "Breath", "damage": "d6", "who": f"{FIRST}, {SECOND}"}),
    ("save", AS_FIRST),
    ("rest", {"character": "party"}),
    ("item add", {"name": "Lute", "to": FIRST}),
    ("item buy", {"name": "Torch", **AS_FIRST}),
    ("item use", {"name": "Torch", **AS_FIRST}),
    ("item equip", {"name": "Lute", **AS_FIRST}),
    ("item edit", {"name": "Lute", "field": "value", "value": "5gp", **AS_FIRST}),
    ("item give", {"name": "Lute", "from": FIRST, "to": SECOND}),
    ("item sell", {"name": "Lute", "character": SECOND}),
    ("item remove", {"name": "Garlic", "from": FIRST}),
    ("coins spend", {"amount": "3sp", "from": FIRST}),
    ("coins give", {"amount": "1gp", "from": FIRST, "to": "stash"}),
    ("inventory", {"holder": FIRST}),
    ("party container", {"name": "Mule"}),
    ("party show", {}),
    ("party inventory", {}),
    ("party inventory", {"find": "rope"}),
    ("party muster", {}),
    ("loot", {"things": "2d6 gp, 2 gems (50 gp each), rope"}),
    ("party split", {}),
    ("party split", {"amount": "5000"}),
    ("undo", {}),
    ("log", AS_FIRST),
    ("table save", {"name": "wandering", "entries": "2d6 goblins; an ogre"}),
    ("table roll", {"name": "wandering", "secret": "referee"}),
    ("table list", {}),
    ("monster save", {"text": "Cultist (HD 1, AC 7)"}),
    ("monster list", {}),
    ("monster delete", {"name": "Cultist"}),
    ("table delete", {"name": "wandering"}),
    ("ref surprise", {}),
    ("ref initiative", {}),
    ("ref reaction", {}),
    ("ref morale", {}),
    ("ref attack", {"target": FIRST}),
    ("fight", {"foes": "6 goblins, ogre"}),
    ("fight", {}),
    ("ref time", {"minutes": 30}),
    ("ref npc", {"employer": FIRST}),
    ("char export", AS_FIRST),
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
        if (command, options) == ("fight", {}):
            ended = await referee.click(said.message, "End")
            await bot.until(lambda ended=ended: "The fight ends" in ended.text)
