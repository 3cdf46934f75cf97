"""A stray word or number in any option that is read: it is used, stays in sight as a label or name, or is refused."""

import random

import pytest
from discord import AppCommandOptionType

from bot.interactions.commands import commands_by_category

STRAYS = ["zzyzx", "73"]
PLACINGS = 2  # of each stray in each option, by seed
ME = {"character": "Mage"}

# Valid input, in an order that works in an OED campaign. Each text option that is given here gets its strays.
VALID = [
    ("help", {"topic": "Dice"}),
    ("roll", {"dice": "2d6+1", **ME}),
    ("odds", {"dice": "2d6", **ME}),
    ("macro save", {"name": "sword", "dice": "d8+1"}),
    ("macro delete", {"name": "sword"}),
    ("newchar", {"name": "Pip", "race": "Elf", "class": "Thief", "scores": "9 9 9 9 9 9", "quick": True}),
    ("ref npc", {"name": "Hob", "class": "Thief", "employer": "Mage"}),
    ("sheet", ME),
    ("char use", ME),
    ("char edit", {"field": "STR", "value": "12", **ME}),
    ("char edit", {"field": "xp", "value": "+500", **ME}),
    ("char edit", {"field": "alignment", "value": "Chaotic, passing as Lawful", **ME}),
    ("char edit", {"field": "languages", "value": "+Goblin", **ME}),
    ("char edit", {"field": "status", "value": "party", **ME}),
    ("char edit", {"field": "feats", "value": "Iron Will", "character": "Brute"}),
    ("char export", ME),
    ("char delete", ME),
    ("levelup", {"class": "Wizard", **ME}),
    ("attack", {"weapon": "Dagger", "vs": "5", **ME}),
    ("damage", {"amount": "d4", **ME}),
    ("effect", {"name": "poisoned", "lasts": "3 rounds", "bonus": "-2", "on": "saves", **ME}),
    ("heal", {"amount": "2", **ME}),
    ("save", {"ability": "Death", "vs": "12", **ME}),
    ("check", {"what": "STR", "vs": "Brute DEX", **ME}),
    (
        "call",
        {
            "ability": "Breath",
            "vs": "12",
            "who": "Mage, Brute",
            "reason": "Gas",
            "damage": "d6",
            "effect": "sick, 1 hour",
        },
    ),
    ("rest", {"character": "party"}),
    ("spell list", ME),
    ("spell memorize", {"spell": "Light", **ME}),
    ("spell cast", {"spell": "Light", **ME}),
    ("spell learn", {"spell": "Web", **ME}),
    ("spell research", {"spell": "Fly", **ME}),
    ("spell copy", {"level": 1, **ME}),
    ("check", {"what": "Open Locks", "at": "vault", **ME}),
    ("spell craft", {"spell": "Sleep", "kind": "scroll", **ME}),
    ("inventory", {"holder": "Mage"}),
    ("item add", {"name": "Lute", "weight": "2 lb", "to": "Mage", "notes": "cracked", "value": "5 gp"}),
    ("item buy", {"name": "Torch", "price": "2 sp", **ME}),
    ("item use", {"name": "Torch", **ME}),
    ("item use", {"name": "Torch", "on": "Mage", **ME}),
    ("item equip", {"name": "Dagger", **ME}),
    ("item edit", {"name": "Lute", "field": "value", "value": "5 gp", **ME}),
    ("item edit", {"name": "Dagger", "field": "damage", "value": "d6", **ME}),
    ("item edit", {"name": "Lute", "field": "charges", "value": "3", **ME}),
    ("item give", {"name": "Rope", "from": "Mage", "to": "Brute"}),
    ("item sell", {"name": "Rope", "price": "3 sp", **ME}),
    ("item remove", {"name": "Rope", "from": "Mage"}),
    ("coins add", {"amount": "3 gp 2 sp", "to": "Mage"}),
    ("coins spend", {"amount": "3 sp", "from": "Mage"}),
    ("coins give", {"amount": "1 gp", "from": "Mage", "to": "stash"}),
    ("party container", {"name": "Chest", "capacity": "20 stone"}),
    ("item add", {"name": "2 flutes, 3 sp", "to": "Chest"}),
    ("party container", {"name": "Chest", "rename": "Coffer", "empty_to": "stash"}),
    ("party inventory", {"find": "rope"}),
    ("party muster", {"who": "Mage, Brute"}),
    ("party split", {"amount": "50 sp", "from": "Mage"}),
    ("loot", {"things": "30 sp, 2 gems (5 gp each), rope"}),
    ("party xp", {"amount": "90"}),
    ("party xp", {"amount": "9 gp"}),
    ("fight", {"foes": "6 goblins, ogre"}),
    ("ref time", {"until": "dusk"}),
    ("ref time", {"set": "8:00"}),
    ("campaign set", {"setting": "wandering-town", "value": "2 in 6 every 4 hours"}),
    ("ref reaction", ME),
    ("ref morale", ME),
    ("ref attack", {"target": "Mage", "damage": "d4", "bonus": 99}),
    ("table save", {"name": "Loot", "entries": "1. gems; 2. coins"}),
    ("monster save", {"text": "Cultist: HD 1, AC 7, dagger d4"}),
    ("monster list", {"name": "Cultist"}),
    ("monster delete", {"name": "Cultist"}),
    ("table roll", {"name": "Loot"}),
    ("table list", {"name": "Loot"}),
    ("table delete", {"name": "Loot"}),
    ("log", ME),
    ("undo", {"entry": "last"}),
    ("campaign set", {"setting": "target", "value": "18"}),
    ("campaign use", {"name": "Tales of oed"}),
    ("campaign delete", {"name": "Tales of oed"}),
    ("campaign start", {"name": "Side", "game": "odd"}),
    ("newchar", {"name": "Odo", "primaries": "STR DEX CHA", "quick": True}),
    ("campaign start", {"name": "Other", "game": "project-odd"}),
    ("newchar", {"name": "Mage", "quick": True}),
    ("spell arcanum", {"name": "Ring", "power": 9, "spells": "Sleep 2", **ME}),
    ("ref surprise", {"vs": "12", **ME}),
]


def with_stray(text, stray, chance):
    words = text.split()
    words.insert(chance.randint(0, len(words)), stray)
    return " ".join(words)


async def test_every_text_option_is_covered(club):
    covered = {(command, option) for command, options in VALID for option in options}
    options = {
        (command.qualified_name, option.display_name)
        for commands in commands_by_category(club.env.bot).values()
        for command in commands
        for option in command.parameters
        if option.type is AppCommandOptionType.string and not option.choices
    }
    assert not options - covered


@pytest.mark.parametrize("stray", STRAYS)
async def test_a_stray_is_used_shown_or_refused(club, stray, monkeypatch):
    monkeypatch.setattr("bot.interactions.cooldown.MAX_USES_A_MINUTE", 1000)
    referee, chance, dropped = club.referee, random.Random(stray), []
    await club.plays("oed")
    for name, class_name in (("Brute", "Fighter"), ("Mage", "Wizard")):
        await referee("newchar", name=name, class_=class_name, scores="12 18 12 12 12 12", quick=True)
        for field, value in (("level", "4"), ("xp", "9000000"), ("max hp", "1000000")):
            await referee("char edit", field=field, value=value)
    for name in ("Dagger", "Rope"):
        await referee("item add", name=name, quantity=1 if name == "Dagger" else 50)
    await referee("coins add", amount="90000000 sp")

    for command, valid in VALID:
        if command == "undo":
            valid = {"entry": str(club.query("SELECT max(id) FROM journal WHERE state = 'done'")[0][0])}
        for option, text in valid.items():
            for _ in range(PLACINGS if isinstance(text, str) else 0):
                typed, refusals = with_stray(text, stray, chance), club.refusals
                thrown = club.dice.thrown
                newest = club.query("SELECT max(id) FROM journal")
                said = await referee.tries(command, **valid | {option: typed})
                shown = (said.text + (said.then.text if said.then else "")).replace(",", "")
                counts_dice = stray.isdecimal() and club.dice.thrown - thrown >= int(stray)
                if club.refusals == refusals and stray not in shown and not counts_dice:
                    dropped.append(f"/{command} {option}:{typed} -> {said.text[:120]}")
                if club.query("SELECT max(id) FROM journal") != newest:
                    await referee.tries("undo")
        await referee(command, **valid)
    assert not dropped, "\n".join(dropped)


async def test_another_commands_name_for_the_first_option_gets_a_button(club, referee):
    asked = await club.ann.refused("item add", name="item:rope")
    assert "Brenna gets Rope" in (await club.ann.press(asked, "name: rope")).then
