"""What a board shows, and posting a fresh one."""

from dataclasses import dataclass

from bot.cogs.fights import stored
from bot.core.death import suggestions_for
from bot.core.results import CharacterSuggestion
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import boards, campaigns, fights, holders
from bot.store.boards import BOARD, Board
from bot.store.fights import SURPRISE_ROUND, Blow, Fight, Foe
from bot.store.records import Character
from rules.engine.procedures import Side
from rules.refusal import Refusal


@dataclass(frozen=True)
class Round:
    """One round of a fight, so far."""

    fight: Fight
    party: list[Character]
    blows: list[Blow]

    def has_acted(self, actor: Character | Foe) -> bool:
        if isinstance(actor, Character):
            return any(blow.is_turn_of(actor.id) for blow in self.blows)
        return any(blow.act.takes_turn and blow.act.side == "foes" and blow.foe_id == actor.id for blow in self.blows)

    def is_surprised(self, side: Side) -> bool:
        state = self.fight.state
        return state.round == SURPRISE_ROUND and state.surprise != side

    @property
    def characters_due(self) -> list[Character]:
        return [member for member in self.party if member.stats.hp and not self.has_acted(member)]

    @property
    def able_foes(self) -> list[Foe]:
        return [foe for foe in self.fight.standing if not foe.is_helpless]

    @property
    def foes_due(self) -> list[Foe]:
        return [foe for foe in self.able_foes if foe.state.monster.attacks and not self.has_acted(foe)]

    @property
    def acting(self) -> Side | None:
        """None once both sides are done."""
        due: dict[Side, bool] = {"party": bool(self.characters_due), "foes": bool(self.foes_due)}
        order = sorted(due, key=lambda side: side != self.fight.state.first)
        return next((side for side in order if due[side] and not self.is_surprised(side)), None)


@dataclass(frozen=True)
class BoardView:
    """A board, with all that its message needs."""

    board: Board
    round: Round
    names: dict[int, str]  # of characters, since a blow's may have left the party
    dead: list[str]  # those who fought in it
    at_zero: list[CharacterSuggestion]


def this_round(work: UnitOfWork, fight: Fight) -> Round:
    return Round(fight, work.party(), fights.blows(work.sql, fight.id, fight.state.round))


@reads
def look(work: UnitOfWork, board_id: int) -> BoardView:
    """In its own campaign, which the caller's channel need not play."""
    board = boards.by_id(work.sql, board_id)
    for campaign in campaigns.in_server(work.sql, work.guild_id):
        if board and campaign.id == board.campaign_id:
            work.campaign = campaign
            return view(work, board_id)
    raise Refusal(stored.GONE)


@writes
def bring_back(work: UnitOfWork) -> BoardView | None:
    """None tells a referee that there is no fight here yet."""
    if fight := stored.open_fight(work):
        return fresh_board(work, fight)
    if not work.is_referee:
        raise Refusal("There is no fight in this channel. A referee starts one with /fight.")
    if fight := fights.imported(work.sql, work.campaign.id):  # its own channel may be in another server
        fights.move(work.sql, fight.id, work.caller.channel_id)
        return fresh_board(work, fight)
    return None


@writes
def posted(work: UnitOfWork, board_id: int, message_id: int) -> None:
    boards.posted(work.sql, board_id, message_id)


def fresh_board(work: UnitOfWork, fight: Fight, *, after_round: int | None = None) -> BoardView:
    """The one before it is retired, as the record of a round if one has ended."""
    work.caller.stale_messages |= {(BOARD, old) for old in boards.retire(work.sql, fight.id, after_round)}
    return view(work, boards.add(work.sql, fight.id))


def view(work: UnitOfWork, board_id: int) -> BoardView:
    board = boards.by_id(work.sql, board_id)
    if board is None:
        raise Refusal(stored.GONE)
    fight, party = stored.find(work, board.fight_id), work.party()
    blows = fights.blows(work.sql, fight.id, fight.state.round if board.round is None else board.round)
    known = [listed for listed in holders.listed(work.sql, work.campaign) if not listed.hidden]
    return BoardView(
        board,
        Round(fight, party, blows),
        names={listed.id: listed.name for listed in known},
        dead=[one.name for one in known if one.status == "dead" and fights.took_part(work.sql, fight.id, one.id)],
        at_zero=suggestions_for(work, party),
    )
