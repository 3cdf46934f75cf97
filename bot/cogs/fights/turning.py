"""Turning the undead of a fight."""

from dataclasses import replace

from bot.cogs.fights import stored
from bot.cogs.fights.foe_names import in_brief
from bot.core.results import ActionResult
from bot.core.unit_of_work import UnitOfWork
from bot.store.fights import Act, Fight, Foe
from bot.store.records import Character
from rules.engine.checks import Test


def turnable(work: UnitOfWork, fight: Fight) -> list[Foe]:
    """The weakest first. Empty in a game that has no turning."""
    undead = [foe for foe in fight.standing if work.game.foes.turning and "undead" in foe.state.monster.traits]
    return sorted(undead, key=lambda foe: (foe.state.monster.hit_dice_number, foe.hp))


def turn(work: UnitOfWork, fight: Fight, character: Character, *, test: Test, flags: tuple[str, ...]) -> ActionResult:
    """Those who are turned flee."""
    rule = work.game.foes.turning
    assert rule, "some foes are turnable"
    result = replace(test, aftermath=None).roll(work.throw)
    what, notes = "fails to turn the undead", []
    if result.success:
        number, note = rule.number(character.stats, work.throw)
        turned = turnable(work, fight)[:number]
        for foe in turned:
            stored.change_foe(work, fight, foe, fled=True)
        what, notes = f"turns {in_brief(turned)}", [note]
    act = Act(side="party", what=what, notes=(result.calculation, *notes, *flags))
    stored.add_blow(work, fight, act, character=character)
    work.caller.remember(f"{character.name}, {result.name}: {result.calculation}", character)
    return work.record(f"{character.name} {what}", [result, *notes, *flags], about=[character])
