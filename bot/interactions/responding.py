"""Answers an interaction: with a message, an edit or a form, in time or late."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.interactions import deadline
from bot.interactions.client import Interaction, caller_of, server_of, state_of
from bot.interactions.messages import Arguments, compose, form
from bot.replies.components import SharedComponent
from bot.replies.reply import Button, Reply, mention, subtext
from rules.text.markdown import escape

INVALID_FORM_BODY = 50035  # the one error of Discord's that is our own fault


class Sent(NamedTuple):
    """A message, and how to edit it again."""

    edit: Callable[..., Awaitable[object]]
    message_id: int | None = None


async def reply(interaction: Interaction, answer: Reply) -> Sent:
    """Send a new message, and any that follows it. Gives the last."""
    await deadline.stop(interaction)
    answer = _with_footnote(interaction, answer)
    answer = _with_bare_form_explained(interaction, _keeping_npcs_hidden(interaction, answer))
    if answer.file and not deadline.is_answered(interaction):
        await deadline.defer(interaction, private=answer.private)  # an upload counts towards the three seconds
    try:
        sent = await _send(interaction, answer)
    except discord.HTTPException as error:
        if error.code != INVALID_FORM_BODY or not answer.portrait:
            raise
        lines = [*answer.lines, subtext("Discord refused the portrait's link. `/char edit` changes it.")]
        sent = await _send(interaction, replace(answer, portrait="", lines=lines))
    if answer.then:
        return await reply(interaction, answer.then)
    await _send_asides(interaction)
    return sent


async def update(interaction: Interaction, answer: Reply) -> Sent:
    """Replace the message whose button was pressed."""
    await replace_message(interaction, compose(interaction, answer, editing=True))
    if answer.then:
        await reply(interaction, answer.then)
    await _send_asides(interaction)
    return Sent(interaction.edit_original_response)


async def replace_message(interaction: Interaction, message: Arguments) -> None:
    await deadline.stop(interaction)
    if deadline.is_answered(interaction) and interaction.message:
        await interaction.followup.edit_message(interaction.message.id, **message)
    else:
        edit = interaction.response.edit_message(**message)
        await deadline.acknowledge(interaction, edit, private=is_on_private_message(interaction))


async def reset_menus(interaction: Interaction) -> None:
    """Leave the message that was used as it is, but with nothing picked. An answer may follow."""
    await _redraw_controls(interaction)


async def remove_pressed_button(interaction: Interaction) -> None:
    """Leave the rest of its message as it is. An answer may follow."""
    data: Any = interaction.data
    await _redraw_controls(interaction, without_id=data["custom_id"])


async def _redraw_controls(interaction: Interaction, *, without_id: str = "") -> None:
    if interaction.message:
        view = discord.ui.View.from_message(interaction.message, timeout=None)
        for control in view.children:
            if isinstance(control, discord.ui.Button) and control.custom_id == without_id:
                view.remove_item(control)
        view.stop()  # its components are routed by their ids, so discord.py must not keep it
        await replace_message(interaction, {"view": view})


async def ask(
    interaction: Interaction, *, title: str, label: str, example: str, form_id: str, opener_id: str, text: str = ""
) -> None:
    """Open a form with one box. It must be the first answer, so after a deferral it takes a button."""
    await deadline.stop(interaction)
    if deadline.is_answered(interaction):
        opener = Button("Open the form", opener_id, "primary")
        await reply(interaction, Reply(["The form is ready."], rows=[[opener]], private=True))
    else:
        text = interaction.client.refused_forms.get((interaction.user.id, form_id)) or text
        modal = form(title=title, label=label, example=example, form_id=form_id, text=text)
        await deadline.acknowledge(interaction, interaction.response.send_modal(modal), private=True)


@contextmanager
def keeping_refused_text(interaction: Interaction, form_id: str) -> Iterator[None]:
    """Around the answer to a form. If it fails, the form opens next with what was typed."""
    refused, key = interaction.client.refused_forms, (interaction.user.id, form_id)
    refused.put(key, typed_text(interaction), server_id=server_of(interaction))
    yield
    refused.pop(key)


def typed_text(interaction: Interaction) -> str:
    data: Any = interaction.data
    (field,) = data["components"]
    return str((field.get("component") or field["components"][0])["value"])


def is_on_private_message(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


def drop_bare_form_note(interaction: Interaction) -> None:
    """For an answer that assumes nothing, and so needs no word of the command's `if_bare`."""
    state_of(interaction).bare_form_note = ""


async def _send_asides(interaction: Interaction) -> None:
    caller = caller_of(interaction)
    asides, caller.asides = caller.asides, []
    if asides:
        await _send(interaction, Reply([*map(escape, asides), subtext("The players aren't told.")], private=True))


async def _send(interaction: Interaction, answer: Reply) -> Sent:
    if not deadline.is_answered(interaction):
        response = interaction.response.send_message(**compose(interaction, answer), ephemeral=answer.private)
        message_id = await deadline.acknowledge(interaction, response, private=answer.private)
        return Sent(interaction.edit_original_response, message_id)

    state = state_of(interaction)
    thinking, began_privately = state.thinking, state.answered_privately
    if thinking and began_privately == answer.private:
        message = await interaction.edit_original_response(**compose(interaction, answer), attachments=_files(answer))
        state.thinking = False
        return Sent(interaction.edit_original_response, message.id)

    sent = await _post(interaction, answer) if began_privately and not answer.private else None
    if sent is None:
        if thinking:  # left as it is, the "thinking…" would swallow the follow-up, and give it the wrong privacy
            await interaction.edit_original_response(content="…")
        arguments = compose(interaction, answer)
        follow_up = await interaction.followup.send(
            **arguments, files=_files(answer), ephemeral=answer.private, wait=True
        )
        sent = Sent(follow_up.edit, follow_up.id)
    if thinking:
        state.thinking = False
        await interaction.delete_original_response()
    return sent


async def _post(interaction: Interaction, answer: Reply) -> Sent | None:
    """As a plain message, where the bot may. A follow-up would show as a reply to a message that others can't load."""
    if not _may_post(interaction, answer):
        return None
    actor = mention(interaction.user.id)
    if not (answer.lines and actor in answer.lines[0]):
        answer = replace(answer, byline=subtext(f"From {actor}"))
    channel = interaction.client.get_partial_messageable(interaction.channel_id or 0, guild_id=interaction.guild_id)
    with suppress(discord.Forbidden, discord.NotFound):
        message = await channel.send(**compose(interaction, answer), files=_files(answer))
        return Sent(message.edit, message.id)
    return None


def _may_post(interaction: Interaction, answer: Reply) -> bool:
    allowed = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    return (
        interaction.client.get_guild(interaction.guild_id or 0) is not None
        and allowed.view_channel
        and (allowed.send_messages_in_threads if in_thread else allowed.send_messages)
        and allowed.embed_links
        and (allowed.attach_files or not answer.file)
    )


def _files(answer: Reply) -> list[discord.File]:
    return [discord.File(BytesIO(answer.file.content), answer.file.name)] if answer.file else []


def _keeping_npcs_hidden(interaction: Interaction, answer: Reply) -> Reply:
    if answer.private or not caller_of(interaction).met_hidden_npc:
        return answer
    return replace(answer, private=True, lines=[*answer.lines, subtext("The players don't know of this NPC.")])


def _with_footnote(interaction: Interaction, answer: Reply) -> Reply:
    caller = caller_of(interaction)
    note, caller.footnote = caller.footnote, ""  # only the first message has it
    return replace(answer, lines=[*answer.lines, subtext(escape(note))]) if note else answer


def _with_bare_form_explained(interaction: Interaction, answer: Reply) -> Reply:
    """Discord drops text that is typed straight after some commands' names, so a bare one may not be what was meant."""
    note = state_of(interaction).bare_form_note
    if not note:
        return answer
    drop_bare_form_note(interaction)  # only the first message has it
    rows, undoable = list(answer.rows), caller_of(interaction).undoable
    if undoable and not (undoable.needs_referee and answer.private):
        label = "Undo (referee)" if undoable.needs_referee else "Undo"
        rows.append([Button(label, SharedComponent.UNDO.id(undoable.entry_id))])
    return replace(answer, lines=[*answer.lines, subtext(note)], rows=rows)
