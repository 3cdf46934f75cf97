import re

import pytest

from bot.interactions.commands import Category, commands_by_category
from rules.games.registry import GAMES
from tests.support.files import exported, upload

BOOK_MAGIC = {"spell memorize", "spell research", "spell copy", "spell craft"}
LACKING = {
    "odd": {*BOOK_MAGIC, "spell arcanum"},
    "oed": {"spell arcanum"},
    "project-odd": {*BOOK_MAGIC, "spell learn", "levelup", "party xp"},
}
WIZARDS = {
    "odd": [
        ("char edit", {"field": "spells", "value": "Sleep"}),
        ("char edit", {"field": "spells a day", "value": "3"}),
    ],
    "oed": [
        ("char edit", {"field": "level", "value": "7"}),
        ("char edit", {"field": "memorized", "value": "Sleep"}),
        ("party xp", {"amount": "9000000"}),
    ],
    "project-odd": [("spell arcanum", {"name": "Orb", "power": 9, "spells": "Sleep 2"})],
}


@pytest.fixture
async def ann(club):
    await club.ann.enters("Brenna the Bold")
    return club.ann


@pytest.mark.parametrize("game", GAMES)
async def test_help_has_this_games_commands_and_rules(club, ann, game):
    await club.plays(game)
    page = await ann("help")
    assert "/newchar" in page
    read = [(await ann.choose(page, topic)).text for topic in page.options]
    listed = set(re.findall(r"^/([a-z]+(?: [a-z]+)?) [A-Z]", "\n".join(read), re.MULTILINE))
    every = {command.qualified_name for commands in commands_by_category(club.env.bot).values() for command in commands}
    assert every - listed == LACKING[game]
    assert len(set(read)) == len(read) > len(GAMES[game].topics)
    assert "DEX" in await ann("help", topic="abil")


async def test_help_knows_commands_too(ann):
    assert "price: For the lot" in await ann("help", topic="/item buy")
    assert "4d6kh3" in await ann("help", topic="dice")


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("xp", ["/party xp amount:600", "/levelup", "Rules: XP and multiclassing"]),
        ("HP", ["/damage", "/heal", "/rest"]),
        ("hit points", ["/damage", "/heal"]),
        ("death", ["/char edit", "0 HP"]),
        ("cast", ["/spell cast spell:Sleep", "Rules: Magic"]),
        ("Saving Throws", ["/save ability:Spells", "/call", "Rules: Saves and checks"]),
    ],
)
async def test_help_finds_a_word(club, words, shown):
    await club.plays("oed")
    page = await club.ann("help", topic=words)
    assert [text for text in shown if text not in page] == []
    assert (await club.ann.autocomplete("help", "topic", words))[0] == words


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_answers_the_common_words(club, game):
    await club.plays(game)
    for words in ("hp", "death", "cast", "saving throw"):
        assert "/" in await club.ann("help", topic=words)
    xp = await club.ann("help", topic="xp")
    assert ("no command for that" if "party xp" in LACKING[game] else "/party xp") in xp
    assert "mentions it" in await club.ann.refused("help", topic="zzzz")


@pytest.mark.parametrize("game", GAMES)
async def test_every_example_runs(club, game):
    await club.plays(game)
    referee = club.referee
    caster = {"class_": "Wizard", "race": "Human", "scores": "12 18 12 18 12 12"} if game != "project-odd" else {}
    for name in ("Osric", "Brenna"):
        await referee("newchar", name=name, quick=True, **caster)
        await referee("char edit", field="max hp", value="99")
    await referee("item add", name="dagger, 9000 sp")
    for command, options in WIZARDS[game]:
        await referee(command, **options)
    tasks = sorted(Category, key=lambda task: task is Category.CAMPAIGNS)  # those leave the campaign
    pages = [(await referee("help", topic=str(task))).raw for task in tasks]
    examples = re.findall(r"^`/(.+)`$", "\n".join(pages).replace("\u00a0", " "), re.MULTILINE)
    assert len(examples) > 55
    for example in examples:
        command, *parts = re.split(r" (\w+):", example)
        options = dict(zip(parts[::2], parts[1::2], strict=True))
        if "file" in options:
            options["file"] = upload(await exported(referee, command.replace("import", "export")))
        for name in options.keys() & {"bonus", "level", "minutes", "power"}:
            options[name] = int(options[name])
        await referee(
            command,
            **{name: {"True": True, "@Ann": club.ann.actor}.get(value, value) for name, value in options.items()},
        )


async def test_a_search_puts_the_command_of_that_name_first(ann):
    assert (await ann("help", topic="saving throw")).text.splitlines()[1].startswith("/save ")


async def test_the_start_of_a_word_finds_it_unless_it_starts_a_topic(club):
    await club.plays("oed")
    assert "Berserking: 4 more levels" in await club.ann("help", topic="berserk")
    assert (await club.ann("help", topic="comb")).text.startswith("OED: Combat")
