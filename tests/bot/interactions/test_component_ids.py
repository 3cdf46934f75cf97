"""Buttons that have been posted must go on working, so their ids are unique and never change."""

import pytest

import bot.app  # noqa: F401 (it brings in every feature)
from bot.core.death import Bequeath, MakeNextCharacter, MarkDead
from bot.core.game_actions import packed
from bot.interactions.routing import HANDLERS, on
from bot.replies.components import ComponentId, SharedComponent
from rules.games.registry import GAMES

# Each with the arguments that follow it. Add to these at a release, and take nothing away.
RELEASED = {
    "act": "str",
    "again": "int str",
    "again-kept": "int int",
    "call-close": "int",
    "call-drop": "int",
    "call-page": "int int",
    "call-peek": "int",
    "call-rest": "int",
    "call-reveal": "int",
    "call-roll": "int",
    "cancel": "",
    "delete": "int",
    "delete-campaign": "int",
    "forget": "",
    "help": "",
    "log": "int int",
    "monster": "int str int str str",
    "muster": "int int",
    "new-accept": "int str",
    "new-back": "int str",
    "new-choose": "int str str",
    "new-over": "int",
    "new-quick": "int",
    "new-type": "int str",
    "new-typed": "int str",
    "notes": "int",
    "open": "int",
    "page": "str int",
    "party": "",
    "phase": "Phase int int str",
    "replace": "str int int",
    "reveal": "int",
    "table": "str",
    "table-delete": "int",
    "table-form": "int",
    "table-typed": "int",
    "time": "int int",
    "unsave": "str",
}
RELEASED_SUGGESTIONS = [
    ("wear", ["Plate Mail"], "Plate Mail"),
    ("light", ["Torch"], "Torch"),
    ("save at 0 HP", [], ""),
    ("berserk", ["on"], "on"),
    ("parry", ["off"], "off"),
    ("assign XP", ["Fighter", 200], "Fighter 200"),
    ("reach a level", ["Thief", 2], "Thief 2"),
    ("pay for a class", ["Wizard", "Fighter"], "Wizard Fighter"),
    ("take a feat", ["Iron Will"], "Iron Will"),
]


def test_every_id_is_declared_once_and_has_a_handler():
    declared = [component.value for feature in ComponentId.__subclasses__() for component in feature]
    assert sorted(declared) == sorted(HANDLERS)


def test_a_second_handler_for_an_id_is_refused():
    with pytest.raises(ValueError, match="cancel"):
        on(SharedComponent.CANCEL)(lambda interaction: None)


def test_released_ids_keep_their_arguments():
    assert {name: " ".join(reader.__name__ for reader in HANDLERS[name][1]) for name in RELEASED} == RELEASED


@pytest.mark.parametrize(("name", "arguments", "text"), RELEASED_SUGGESTIONS)
def test_released_suggestions_keep_their_names_and_arguments(name, arguments, text):
    assert packed(GAMES["oed"].action_named(name)(*arguments)) == text


def test_the_suggestions_after_a_death_keep_their_names():
    assert [kind.name for kind in (MarkDead, Bequeath, MakeNextCharacter)] == ["die", "bequeath", "succeed"]
