"""A fight in a campaign's file. Its boards stay behind, since a file must not be able to point the bot at a message."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from bot.cogs.transfer.format import BlowRecord, FightRecord, FoeRecord
from bot.store import Sql, fights
from bot.store.fights import Blow, Fight
from bot.store.long_work import Step


def as_record(fight: Fight, blows: Sequence[Blow], names: Mapping[int, str]) -> FightRecord:
    places = {foe.id: place for place, foe in enumerate(fight.foes)}
    return FightRecord.model_construct(
        channel=str(fight.channel_id),
        ended=fight.status == "ended",
        state=fight.state,
        foes=[
            FoeRecord.model_construct(state=foe.state.replace(target=None), target=names.get(foe.state.target or 0))
            for foe in fight.foes
        ],
        blows=[
            BlowRecord.model_construct(
                round=blow.round,
                character=names.get(blow.holder_id or 0),
                foe=places.get(blow.foe_id or 0),
                act=blow.act,
            )
            for blow in blows
        ],
    )


def steps(campaign_id: int, record: FightRecord, ids: Mapping[str, int]) -> Iterator[Step]:
    """The writes that store it. By the time that they run, `ids` must have the characters', by name."""
    fight_id = 0
    foe_ids: list[int] = []

    def add_fight(sql: Sql) -> None:
        nonlocal fight_id
        new = Fight(0, int(record.channel), status="ended" if record.ended else "open", state=record.state)
        fight_id = fights.add(sql, campaign_id, new).id

    def add_foe(sql: Sql, foe: FoeRecord) -> None:
        foe_ids.append(fights.add_foe(sql, fight_id, foe.state.replace(target=ids.get(foe.target or "")))[0].id)

    def add_blow(sql: Sql, blow: BlowRecord) -> None:
        foe_id = None if blow.foe is None else foe_ids[blow.foe]
        stored = Blow(blow.round, holder_id=ids.get(blow.character or ""), foe_id=foe_id, act=blow.act)
        fights.add_blow(sql, fight_id, stored)

    yield add_fight
    yield from (partial(add_foe, foe=foe) for foe in record.foes)
    yield from (partial(add_blow, blow=blow) for blow in record.blows)
