"""The creation dialogue, for any game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import count

from bot.cogs.creation.described import ask_if_described
from bot.core.fingerprint import fingerprint
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import drafts, holders
from bot.store.drafts import Unfinished
from bot.store.records import Character
from rules.datafiles import read_text
from rules.engine.character import AnyStats
from rules.engine.creation import Draft, Interview, Step, Thrown, Unanswered
from rules.engine.game import Game
from rules.model import MAX_NOTE_LENGTH
from rules.refusal import Refusal
from rules.text.spelling import fold

NAMES = read_text("rules.engine", "given-names.txt").split()


@dataclass(frozen=True)
class Question:
    """The step that an unfinished character has reached, and the way there."""

    draft_id: int
    player_id: int
    game: str
    step: Step
    answers: Mapping[str, str]
    dice: list[Thrown]
    just_thrown: list[Thrown]
    discarded: int

    @property
    def can_go_back(self) -> bool:
        return bool(_asked(self.answers))


@dataclass(frozen=True)
class Finished:
    """A character who has just been made."""

    character: Character
    just_thrown: list[Thrown]
    game: Game


@dataclass(frozen=True)
class Crossroads:
    """An unfinished character is about to be thrown away, or mixed with new options. Its maker decides."""

    draft_id: int
    draft: Draft
    offered: Mapping[str, str]  # with none, and no `quick`, the maker asked to start over
    quick: bool = False

    @property
    def fingerprint(self) -> int:
        return fingerprint(self.draft)


Progress = Question | Finished | Crossroads


@writes
def begin(work: UnitOfWork, options: Mapping[str, str | None], player_id: int | None, *, quick: bool) -> Progress:
    """Start a character, or resume the unfinished one with the same dice."""
    if player_id not in (None, work.caller.user_id):
        work.require_referee("make a character for someone else")
    given = checked_options(work, options)
    ask_if_described(work, given)
    unfinished = drafts.resume_or_begin(
        work.sql, work.campaign.id, maker_id=work.caller.user_id, player_id=player_id or work.caller.user_id
    )
    draft = unfinished.draft
    if (given or quick) and draft.answers.keys() - given.keys():
        draft.offered = given
        drafts.save(work.sql, unfinished)
        return Crossroads(unfinished.id, draft, given, quick)
    return _with_options(work, unfinished, given, quick=quick)


@writes
def decide(work: UnitOfWork, draft_id: int, seen: int, *, afresh: bool, quick: bool) -> Progress:
    """Take the options that waited: for a new character, or for the unfinished one."""
    unfinished = _own_draft(work, draft_id)
    if fingerprint(unfinished.draft) != seen:
        raise Refusal("Your unfinished character has changed since that question. Type /newchar again.")
    given = unfinished.draft.offered
    return _with_options(work, _emptied(unfinished) if afresh else unfinished, given, quick=quick)


def _with_options(work: UnitOfWork, unfinished: Unfinished, given: dict[str, str], *, quick: bool) -> Progress:
    draft = unfinished.draft
    draft.offered = {}
    if "scores" in given and draft.dice:
        draft.dice, draft.proposals, draft.discarded = {}, {}, draft.discarded + 1
    draft.answers |= given
    return _advance(work, unfinished, fresh=given, quick=quick)


@writes
def answer(work: UnitOfWork, draft_id: int, *, key: str, text: str | None, chosen: bool = False) -> Progress:
    """Answer the present question; with no text, take its suggestion. A button for an earlier one does nothing."""
    unfinished = _own_draft(work, draft_id)
    step, draft = _present(work, unfinished.draft)[0], unfinished.draft
    if step is None or step.key != key:
        progress = _advance(work, unfinished)
        if isinstance(progress, Question):
            problem = "That was for an earlier question, so nothing changed. Back reopens it."
            return replace(progress, step=replace(progress.step, problem=problem))
        return progress
    destination = draft.proposals if chosen and step.proposes else draft.answers
    destination[key] = step.suggestion if text is None else text
    return _advance(work, unfinished, fresh=[key])


@writes
def back(work: UnitOfWork, draft_id: int, key: str) -> Progress:
    unfinished = _own_draft(work, draft_id)
    step, answered = _present(work, unfinished.draft)
    if step and step.key == key and (asked := _asked(answered)):
        del unfinished.draft.answers[asked[-1]]
    return _advance(work, unfinished)


@writes
def finish_quickly(work: UnitOfWork, draft_id: int) -> Progress:
    return _advance(work, _own_draft(work, draft_id), quick=True)


@reads
def about_to_start_over(work: UnitOfWork, draft_id: int) -> Crossroads:
    return Crossroads(draft_id, _own_draft(work, draft_id).draft, offered={})


@writes
def start_over(work: UnitOfWork, draft_id: int, seen: int) -> Progress:
    unfinished = _own_draft(work, draft_id)
    if fingerprint(unfinished.draft) != seen:
        return Crossroads(draft_id, unfinished.draft, offered={})
    return _advance(work, _emptied(unfinished))


@writes
def resume(work: UnitOfWork, draft_id: int) -> Progress:
    return _advance(work, _own_draft(work, draft_id))


@reads
def example_answer(work: UnitOfWork, draft_id: int) -> str:
    step, _ = _present(work, _own_draft(work, draft_id).draft)
    return step.example if step else ""


def checked_options(work: UnitOfWork, options: Mapping[str, str | None]) -> dict[str, str]:
    given = {key: text for key, text in options.items() if text and text.strip()}
    for key, text in given.items():
        if key not in ("name", "scores", *work.game.creation_options):
            raise Refusal(f"{work.game.title} characters have no {key}. Leave that option out.")
        if len(text) > MAX_NOTE_LENGTH:
            raise Refusal(f"That {key} is too long: a name has at most 80 characters, and other text 1,000.")
    if "name" in given:
        work.free_name(given["name"])
    return given


def interview(work: UnitOfWork, draft: Draft, fresh: Collection[str] = (), *, quick: bool = False) -> Interview:
    taken = {fold(holder.name) for holder in holders.listed(work.sql, work.campaign)}

    def ask_name(ask: Interview) -> str:
        first_throw = next(iter(draft.dice.values()), None)
        start = len(taken) + (7 * sum(first_throw.totals) if first_throw else 0)
        names = (f"{NAMES[(start + n) % len(NAMES)]} {n // len(NAMES) + 1}".removesuffix(" 1") for n in count())
        free = next(name for name in names if not any(f" {fold(name)} " in f" {other} " for other in taken))
        step = Step("name", "Last, a name.", free, accept=f"Call them {free}", example="Brenna the Bold")
        return ask.ask(step, work.free_name)

    return Interview(draft, work.throw, ask_name, fresh=fresh, quick=quick, turn=len(taken) - 1)


def made(work: UnitOfWork, ask: Interview) -> tuple[str, AnyStats]:
    stats = work.game.create(ask, work.campaign.settings)
    return ask.name(), stats.replace(entered="scores" in ask.draft.answers, discarded=ask.draft.discarded)


def _present(work: UnitOfWork, draft: Draft) -> tuple[Step | None, list[str]]:
    """The question that a draft has reached, and those answered on the way."""
    ask = interview(work, draft)
    try:
        made(work, ask)
    except Unanswered as unanswered:
        return unanswered.step, ask.answered
    return None, ask.answered


def _advance(work: UnitOfWork, unfinished: Unfinished, fresh: Collection[str] = (), *, quick: bool = False) -> Progress:
    draft, player_id = unfinished.draft, unfinished.player_id
    ask = interview(work, draft, fresh, quick=quick)
    try:
        name, stats = made(work, ask)
    except Unanswered as unanswered:
        drafts.save(work.sql, unfinished)
        return Question(
            draft_id=unfinished.id,
            player_id=player_id,
            game=work.game.title,
            step=unanswered.step,
            answers={key: draft.answers[key] for key in ask.answered},
            dice=list(draft.dice.values()),
            just_thrown=ask.shown,
            discarded=draft.discarded,
        )
    drafts.delete(work.sql, unfinished)
    chosen = holders.next_choice(work.sql, work.campaign, player_id)
    character = work.add(Character(0, name, stats, player_id=player_id, chosen=chosen))
    work.threw = True  # in an earlier step, if not in this one
    work.record(f"{name} joins the party: {stats.summary}")
    return Finished(character, ask.shown, work.game)


def _own_draft(work: UnitOfWork, draft_id: int) -> Unfinished:
    unfinished = drafts.by_id(work.sql, work.campaign.id, draft_id)
    if not unfinished:
        raise Refusal("That character is finished, or belongs to another campaign. /newchar starts a new one.")
    if unfinished.maker_id != work.caller.user_id:
        raise Refusal("That is another player's character. /newchar starts your own.")
    if unfinished.player_id != work.caller.user_id:
        work.require_referee("make a character for someone else")
    return unfinished


def _asked(answered: Collection[str]) -> list[str]:
    """Typed scores answer no question, so there is none to go back to."""
    return [key for key in answered if key != "scores"]


def _emptied(unfinished: Unfinished) -> Unfinished:
    old = unfinished.draft
    return unfinished._replace(draft=Draft(discarded=old.discarded + 1 if old.dice else old.discarded))
