"""Runs a game's actions, such as an attack or a spell."""

from dataclasses import astuple, fields, replace

from bot.core import options
from bot.core.death import helpless, require_living, save_outcome, suggestions_for, unfit
from bot.core.lookup import Who
from bot.core.results import ActionResult, CharacterSuggestion
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import fights
from bot.store.fights import Act, Blow
from bot.store.records import Character, Holder
from rules.dice import entropy
from rules.engine import jobs
from rules.engine.actions import Action, Cast, Equip, MakeAttack, Use
from rules.engine.character import AnyStats
from rules.engine.checks import CheckResult
from rules.engine.effects import stops_a_foe
from rules.engine.game import Game
from rules.engine.jobs import Job
from rules.engine.outcomes import Outcome
from rules.engine.time import time_of
from rules.refusal import Ambiguous, Refusal

NOT_STOPPED_YET = "To stop a foe, the referee presses Make it last, under the spell."
ACTED_ALREADY = "⚠️ Has acted already this round."


@writes
def perform(work: UnitOfWork, who: Who, action: Action) -> ActionResult:
    work.game.rule_for(type(action))  # a game that lacks it says so before anything else
    return perform_and_record(work, work.own(who), action)


@writes
def perform_suggested(work: UnitOfWork, character_id: int, *, name: str, arguments: str) -> ActionResult:
    """From a button, whose id holds what `packed` gave."""
    kind = work.game.action_named(name)
    declared = fields(kind)
    parts = arguments.split(" ", len(declared) - 1) if declared else []
    values = (int(part) if field.type is int else part for field, part in zip(declared, parts, strict=True))
    return perform_and_record(work, work.own(character_id), kind(*values))


def is_open(game: Game, stats: AnyStats, action: Action) -> bool:
    """Rules are pure, so the surest test is to try it, and throw the outcome away."""
    try:
        game.perform(stats, action, entropy)
    except Refusal:
        return False
    return True


def packed(action: Action) -> str:
    """An action's arguments, for a button's id. Only the last may hold a space."""
    return " ".join(map(str, astuple(action)))


def perform_and_record(work: UnitOfWork, character: Character, action: Action) -> ActionResult:
    if not action.for_the_dead:
        require_living([character])
    try:
        outcome, suggestions = carry_out(work, character, _as_held(work, character, action))
    except Refusal as refusal:
        if isinstance(refusal, Ambiguous) and isinstance(action, Equip) and refusal.typed not in action.item:
            refusal.typed = action.item  # the rule saw `chain` as Chain Mail, and an answer replaces what was typed
        raise refusal.after(f"For {character.name}:") if _may_be_another(work, character) else refusal from None
    events = list(outcome.events)
    if isinstance(action, Use):
        note_secrets_gone(work, character)
    if action.replaces_a_blow and _has_struck_first(work, character):
        events.append(
            f"⚠️ {character.name} has attacked already this round. With a second weapon, this is one too many."
        )
    if takes_a_turn(work, action, outcome):
        if isinstance(action, Cast) and action.aim:
            outcome = replace(outcome, summary=f"{outcome.summary} {action.aim}")
        events += take_turn(work, character, outcome.summary, spell=outcome.spell)
    if isinstance(action, MakeAttack | Cast | Use):
        events += helpless(character)
    if isinstance(action, MakeAttack | Cast | Use) and not outcome.stats.hp:
        events += unfit(character)
    elif isinstance(action, Use) and not character.stats.hp and not character.stats.owes_last_save:
        events.append(f"⚠️ {character.name} was at 0 HP.")
    return record_outcome(work, character, replace(outcome, events=events), suggestions)


def _may_be_another(work: UnitOfWork, character: Character) -> bool:
    """Whoever runs several characters, and named none, may have forgotten which is active."""
    is_unnamed = work.caller.premises.active is not None
    return is_unnamed and any(one.player_id == character.player_id and one.id != character.id for one in work.party())


def note_secrets_gone(work: UnitOfWork, before: Holder, verb: str = "uses") -> None:
    """A potion's secret would otherwise go with the potion."""
    left = work.holder(before.id).inventory
    for item, quantity, _ in before.inventory.secrets:
        if (item, quantity) not in [(kept.item, kept.quantity) for kept in left.secrets]:
            work.tell_referees(f"{before.name} {verb} {item.name}, whose secret is: {item.secret}", about=before)


def takes_a_turn(work: UnitOfWork, action: Action, outcome: Outcome) -> bool:
    """A miscast does, but not a question about the spell's level."""
    return bool(outcome.spell) or isinstance(action, Use) or (isinstance(action, Cast) and work.threw)


def take_turn(work: UnitOfWork, character: Character, deed: str, *, spell: str = "") -> tuple[str, ...]:
    """Puts it on the board of any fight here, and gives a flag if they have acted already."""
    flags = (ACTED_ALREADY,) if any(blow.is_turn_of(character.id) for blow in _blows_this_round(work)) else ()
    reminders = (NOT_STOPPED_YET,) if stops_a_foe(spell) else ()
    _tell_the_fight(work, character, Act(side="party", what=deed, notes=(*flags, *reminders)))
    return flags


def record_outcome(
    work: UnitOfWork, character: Character, outcome: Outcome, suggestions: list[CharacterSuggestion]
) -> ActionResult:
    summary = f"{character.name} {outcome.summary}"
    for test in outcome.events:
        if isinstance(test, CheckResult):
            work.caller.remember(f"{summary}: {test.calculation}", character)
    result = work.record(summary, outcome.events, suggestions=suggestions, about=[character])
    if outcome.spell:
        result = replace(result, spell_cast=(character.id, outcome.spell))
    return replace(result, secret_dice_of=character.id) if outcome.secret_dice else result


def carry_out(work: UnitOfWork, character: Character, action: Action) -> tuple[Outcome, list[CharacterSuggestion]]:
    for argument in vars(action).values():
        if isinstance(argument, int):
            options.bonus(argument)
    outcome = work.game.perform(character.stats, action, work.throw)
    if outcome.job:
        outcome = _kept_busy(outcome, outcome.job, work.campaign.clock)
    after = save_outcome(work, character, outcome)
    if outcome.shots:
        # The fight offers some of them back at its end.
        _tell_the_fight(work, character, Act(side="party", takes_turn=False, shots=tuple(outcome.shots)))
    suggestions = [CharacterSuggestion(character.id, character.name, suggested) for suggested in outcome.suggestions]
    if after.stats.sheet is not character.stats.sheet:
        suggestions += suggestions_for(work, [after])
    return outcome, suggestions


def _kept_busy(outcome: Outcome, job: Job, now: int) -> Outcome:
    borne = outcome.stats.sheet.effects
    busy = jobs.with_job(borne, job, now)
    lines = [f"It begins on {time_of(jobs.free_at(borne, now))}."] if jobs.queue(borne) else []
    lines.append(f"Busy until {time_of(jobs.free_at(busy, now))}.")
    return replace(outcome, stats=outcome.stats.replace(effects=busy), events=[*outcome.events, *lines])


def _tell_the_fight(work: UnitOfWork, character: Character, act: Act) -> None:
    """The channel's, if it has one."""
    fight = fights.open_in(work.sql, work.campaign.id, work.caller.channel_id)
    if fight and not character.hidden:
        blow = Blow(fight.state.round, holder_id=character.id, foe_id=None, act=act)
        work.row_changes.append(fights.add_blow(work.sql, fight.id, blow))


def _has_struck_first(work: UnitOfWork, character: Character) -> bool:
    """Once the foes have attacked too, what follows is for the next round."""
    blows = [blow for blow in _blows_this_round(work) if blow.act.swings]
    return all(blow.act.side == "party" for blow in blows) and any(blow.holder_id == character.id for blow in blows)


def _blows_this_round(work: UnitOfWork) -> list[Blow]:
    fight = fights.open_in(work.sql, work.campaign.id, work.caller.channel_id)
    return fights.blows(work.sql, fight.id, fight.state.round) if fight else []


def _as_held(work: UnitOfWork, character: Character, action: Action) -> Action:
    if isinstance(action, Equip | Use):
        return replace(action, item=work.game.shop.as_held(action.item, character.inventory))
    if isinstance(action, MakeAttack) and action.weapon:
        return replace(action, weapon=work.game.shop.as_held(action.weapon, character.inventory))
    return action
