"""Damage, healing and saves that befall foes outside an attack. The caller ends with `work.record`."""

from collections.abc import Sequence

from bot.cogs.fights import stored
from bot.cogs.fights.combatants import require_standing
from bot.cogs.fights.foe_names import in_brief
from bot.core.unit_of_work import UnitOfWork
from bot.store.calls import Terms
from bot.store.fights import Deed, Fight, Foe
from rules.engine import effects
from rules.engine.checks import Term


def damage(work: UnitOfWork, foes: list[Foe], amount: int) -> list[str]:
    """Gives a line for each that falls."""
    if not foes:
        return []
    require_standing(foes)
    fight = _fight(work)
    hurt = [stored.wound_foe(work, fight, foe, damage=amount) for foe in foes]
    _tell_board(work, fight, f"{in_brief(foes)}: {amount:,} damage.")
    return [f"{foe.name} is down." for foe in hurt if not foe.hp]


def heal(work: UnitOfWork, foes: list[Foe], amount: int | None) -> list[str]:
    """None heals in full. What it comes to is never told, since that would give the foe's HP away."""
    if not foes:
        return []
    work.require_referee("heal a foe")
    fight, lines = _fight(work), []
    for foe in foes:
        left = 0 if amount is None else max(0, foe.state.max_hp - foe.hp - amount)
        healed = stored.change_foe(work, fight, foe, wounds=left)
        lines.append(f"{foe.name} is {healed.condition}.")
    _tell_board(work, fight, f"{in_brief(foes)}: healed.")
    return lines


def save(work: UnitOfWork, foes: list[Foe], terms: Terms, *, target: int | None) -> Sequence[str]:
    """Each saves at once, and takes what is due. Its lines have the bare d20, since a sum would give a bonus away."""
    if not foes:
        return []
    require_standing(foes)
    fight, lines, saved = _fight(work), [], 0
    for foe in foes:
        test = work.game.foes.save(foe.state.monster, terms.check, work.campaign.settings, target=target)
        borne = effects.terms(foe.state.effects, "saves" if terms.check.kind == "save" else "checks")
        result = test.plus(*borne, Term("bonus", terms.bonus)).roll(work.throw)
        saved += result.success
        line = f"{'✅' if result.success else '❌'} {foe.name}: d20 ({result.face})"
        if (due := terms.damage_for(success=result.success)) is not None:
            hurt = stored.wound_foe(work, fight, foe, damage=due)
            line += f", takes {due:,}{'' if hurt.hp else ', down'}"
        lines.append(line)
    _tell_board(work, fight, f"{in_brief(foes)}: {saved} of {len(foes)} made the {terms.check.title}.")
    return lines


def _fight(work: UnitOfWork) -> Fight:
    fight = stored.open_fight(work)
    assert fight, "the foes were found in it"
    return fight


def _tell_board(work: UnitOfWork, fight: Fight, note: str) -> None:
    stored.add_blow(work, fight, Deed(side="foes", notes=(note,), takes_turn=False))
