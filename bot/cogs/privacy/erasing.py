"""Erases a user from one campaign, in short writes. If it is interrupted, another `/forget` finishes it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import perf_counter

from bot.cogs.privacy.redaction import FORGOTTEN, Redactor
from bot.core.caller import Caller
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import Sql, boards, campaigns, erasure, holders
from bot.store.campaigns import Campaign
from bot.store.erasure import Redaction
from bot.store.long_work import MAX_WRITE_SECONDS
from bot.store.records import STASH, Holder
from rules.refusal import Refusal


async def erase_from(caller: Caller, campaign: Campaign) -> None:
    long_work, user_id = caller.database.long_work, caller.user_id
    redactor = Redactor(user_id, await caller.database.reader.run(partial(holders.listed, campaign=campaign)))
    linked = await _redact_new_entries(caller, campaign, redactor)  # first, while the characters show whose is what
    while await _erase_some_characters(caller, campaign.id):
        pass
    linked += await _redact_new_entries(caller, campaign, redactor)  # play went on meanwhile
    await long_work.write(partial(erasure.unlink_player, entry_id=entry_id, user_id=user_id) for entry_id in linked)
    await long_work.repeat(partial(erasure.unsign_some, campaign_id=campaign.id, user_id=user_id))


async def _redact_new_entries(caller: Caller, campaign: Campaign, redactor: Redactor) -> list[int]:
    """Gives those that have the user as a holder's player."""

    def plan(sql: Sql) -> tuple[list[Redaction], list[int]]:
        traces = partial(erasure.traces, sql, campaign.id, after=redactor.last_entry_id)
        redactor.learn(traces())
        shared: list[Redaction] = []
        own: list[Redaction] = []
        linked = []
        for trace in traces():
            if redaction := redactor.redaction(trace):
                (own if redaction.summary == FORGOTTEN else shared).append(redaction)
            if caller.user_id in trace.about.values():
                linked.append(trace.entry_id)
        return shared + own, linked  # their own last, since a second try would learn their names from those

    redactions, linked = await caller.database.long_work.read(plan)
    await caller.database.long_work.write(partial(erasure.redact, redaction=redaction) for redaction in redactions)
    return linked


@writes
def _erase_some_characters(work: UnitOfWork, campaign_id: int) -> bool:
    """With the last of them goes the rest that is the user's, outside the journal. True if more are left."""
    sql, user_id = work.sql, work.caller.user_id
    if not (found := [campaign for campaign in campaigns.in_server(sql, _server(work)) if campaign.id == campaign_id]):
        return False
    work.campaign = campaign = found[0]
    left = erasure.characters_of(sql, campaign_id, user_id)
    deadline = perf_counter() + MAX_WRITE_SECONDS
    while left:
        character = holders.by_id(sql, campaign, holder_id := left.pop(0))
        if character and not character.hidden:  # in the stash, a hidden NPC's goods would be no secret
            _leave_goods(work, character)
        erasure.erase_character(sql, campaign_id, holder_id)
        if perf_counter() > deadline:
            break
    if work.row_changes:
        work.record("A forgotten player's goods come to the stash", final=True)
    work.caller.stale_messages |= {(boards.BOARD, board_id) for board_id in boards.live_in(sql, campaign_id)}
    if not left:
        erasure.erase_user(sql, campaign_id, user_id)
    return bool(left)


def _server(work: UnitOfWork) -> int:
    return work.caller.foreign_guild_id or work.guild_id


def _leave_goods(work: UnitOfWork, character: Holder) -> None:
    stash = work.holder(STASH)
    with suppress(Refusal):  # a purse at its limit must not keep anyone from being forgotten
        work.save(stash.with_inventory(stash.inventory.absorbing(character.inventory)))
        # So that the limit on a campaign's items sees a move, and no gain.
        emptied = character.with_inventory(replace(character.inventory, stacks=()))
        work.row_changes += holders.save(work.sql, work.campaign, before=character, after=emptied)
