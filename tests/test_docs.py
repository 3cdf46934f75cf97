import doctest
import re

import pytest

from bot.interactions.commands import commands_by_category
from rules.games.registry import GAMES
from scripts.docs import DOCS, pages


async def test_the_generated_pages_are_fresh():
    stale = [path.name for path, text in (await pages()).items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run `make docs`"


@pytest.fixture
def tiny(monkeypatch):
    (code,) = re.findall(r"```python\n(.*?)```", (DOCS / "adding-a-game.md").read_text(encoding="utf-8"), re.DOTALL)
    module = {"__name__": __name__}
    exec(code, module)
    monkeypatch.setitem(GAMES, "tiny", module["GAME"])


@pytest.mark.usefixtures("tiny")
async def test_the_game_on_the_page_about_adding_one_plays(club, dice):
    ann = club.ann
    await club.plays("tiny")
    dice.load(4, 5, 3, 3, 9, 1)
    dialogue = await ann("newchar")
    await ann.press(dialogue, "Poacher")
    assert "GRIT 9 (+3) WIT 6 (+2)" in (await ann.fill(dialogue, "Type name…", "Wat")).then
    assert "= 12" in await ann("roll", dice="d20+GRIT")
    call = await club.referee("call", ability="wit", damage="5")
    await ann.press(call, "Roll")
    assert "HP 9 → 4" in call
    assert "HP 4/9 → 6/9" in await ann("rest")
    assert "AC 10 → 11" in await ann.press(await ann("item add", name="Shield"), "Wear Shield")
    assert "a third of the score" in await ann("help", topic="saves")
    assert "Tiny has no rule to attack" in await ann.refused("attack")


def test_the_python_examples_run():
    results = doctest.testfile(str(DOCS / "dice.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


PLAYERS_PAGES = ["players.md", *(f"reference/{name}.md" for name in ("attacks", "characters", "effects", "goods"))]
REFERENCE = sorted(f"reference/{path.name}" for path in (DOCS / "reference").glob("*.md"))
REFEREES_PAGES = ["referees.md", *(page for page in REFERENCE if page not in [*PLAYERS_PAGES, "reference/limits.md"])]


def examples(page):
    """The commands that a page shows with options."""
    text = (DOCS / page).read_text(encoding="utf-8")
    found = []
    for line in re.findall(r"^/.+$|(?<=`)/[^`]+(?=`)", text, re.MULTILINE):
        command, *parts = re.split(r" (\w+):", line[1:])
        options = {name: value == "True" or value for name, value in zip(parts[::2], parts[1::2], strict=True)}
        if options:
            found.append((command, options))
    assert found, page
    return found


def pasted(page):
    (block,) = re.findall(r"```\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    return block


@pytest.mark.parametrize("page", PLAYERS_PAGES)
async def test_a_players_examples_run_in_order(club, page):
    if page != "players.md":  # which makes her itself
        await club.ann("newchar", name="Brenna", quick=True, **{"class": "Fighter"})
    if page == "reference/attacks.md":
        await club.referee("fight", foes="6 goblins, ogre")
    for command, options in examples(page):
        await club.ann(command, **options)


@pytest.mark.parametrize("page", REFEREES_PAGES)
async def test_a_referees_examples_run_in_order(club, page):
    (start, options), *first_page = examples("referees.md")
    await club.referee(start, **options)
    await club.referee("newchar", name="Brenna", quick=True)
    await club.referee("char edit", field="max hp", value="99")
    await club.referee("heal", amount="full")
    await club.referee("coins add", amount="10 sp")
    for command, options in first_page if page == "referees.md" else examples(page):
        if command == "table save":
            options["entries"] = pasted("reference/tables.md")
        options |= {name: int(options[name]) for name in options.keys() & {"bonus", "hours", "days"}}
        await club.referee(command, **options)


async def test_the_monsters_on_their_page_are_read(club):
    await club.referee("monster save", text=pasted("reference/monsters.md"))
    assert "HD 1+1" in await club.referee("monster list", name="pit dog")


@pytest.mark.parametrize("page", ["players.md", "referees.md"])
def test_a_guide_is_one_page(page):
    assert len((DOCS / page).read_text(encoding="utf-8").splitlines()) <= 90


def anchors(path):
    headings = re.findall(r"^#+ (.+)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


async def test_every_command_and_link_in_the_docs_exists(club):
    commands = {command.qualified_name for command in club.env.bot.tree.walk_commands()}
    for page in [*DOCS.rglob("*.md"), *DOCS.parent.glob("*.md")]:
        text = page.read_text(encoding="utf-8")
        for words in re.findall(r"`/([a-z]+(?: [a-z]+)?)[` ]", text):
            assert (
                words in commands
                or words.split()[0] in commands
                or any(command.startswith(f"{words} ") for command in commands)
            ), page
        for link in re.findall(r"\]\((?!http)([^)#]+)", text):
            assert (page.parent / link).exists(), (page, link)
        for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", text):
            assert anchor in anchors(page.parent / (link or page.name)), (page, link, anchor)


async def test_the_architecture_page_says_which_folder_each_command_is_in(club):
    text = (DOCS / "architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)/` \| (`/.*?) \|", text, re.MULTILINE)
    folders = {name: folder for folder, cell in rows for name in re.findall(r"`/([a-z ]+)`", cell)}
    for commands in commands_by_category(club.env.bot).values():
        for command in commands:
            name = command.qualified_name
            assert command.module.startswith(f"bot.cogs.{folders.get(name) or folders[name.split()[0]]}.cog"), name
