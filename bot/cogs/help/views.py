"""What `/help` shows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.replies.components import ComponentId
from bot.replies.reply import Menu, Reply
from rules.engine.creation import Choice
from rules.engine.game import Game
from rules.text.markdown import escape
from rules.text.names import pick_name
from rules.text.spelling import fold


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    HELP = "help"


class Entry(NamedTuple):
    """A command."""

    name: str
    description: str
    options: Sequence[tuple[str, str]]


Commands = Mapping[str, Sequence[Entry]]  # by task

START = "Start here"
FIRST_STEPS = [
    "`/newchar` makes your character. Add `quick` to skip the questions.",
    "`/roll 2d6+1` rolls any dice, and `/save` makes a save.",
    "The referee uses `/call` for a save from everyone. Press **Roll**.",
    "`/party inventory` shows who carries what.",
]
NOTATION = [
    "`2d6+1`, `d20+STR`, `3d6x10`: dice and arithmetic",
    "`d20+5 >= 14 dodge`: a target and a label",
    "`4d6kh3`, `d20 adv`: keep the best",
    "`3d6x6`, `6#3d6`, `d20; d8`: several rolls",
    "`3d6!`, `2d6r1`, `5d10t7`: explode, reroll, count",
]


def page(topic: str | None, commands: Commands, game: Game) -> Reply:
    """A topic is a task, one of the game's rules, or a command."""
    topics = list(dict.fromkeys([START, *game.topics, *commands]))
    typed = fold(topic or START).lstrip("/")
    every_command = [entry for listed in commands.values() for entry in listed]
    entries = [entry for entry in every_command if typed in (entry.name, entry.name.split()[0])]
    topic = f"/{typed}" if entries else pick_name(typed, topics, "help topic")
    if entries:
        lines = [line for entry in entries for line in _command(entry, with_options=len(entries) == 1)]
    elif topic in game.topics:
        lines = [game.topics[topic]]
    elif topic in commands:
        lines = [line for entry in commands[topic] for line in _command(entry, with_options=False)]
    else:
        lines = [f"This channel plays **{game.title}**.", *FIRST_STEPS, ""]
        for task, listed in commands.items():
            groups = dict.fromkeys(entry.name.split()[0] for entry in listed)
            lines.append(f"**{task}** {' '.join(f'`/{group}`' for group in groups)}")
    if topic in ("Dice", "/roll", "/odds"):
        lines += ["", *NOTATION]
    choices = [Choice(name, f"{game.title} rules" if name in game.topics else "Commands") for name in topics]
    title = f"{game.title}: {topic}" if topic in game.topics else topic
    return Reply(lines, title, [Menu("More help", Component.HELP.id(), choices)], private=True)


def _command(entry: Entry, *, with_options: bool) -> list[str]:
    options = [f"- `{name}`: {escape(text)}" for name, text in entry.options if with_options]
    return [f"`/{entry.name}` {escape(entry.description)}", *options]
