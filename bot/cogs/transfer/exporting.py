"""Writes a character or a whole campaign as a file. Only those entitled to its secrets get one."""

import asyncio
import re
from datetime import UTC, datetime
from typing import Any, NamedTuple

from pydantic_core import from_json

from bot.cogs.transfer import fight_records
from bot.cogs.transfer.format import (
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
from bot.core.transactions import after_buffered_rolls, reads
from bot.core.unit_of_work import UnitOfWork, Who
from bot.store import Sql, archive, drafts, fights, holders, monsters, random_tables, rolls
from bot.store.archive import StoredEntry
from bot.store.calls import Call
from bot.store.campaigns import Campaign
from bot.store.drafts import Unfinished
from bot.store.fights import Blow, Fight
from bot.store.journal import LoggedChange
from bot.store.records import Character, Container, Holder
from bot.store.rolls import PastRoll
from rules.engine.game import Game
from rules.foes.monster import Monster
from rules.random_tables.table import RandomTable
from rules.text.spelling import fold


class Export(NamedTuple):
    """A file for the user, and the name of what it holds."""

    name: str
    filename: str
    content: bytes


class Snapshot(NamedTuple):
    """All of a campaign, at one moment."""

    campaign: Campaign
    holders: list[Holder]
    tables: list[RandomTable]
    monsters: list[Monster]
    calls: list[Call]
    fights: list[tuple[Fight, list[Blow]]]
    drafts: list[Unfinished]
    rolls: list[PastRoll]
    log: list[StoredEntry]


async def character(caller: Caller, who: Who) -> Export:
    return await asyncio.to_thread(character_export, *await _own_character(caller, who))


async def campaign(caller: Caller) -> Export:
    return await asyncio.to_thread(campaign_export, await _refereed_campaign(caller))


def as_seen(work: UnitOfWork, found: Character) -> Character:
    """Without what only a referee may see."""
    return found if work.is_referee else without_secrets(found.with_stats(found.stats.replace(referee_notes=())))


def without_secrets(found: Character) -> Character:
    return found.with_secret("").with_inventory(found.inventory.without_secrets())


def snapshot(sql: Sql, campaign: Campaign) -> Snapshot:
    names = random_tables.names(sql, campaign.id)
    return Snapshot(
        campaign=campaign,
        holders=holders.everyone(sql, campaign),
        tables=[table for name in names if (table := random_tables.by_name(sql, campaign.id, name))],
        monsters=monsters.in_campaign(sql, campaign.id),
        calls=archive.all_calls(sql, campaign.id),
        fights=[(fight, fights.blows(sql, fight.id)) for fight in fights.in_campaign(sql, campaign.id)],
        drafts=drafts.in_campaign(sql, campaign.id),
        rolls=rolls.recent(sql, campaign.id, None)[::-1],
        log=archive.whole_log(sql, campaign.id),
    )


def character_export(found: Character, game: Game) -> Export:
    file = for_game(CharacterFile, game).model_construct(**_heading(game, "character"), character=_record(game, found))
    return _export("character", found.name, file)


def campaign_export(present: Snapshot) -> Export:
    return _export("campaign", present.campaign.name, campaign_file(present))


def campaign_file(present: Snapshot) -> Any:
    campaign, game = present.campaign, present.campaign.game
    names = {holder.id: holder.name for holder in present.holders}
    return for_game(CampaignFile, game).model_construct(
        **_heading(game, "campaign"),
        name=campaign.name,
        settings=campaign.settings,
        referees=list(map(str, campaign.referees)),
        referee_roles=list(map(str, campaign.referee_roles)),
        clock=campaign.clock,
        characters=[_record(game, holder) for holder in present.holders if isinstance(holder, Character)],
        containers=[
            for_game(ContainerRecord, game).model_construct(
                **ContainerRecord.fields_of(holder, game), capacity=holder.capacity
            )
            for holder in present.holders
            if isinstance(holder, Container)
        ],
        tables=present.tables,
        monsters=present.monsters,
        calls=list(map(_call, present.calls)),
        fights=[fight_records.as_record(fight, blows, names) for fight, blows in present.fights],
        drafts=[
            DraftRecord.model_construct(maker=str(maker_id), player=str(player_id), draft=draft)
            for _, maker_id, player_id, draft in present.drafts
        ],
        rolls=[_roll(roll, names) for roll in present.rolls],
        log=[_entry(entry, names) for entry in present.log],
    )


@reads
def _own_character(work: UnitOfWork, who: Who) -> tuple[Character, Game]:
    return as_seen(work, work.own(who)), work.game


@after_buffered_rolls
@reads
def _refereed_campaign(work: UnitOfWork) -> Snapshot:
    work.require_referee("export the campaign")
    return snapshot(work.sql, work.campaign)


def _record(game: Game, found: Character) -> Any:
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


def _export(kind: str, name: str, file: Any) -> Export:
    content, ending = packed(kind, file)
    stem = re.sub(r"[^a-z0-9]+", "-", fold(name)).strip("-") or "oddkeeper"
    return Export(name, stem + ending, content)
