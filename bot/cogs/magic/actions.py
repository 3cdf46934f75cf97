"""The spell commands that need more than a game's action. The rest go straight to `game_actions`."""

import re
from collections.abc import Callable
from dataclasses import replace

from bot.cogs.effects import bearers
from bot.core.game_actions import perform_and_record
from bot.core.lookup import Who
from bot.core.names import ME
from bot.core.results import ActionResult
from bot.core.stray_names import stray_name
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from rules.engine.actions import Action, Cast, Learn, Research
from rules.refusal import Refusal
from rules.text.spelling import fold, tidy

RECORD_ARCANUM = "record an Arcanum"
_AIMED = re.compile(r"(?i)(?P<spell>[^()]+?(?:\(\d\))?) (?P<aim>(?:on|at) (?P<target>[^()]{1,80}))")


@writes
def cast(work: UnitOfWork, who: Who, typed: str) -> ActionResult:
    """`sleep on the goblins` tells the table whom it is for. A game may have a rule for one aimed at its caster."""
    menu = work.game.rule_for(Cast).menu
    caster, aimed = work.own(who), _AIMED.fullmatch(tidy(typed))
    spells = [fold(choice.value) for choice in menu(caster.stats)]
    if not aimed or any(spell.startswith(fold(typed)) for spell in spells):
        return perform_and_record(work, caster, Cast(typed))
    is_on_self = fold(aimed["target"]) in (*ME, "himself", "herself", fold(caster.name), *fold(caster.name).split())
    if is_on_self and any(spell.endswith("(on self)") for spell in spells):
        return perform_and_record(work, caster, Cast(f"{aimed['spell']} (on self)"))
    meant = [spell for spell in spells if spell.startswith(fold(aimed["spell"]))]
    if meant and all(spell.endswith("(on self)") for spell in meant):
        raise Refusal("That spell is recorded as (on self), so it takes no other target.")
    target = str(caster.id) if is_on_self else bearers.key_named(work, aimed["target"])
    action = Cast(aimed["spell"], aim="on self" if is_on_self else aimed["aim"])
    return replace(perform_and_record(work, caster, action), spell_target=target)


@writes
def study(work: UnitOfWork, who: Who, action: Learn | Research) -> ActionResult:
    """A new spell may have any name, so a character's would become part of it."""
    work.game.rule_for(type(action))
    if who is None and (stray := stray_name(work, action.spell)):
        raise stray.question(work, "character", typed_in="spell")
    return perform_and_record(work, work.own(who), action)


@writes
def record_arcanum(work: UnitOfWork, who: Who, *, name: str, power: int, spells: str) -> ActionResult:
    kind: Callable[..., Action] = work.game.action_named(RECORD_ARCANUM)
    if who is None and (stray := stray_name(work, name)):
        raise stray.question(work, "character")
    return perform_and_record(work, work.own(who), kind(item=name, power=power, spells=spells))
