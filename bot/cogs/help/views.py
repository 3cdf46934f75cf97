"""What `/help` shows."""

from collections.abc import Sequence

from bot.cogs.help.manual import Commands, Entry, Found, search
from bot.replies.components import ComponentId
from bot.replies.reply import Menu, Reply, bullet
from rules.engine.creation import Choice
from rules.engine.game import Game
from rules.text.markdown import escape
from rules.text.names import pick_name
from rules.text.spelling import fold
from rules.text.wording import quoted


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    HELP = "help"


START = "Start here"
FIRST_STEPS = [
    "`/newchar` makes your character. Add `quick:True` to skip the questions.",
    "`/sheet` has **Play**, for playing without typing.",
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
    topics = list(dict.fromkeys([START, *game.topics, *commands]))
    title, lines = _contents(topic or START, topics, commands=commands, game=game)
    if title in ("Dice", "/roll", "/odds"):
        lines += ["", *NOTATION]
    choices = [Choice(name, f"{game.title} rules" if name in game.topics else "Commands") for name in topics]
    return Reply(lines, title, [Menu("More help", Component.HELP.id(), choices)], private=True)


def _contents(topic: str, topics: list[str], *, commands: Commands, game: Game) -> tuple[str, list[str]]:
    """A topic is a command, a task, one of the game's rules, or else words to look for."""
    typed = fold(topic).lstrip("/")
    every_command = [entry for listed in commands.values() for entry in listed]
    if entries := [entry for entry in every_command if typed in (entry.name, entry.name.split()[0])]:
        return f"/{typed}", _commands(entries, with_options=len(entries) == 1)
    if typed not in map(fold, topics):
        found = search(typed, every_command, game)
        if not any(found) and not any(fold(name).startswith(typed) for name in topics):
            found = search(typed, every_command, game, by_start=True)
        if found.entries or found.passages:
            return f"{game.title}: {quoted(topic)}", _found(found)
    advice = f"Nothing in {game.title}'s rules or commands mentions it."
    topic = pick_name(typed, topics, "help topic", advice=advice)
    if topic in game.topics:
        return f"{game.title}: {topic}", [game.topics[topic]]
    if topic in commands:
        return topic, _commands(commands[topic])
    lines = [f"This channel plays **{game.title}**.", *FIRST_STEPS, ""]
    for task, listed in commands.items():
        groups = dict.fromkeys(entry.name.split()[0] for entry in listed)
        lines.append(f"**{task}** {' '.join(f'`/{group}`' for group in groups)}")
    return topic, lines


def _found(found: Found) -> list[str]:
    lines = _commands(found.entries) or ["This game has no command for that."]
    for topic, passages in found.passages.items():
        lines += ["", f"**Rules: {topic}**", *map(bullet, passages)]
    return lines


def _commands(entries: Sequence[Entry], *, with_options: bool = False) -> list[str]:
    lines = []
    for entry in entries:
        lines.append(f"**/{entry.name}** {escape(entry.description)}")
        if entry.example:
            lines.append(f"`{entry.example}`")
        if with_options:
            lines += [bullet(f"`{name}`: {escape(text)}") for name, text in entry.options]
    return lines
