"""What a well-formed file must also satisfy: its parts agree with each other, and with its game."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any

from bot.cogs.transfer.format import CallRecord, CampaignFile, DraftRecord, HolderRecord
from bot.core.unit_of_work import MAX_CHARACTERS, MAX_CONTAINERS
from bot.store.records import STASH
from rules.engine.character import CampaignSettings
from rules.engine.creation import Interview
from rules.engine.game import Game
from rules.equipment.inventory import MAX_KINDS
from rules.foes.bestiary import monster_key
from rules.model import MAX_NAME_LENGTH, MAX_NUMBER
from rules.refusal import Refusal
from rules.text.spelling import fold
from rules.text.wording import quoted


def check_campaign(file: CampaignFile[Any, Any], game: Game) -> None:
    if strays := file.settings.switches.keys() - game.switches.keys():
        raise _invalid(f"{game.title} has no setting called {min(strays)[:80]}")
    if len(file.characters) > MAX_CHARACTERS or len(file.containers) > MAX_CONTAINERS:
        raise Refusal(f"A campaign has at most {MAX_CHARACTERS:,} characters and {MAX_CONTAINERS} containers.")
    if [container.name for container in file.containers].count(STASH) != 1:
        raise _invalid(f"containers should have exactly one called {STASH}")
    everyone: list[HolderRecord[Any]] = [*file.containers, *file.characters]
    for holder in everyone:
        check_holder(holder)
    _require_once("the name", (holder.name for holder in everyone))
    _require_once("the table", (table.name for table in file.tables))
    _require_once("the monster", (monster_key(monster.name) for monster in file.monsters))
    _require_once("the draft by", (f"{draft.maker} for {draft.player}" for draft in file.drafts))
    characters = {character.name for character in file.characters}
    for index, call in enumerate(file.calls):
        _check_call(call, game, place=f"calls.{index}")
        _require_known((answer.character for answer in call.answers), characters, f"calls.{index}")
    _require_once("an open fight in the channel", (fight.channel for fight in file.fights if not fight.ended))
    for index, fight in enumerate(file.fights):
        named = [*(foe.target for foe in fight.foes), *(blow.character for blow in fight.blows)]
        _require_known(filter(None, named), characters, f"fights.{index}")
        for foe in fight.foes:
            game.foes.require_playable(foe.state.monster)
    _require_known((roll.character for roll in file.rolls if roll.character), characters, "rolls")
    for index, draft in enumerate(file.drafts):
        if not _can_be_resumed(draft, game, settings_of(file, game)):
            raise _invalid(f"drafts.{index} is not a character that {game.title} could have begun")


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
    _require_once(f"in {place}, the answer of", (answer.character for answer in call.answers))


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


def _require_once(what: str, names: Iterable[str]) -> None:
    names = list(names)
    counts = Counter(map(fold, names))
    if repeated := next((name for name in names if counts[fold(name)] > 1), None):
        raise _invalid(f"{what} {repeated} is in it twice")


def _require_known(names: Iterable[str], characters: set[str], place: str) -> None:
    if strangers := set(names) - characters:
        raise _invalid(f"{place} names {min(strangers)}, who is not among its characters")


def _invalid(problem: str) -> Refusal:
    return Refusal(f"That file can't be imported: {problem}.")
