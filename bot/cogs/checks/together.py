"""One save or check, made by several characters at once."""

from bot.cogs.checks.calls import MAX_CALLED
from bot.cogs.fights import opposition
from bot.core import options
from bot.core.death import owed_save, require_living
from bot.core.lookup import Who
from bot.core.questions import Question, Reading
from bot.core.results import ActionResult, CharacterCheck, Event
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character
from rules.engine.checks import Check
from rules.refusal import Refusal
from rules.text.spelling import fold


def named(work: UnitOfWork, who: Who) -> list[Character]:
    """Nobody, unless `who` is a list of names or the party."""
    if not isinstance(who, str) or (len(work.split(who)) < 2 and not work.means_the_party(who)):
        return []
    characters = work.several(who)
    if len(characters) > MAX_CALLED:
        raise Refusal(f"At most {MAX_CALLED} characters roll at once, and that is {len(characters)}. Name fewer.")
    require_living(characters, "Leave them out of character.")
    return characters


def roll(
    work: UnitOfWork, characters: list[Character], check: Check | None, *, vs: str | None, bonus: int, secret: bool
) -> ActionResult:
    """Plain rolls, which change nothing. So a secret list leaves no trace."""
    if check is None:
        raise Question("Which save?", [Reading(save.name, {"ability": save.name}) for save in work.game.saves])
    fallen = next((character for character in characters if owed_save(character, check)), None)
    if fallen and not secret:
        raise Refusal(f"That would be {fallen.name}'s save at 0 HP. Roll it apart, and leave them out of character.")
    opposed, bonus = opposition.read(work, vs, check), options.bonus(bonus)
    events: list[Event] = []
    for character in characters:
        own = (own for own in character.stats.own_checks() if fold(own.name) == fold(check.name))
        if not (theirs := check if work.game.has_check(check) else next(own, None)):
            events.append(f"➖ {character.name} has no such check")
            continue
        test = opposed.veiling(work.game.test(character.stats, theirs, opposed.target, bonus=bonus))
        result = test.roll(work.throw)
        if not secret:
            work.caller.remember(f"{character.name}, {test.name}: {result.calculation}", character)
        events.append(CharacterCheck(character.name, result))
    return ActionResult(check.title[0].upper() + check.title[1:], events)
