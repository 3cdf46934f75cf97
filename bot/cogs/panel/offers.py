"""What a character can do now, by the page of the panel that offers it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.cogs.checks.actions import waiting_call
from bot.cogs.clock.resting import RESTS
from bot.core.death import suggestions_for
from bot.core.fingerprint import fingerprint
from bot.core.game_actions import is_open
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character
from rules.engine import scrolls
from rules.engine.actions import Action, Cast, Equip, LevelUp, MakeAttack, Memorize, Rest, Use
from rules.engine.character import AnyStats
from rules.engine.checks import Check, signed, total
from rules.engine.creation import Choice
from rules.engine.game import Game
from rules.text.spelling import fold

MAX_SMALL_AMOUNT = 12  # of hit points; more is typed


class Page(StrEnum):
    """A kind of act. Posted buttons carry the values, so they never change."""

    NOW = "now"
    SAVE = "save"
    CHECK = "check"
    ATTACK = "attack"
    CAST = "cast"
    USE = "use"
    EQUIP = "equip"
    DAMAGE = "damage"
    HEAL = "heal"
    REST = "rest"
    LEVEL_UP = "level up"
    MEMORIZE = "memorize"
    GIVE_POTION = "give potion"


NOT_WHILE_DOWN = (Page.CHECK, Page.ATTACK, Page.CAST, Page.EQUIP, Page.GIVE_POTION)


class UseOn(NamedTuple):
    """An item that is spent on a friend."""

    item: str
    friend_id: int


class Offer(NamedTuple):
    """One thing that the panel can do."""

    label: str
    act: Action | Check | UseOn | str | None  # a str is an amount or a length of rest, and None answers the call
    hint: str = ""

    @property
    def key(self) -> str:
        """A name may be too long for an id. An old button's key fits nothing once its label is untrue."""
        return str(fingerprint(self.label, repr(self.act)))


def offers(work: UnitOfWork, character: Character, page: Page) -> Iterable[Offer]:
    if character.status == "dead" or (page in NOT_WHILE_DOWN and not character.stats.hp):
        return []
    game, stats = work.game, character.stats
    match page:
        case Page.NOW:
            suggestions = [*(found.suggestion for found in suggestions_for(work, [character])), *stats.suggestions()]
            return [*_call(work, character), *(Offer(*suggestion) for suggestion in suggestions)]
        case Page.SAVE:
            return [*_call(work, character), *_tests(game, stats, game.saves)]
        case Page.CHECK:
            return _tests(game, stats, [*stats.own_checks(), *game.checks])
        case Page.DAMAGE:
            return _amounts(MAX_SMALL_AMOUNT) if stats.hp else []
        case Page.HEAL:
            return [*_amounts(stats.max_hp - stats.hp - 1), Offer("Full", "full")] if stats.hp < stats.max_hp else []
        case Page.GIVE_POTION:
            return _potions_for_friends(work, character)
        case Page.REST:
            return [Offer(f"A {length}", length) for length in RESTS] if Rest in game.actions else []
    return (Offer(label, action) for label, action in _actions(game, stats, page) if is_open(game, stats, action))


def memorizing(spells: Iterable[Offer]) -> Memorize:
    return Memorize(", ".join(offer.act.spells for offer in spells if isinstance(offer.act, Memorize)))


def room_for(game: Game, stats: AnyStats, spells: Iterable[Offer]) -> int:
    """How many of these can be memorized together."""
    taken: list[Offer] = []
    for spell in spells:
        if is_open(game, stats, memorizing([*taken, spell])):
            taken.append(spell)
    return len(taken)


def _call(work: UnitOfWork, character: Character) -> list[Offer]:
    return [Offer("Roll for the call", None)] if waiting_call(work, character) else []


def _tests(game: Game, stats: AnyStats, checks: Iterable[Check]) -> Iterator[Offer]:
    for check in filter(stats.suits, checks):
        test = game.test(stats, check, None)
        bonus = total(test.terms)
        yield Offer(f"{check.name} {f'{max(0, test.target + bonus)} in 6' if test.in_six else signed(bonus)}", check)


def _potions_for_friends(work: UnitOfWork, character: Character) -> Iterator[Offer]:
    """The worst hurt come first, and the unhurt are offered no healing."""
    potions = {
        label: item
        for label, (item, _, _) in character.inventory.labelled.items()
        if item.charges != 0 and (item.heals or "potion" in fold(label))
    }
    if not potions:
        return
    friends = [friend for friend in work.party() if friend.id != character.id]
    for friend in sorted(friends, key=lambda friend: friend.stats.hp / max(1, friend.stats.max_hp)):
        for label, item in potions.items():
            if not item.heals or friend.stats.hp < friend.stats.max_hp:
                yield Offer(f"{friend.name} · {label}", UseOn(label, friend.id), f"HP {friend.stats.health}")


def _amounts(most: int) -> list[Offer]:
    return [Offer(str(amount), str(amount)) for amount in range(1, min(most, MAX_SMALL_AMOUNT) + 1)]


def _actions(game: Game, stats: AnyStats, page: Page) -> list[tuple[str, Action]]:
    """Each with its label. Some may not be open now."""

    def menu(kind: type[Action]) -> list[Choice]:
        return list(game.actions[kind].menu(stats)) if kind in game.actions else []

    match page:
        case Page.ATTACK:
            return [(_label(choice), MakeAttack(choice.value)) for choice in menu(MakeAttack)]
        case Page.CAST:
            return [(_label(choice), Cast(choice.value)) for choice in menu(Cast)]
        case Page.MEMORIZE:
            return [(_label(choice), Memorize(choice.value)) for choice in menu(Memorize)]
        case Page.LEVEL_UP:
            classes = menu(LevelUp) or [Choice("", label="Gain a level")]
            return [(_label(choice), LevelUp(choice.value)) for choice in classes]
        case Page.USE:
            return list(_usable(stats))
    return list(_equippable(stats))


def _label(choice: Choice) -> str:
    name = choice.label or choice.value
    return f"{name} · {choice.hint}" if choice.hint else name


def _usable(stats: AnyStats) -> Iterator[tuple[str, Action]]:
    for label, (item, quantity, _) in stats.inventory.labelled.items():
        if item.flame == "lit":
            yield f"Put out {label}", Use(label)
        elif len(spells := scrolls.spells_on(item)) > 1:
            yield from ((f"{spell}{scrolls.FROM}scroll", Use(f"{spell}{scrolls.FROM}{label}")) for spell in spells)
        elif item.charges or item.heals or item.category == "light" or "consumable" in item.traits:
            yield (f"{label} × {quantity:,}" if quantity > 1 else label), Use(label)


def _equippable(stats: AnyStats) -> Iterator[tuple[str, Action]]:
    for label, (item, _, equipped) in stats.inventory.labelled.items():
        if equipped:
            yield f"Put away {label}", Equip(f"put away {label}")
        elif item.category == "armor" or item.damage or item.armor:
            yield label, Equip(label)
