"""What a well-formed file must also satisfy: its parts agree with each other, and with its game."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random
from typing import Any

from bot.cogs.random_tables.actions import MAX_TABLES
from bot.cogs.transfer.format import MAX_ROLLS, CallRecord, CampaignFile, DraftRecord, FightRecord, HolderRecord
from bot.core.unit_of_work import MAX_CHARACTERS, MAX_CONTAINERS
from bot.store.records import STASH
from rules.engine.character import CampaignSettings
from rules.engine.creation import Interview
from rules.engine.game import Game
from rules.equipment.inventory import MAX_KINDS
from rules.foes.bestiary import monster_key
from rules.foes.collection import MAX_MONSTERS
from rules.model import MAX_NAME_LENGTH, MAX_NUMBER
from rules.refusal import Refusal
from rules.text.spelling import fold
from rules.text.wording import quoted

_MAX_RECORDS = {"tables": MAX_TABLES, "monsters": MAX_MONSTERS, "rolls": MAX_ROLLS}
_MAX_HOLDERS = {"characters": MAX_CHARACTERS, "containers": MAX_CONTAINERS}


class CampaignCheck:
    """Takes a campaign's records one by one, its holders first, and refuses the first that doesn't fit."""

    def __init__(self, outline: CampaignFile[Any, Any], game: Game) -> None:
        if strays := outline.settings.switches.keys() - game.switches.keys():
            raise _invalid(f"{game.title} has no setting called {min(strays)[:80]}")
        self._game, self._settings = game, settings_of(outline, game)
        self._characters: set[str] = set()
        self._has_stash = False
        self._seen: dict[str, set[str]] = defaultdict(set)

    def take(self, name: str, index: int, record: Any) -> None:
        place = f"{name}.{index}"
        if index == _MAX_RECORDS.get(name):
            raise _invalid(f"{name} should have at most {index} items")
        if index == _MAX_HOLDERS.get(name):
            raise Refusal(f"A campaign has at most {MAX_CHARACTERS:,} characters and {MAX_CONTAINERS} containers.")
        match name:
            case "characters":
                self._take_holder(record)
                self._characters.add(record.name)
            case "containers":
                self._take_holder(record)
                self._has_stash |= record.name == STASH
            case "tables":
                self._require_new("the table", record.name)
            case "monsters":
                self._require_new("the monster", monster_key(record.name))
            case "calls":
                self._take_call(record, place)
            case "fights":
                self._take_fight(record, place)
            case "drafts":
                self._require_new("the draft by", f"{record.maker} for {record.player}")
                if not _can_be_resumed(record, self._game, self._settings):
                    raise _invalid(f"{place} is not a character that {self._game.title} could have begun")
            case "rolls":
                self._require_known([record.character], "rolls")

    def finish(self) -> None:
        if not self._has_stash:
            raise _invalid(f"containers should have exactly one called {STASH}")

    def _take_holder(self, holder: HolderRecord[Any]) -> None:
        check_holder(holder)
        self._require_new("the name", holder.name)

    def _take_call(self, call: CallRecord, place: str) -> None:
        _check_call(call, self._game, place=place)
        answering = f"in {place}, the answer of"
        for answer in call.answers:
            self._require_new(answering, answer.character)
        self._seen.pop(answering, None)
        self._require_known((answer.character for answer in call.answers), place)

    def _take_fight(self, fight: FightRecord, place: str) -> None:
        if not fight.ended:
            self._require_new("an open fight in the channel", fight.channel)
        self._require_known([*(foe.target for foe in fight.foes), *(blow.character for blow in fight.blows)], place)
        for foe in fight.foes:
            self._game.foes.require_playable(foe.state.monster)

    def _require_new(self, what: str, name: str) -> None:
        if fold(name) in self._seen[what]:
            raise _invalid(f"{what} {name} is in it twice")
        self._seen[what].add(fold(name))

    def _require_known(self, names: Iterable[str | None], place: str) -> None:
        if strangers := set(filter(None, names)) - self._characters:
            raise _invalid(f"{place} names {min(strangers)}, who is not among its characters")


def check_holder(record: HolderRecord[Any]) -> None:
    # The stash may pass the limit, since it takes in the goods of the dead and the forgotten.
    if len(record.items) > MAX_KINDS and record.name != STASH:
        raise Refusal(f"A holder has at most {MAX_KINDS} kinds of item, and {record.name} has {len(record.items):,}.")


def settings_of(file: CampaignFile[Any, Any], game: Game) -> CampaignSettings:
    """A setting that the file lacks is at its default."""
    return file.settings.replace(switches=game.default_settings().switches | file.settings.switches)


def _check_call(call: CallRecord, game: Game, *, place: str) -> None:
    terms = call.terms
    numbers = [terms.bonus]
    for part in terms.parts:
        may_be_own = game.has_own_checks and part.check.kind == "check" and 0 < len(part.check.name) <= MAX_NAME_LENGTH
        if not (game.has_check(part.check) or may_be_own):
            raise _invalid(f"{place} asks for {quoted(part.check.title)}, which {game.title} doesn't have")
        numbers += [part.target or 0, part.damage.total if part.damage else 0]
    for penalty in terms.penalties:
        if penalty.loss and penalty.loss.ability not in game.abilities:
            raise _invalid(f"{place} costs {quoted(penalty.loss.ability)}, which {game.title} doesn't have")
        if not 0 <= (penalty.part or 0) < len(terms.parts):
            raise _invalid(f"{place} has a penalty for a save that it doesn't ask for")
        numbers.append(penalty.loss.points.total if penalty.loss else 0)
    if max(map(abs, numbers)) > MAX_NUMBER:
        raise _invalid(f"{place} has a number that is too large")
    for answer in call.answers:
        if max(answer.chosen + len(answer.other_results), len(answer.other_chances)) > len(terms.others):
            raise _invalid(f"{place} has an answer to a save that it doesn't ask for")


def _can_be_resumed(record: DraftRecord, game: Game, settings: CampaignSettings) -> bool:
    """Only its game knows which dice a draft should hold, so a copy is played to its end."""
    chance = Random(0)
    ask = Interview(
        draft=record.draft.model_copy(deep=True),
        throw=lambda count, sides: [chance.randint(1, sides) for _ in range(count)],
        name_step=lambda _: "Nameless",
        quick=True,
    )
    try:
        game.create(ask, settings)
    except Refusal:  # the dialogue puts that to the player
        return True
    except (LookupError, ValueError):
        return False
    return True


def _invalid(problem: str) -> Refusal:
    return Refusal(f"That file can't be imported: {problem}.")
