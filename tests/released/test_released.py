"""What earlier versions stored must open, whole. The files here are never changed."""

import gzip
import json
from pathlib import Path

import pytest

from bot.cogs.characters import actions as characters_actions
from bot.cogs.checks import calls
from bot.cogs.creation import actions as creation_actions
from bot.cogs.dice import macros
from bot.cogs.inventory import actions as inventory_actions
from bot.cogs.journal import actions as journal_actions
from bot.cogs.journal import undo
from bot.cogs.party import actions as party_actions
from bot.cogs.transfer import actions as transfer_actions
from bot.cogs.transfer import exporting
from bot.cogs.transfer.format import VERSION
from bot.core.caller import Caller
from bot.store.database import Database
from bot.store.files.migrate import scripts
from rules.games.registry import GAMES
from tests.released.play import GUILD, HERO
from tests.support.loaded_dice import LoadedDice

HERE = Path(__file__).parent
DATABASES = sorted(HERE.glob("*/*.db.gz"))


def holds(new, old):
    """A later version may add fields, and may lose none."""
    if isinstance(old, dict):
        return all(
            key in new and holds(new[key], value) for key, value in old.items() if key not in ("exported", "version")
        )
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(holds, new, old))
    return new == old


def test_this_version_is_among_them():
    released = HERE / f"database-{len(scripts())}-export-{VERSION}"
    assert {path.name for path in released.glob("*.db.gz")} == {f"{game}.db.gz" for game in GAMES}, (
        "see scripts/keep_release.py"
    )


@pytest.mark.parametrize("released", DATABASES, ids=lambda path: f"{path.parent.name}/{path.name}")
async def test_a_released_database_and_its_exports_open_whole(released, tmp_path, cleanup):
    (tmp_path / "db").write_bytes(gzip.decompress(released.read_bytes()))
    files = {
        kind: released.with_name(released.name.replace(".db.gz", f"-{kind}.json")).read_bytes()
        for kind in ("campaign", "character")
    }
    campaign, character = (json.loads(content) for content in files.values())
    database = await Database.open(tmp_path / "db")
    cleanup.push_async_callback(database.close)

    def caller(user, guild=GUILD):
        return Caller(database, LoadedDice(), user_id=int(user), user_name="", guild_id=guild, manages_server=True)

    referee, owner = caller(campaign["referees"][0]), caller(character["character"]["player"])
    assert holds(json.loads((await exporting.campaign(referee)).content), campaign)
    assert await macros.listed(owner) == [("sword", "d8+STR")]
    assert not (await calls.roll_rest(referee, 1)).call.waiting
    (draft_id, maker) = await database.reader.run(lambda sql: sql.execute("SELECT id, maker_id FROM drafts").fetchone())
    assert (await creation_actions.finish_quickly(caller(maker), draft_id)).character.stats.hp
    gift = next(entry for entry in (await journal_actions.page(referee, HERO)).entries if "gives Wand" in entry.summary)
    await undo.undo(referee, gift.id)
    party = await party_actions.gather(referee)
    for holder in party.holders:  # an item whose stored key has drifted would stay behind
        for label, stack in holder.inventory.labelled.items():
            await inventory_actions.remove(referee, holder.name, name=label, quantity=stack.quantity)
    assert not any(holder.inventory.stacks for holder in (await party_actions.gather(referee)).holders)

    abroad = caller(campaign["referees"][0], guild=1)
    await transfer_actions.bring(abroad, "campaign", files["campaign"])
    assert holds(json.loads((await exporting.campaign(abroad)).content), campaign)
    question = await characters_actions.about_to_delete(abroad, HERO)
    await characters_actions.delete(abroad, question.character.id, question.last_entry_id)
    newcomer = caller(character["character"]["player"], guild=1)
    await transfer_actions.bring(newcomer, "character", files["character"])
    assert holds(json.loads((await exporting.character(newcomer, HERO)).content), character)
