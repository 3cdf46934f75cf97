"""Discord drops text typed straight after a command's name, unless an option is required or there is only one."""

import pytest
from discord.app_commands import Command

# These change and throw nothing when bare: they show something, or ask.
HARMLESS = {"sheet", "newchar", "party split", "monster save"}


@pytest.fixture
async def ann(club):
    await club.ann.enters()
    return club.ann


async def test_every_command_that_can_lose_its_text_says_what_it_assumed(club):
    commands = [command for command in club.env.bot.tree.walk_commands() if isinstance(command, Command)]
    losing = [
        command
        for command in commands
        if len(command.parameters) > 1 and not any(option.required for option in command.parameters)
    ]
    assert {command.qualified_name for command in losing if not command.extras["if_bare"]} == HARMLESS


async def test_a_bare_rest_says_what_it_did_and_is_one_press_to_take_back(club, ann):
    rested = await ann("rest")
    assert all(words in rested for words in ("Brenna rests for a night", "with the option character"))
    await club.bob.press_refused(rested, "Undo")
    assert "8:00 → day 1, 0:00" in await ann.press(rested, "Undo")
    assert not (await ann("rest", length="night")).buttons


async def test_a_bare_form_that_threw_dice_is_the_referees_to_take_back(club, ann):
    risen = await ann("levelup")
    await ann.press_refused(risen, "Undo (referee)")
    assert "level 2 → 1" in await club.referee.press(risen, "Undo (referee)")


@pytest.mark.parametrize("command", ["ref time", "ref npc"])
async def test_the_referees_bare_forms_go_back_too(club, command):
    assert "Undone" in await club.referee.press(await club.referee(command), "Undo")


async def test_a_bare_attack_changes_nothing_and_a_refusal_has_no_note(club, ann):
    attack = await ann("attack")
    assert ("pick the option weapon" in attack, attack.buttons) == (True, [])
    assert "No options" not in await club.bob.refused("attack")


async def test_a_bare_save_offers_the_saves_and_keeps_the_other_options(club, ann, dice):
    question = await ann("save", vs="14", bonus=2)
    assert (question.private, question.buttons) == (True, ["STR", "DEX", "CON", "INT", "WIS", "CHA"])
    dice.load(5)
    saved = await ann.press(question, "DEX")
    assert (saved.private, "+ 2 bonus = 14 vs 14" in saved) == (False, True)
    assert (await ann.press(await ann("save", secret="me"), "DEX")).private
