"""What earlier versions stored must open, whole. The files here are never changed."""

import gzip
import json
from pathlib import Path

import pytest

from bot.play import calls, characters, creation, items, log, macros, party, undo
from bot.play.files import exporting, importing
from bot.play.files.format import VERSION
from bot.play.seat import Seat
from bot.store.database import Database
from bot.store.migrate import scripts
from rules.registry import GAMES
from tests.loaded_dice import LoadedDice
from tests.released.play import GUILD, HERO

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
    kept = HERE / f"database-{len(scripts())}-export-{VERSION}"
    assert {path.name for path in kept.glob("*.db.gz")} == {f"{game}.db.gz" for game in GAMES}, (
        "see scripts/keep_release.py"
    )


@pytest.mark.parametrize("kept", DATABASES, ids=lambda path: f"{path.parent.name}/{path.name}")
async def test_a_released_database_and_its_exports_open_whole(kept, tmp_path):
    (tmp_path / "db").write_bytes(gzip.decompress(kept.read_bytes()))
    files = {
        kind: kept.with_name(kept.name.replace(".db.gz", f"-{kind}.json")).read_bytes()
        for kind in ("campaign", "character")
    }
    campaign, character = (json.loads(each) for each in files.values())
    database = await Database.open(tmp_path / "db")

    def seat(user, guild=GUILD):
        return Seat(database, LoadedDice(), int(user), "", guild, manages_server=True)

    referee, owner = seat(campaign["referees"][0]), seat(character["character"]["player"])
    assert holds(json.loads((await exporting.campaign(referee)).content), campaign)
    assert await macros.listed(owner) == [("sword", "d8+STR")]
    assert not (await calls.roll_rest(referee, 1)).call.waiting
    (draft_id, maker) = await database.reader.run(lambda sql: sql.execute("SELECT id, maker_id FROM drafts").fetchone())
    assert (await creation.finish_quickly(seat(maker), draft_id)).character.hero.hp
    gift = next(entry for entry in (await log.page(referee, HERO)).entries if "gives Wand" in entry.summary)
    await undo.undo(referee, gift.id)
    for holder in (await party.gather(referee)).holders:  # an item whose stored key has drifted would stay behind
        for label, stack in holder.pack.labelled.items():
            await items.remove(referee, holder.name, label, stack.quantity)
    assert not any(holder.pack.stacks for holder in (await party.gather(referee)).holders)

    abroad = seat(campaign["referees"][0], guild=1)
    await importing.bring(abroad, "campaign", files["campaign"])
    assert holds(json.loads((await exporting.campaign(abroad)).content), campaign)
    question = await characters.about_to_delete(abroad, HERO)
    await characters.delete(abroad, question.character.id, question.last_entry_id)
    newcomer = seat(character["character"]["player"], guild=1)
    await importing.bring(newcomer, "character", files["character"])
    assert holds(json.loads((await exporting.character(newcomer, HERO)).content), character)
    await database.close()
