"""The one handler for refusals and errors."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from secrets import token_hex

import discord

from bot.core.questions import MAX_READINGS, Answerable
from bot.core.remedies import refusal_text
from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork
from bot.interactions.client import Interaction, caller_of, server_of
from bot.interactions.deadline import UNREACHABLE
from bot.interactions.responding import INVALID_FORM_BODY, drop_bare_form_note, reply
from bot.replies.components import SharedComponent
from bot.replies.reply import Button, Row, notice
from bot.store.errors import diagnosis
from rules.refusal import Ambiguous, Refusal
from rules.text.markdown import escape
from rules.text.wording import quoted

log = logging.getLogger("oddkeeper")


async def explain(interaction: Interaction, error: Exception, rows: Sequence[Row] = ()) -> None:
    if isinstance(error, discord.app_commands.CommandInvokeError):
        error = error.original
    drop_bare_form_note(interaction)
    if isinstance(error, Answerable):
        caller = caller_of(interaction)
        if caller.guild_id and not caller.premises.active:
            await _note_who_is_active(caller)
        rows = [_buttons_for(interaction, error), *rows]
    answer = notice(refusal_text(error) if isinstance(error, Refusal) else _reported(error))
    if isinstance(error, Ambiguous) and not rows:
        answer = replace(answer, lines=[*answer.lines, *_ways_to_say(error)])
    try:
        await reply(interaction, replace(answer, rows=rows))
    except UNREACHABLE as failure:
        log.warning("Discord did not take an answer (%s).", _brief(failure))


@reads
def _note_who_is_active(work: UnitOfWork) -> None:
    """A question may come before the command has looked, and its answer is still for that character."""
    if character := work.active():
        work.caller.premises.active = character.id, character.name


def _buttons_for(interaction: Interaction, question: Answerable) -> list[Button]:
    key, premises = token_hex(8), caller_of(interaction).premises
    answers = [(reading, premises.for_answer(reading.label)) for reading in question.readings]
    interaction.client.open_questions.put(key, answers, server_id=server_of(interaction))
    return [
        Button(reading.label, SharedComponent.READING.id(key, place), "primary")
        for place, reading in enumerate(question.readings)
    ]


def _ways_to_say(question: Ambiguous) -> list[str]:
    """For a question that can have no buttons."""
    untold = [(label, text) for label, text in question.meanings.items() if text not in str(question)]
    return [escape(f"{label}: type {quoted(text)}") for label, text in untold[:MAX_READINGS]]


def _reported(error: Exception) -> str:
    error_id = token_hex(4)
    if isinstance(error, UNREACHABLE) and getattr(error, "code", 0) != INVALID_FORM_BODY:
        log.warning("Error %s: Discord did not take an answer (%s). Any change is saved.", error_id, _brief(error))
        return f"Discord lost my answer (error {error_id}). Any change is saved, so look at /log before you repeat it."
    if not isinstance(error, OSError) and (advice := diagnosis(error)):
        log.error("Error %s: %s (%s)", error_id, advice, error)
        return f"I couldn't use my database, so nothing was changed. Tell whoever hosts me (error {error_id}): {advice}"
    log.error("Error %s", error_id, exc_info=error)
    return f"Something went wrong on my side. Give whoever hosts me this id: {error_id}. /log shows what was saved."


def _brief(error: Exception) -> str:
    # A connection error's text may hold the URL, and with it the interaction's token.
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
