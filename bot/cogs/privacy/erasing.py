"""Erases a user from one campaign, in short writes. If it is interrupted, another `/forget` finishes it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.cogs.privacy.redaction import FORGOTTEN, Redactor
from bot.core.caller import Caller
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import Sql, boards, erasure, holders
from bot.store.campaigns import Campaign
from bot.store.erasure import Redaction
from bot.store.records import Holder
from rules.refusal import Refusal
from rules.text.spelling import stem


async def erase_from(caller: Caller, campaign: Campaign) -> None:
    long_work, user_id = caller.database.long_work, caller.user_id
    redactor = Redactor(user_id, await caller.database.reader.run(partial(holders.listed, campaign=campaign)))
    linked = await _redact_new_entries(caller, campaign, redactor)  # first, while the characters show whose is what
    spellings = await long_work.read(
        lambda sql: {stem(name): name for name in erasure.names_in_stash(sql, campaign.id)}
    )
    while await _erase_a_character(caller, campaign, spellings):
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
def _erase_a_character(work: UnitOfWork, campaign: Campaign, spellings: dict[str, str]) -> bool:
    """With the last of them goes the rest that is the user's, outside the journal. True if more are left."""
    sql, user_id = work.sql, work.caller.user_id
    work.campaign = campaign
    theirs = erasure.characters_of(sql, campaign.id, user_id)
    if theirs and (character := holders.by_id(sql, campaign, theirs[0])):
        if not character.hidden:  # in the stash, their goods would be no secret
            _leave_goods(work, character, spellings)
        erasure.erase_character(sql, campaign.id, character.id)
    work.caller.stale_messages |= {(boards.BOARD, board_id) for board_id in boards.live_in(sql, campaign.id)}
    if len(theirs) > 1:
        return True
    erasure.erase_user(sql, campaign.id, user_id)
    return False


def _leave_goods(work: UnitOfWork, character: Holder, spellings: dict[str, str]) -> None:
    """`spellings` has the stash's name for each thing, by its stem."""
    stacks = []
    for stack in character.inventory.stacks:
        name = spellings.setdefault(stem(stack.item.name), stack.item.name)
        stacks.append(stack if name == stack.item.name else stack._replace(item=stack.item.replace(name=name)))
    goods = replace(character.inventory, stacks=tuple(stacks))
    (stash,) = work.known([erasure.part_of_stash(work.sql, work.campaign, (stack.item for stack in stacks))])
    with suppress(Refusal):  # a purse at its limit must not keep anyone from being forgotten
        work.save(stash.with_inventory(stash.inventory.absorbing(goods)))
        # So that the limit on a campaign's items sees a move, and no gain.
        emptied = character.with_inventory(replace(goods, stacks=()))
        work.row_changes += holders.save(work.sql, work.campaign, before=character, after=emptied)
        if work.row_changes:
            work.record("A forgotten player's goods come to the stash", final=True)
