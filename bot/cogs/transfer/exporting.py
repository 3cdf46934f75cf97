"""Writes a character or a whole campaign as a file. Only those entitled to its secrets get one."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from pydantic_core import from_json

from bot.cogs.transfer import fight_records
from bot.cogs.transfer.format import (
    INNER_LISTS,
    VERSION,
    AnswerRecord,
    CallRecord,
    CampaignFile,
    CharacterFile,
    CharacterRecord,
    ContainerRecord,
    DraftRecord,
    EntryRecord,
    RollRecord,
    for_game,
)
from bot.cogs.transfer.packing import packed
from bot.core.caller import Caller
from bot.core.lookup import Who
from bot.core.transactions import after_buffered_rolls, reads_at_length
from bot.core.unit_of_work import UnitOfWork
from bot.store import Sql, archive, drafts, fights, holders, monsters, random_tables, rolls
from bot.store.archive import StoredEntry
from bot.store.calls import Call
from bot.store.campaigns import Campaign
from bot.store.journal import LoggedChange
from bot.store.records import Character, Container, Holder
from bot.store.rolls import PastRoll
from rules.engine.game import Game
from rules.random_tables.table import RandomTable
from rules.text.spelling import fold


class Export(NamedTuple):
    """A file for the user, and the name of what it holds."""

    kind: str
    name: str
    filename: str
    content: bytes


@reads_at_length
def character(work: UnitOfWork, who: Who) -> Export:
    return character_export(as_seen(work, work.own(who)), work.game)


@after_buffered_rolls
async def campaign(caller: Caller) -> Export:
    async with caller.database.long_work.turn(caller.guild_id):
        return await _refereed_campaign(caller)


def as_seen(work: UnitOfWork, found: Character) -> Character:
    """Without what only a referee may see."""
    return found if work.is_referee else without_secrets(found.with_stats(found.stats.replace(referee_notes=())))


def without_secrets(found: Character) -> Character:
    return found.with_secret("").with_inventory(found.inventory.without_secrets())


def character_export(found: Character, game: Game) -> Export:
    file = for_game(CharacterFile, game).model_construct(**_heading(game, "character"), character=_record(game, found))
    return _export("character", found.name, [file.model_dump_json(indent=1, exclude_defaults=True)])


def campaign_export(sql: Sql, campaign: Campaign) -> Export:
    return _export("campaign", campaign.name, _campaign_text(sql, campaign))


def lists_of(sql: Sql, campaign: Campaign) -> dict[str, Iterator[Any]]:
    """The file's lists, whose records are loaded as they are asked for."""
    game, names = campaign.game, {holder.id: holder.name for holder in holders.listed(sql, campaign)}
    return {
        "characters": (_record(game, holder) for holder in archive.all_holders(sql, campaign, characters=True)),
        "containers": (_record(game, holder) for holder in archive.all_holders(sql, campaign, characters=False)),
        "tables": _tables(sql, campaign),
        "monsters": iter(monsters.in_campaign(sql, campaign.id)),
        "calls": map(_call, archive.all_calls(sql, campaign.id)),
        "fights": (
            fight_records.as_record(fight, fights.blows(sql, fight.id), names)
            for fight in archive.all_fights(sql, campaign.id)
        ),
        "drafts": (
            DraftRecord.model_construct(maker=str(maker_id), player=str(player_id), draft=draft)
            for _, maker_id, player_id, draft in drafts.in_campaign(sql, campaign.id)
        ),
        "rolls": (_roll(roll, names) for roll in reversed(rolls.recent(sql, campaign.id, None))),
        "log": (_entry(entry, names) for entry in archive.whole_log(sql, campaign.id)),
    }


@reads_at_length
def _refereed_campaign(work: UnitOfWork) -> Export:
    work.require_referee("export the campaign")
    return campaign_export(work.sql, work.campaign)


def _campaign_text(sql: Sql, campaign: Campaign) -> Iterator[str]:
    """A record at a time, which keeps memory low and lets go of the GIL between them."""
    lists = lists_of(sql, campaign)
    outline = for_game(CampaignFile, campaign.game).model_construct(
        **_heading(campaign.game, "campaign"),
        name=campaign.name,
        settings=campaign.settings,
        referees=list(map(str, campaign.referees)),
        referee_roles=list(map(str, campaign.referee_roles)),
        clock=campaign.clock,
    )
    yield outline.model_dump_json(indent=1, exclude_defaults=True, exclude=set(lists)).removesuffix("\n}")
    for name, records in lists.items():
        opening = lead = f',\n "{name}": [\n'
        for record in records:
            yield lead
            yield from _record_text(name, record)
            lead = ",\n"
        if lead != opening:
            yield "\n ]"
        elif CampaignFile.model_fields[name].is_required():
            yield f',\n "{name}": []'
    yield "\n}"


def _record_text(list_name: str, record: Any) -> Iterator[str]:
    """What people may edit is indented, with an item to a line. The rest has a record to a line."""
    if (inner := INNER_LISTS.get(list_name)) is None:
        yield "  " + record.model_dump_json(exclude_defaults=True)
        return
    text = record.model_dump_json(indent=1, exclude_defaults=True, exclude={inner}).removesuffix("\n}")
    yield "  " + text.replace("\n", "\n  ") + f',\n   "{inner}": ['
    for place, piece in enumerate(getattr(record, inner)):
        yield f"{',' if place else ''}\n    {piece.model_dump_json(exclude_defaults=True)}"
    yield "\n   ]\n  }"


def _tables(sql: Sql, campaign: Campaign) -> Iterator[RandomTable]:
    return filter(
        None, (random_tables.by_name(sql, campaign.id, name) for name in random_tables.names(sql, campaign.id))
    )


def _record(game: Game, found: Holder) -> Any:
    if isinstance(found, Container):
        fields = ContainerRecord.fields_of(found, game)
        return for_game(ContainerRecord, game).model_construct(**fields, capacity=found.capacity)
    return for_game(CharacterRecord, game).model_construct(**CharacterRecord.fields_of(found, game))


def _call(call: Call) -> CallRecord:
    answers = [
        AnswerRecord.model_construct(character=answer.name, **AnswerRecord.throws_of(answer)) for answer in call.answers
    ]
    fields = {name: getattr(call, name) for name in ("terms", "opened_at", "hidden", "closed", "expired", "withdrawn")}
    return CallRecord.model_construct(**fields, channel=str(call.channel_id), answers=answers)


def _roll(roll: PastRoll, names: dict[int, str]) -> RollRecord:
    return RollRecord.model_construct(
        user=str(roll.user_id),
        character=names.get(roll.holder_id or 0),
        text=roll.text,
        throws=[(sides, list(faces)) for sides, faces in roll.throws],
        dice=roll.dice,
    )


def _entry(entry: StoredEntry, names: dict[int, str]) -> EntryRecord:
    about = [(names.get(holder_id), str(player) if player else None) for holder_id, player in from_json(entry.about)]
    return EntryRecord.model_construct(
        at=entry.at,
        user=str(entry.user_id) if entry.user_id else None,
        user_name=entry.user_name,
        summary=entry.summary,
        shifts=[LoggedChange(*change) for change in from_json(entry.shifts)],
        secret=bool(entry.secret),
        state=entry.state,
        about=sorted(about, key=str),
        referees_only=bool(entry.referees_only),
    )


def _heading(game: Game, kind: str) -> dict[str, Any]:
    now = datetime.now(UTC).replace(microsecond=0)
    return {"format": f"oddkeeper-{kind}", "version": VERSION, "game": game.key, "exported": now}


def _export(kind: str, name: str, pieces: Iterable[str]) -> Export:
    content, ending = packed(kind, pieces)
    stem = re.sub(r"[^a-z0-9]+", "-", fold(name)).strip("-") or "oddkeeper"
    return Export(kind, name, filename=stem + ending, content=content)
