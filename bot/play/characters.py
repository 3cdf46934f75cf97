"""Sheets: looking at them, choosing among them, editing and deleting them."""

import re
from dataclasses import replace
from typing import NamedTuple, get_args
from urllib.parse import urlsplit

from bot.play import amounts
from bot.play.death import offers_for, require_living
from bot.play.receipts import Followup, Receipt
from bot.play.running import after_backlog, reads, writes
from bot.play.table import Table, Who
from bot.store import holders, journal, rolls
from bot.store.records import Character, Status
from rules.actions import Dice
from rules.hero import Fact
from rules.names import fold, free_text, pick, pick_name, split_list
from rules.refusal import Refusal

STATUSES: tuple[Status, ...] = get_args(Status)
RECORD_FIELDS = ("name", "notes", "portrait", "status", "player", "hireling")
_DERIVED = {
    **dict.fromkeys(
        ("ac", "armor", "armour", "armor class", "defence", "defense"),
        "Armor follows from DEX and what is worn: /item equip.",
    ),
    **dict.fromkeys(("gold", "coins", "money", "gp", "sp", "silver"), "Coins change with /coins add and /coins spend."),
    **dict.fromkeys(("gear", "items", "equipment", "load"), "Gear changes with /item add and /item remove."),
}
PORTRAIT = r"https://[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+(:[0-9]+)?/[!#-;=?-~]{0,900}"
_HOST = r"(?i)((?!-)[a-z0-9-]{1,63}(?<!-)\.)+([a-z]{2,63}|xn--[a-z0-9-]{1,58}[a-z0-9])"


class SheetView(NamedTuple):
    character: Character
    secrets: bool = False
    referee_notes: bool = False
    offers: list[Followup] = []  # noqa: RUF012 (never changed)


class Deletion(NamedTuple):
    """The question before a character is deleted."""

    character: Character
    last_entry_id: int  # about them; a later one voids the question


class Roster(NamedTuple):
    characters: list[Character]
    active: Character | None


@reads
def sheet(table: Table, who: Who, *, private: bool) -> SheetView:
    character = table.character(who)
    if not (private and table.runs(character)):
        return SheetView(character)
    offers = [Followup(character.id, character.name, offer) for offer in character.hero.offers()]
    return SheetView(character, True, table.is_referee, offers_for(table, [character]) + offers)


@reads
def referee_notes(table: Table, character_id: int) -> Receipt:
    table.require_referee("see a secret roll")
    character = table.character(character_id)
    return Receipt(f"{character.name}: for the referee", character.hero.sheet.referee_notes[::-1], private=True)


@reads
def roster(table: Table, player_id: int) -> Roster:
    known = list(filter(table.knows_of, holders.of_player(table.sql, table.campaign, player_id)))
    return Roster(known, holders.active(table.sql, table.campaign, player_id))


@writes
def show_npc(table: Table, character_id: int) -> SheetView:
    table.require_referee("show an NPC")
    npc = table.save(replace(table.character(character_id), hidden=False))
    table.record(f"The players meet {npc.name}")
    return SheetView(npc)


@writes
def use(table: Table, who: str) -> Receipt:
    character = table.character(who)
    if character.player_id != table.seat.user_id:
        raise Refusal(f"{character.name} is another player's character. /char list shows yours.")
    require_living([character], "/char edit status brings them back, and /newchar makes another.")
    table.save(replace(character, chosen=holders.next_choice(table.sql, table.campaign, character.player_id)))
    return table.record(f"{character.name} is now the active character")


@writes
def edit(table: Table, who: Who, field: str, value: str) -> Receipt:
    character = table.own(who)
    facts = character.hero.facts()
    field = field_named(table, character, field)
    fact, dice = facts.get(field), list[Dice]()
    try:
        if fact:
            new, dice = _new_value(table, fact, value)
            edited = character.becoming(fact.set(new, table.throw))
        else:
            edited = _edit_record(table, character, field, value)
    except Refusal as refusal:
        raise Refusal(f"{character.name}'s {field} stays as it is. {refusal}") from None
    if edited.status == "party" or edited.hireling or edited.player_id != character.player_id:
        edited = replace(edited, hidden=False)
    table.save(edited)
    summary = f"{'A' if table.changes else 'No'} change to {character.name}'s {field}"
    felled = [edited] if character.hero.hp or edited.status != character.status else []
    return table.record(summary, dice, offers_for(table, felled), secret=bool(fact and fact.secret))


def field_named(table: Table, character: Character, typed: str) -> str:
    names = {name: name for name in (*RECORD_FIELDS, *character.hero.facts())}
    full_names = {full: short for short, full in table.game.abilities.items()}
    if (advice := _DERIVED.get(fold(typed))) and fold(typed) not in names:
        raise Refusal(advice)
    return pick(typed.replace("_", " "), names | full_names, "field")


@reads
def about_to_delete(table: Table, who: Who) -> Deletion:
    return _deletion(table, who)


@after_backlog
@writes
def delete(table: Table, character_id: int, last_entry_id: int) -> Receipt | Deletion:
    question = _deletion(table, character_id)
    if question.last_entry_id != last_entry_id:
        return question
    character = question.character
    table.delete(character)
    rolls.delete_of_holder(table.sql, table.campaign.id, character.id)
    return table.record(f"{character.name} is deleted", final=True)


def _deletion(table: Table, who: Who) -> Deletion:
    character = table.require_control(table.character(who, whole_name=True))
    last = next(journal.newest_first(table.sql, table.campaign.id, character.id), None)
    return Deletion(character, last.id if last else 0)


def is_portrait(link: str) -> bool:
    """Discord refuses a whole card for a link that it takes to be malformed."""
    if not re.fullmatch(PORTRAIT, link) or re.search("%(?![0-9A-Fa-f]{2})", link):
        return False
    host, _, port = urlsplit(link).netloc.partition(":")
    return bool(re.fullmatch(_HOST, host)) and 0 < int(port or 443) < 2**16


def _new_value(table: Table, fact: Fact, text: str) -> tuple[int | str, list[Dice]]:
    if isinstance(fact.value, int):
        return amounts.new_number(table, text, fact.value)
    return _new_list(fact.value, free_text(text)) if fact.listed else free_text(text), []


def _new_list(present: str, text: str) -> str:
    if text.lstrip("+-− ").isdecimal():
        raise Refusal("That is a list of names, not a number. +Name adds one, and -Name takes one away.")
    if not text.startswith(("+", "-", "−")):
        return text
    names, adding = split_list(present), True
    for entry in split_list(text):
        adding, name = not entry.startswith(("-", "−")) and (adding or entry.startswith("+")), entry.lstrip("+-− ")
        if not adding:
            names.remove(pick_name(name, names, "entry"))
        elif fold(name) not in map(fold, names):
            names.append(name)
    return ", ".join(names)


def _edit_record(table: Table, character: Character, field: str, value: str) -> Character:
    match field:
        case "name":
            return replace(character, name=table.free_name(value, renaming=character))
        case "notes":
            return replace(character, notes=free_text(value))
        case "portrait":
            if (link := free_text(value)) and not is_portrait(link):
                raise Refusal("A portrait is the https:// link of a picture, or none.")
            return replace(character, portrait=link)
        case "status":
            return replace(character, status=pick(value, {status: status for status in STATUSES}, "status"))
        case "hireling":
            return replace(character, hireling=pick_name(value, ("yes", "no"), "answer") == "yes")
    if not (mention := re.fullmatch(r"(?:<@!?)?([1-9][0-9]{16,18})>?", value.strip())) or int(mention[1]) >= 2**63:
        raise Refusal("Name the new player with an @mention.")
    player_id = int(mention[1])
    # The gift doesn't displace the character that its new player is using.
    has_one = holders.active(table.sql, table.campaign, player_id)
    return (
        character
        if player_id == character.player_id
        else replace(character, player_id=player_id, chosen=int(not has_one))
    )
