"""Sheets: looking at them, choosing among them, editing and deleting them."""

import re
from dataclasses import replace
from typing import NamedTuple, get_args
from urllib.parse import urlsplit

from bot.cogs.secrets import actions as secrets
from bot.core import options
from bot.core.death import if_dead, require_living, suggestions_for, unfit
from bot.core.lookup import Who
from bot.core.names import mentioned_user, players_called
from bot.core.questions import Question, Reading
from bot.core.results import ActionResult, CharacterSuggestion, Event
from bot.core.rewriting import added_or_replacing
from bot.core.transactions import after_buffered_rolls, reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders, rolls
from bot.store.records import Character, Status
from rules.dice import Throw
from rules.engine.character import EditableField
from rules.engine.checks import DiceResult
from rules.engine.game import Game
from rules.refusal import Refusal
from rules.text.lists import edited_list, edited_text
from rules.text.names import free_text, pick, pick_name
from rules.text.spelling import fold

STATUSES: tuple[Status, ...] = get_args(Status)
_OTHER_STATUSES: dict[str, Status] = {"alive": "party", "living": "party", "absent": "away", "killed": "dead"}
RECORD_FIELDS = ("name", "notes", "portrait", "status", "player", "hireling")
_DERIVED = {
    **dict.fromkeys(
        ("ac", "armor", "armour", "armor class", "defence", "defense"),
        "Armor follows from DEX and what is worn: /item add name:mail (armor +3). "
        "For a spell: /effect shield, +2 armor.",
    ),
    **dict.fromkeys(("gold", "coins", "money", "gp", "sp", "silver"), "Coins change with /coins add and /coins spend."),
    **dict.fromkeys(("gear", "items", "equipment", "load"), "Gear changes with /item add and /item remove."),
    **dict.fromkeys(
        ("employer", "master"),
        "To hand a hireling on, set the field “player” to an @mention. "
        "To hire someone, or make a full character of them, set the field “hireling” to yes or no.",
    ),
}
_OTHER_NAMES = {
    "hp": ("hit points", "hitpoints", "hit point", "hits", "health", "current hp", "current hit points"),
    "max hp": ("max hit points", "maximum hit points", "maximum hp", "maxhp", "hp max", "max health", "total hp"),
    "xp": ("experience", "experience points", "exp"),
    "level": ("lvl",),
    "class": ("classes",),
    "hit die": ("hit dice", "hd"),
    "attack bonus": ("to hit", "bth"),
    "spells a day": ("spells per day",),
    "spellbook": ("spell book", "book"),
    "memorized": ("memorised", "prepared"),
    "portrait": ("picture", "image", "avatar"),
    "player": ("owner",),
}
PORTRAIT = r"https://[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+(:[0-9]+)?/[!#-;=?-~]{0,900}"
_HOST = r"(?i)((?!-)[a-z0-9-]{1,63}(?<!-)\.)+([a-z]{2,63}|xn--[a-z0-9-]{1,58}[a-z0-9])"


class SheetView(NamedTuple):
    """A character, and how much of their sheet the reader may see."""

    character: Character
    secrets: bool = False
    referee_notes: bool = False
    suggestions: list[CharacterSuggestion] = []  # noqa: RUF012 (never changed)
    game: Game | None = None  # for the details of gear that its list doesn't give
    now: int | None = None  # the clock's minute, for the time that effects have left


class Deletion(NamedTuple):
    """The question before a character is deleted."""

    character: Character
    last_entry_id: int  # about them; a later one voids the question


class Roster(NamedTuple):
    """One player's characters."""

    characters: list[Character]
    active: Character | None


@reads
def sheet(work: UnitOfWork, who: Who, *, private: bool) -> SheetView:
    character = work.character(who)
    if not ((private or character.hidden) and work.runs(character)):
        return SheetView(character, game=work.game, now=work.campaign.clock)
    suggestions = [
        CharacterSuggestion(character.id, character.name, suggestion) for suggestion in character.stats.suggestions()
    ]
    return SheetView(
        character,
        game=work.game,
        now=work.campaign.clock,
        secrets=True,
        referee_notes=work.is_referee,
        suggestions=suggestions_for(work, [character]) + suggestions,
    )


@reads
def referee_notes(work: UnitOfWork, character_id: int) -> ActionResult:
    work.require_referee("see a secret roll")
    character = work.character(character_id)
    return ActionResult(f"{character.name}: for the referee", character.stats.sheet.referee_notes[::-1], private=True)


@reads
def roster(work: UnitOfWork, player_id: int) -> Roster:
    known = list(filter(work.knows_of, holders.of_player(work.sql, work.campaign, player_id)))
    return Roster(known, holders.active(work.sql, work.campaign, player_id))


@writes
def show_npc(work: UnitOfWork, character_id: int) -> SheetView:
    work.require_referee("show an NPC")
    npc = work.save(replace(work.character(character_id), hidden=False))
    work.record(f"The players meet {npc.name}")
    return SheetView(npc, game=work.game)


@writes
def use(work: UnitOfWork, who: str) -> ActionResult:
    character = work.character(who)
    if character.player_id != work.caller.user_id:
        raise Refusal(f"{character.name} is another player's character. /char list shows yours.")
    require_living([character])
    if character.status == "retired":
        raise Refusal(f"{character.name} is retired. /char edit status, with character:{character.name}, changes that.")
    work.save(replace(character, chosen=holders.next_choice(work.sql, work.campaign, character.player_id)))
    return work.record(f"{character.name} is now the active character")


@writes
def edit(work: UnitOfWork, who: Who, *, field: str, value: str) -> ActionResult | secrets.SecretEdit:
    character = work.own(who)
    field = field_named(work, character, field)
    if field == secrets.FIELD:
        return secrets.put_on_character(work, character, value)
    if field == "hp" and (most := re.fullmatch(r"(?i)\s*(?:max (\S+)|(\S+) max)\s*", value)):
        field, value = "max hp", most[1] or most[2]
    if field == "hp" and fold(value) in ("max", "full"):
        value = str(character.stats.max_hp)
    editable = character.stats.editable_fields().get(field)
    if field in ("notes", "languages", "spells", "spellbook", "checks", "expertise", "feats"):
        value = added_or_replacing(editable.value if editable else character.notes, value)
    dice: list[DiceResult] = []

    def throw_and_show(number: int, sides: int) -> list[int]:
        faces = work.throw(number, sides)
        dice.append(DiceResult("Hit dice", f"{number}d{sides} ({', '.join(map(str, faces))})", sum(faces)))
        return faces

    try:
        if field == "hp" and (health := re.fullmatch(r"\s*(\d{1,9})(?: ?/ ?| of )(\d{1,9})\s*", value)):
            edited = _with_health(character, hp=int(health[1]), max_hp=int(health[2]), throw=work.throw)
        elif editable:
            new, dice = _new_value(work, editable, name=field, text=value)
            if field == "hp" and isinstance(new, int):
                _require_room_for(character, new, typed=value)
            edited = character.with_stats(editable.set(new, throw_and_show))
        else:
            edited = _edit_record(work, character, field=field, value=value)
    except Refusal as refusal:
        raise refusal.after(f"No change to {character.name}'s {field}.") from None
    if edited.status == "party" or edited.hireling or edited.player_id != character.player_id:
        edited = replace(edited, hidden=False)
    work.save(edited)
    summary = f"{'A' if work.row_changes else 'No'} change to {character.name}'s {field}"
    felled = [edited] if character.stats.hp or edited.status != character.status else []
    events: list[Event] = [*dice, *edited.stats.warnings_since(character.stats)]
    if editable:
        events += editable.follows(edited.stats)
    if edited.status == character.status:
        events += if_dead(edited)
    elif character.status == "dead":
        events += unfit(edited)
    return work.record(
        summary, events, suggestions=suggestions_for(work, felled), secret=bool(editable and editable.secret)
    )


def field_named(work: UnitOfWork, character: Character, typed: str) -> str:
    names = {name: name for name in (*RECORD_FIELDS, secrets.FIELD, *character.stats.editable_fields())}
    full_names = {full: short for short, full in work.game.abilities.items()}
    if (advice := _DERIVED.get(fold(typed))) and fold(typed) not in names:
        raise Refusal(advice)
    typed = typed.replace("_", " ")
    typed = next((name for name, others in _OTHER_NAMES.items() if fold(typed) in others), typed)
    if typed in ("xp", "level") and not any(name.endswith(typed) for name in names):
        raise Refusal(f"{work.game.title} has no levels or XP.")
    return pick(typed, names | full_names, "field")


@reads
def about_to_delete(work: UnitOfWork, who: Who) -> Deletion:
    return _deletion(work, who)


@after_buffered_rolls
@writes
def delete(work: UnitOfWork, character_id: int, last_entry_id: int) -> ActionResult | Deletion:
    question = _deletion(work, character_id)
    if question.last_entry_id != last_entry_id:
        return question
    character = question.character
    work.delete(character)
    rolls.delete_of_holder(work.sql, work.campaign.id, character.id)
    return work.record(f"{character.name} is deleted", final=True)


def _deletion(work: UnitOfWork, who: Who) -> Deletion:
    character = work.require_control(work.character(who, whole_name=True))
    last = work.last_change(character)
    return Deletion(character, last.id if last else 0)


def is_portrait(link: str) -> bool:
    """Discord refuses a whole card for a link that it takes to be malformed."""
    if not re.fullmatch(PORTRAIT, link) or re.search("%(?![0-9A-Fa-f]{2})", link):
        return False
    host, _, port = urlsplit(link).netloc.partition(":")
    return bool(re.fullmatch(_HOST, host)) and 0 < int(port or 443) < 2**16


def _new_value(
    work: UnitOfWork, editable: EditableField, *, name: str, text: str
) -> tuple[int | str | list[str], list[DiceResult]]:
    if isinstance(editable.value, int):
        return options.new_number(work, text, editable.value, unit=name)
    if isinstance(editable.value, tuple):
        return edited_list(editable.value, free_text(text), editable.choices), []
    if editable.free_text:
        return edited_text(editable.value, text), []
    if re.match(r"\s*\+\s*[^\W\d]", text):  # a signed number is for the field itself to read
        raise Refusal("A + adds to a list or a note. Here, give the whole new value.")
    return free_text(text), []


def _with_health(character: Character, *, hp: int, max_hp: int, throw: Throw) -> Character:
    """`7/12`, as the sheet shows it."""
    if hp > max_hp:
        raise Refusal(f"The HP come first, and then the maximum: {max_hp}/{hp}.")
    stats = character.stats
    if max_hp != stats.max_hp:
        stats = stats.editable_fields()["max hp"].set(max_hp, throw)
    return character.with_stats(stats.editable_fields()["hp"].set(hp, throw))


def _require_room_for(character: Character, hp: int, *, typed: str) -> None:
    """A gain stops at the maximum, as healing does. Any other HP above it may have meant the maximum."""
    stats = character.stats
    if hp <= stats.max_hp or (typed.lstrip().startswith("+") and stats.hp < stats.max_hp):
        return
    readings = [Reading(f"Make the maximum {hp:,}", {"field": "max hp", "value": str(hp), "character": character.name})]
    if stats.hp < stats.max_hp:
        readings.append(Reading(f"Heal to {stats.max_hp:,}", {"value": str(stats.max_hp), "character": character.name}))
    raise Question(f"{hp:,} is above the maximum, which is {stats.max_hp:,}.", readings)


def _edit_record(work: UnitOfWork, character: Character, *, field: str, value: str) -> Character:
    match field:
        case "name":
            return replace(character, name=work.free_name(value, renaming=character))
        case "notes":
            return replace(character, notes=edited_text(character.notes, value))
        case "portrait":
            if (link := free_text(value)) and not is_portrait(link):
                raise Refusal("A portrait is the https:// link of a picture, or none.")
            return replace(character, portrait=link)
        case "status":
            return replace(character, status=_status(value))
        case "hireling":
            return replace(character, hireling=pick_name(value, ("yes", "no"), "answer") == "yes")
    players = {listed.player_id for listed in work.listed() if listed.player_id}
    called = players_called(work.sql, work.campaign.id, typed=value, among=players, caller=work.caller)
    if not (player_id := mentioned_user(value, work.caller) or (called[0] if len(called) == 1 else None)):
        raise Refusal("Name the new player with an @mention.")
    if player_id == character.player_id:
        return character
    # The gift doesn't displace the character that its new player is using.
    has_one = holders.active(work.sql, work.campaign, player_id)
    return replace(character, player_id=player_id, chosen=0 if has_one else 1)


def _status(typed: str) -> Status:
    return _OTHER_STATUSES.get(fold(typed)) or pick(typed, {status: status for status in STATUSES}, "status")
