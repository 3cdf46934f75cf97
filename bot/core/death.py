"""What the fallen and the dead may do."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core.results import CharacterSuggestion
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character, Holder
from rules.engine.actions import Action, SaveAtZero, SuggestedAction
from rules.engine.character import LastSave
from rules.engine.checks import Check
from rules.engine.game import Game
from rules.engine.outcomes import Outcome
from rules.refusal import Refusal
from rules.text.wording import series


class MarkDead(Action):
    """Settle the fate of one at 0 HP, in a game that has no save for it."""

    name = "die"


class Bequeath(Action):
    """Move a dead character's goods to the stash."""

    name = "bequeath"


class MakeNextCharacter(Action):
    """Begin a new character for a dead one's player."""

    name = "succeed"


SAVE_AT_ZERO = SuggestedAction("Save at 0 HP", SaveAtZero())
MARK_DEAD = SuggestedAction("Mark dead", MarkDead())
GOODS_TO_STASH = SuggestedAction("Goods to the stash", Bequeath())
NEXT_CHARACTER = SuggestedAction("Next character", MakeNextCharacter())


def suggestion_at_zero(game: Game) -> SuggestedAction:
    """Where the game has no save, the table decides."""
    return SAVE_AT_ZERO if SaveAtZero in game.actions else MARK_DEAD


def helpless(character: Character) -> list[str]:
    effects = [effect.name for effect in character.stats.sheet.effects if effect.disables]
    return [f"⚠️ {character.name} is helpless: {series(effects)}."] if effects else []


def unfit(character: Character) -> list[str]:
    """The bot forbids nothing to the living, but the table should know."""
    if character.stats.hp:
        return []
    return [f"⚠️ {character.name} is at 0 HP.", *(fate(character) if character.stats.owes_last_save else ())]


def if_dead(receiver: Holder) -> list[str]:
    """The dead may be given things, or edited, but more often the name is a slip."""
    is_dead = isinstance(receiver, Character) and receiver.status == "dead"
    return [f"⚠️ {receiver.name} is dead."] if is_dead else []


def if_away(receiver: Holder) -> list[str]:
    """The name may have been meant for a namesake who is here."""
    is_away = isinstance(receiver, Character) and receiver.status == "away" and not receiver.hidden
    return [f"⚠️ {receiver.name} is away from the party."] if is_away else []


def fate(character: Character) -> list[str]:
    """Where one who lies at 0 HP stands with the game's save."""
    stats = character.stats
    if stats.hp or character.status == "dead" or not (rule := stats.last_save):
        return []
    if stats.owes_last_save:
        return [f"The {rule.check.title} at 0 HP is owed."]
    return [f"At 0 HP and {rule.spared}, with no save owed."]


def owed_save(character: Character, check: Check) -> LastSave | None:
    """The save at 0 HP, if it is owed and this check is it, however it was asked for."""
    rule = character.stats.last_save
    is_it = rule and (check.name, check.kind) == (rule.check.name, rule.check.kind)
    return rule if is_it and character.stats.owes_last_save else None


def save_outcome(work: UnitOfWork, character: Character, outcome: Outcome) -> Character:
    return work.save(replace(character, stats=outcome.stats, status="dead" if outcome.dead else character.status))


def require_living(characters: Iterable[Character], advice: str = "") -> None:
    for character in characters:
        if character.status == "dead":
            # By name, since the active character may be another by now.
            revival = (
                f"/char edit status, with character:{character.name}, brings them back. "
                "/char use switches to another of yours, and /newchar makes one."
            )
            raise Refusal(f"{character.name} is dead. {advice or revival}")


def suggestions_for(work: UnitOfWork, characters: Iterable[Character]) -> list[CharacterSuggestion]:
    return [
        CharacterSuggestion(character.id, character.name, suggestion)
        for character in characters
        for suggestion in _suggestions(work.game, character)
    ]


def _suggestions(game: Game, character: Character) -> list[SuggestedAction]:
    if character.status != "dead":
        return [] if character.stats.hp or character.stats.sheet.saved_at_zero else [suggestion_at_zero(game)]
    suggestions = []
    if not character.inventory.is_empty:
        suggestions.append(GOODS_TO_STASH)
    if character.is_player_character:
        suggestions.append(NEXT_CHARACTER)
    return suggestions
