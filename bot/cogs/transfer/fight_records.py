"""A fight in a campaign's file. Its boards stay behind, since a file must not be able to point the bot at a message."""

from collections.abc import Mapping, Sequence

from bot.cogs.transfer.format import BlowRecord, FightRecord, FoeRecord
from bot.store import Sql, fights
from bot.store.fights import Blow, Fight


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


def store(sql: Sql, campaign_id: int, record: FightRecord, *, ids: Mapping[str, int]) -> None:
    """`ids` are the characters', by name."""
    new = Fight(0, int(record.channel), status="ended" if record.ended else "open", state=record.state)
    fight_id = fights.add(sql, campaign_id, new).id
    states = [foe.state.replace(target=ids.get(foe.target or "")) for foe in record.foes]
    foe_ids = [fights.add_foe(sql, fight_id, state)[0].id for state in states]
    for blow in record.blows:
        foe_id = None if blow.foe is None else foe_ids[blow.foe]
        stored = Blow(blow.round, holder_id=ids.get(blow.character or ""), foe_id=foe_id, act=blow.act)
        fights.add_blow(sql, fight_id, stored)
