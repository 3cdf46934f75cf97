"""Answers a command's refusal, with a button for each thing that may have been meant."""

from secrets import token_hex
from typing import Any

from discord import app_commands

from bot.core.questions import MAX_READINGS, Options, Reading, readings_of
from bot.interactions import errors
from bot.interactions.client import Interaction, caller_of, server_of
from bot.interactions.responding import update
from bot.interactions.routing import on
from bot.replies.components import SharedComponent
from bot.replies.reply import Button, Reply, bold
from rules.refusal import Refusal


async def refuse(interaction: Interaction, refusal: Refusal, *, command: str, options: Options) -> None:
    readings = [
        reading if reading.command else Reading(reading.label, {**options, **reading.options}, command)
        for reading in readings_of(refusal, options)
    ]
    if not 0 < len(readings) <= MAX_READINGS:
        await errors.explain(interaction, refusal)
        return
    key = token_hex(8)
    answers = [(reading, caller_of(interaction).premises.for_answer(reading.label)) for reading in readings]
    interaction.client.open_questions.put(key, answers, server_id=server_of(interaction))
    buttons = [
        Button(reading.label, SharedComponent.READING.id(key, place), "primary")
        for place, reading in enumerate(readings)
    ]
    await errors.explain(interaction, refusal, rows=[buttons])


@on(SharedComponent.READING)
async def take_reading(interaction: Interaction, key: str, place: int) -> None:
    if not (answers := interaction.client.open_questions.pop(key)):
        raise Refusal("That question has been answered, or is too old. Run the command again.")
    (label, options, name), caller_of(interaction).premises = answers[place]
    await update(interaction, Reply([f"Taken as {bold(label)}."], private=True))
    for command in interaction.client.tree.walk_commands():
        if isinstance(command, app_commands.Command) and command.qualified_name == name:
            callback: Any = command.callback
            await callback(command.binding, interaction, **options)
