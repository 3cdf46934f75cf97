"""Turns a reply into discord.py's embeds, views and modals, within Discord's limits."""

import re
from collections.abc import Sequence
from secrets import token_hex
from typing import Any

import discord
from discord import ui

from bot.core.lengths import MAX_FORM_LENGTH, length, shortened
from bot.interactions.client import Interaction, PagedReply, caller_of, server_of
from bot.replies.components import SharedComponent
from bot.replies.pages import paginate
from bot.replies.reply import DOT, Button, Menu, Reply, Row, mention
from rules.text.markdown import escape

Arguments = dict[str, Any]  # for any of discord.py's methods that send or edit a message

MAX_TEXT_LENGTH = 2000
MAX_CARD_LENGTH = 4000
BUTTONS_A_ROW = 5
BLANK = "\u200b"  # some clients close up an empty line
_GAP_BEFORE_UNIT = re.compile(r"(?<=\d) (?=(?:[gsc]p|[HX]P|st|lb|min)\b)")  # a phone must not break a line there
COLOUR = 0xB5651D


def compose(interaction: Interaction, reply: Reply, *, editing: bool = False) -> Arguments:
    """A long reply is cut into pages."""
    pages = paginate([line or BLANK for line in reply.lines], MAX_CARD_LENGTH)
    turner = reply.pager
    if len(pages) > 1 and not turner:
        refereed = caller_of(interaction).refereed_campaign_id if reply.private else None
        key = token_hex(8)
        paged = PagedReply(reply, pages, refereed)
        interaction.client.page_cache.put(key, paged, server_id=server_of(interaction), size=len(pages))
        turner = SharedComponent.PAGE.id(key)
    message = compose_page(reply, pages=pages, page=min(reply.page, len(pages) - 1), turner=turner)
    if reply.ping and not editing:
        message["allowed_mentions"] = discord.AllowedMentions(users=[discord.Object(user) for user in reply.ping])
    return message


def compose_page(reply: Reply, *, pages: list[str], page: int, turner: str) -> Arguments:
    text, rows, footer = _GAP_BEFORE_UNIT.sub("\u00a0", pages[page]), reply.rows, reply.footer
    if len(pages) > 1:
        rows = [*rows, _page_turners(turner, page, len(pages))]
        footer = DOT.join(filter(None, (f"Page {page + 1} of {len(pages)}", footer)))
    content, cards = _lines(text, reply.byline), []
    if reply.title or len(pages) > 1 or length(content) > MAX_TEXT_LENGTH:
        content = _lines(reply.lead or " ".join(map(mention, reply.ping)), reply.byline)
        cards = [_card(reply, text, footer)]
    return {"content": content, "embeds": cards, "view": _view(rows)}


def form(*, title: str, label: str, example: str, form_id: str, text: str) -> ui.Modal:
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph if "\n" in example else discord.TextStyle.short,
        placeholder=shortened(example, 100),
        default=shortened(text, MAX_FORM_LENGTH) or None,
    )
    modal = ui.Modal(title=shortened(title, 45), custom_id=form_id)
    modal.add_item(ui.Label(text=shortened(label, 45), component=box))
    modal.stop()  # it is routed by its id, so discord.py need not keep it
    return modal


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _card(reply: Reply, text: str, footer: str) -> discord.Embed:
    text = re.sub(r"^-# (.*)$", r"*\1*", text, flags=re.MULTILINE)  # not every client has small text in a card
    card = discord.Embed(title=shortened(escape(reply.title), 256) or None, description=text or BLANK, colour=COLOUR)
    if footer:
        card.set_footer(text=footer)
    if reply.portrait:
        card.set_thumbnail(url=reply.portrait)
    if reply.file and reply.file.name.endswith(".png"):
        card.set_image(url=f"attachment://{reply.file.name}")
    return card


def _page_turners(turner: str, page: int, pages: int) -> list[Button]:
    buttons = []
    if page > 0:
        buttons.append(Button("◀ Previous", f"{turner}:{page - 1}"))
    if page + 1 < pages:
        buttons.append(Button("Next ▶", f"{turner}:{page + 1}"))
    return buttons


def _view(layout: Sequence[Row]) -> ui.View:
    rows: list[Sequence[ui.Item[ui.View]]] = []
    for row in layout:
        if isinstance(row, Menu):
            rows.append([_menu(row)])
        else:
            buttons = [_button(button) for button in row]
            rows += [buttons[start : start + BUTTONS_A_ROW] for start in range(0, len(row), BUTTONS_A_ROW)]
    view = ui.View(timeout=None)
    for number, components in enumerate(rows):
        for component in components:
            component.row = number
            view.add_item(component)
    view.stop()  # its components are routed by their ids, so discord.py need not keep it
    return view


def _button(button: Button) -> ui.Button[ui.View]:
    return ui.Button(label=shortened(button.label, 80), custom_id=button.id, style=discord.ButtonStyle[button.style])


def _menu(menu: Menu) -> ui.Select[ui.View]:
    options = [
        discord.SelectOption(
            label=shortened(label or value, 100),
            value=value,
            description=shortened(hint, 100) or None,
            default=value in menu.picked,
        )
        for value, hint, label in menu.choices
    ]
    fewest, most = menu.picks
    return ui.Select(
        custom_id=menu.id,
        placeholder=menu.placeholder,
        options=options,
        min_values=fewest,
        max_values=min(most, len(options)),
    )
