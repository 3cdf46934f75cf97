"""A paste waits as its text, with the answers given since. Each step reads it afresh, in a thread."""

from dataclasses import replace
from typing import NamedTuple

from pydantic import BaseModel

from bot.cogs.characters.actions import STATUSES
from bot.cogs.inventory import containers
from bot.cogs.pasting.claims import Claims, claims_of
from bot.core import button_payloads
from bot.core.caller import Caller
from bot.core.names import mentioned_user
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders, payloads
from bot.store.campaigns import Campaign
from bot.store.records import Character
from rules.engine.game import Game
from rules.model import MAX_NOTE_LENGTH
from rules.refusal import Refusal
from rules.sheets.doubts import NAME
from rules.sheets.reading import Gap, Paste, PastedCharacter, read_paste, require_short_enough
from rules.text.spelling import fold
from rules.text.wording import series

KIND = "paste"


class Waiting(BaseModel):
    """What is stored of a paste."""

    text: str
    answers: dict[int, dict[str, str]] = {}  # by the sheet's place in the paste
    version: int = 0  # Confirm is about the preview that it stands under


class Newcomer(NamedTuple):
    """A character as they would be added."""

    character: Character
    remarks: list[str]
    assigned: bool  # the sheet names their player
    game: Game


class Preview(NamedTuple):
    """How a paste was read: its characters, or what it still needs, or why it can't be."""

    paste_id: int
    version: int
    newcomers: list[Newcomer]
    asides: list[str]
    by_referee: bool = False
    gap: Gap | None = None
    problem: str = ""


class Arrival(NamedTuple):
    """Characters who have just been added, and the card from which players claim them."""

    characters: list[Character]
    claims: Claims | None
    game: Game


async def begin(caller: Caller, text: str) -> Preview:
    require_short_enough(text)
    paste_id, _ = await button_payloads.store(caller, KIND, Waiting(text=text).model_dump_json())
    return await preview(caller, paste_id)


async def preview(caller: Caller, paste_id: int) -> Preview:
    waiting, campaign = await _with_campaign(caller, paste_id)
    try:
        paste = await _read(caller, waiting, campaign)
        return await _previewed(caller, paste, paste_id=paste_id, version=waiting.version)
    except Refusal as refusal:
        return Preview(paste_id, waiting.version, newcomers=[], asides=[], problem=str(refusal))


async def confirm(caller: Caller, paste_id: int, version: int, *, to_claim: bool) -> Arrival | Preview:
    waiting, campaign = await _with_campaign(caller, paste_id)
    if waiting.version == version:
        paste = await _read(caller, waiting, campaign)
        if arrival := await _add(caller, paste, paste_id=paste_id, version=version, to_claim=to_claim):
            return arrival
    return await preview(caller, paste_id)


async def cancel(caller: Caller, paste_id: int) -> None:
    await _discard(caller, paste_id)
    await caller.database.wipe()


@reads
def text_of(work: UnitOfWork, paste_id: int) -> str:
    return _waiting(work, paste_id).text


@writes
def rewrite(work: UnitOfWork, paste_id: int, text: str) -> None:
    """Earlier answers go, since the new text may say otherwise."""
    waiting = Waiting(text=text, version=_waiting(work, paste_id).version + 1)
    payloads.rewrite(work.sql, paste_id, waiting.model_dump_json())


@writes
def answer(work: UnitOfWork, paste_id: int, version: int, *, place: int, key: str, text: str) -> None:
    """A button under an earlier question does nothing."""
    waiting = _waiting(work, paste_id)
    if waiting.version == version:
        waiting.answers.setdefault(place, {})[key] = text
        waiting.version += 1
        payloads.rewrite(work.sql, paste_id, waiting.model_dump_json())


async def _read(caller: Caller, waiting: Waiting, campaign: Campaign) -> Paste:
    return await caller.compute(
        read_paste, waiting.text, campaign.game, campaign.settings, waiting.answers, now=campaign.clock
    )


def _waiting(work: UnitOfWork, paste_id: int) -> Waiting:
    payload = button_payloads.payload(work, paste_id, KIND)
    if payload.user_id != work.caller.user_id:
        raise Refusal("That is someone else's paste. /char import starts your own.")
    return Waiting.model_validate_json(payload.body)


@reads
def _with_campaign(work: UnitOfWork, paste_id: int) -> tuple[Waiting, Campaign]:
    return _waiting(work, paste_id), work.campaign


@writes
def _discard(work: UnitOfWork, paste_id: int) -> None:
    payloads.delete_waiting_file(work.sql, paste_id, work.caller.user_id)


def _preview(work: UnitOfWork, paste: Paste, *, paste_id: int, version: int) -> Preview:
    shown = Preview(paste_id, version, newcomers=[], asides=paste.asides, by_referee=work.is_referee, gap=paste.gap)
    names = set()
    for place, pasted in enumerate(paste.characters):
        try:
            if fold(work.free_name(pasted.name)) in names:
                raise Refusal("Two of these sheets have that name.")
        except Refusal as refusal:
            return shown._replace(gap=Gap(place, pasted.name, replace(NAME, problem=str(refusal))))
        names.add(fold(pasted.name))
        shown.newcomers.append(_newcomer(work, pasted))
    return shown


_previewed = reads(_preview)


def _newcomer(work: UnitOfWork, pasted: PastedCharacter) -> Newcomer:
    remarks, notes = list(pasted.remarks), pasted.notes
    player_id = mentioned_user(pasted.player, work.caller)
    if player_id not in (None, work.caller.user_id) and not work.is_referee:
        remarks.append("This character will be yours. Only a referee can bring one in for another player.")
        player_id = None
    elif pasted.player and not player_id:
        notes = f"Player: {pasted.player}. {notes}".strip()
        if len(notes) > MAX_NOTE_LENGTH:
            raise Refusal(f"{pasted.name}: the notes may have {MAX_NOTE_LENGTH:,} characters. Shorten them.")
    carriers = [thing.container.item.name for thing in pasted.containers if thing.container]
    remarks += [f"{name} joins the party, to carry things." for name in carriers]
    character = Character(0, pasted.name, pasted.stats, player_id=player_id or work.caller.user_id, notes=notes)
    status = next((status for status in STATUSES if status in pasted.standing), character.status)
    character = replace(character, status=status, hireling="hireling" in pasted.standing)
    return Newcomer(character, remarks, assigned=player_id is not None, game=work.game)


@writes
def _add(work: UnitOfWork, paste: Paste, *, paste_id: int, version: int, to_claim: bool) -> Arrival | None:
    """None if the paste has changed since its preview, or a name has been taken."""
    shown = _preview(work, paste, paste_id=paste_id, version=version)
    if shown.gap or _waiting(work, paste_id).version != version:
        return None
    if to_claim:
        work.require_referee("bring in characters for players to claim")
    added = []
    for character, _, assigned, _ in shown.newcomers:
        waits = to_claim and not assigned
        chosen = 0 if waits or character.hireling else holders.next_choice(work.sql, work.campaign, character.player_id)
        added.append(work.add(replace(character, chosen=chosen)))
    for pasted in paste.characters:
        for thing in pasted.containers:
            if thing.container:
                containers.acquire(work, thing.container, thing.quantity)
    payloads.delete(work.sql, paste_id)
    work.record(f"{series(character.name for character in added)} {'joins' if len(added) == 1 else 'join'} the party")
    if len(added) == 1 and not to_claim:
        return Arrival(added, None, work.game)
    claims = claims_of(work, keeper_id=work.caller.user_id, first_id=added[0].id, last_id=added[-1].id)
    return Arrival(added, claims, work.game)
