"""Writes the pages that come from the code: the command reference, option game's rules and the export schema."""

import asyncio
import json
from functools import reduce
from operator import or_
from pathlib import Path

from pydantic import TypeAdapter

from bot.app import create_bot
from bot.cogs.transfer.format import CampaignFile, CharacterFile, for_game
from bot.interactions.commands import commands_by_category
from bot.settings import Settings
from rules.games.registry import GAMES

DOCS = Path(__file__).parent.parent / "docs"


async def pages() -> dict[Path, str]:
    found = {DOCS / "commands.md": _notice("the command tree") + await _commands()}
    for key, game in GAMES.items():
        found[DOCS / "games" / f"{key}.md"] = _notice("the game's rules.md, which /help shows too") + game.rules
    files = [for_game(shape, game) for game in GAMES.values() for shape in (CharacterFile, CampaignFile)]
    schema = TypeAdapter(reduce(or_, files)).json_schema()
    return found | {DOCS / "export.schema.json": json.dumps(schema, indent=1, sort_keys=True) + "\n"}


def _notice(source: str) -> str:
    return f"<!-- `make docs` writes this page from {source}. -->\n"


async def _commands() -> str:
    bot = create_bot(Settings())
    await bot.add_commands()
    lines = ["# Commands", "", "An option in `[brackets]` may be left out."]
    for category, commands in commands_by_category(bot).items():
        lines += ["", f"## {category}"]
        for command in commands:
            options = [
                option.display_name if option.required else f"[{option.display_name}]" for option in command.parameters
            ]
            lines += ["", f"### `{' '.join([f'/{command.qualified_name}', *options])}`", "", command.description]
            if options:
                lines.append("")
            lines += [f"- `{option.display_name}`: {option.description}" for option in command.parameters]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for path, text in asyncio.run(pages()).items():
        path.write_text(text, encoding="utf-8")
