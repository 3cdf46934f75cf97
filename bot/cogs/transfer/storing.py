"""Puts a checked file's contents into a campaign."""

from dataclasses import replace
from typing import Any

from bot.cogs.transfer import fight_records
from bot.cogs.transfer.format import CallRecord, CampaignFile, CharacterRecord, ContainerRecord, EntryRecord, RollRecord
from bot.core.unit_of_work import UnitOfWork
from bot.store import archive, calls, drafts, holders, journal, monsters, random_tables
from bot.store.calls import Answer, Call
from bot.store.campaigns import Campaign
from bot.store.journal import Entry
from bot.store.records import STASH, Character, Container, Holder
from bot.store.rolls import PastRoll
from rules.text.names import clean_name


def as_character(campaign: Campaign, record: CharacterRecord[Any, Any]) -> Character:
    fields = {name: getattr(record, name) for name in ("status", "hireling", "chosen", "notes", "portrait", "hidden")}
    stats = campaign.game.stats(record.sheet, record.inventory(campaign.game), campaign.settings)
    return Character(id=0, name=clean_name(record.name), stats=stats, player_id=int(record.player), **fields)


def as_holders(campaign: Campaign, file: CampaignFile[Any, Any]) -> dict[str, Holder]:
    """By the names that the rest of the file calls them."""
    found: dict[str, Holder] = {record.name: _as_container(campaign, record) for record in file.containers}
    return found | {record.name: as_character(campaign, record) for record in file.characters}


def fill(work: UnitOfWork, file: CampaignFile[Any, Any]) -> None:
    """`work.campaign` must be new."""
    sql, campaign_id = work.sql, work.campaign.id
    ids = {name: _add_holder(work, holder) for name, holder in as_holders(work.campaign, file).items()}
    for random_table in file.tables:
        random_tables.put(sql, campaign_id, clean_name(random_table.name), table=random_table)
    for monster in file.monsters:
        monsters.put(sql, campaign_id, monster.replace(name=clean_name(monster.name)))
    for call in file.calls:
        calls.add(sql, campaign_id, _as_call(call, ids))
    for fight in file.fights:
        fight_records.store(sql, campaign_id, fight, ids=ids)
    for record in file.drafts:
        begun = drafts.resume_or_begin(sql, campaign_id, maker_id=int(record.maker), player_id=int(record.player))
        drafts.save(sql, begun._replace(draft=record.draft))
    archive.add_rolls(sql, campaign_id, [_as_roll(roll, ids) for roll in file.rolls])
    for entry in file.log:
        # A holder that is gone gets an id that no row has, so that its player can still be forgotten.
        about = {
            ids.get(name or "", -place): int(player) if player else None
            for place, (name, player) in enumerate(entry.about, 1)
        }
        journal.add(sql, campaign_id, entry=_as_entry(entry), about=about)


def _add_holder(work: UnitOfWork, holder: Holder) -> int:
    if isinstance(holder, Container) and holder.name == STASH:
        stash = work.holder(STASH)
        holders.save(work.sql, work.campaign, before=stash, after=replace(holder, id=stash.id))
        return stash.id
    return holders.add(work.sql, work.campaign, replace(holder, name=work.free_name(holder.name)))[0].id


def _as_container(campaign: Campaign, record: ContainerRecord[Any]) -> Container:
    return Container(
        id=0,
        name=record.name,
        inventory=record.inventory(campaign.game),
        unit=campaign.game.unit,
        capacity=record.capacity,
    )


def _as_call(record: CallRecord, ids: dict[str, int]) -> Call:
    answers = [
        Answer(
            holder_id=ids[answer.character],
            name=answer.character,
            player_id=0,  # not stored: it is read from the character
            **answer.throws_of(answer),
        )
        for answer in record.answers
    ]
    fields = {
        name: getattr(record, name) for name in ("terms", "opened_at", "hidden", "closed", "expired", "withdrawn")
    }
    return Call(id=0, channel_id=int(record.channel), message_id=None, answers=answers, **fields)


def _as_roll(record: RollRecord, ids: dict[str, int]) -> PastRoll:
    return PastRoll(
        user_id=int(record.user),
        holder_id=ids.get(record.character or ""),
        text=record.text,
        throws=[(sides, faces) for sides, faces in record.throws if faces],
        dice=record.dice,
    )


def _as_entry(record: EntryRecord) -> Entry:
    names = ("at", "user_name", "summary", "shifts", "secret", "state", "referees_only")
    fields = {name: getattr(record, name) for name in names}
    return Entry(user_id=int(record.user) if record.user else None, changes=None, threw=False, **fields)
