"""Damage and healing that befall foes outside an attack. The caller ends with `work.record`."""

from bot.cogs.fights import stored
from bot.cogs.fights.combatants import require_standing
from bot.cogs.fights.foe_names import in_brief
from bot.core.unit_of_work import UnitOfWork
from bot.store.fights import Act, Fight, Foe


def damage(work: UnitOfWork, foes: list[Foe], amount: int) -> list[str]:
    """Gives a line for each that falls."""
    if not foes:
        return []
    require_standing(foes)
    fight = their_fight(work)
    hurt = [stored.wound_foe(work, fight, foe, damage=amount) for foe in foes]
    tell_board(work, fight, f"{in_brief(foes)}: {amount:,} damage.")
    return [f"{foe.name} is down." for foe in hurt if not foe.hp]


def heal(work: UnitOfWork, foes: list[Foe], amount: int | None) -> list[str]:
    """None heals in full. What it comes to is never told, since that would give the foe's HP away."""
    if not foes:
        return []
    work.require_referee("heal a foe")
    fight, lines = their_fight(work), []
    for foe in foes:
        left = 0 if amount is None else max(0, foe.state.max_hp - foe.hp - amount)
        healed = stored.change_foe(work, fight, foe, wounds=left)
        lines.append(f"{foe.name} is {healed.condition}.")
    if amount != 0:
        tell_board(work, fight, f"{in_brief(foes)}: healed.")
    return lines


def their_fight(work: UnitOfWork) -> Fight:
    fight = stored.open_fight(work)
    assert fight, "the foes were found in it"
    return fight


def tell_board(work: UnitOfWork, fight: Fight, note: str) -> None:
    stored.add_blow(work, fight, Act(side="foes", notes=(note,), takes_turn=False))
