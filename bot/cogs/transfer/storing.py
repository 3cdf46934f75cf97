"""Builds a campaign from its file, out of sight and in short writes."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from bot.cogs.transfer import fight_records
from bot.cogs.transfer.checking import settings_of
from bot.cogs.transfer.format import CallRecord, CharacterRecord, ContainerRecord, EntryRecord, RollRecord
from bot.cogs.transfer.reading import CampaignReader
from bot.core.caller import Caller
from bot.core.changes import PLAYER
from bot.core.unit_of_work import UnitOfWork
from bot.store import Sql, archive, calls, drafts, holders, journal, monsters, random_tables, unseen
from bot.store.calls import Answer, Call
from bot.store.campaigns import Campaign
from bot.store.journal import Entry
from bot.store.long_work import Step
from bot.store.records import STASH, Character, Container, Holder
from bot.store.rolls import PastRoll
from rules.model import Model
from rules.refusal import Refusal
from rules.text.names import clean_name

ITEMS_A_STEP = 50


class Built(Model):
    """A file's campaign, which is stored but in no server yet. While a question waits, this is kept for its file."""

    campaign_id: int
    stash_id: int
    exported: datetime
    users: list[str]  # so that any of them, in being forgotten, takes it with them


def as_campaign(reader: CampaignReader) -> Campaign:
    file = reader.outline
    return Campaign(
        id=0,
        guild_id=0,
        name=file.name,
        game=reader.game,
        settings=settings_of(file, reader.game),
        referees=tuple(map(int, file.referees)),
        referee_roles=tuple(map(int, file.referee_roles)),
        clock=file.clock,
    )


def require_kept(sql: Sql, campaign_id: int) -> None:
    if not unseen.is_kept(sql, campaign_id):
        raise Refusal("That import was interrupted, and nothing has changed. Run the command again.")


def as_character(campaign: Campaign, record: CharacterRecord[Any, Any]) -> Character:
    fields = {name: getattr(record, name) for name in ("status", "hireling", "chosen", "notes", "portrait", "hidden")}
    stats = campaign.game.stats(record.sheet, record.inventory(campaign.game), campaign.settings)
    return Character(id=0, name=clean_name(record.name), stats=stats, player_id=int(record.player), **fields)


async def fill(caller: Caller, campaign: Campaign, reader: CampaignReader) -> Built:
    """`campaign` must be new, and unseen."""
    builder = _Builder(caller, campaign)
    await caller.database.long_work.write(builder.steps(reader))
    return Built(
        campaign_id=campaign.id,
        stash_id=builder.ids[STASH],
        exported=reader.outline.exported,
        users=[*builder.users, *reader.outline.referees],
    )


class _Builder:
    """Turns records into writes. Those run later, so only they can look up a holder's id."""

    def __init__(self, caller: Caller, campaign: Campaign) -> None:
        self._caller, self._campaign = caller, campaign
        self.ids: dict[str, int] = {}  # by the names that the rest of the file calls the holders
        self.users: set[str] = set()

    def steps(self, reader: CampaignReader) -> Iterator[Step]:
        for name, place, record in reader.records():
            self.users.update(_users_in(record))
            for step in self._steps_of(name, place, record):
                yield partial(self._if_kept, step=step)

    def _if_kept(self, sql: Sql, step: Step) -> None:
        require_kept(sql, self._campaign.id)  # another process sweeps when it starts
        step(sql)

    def _steps_of(self, name: str, place: int, record: Any) -> Iterator[Step]:
        campaign, ids = self._campaign, self.ids
        match name:
            case "characters":
                yield from self._holder_steps(record.name, as_character(campaign, record))
            case "containers":
                yield from self._holder_steps(record.name, _as_container(campaign, record))
            case "tables":
                yield lambda sql: random_tables.put(sql, campaign.id, clean_name(record.name), table=record)
            case "monsters":
                yield lambda sql: monsters.put(sql, campaign.id, record.replace(name=clean_name(record.name)))
            case "calls":
                yield lambda sql: calls.add(sql, campaign.id, _as_call(record, ids))
            case "fights":
                yield from fight_records.steps(campaign.id, record, ids)
            case "drafts":
                yield partial(self._add_draft, record=record)
            case "rolls":
                yield lambda sql: archive.add_roll(sql, campaign.id, _as_roll(record, ids), turn=place + 1)
            case "log":
                yield partial(self._add_entry, record=record)

    def _holder_steps(self, name: str, holder: Holder) -> Iterator[Step]:
        stacks = holder.inventory.stacks
        yield partial(self._add_holder, name=name, holder=holder.with_inventory(replace(holder.inventory, stacks=())))
        for start in range(0, len(stacks), ITEMS_A_STEP):
            items = [(item.key, count, equipped) for item, count, equipped in stacks[start : start + ITEMS_A_STEP]]
            yield partial(self._add_items, name=name, items=items)

    def _add_holder(self, sql: Sql, name: str, holder: Holder) -> None:
        work = UnitOfWork(sql, self._caller, writing=True)
        work.campaign = campaign = self._campaign
        if isinstance(holder, Container) and holder.name == STASH:
            stash = work.holder(STASH)
            holders.save(sql, campaign, before=stash, after=replace(holder, id=stash.id))
            self.ids[name] = stash.id
        else:
            self.ids[name] = holders.add(sql, campaign, replace(holder, name=work.free_name(holder.name)))[0].id

    def _add_items(self, sql: Sql, name: str, items: list[tuple[str, int, bool]]) -> None:
        archive.add_items(sql, self.ids[name], items)

    def _add_draft(self, sql: Sql, record: Any) -> None:
        begun = drafts.resume_or_begin(sql, self._campaign.id, maker_id=int(record.maker), player_id=int(record.player))
        drafts.save(sql, begun._replace(draft=record.draft))

    def _add_entry(self, sql: Sql, record: EntryRecord) -> None:
        # A holder that is gone gets an id that no row has, so that its player can still be forgotten.
        about = {
            self.ids.get(name or "", -place): int(player) if player else None
            for place, (name, player) in enumerate(record.about, 1)
        }
        journal.add(sql, self._campaign.id, entry=_as_entry(record), about=about)


def _users_in(record: Model) -> Iterator[str]:
    found = [vars(record).get(field) for field in ("player", "maker", "user")]
    if isinstance(record, EntryRecord):
        found += [player for _, player in record.about]
        found += [user for change in record.shifts if change.what == PLAYER for user in (change.before, change.after)]
    return filter(None, found)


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
