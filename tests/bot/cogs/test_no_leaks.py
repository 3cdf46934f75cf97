"""Random play, with a marker word in every kind of secret. No player may ever receive one."""

import random
import re
from collections import Counter

import pytest
from discord import AppCommandOptionType
from discord.app_commands import Command

from rules.games.registry import GAMES
from tests.support.fights import begin

MARKER = "Zqx"  # the start of every secret word
NPC, PLAYERS_CHARACTERS = "Zqxnpc", ["Brenna", "Osric"]
STEPS = 260
# A referee who presses these means the table to see.
DELIBERATE = ("Reveal", "Show to the players", "Let players roll it")
# These would end the campaign, or change who may know what.
LEFT_OUT = {"campaign start", "campaign use", "campaign referee", "campaign delete", "campaign import", "char import"}
SLOW = {"odds", "rolls"}  # they start the worker; the history is checked through the database

WORDS = {
    "character": [*PLAYERS_CHARACTERS, "party"],
    "to": [*PLAYERS_CHARACTERS, "stash"],
    "from": [*PLAYERS_CHARACTERS, "stash"],
    "holder": [*PLAYERS_CHARACTERS, "stash"],
    "on": PLAYERS_CHARACTERS,
    "target": PLAYERS_CHARACTERS,
    "employer": PLAYERS_CHARACTERS,
    "who": [*PLAYERS_CHARACTERS, "party"],
    "name": ["Rope", "Torch", "Mule", "Plots", "wandering"],
    "ability": ["STR", "DEX", "INT"],
    "what": ["STR", "DEX", "2 in 6"],
    "amount": ["1", "d4", "3"],
    "damage": ["1", "d2"],
    "dice": ["d20", "d20+STR"],
    "field": ["STR", "hp", "notes", "name", "secret"],
    "value": ["9", "+1"],
    "vs": ["12"],
    "entries": ["a; b"],
    "spell": ["Sleep"],
    "foes": ["2 goblins", "ogre"],
}
NAMES_A_HOLDER = ("character", "to", "from", "holder", "target", "employer", "vs", "on")


async def plant_secrets(club, game):
    referee = club.referee
    if NPC not in await referee.autocomplete("sheet", "character", NPC):
        await referee.tries("ref npc", name=NPC)
        await referee.tries("char edit", field="notes", value="Zqxnote", character=NPC)
    for name in ("Plots", "wandering"):
        await referee("table save", name=name, entries="Zqxrow one; Zqxrow two")
    await referee("monster save", text="Zqxbeast: HD 1, AC 7, Zqxreminder")
    await referee("roll", dice="d20 # Zqxmine", secret="me")
    await referee("roll", dice="d20 # Zqxreferees", secret="referee")
    await referee.tries("call", ability="DEX", reason="Zqxreason", damage="1", hidden=True)
    await club.bob("roll", dice="d20 # Zqxbob", secret="referee")
    for name in PLAYERS_CHARACTERS:
        await referee.tries("char edit", field="secret", value="Zqxwerewolf", character=name)
        await referee.tries("item add", name="Rope", quantity=2, to=name)
        await referee.tries("item edit", name="Rope", field="secret", value="Zqxcursed", character=name, quantity=1)
    if game == "oed":
        await club.bob.tries("char edit", field="languages", value="Zqxchaos")


class Play:
    """Seeded random moves, and all that they show to Ann."""

    def __init__(self, club, seed):
        self.club, self.chance, self.done = club, random.Random(seed), Counter()
        self.commands = [
            command
            for command in club.env.bot.tree.walk_commands()
            if isinstance(command, Command) and command.qualified_name not in LEFT_OUT | SLOW
        ]
        self.received = []  # by the player, beside the channel's messages

    def options(self, command, person):
        options = {}
        for option in command.parameters:
            if option.required or self.chance.random() < 0.35:
                options[option.display_name] = self.value(option, person)
        if person is self.club.referee and command.qualified_name == "table roll":
            options["secret"] = self.chance.choice(["me", "referee"])
        return options

    def value(self, option, person):
        name = option.display_name
        if option.choices:
            return self.chance.choice(option.choices).value
        if option.type is AppCommandOptionType.boolean:
            return self.chance.random() < 0.5
        if option.type is AppCommandOptionType.integer:
            return self.chance.choice([1, 2, 45])
        if option.type is AppCommandOptionType.attachment:
            return "file.txt", b"Rope\nTorch"
        if option.type is not AppCommandOptionType.string:
            return self.club.referee.actor
        if name in NAMES_A_HOLDER and self.chance.random() < 0.5:
            guess = NPC if person is self.club.referee else self.chance.choice(["z", "zq", "qxnpc"])
            return f"{guess} STR" if name == "vs" else guess
        if name == "entry":
            return str(self.chance.randint(1, self.club.query("SELECT max(id) FROM journal")[0][0]))
        return self.chance.choice(WORDS.get(name, ["Rope"]))

    async def type_a_command(self, person):
        command = self.chance.choice(self.commands)
        result = await person.actor.slash(self.club.channel, command.qualified_name, **self.options(command, person))
        self.done["commands"] += 1
        assert result.acknowledged
        if person is self.club.ann:
            self.received.append(str(result.modal))
            for file in result.response.attachments if result.response else ():
                self.received.append((await file.read()).decode())

    async def autocomplete(self, person):
        completed = [
            (command, option) for command in self.commands for option in command.parameters if option.autocomplete
        ]
        command, option = self.chance.choice(completed)
        others = {name: value for name, value in self.options(command, person).items() if isinstance(value, str)}
        others.pop(option.display_name, None)
        typed = self.chance.choice(["", "z", "qxnpc"])
        choices = await person.actor.autocomplete(
            self.club.channel, command.qualified_name, option.display_name, typed, **others
        )
        self.done["autocompletes"] += 1
        if person is self.club.ann:
            self.received.append(str(choices))

    async def press_a_button(self, person):
        buttons = [
            (message, component)
            for message in self.club.channel.history(viewer=person.actor)[-25:]
            for row in message.components
            for component in row.children
            if hasattr(component, "label")
            and not (person is self.club.referee and component.label.startswith(DELIBERATE))
            and component.label != "Forget me"
        ]
        if buttons:
            message, button = self.chance.choice(buttons)
            await person.actor.click(message, custom_id=button.custom_id)
            self.done["presses"] += 1


@pytest.mark.parametrize("game", GAMES)
async def test_no_marker_reaches_a_player(club, game):
    await club.plays(game)
    for person, name in zip((club.ann, club.bob), PLAYERS_CHARACTERS, strict=True):
        await person("newchar", name=name, quick=True)
    await club.bob("char edit", field="INT", value="18")
    play = Play(club, seed=game)
    for step in range(STEPS):
        if step % 40 == 0:
            await plant_secrets(club, game)
        move = play.chance.choice([play.type_a_command, play.type_a_command, play.press_a_button, play.autocomplete])
        await move(play.chance.choice([club.ann, club.referee]))
        if step % 5 == 0:  # a message may be edited later
            play.received += [shown(message) for message in club.channel.history(viewer=club.ann.actor)[-12:]]
    await club.env.bot.database.roll_buffer.flush()
    everything = [*play.received, club.seen_by(club.ann), str(club.query("SELECT text, dice FROM rolls"))]
    page = await club.ann("log")
    everything.append(page.text)
    while "Older" in page.buttons:
        everything.append((await club.ann.press(page, "Older")).text)

    assert not re.findall(rf".{{0,200}}{MARKER}.{{0,80}}", "\n".join(everything), re.IGNORECASE)
    assert min(play.done.values()) > 40
    seen_by_referee = club.seen_by(club.referee)
    assert all(
        secret in seen_by_referee for secret in (NPC, "Zqxrow", "Zqxreason", "Zqxmine", "Zqxwerewolf", "Zqxcursed")
    )


async def test_typed_commands_keep_a_foes_figures(club):
    await club.ann.enters()
    await begin(club, "ogre")
    club.query(
        """UPDATE foes SET state = json_set(state, '$.max_hp', 7771, '$.monster.armor_class', 77,
        '$.monster.hit_dice', '67')"""
    )  # and so scores of 77
    club.dice.load(*[2] * 20)
    answers = [
        await club.ann("attack", vs="ogre", weapon="fists"),
        await club.ann("save", vs="ogre STR"),
        await club.ann("save", ability="STR", vs="ogre"),
        await club.ann("check", what="DEX", vs="ogre DEX"),
        await club.ann("damage", amount="1", character="ogre"),
        await club.referee("heal", amount="full", character="ogre"),
        await club.referee("call", ability="DEX", who="ogre", damage="1"),
        await club.referee("call", ability="STR", vs="ogre STR"),
    ]
    assert "%" not in answers[-1]
    assert "does not answer" in await club.ann("save", ability="STR", vs="77", secret="me")
    answers += [await club.ann("save"), await club.ann("log")]
    await club.env.bot.database.roll_buffer.flush()
    received = [f"{said.text} {said.components}" for said in answers]
    assert not re.findall(
        r".*\b(?:77|67|69|7,?77\d)\b.*", "\n".join([*received, str(club.query("SELECT text FROM rolls"))])
    )


def shown(message):
    return f"{message.content} {[card.to_dict() for card in message.embeds]} {message.components}"
