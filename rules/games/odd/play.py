"""What an ODD character does in play."""

from dataclasses import dataclass

from rules.dice import Throw
from rules.engine.actions import (
    Action,
    GainXp,
    LevelUp,
    MakeAttack,
    Rest,
    SufferAttack,
    SuggestedAction,
)
from rules.engine.attacks import Attack, Scale
from rules.engine.checks import Term, hit_die_result, signed
from rules.engine.combat import (
    choose_weapon,
    monster_attack,
    require_damage,
    suffer,
    throwable,
    weapon_menu,
)
from rules.engine.outcomes import ActionRule, ActionRules, Outcome
from rules.engine.shooting import deliver
from rules.equipment.items import Item
from rules.games.odd.sheet import BARE_ARMOR, OddStats
from rules.refusal import Advice, Refusal, Remedy
from rules.text.spelling import fold

ARMOR = Scale("AC", BARE_ARMOR)


@dataclass(frozen=True)
class RaiseAttackBonus(Action):
    """Add 1 to the attack bonus. The level and the new bonus are named, so that a second press gains nothing."""

    name = "raise the attack bonus"

    level: int
    bonus: int


def attack_with(stats: OddStats, weapon: Item, *, thrown: bool = False, bonus: int = 0) -> Attack:
    require_damage(weapon)
    ranged = thrown or weapon.kind == "missile weapon"
    ability = "DEX" if ranged else "STR"
    from_ability = [Term(ability, stats.modifier(ability))] if stats.classic else stats.terms(ability)
    magic = Term("weapon", weapon.bonus)
    terms = [Term("attack bonus", stats.sheet.attack_bonus), *from_ability, magic, Term("bonus", bonus)]
    return Attack(
        weapon=weapon,
        scale=ARMOR,
        terms=terms,
        damage_terms=[Term("STR", 0 if ranged else stats.modifier("STR")), magic],
    ).under(stats.sheet.effects)


def attack(stats: OddStats, action: MakeAttack, throw: Throw) -> Outcome:
    weapon, scenes = choose_weapon(stats, action.weapon, fists="d2", scenes=["thrown"])
    blow = attack_with(stats, weapon, thrown=bool(scenes), bonus=action.bonus)
    remarks = [warning] if (warning := stats.shield_warning(weapon)) else []
    return deliver(stats, blow, throw, armor=action.armor, scenes=scenes, remarks=remarks)


def suffer_attack(stats: OddStats, action: SufferAttack, throw: Throw) -> Outcome:
    return suffer(stats, monster_attack(action, ARMOR), throw)


def level_up(stats: OddStats, action: LevelUp, throw: Throw) -> Outcome:
    if action.class_name and not fold(stats.sheet.class_name).startswith(fold(action.class_name)):
        raise Refusal("ODD has no multiclassing. Leave the class out.", Advice(Remedy.EDIT_SHEET, "changes it"))
    after = stats.at_level(stats.level + 1, throw)
    face = after.sheet.hit_dice[-1]
    die, bonus = hit_die_result(stats.sheet.hit_die, face, con=stats.modifier("CON")), after.sheet.attack_bonus + 1
    offer = SuggestedAction(f"Raise attack bonus to {signed(bonus)}", RaiseAttackBonus(after.level, bonus))
    return Outcome(after, f"reaches level {after.level}", [die], suggestions=[offer])


def raise_attack_bonus(stats: OddStats, action: RaiseAttackBonus, _: Throw) -> Outcome:
    present = stats.sheet.attack_bonus
    if stats.level < action.level:
        raise Refusal(f"That was for level {action.level}, and this character is of level {stats.level}.")
    taken, gained = stats.sheet.attack_raises, present + 1 - action.bonus  # since the button was made
    if action.level in taken or not 0 <= gained <= len(taken):  # other levels' buttons may account for a gain
        raise Refusal(f"The attack bonus is {signed(present)} by now.", Advice(Remedy.EDIT_SHEET, "changes it"))
    return Outcome(
        stats.replace(attack_bonus=present + 1, attack_raises=sorted([*taken, action.level])), "fights better"
    )


def award_xp(stats: OddStats, action: GainXp, _: Throw) -> Outcome:
    return Outcome(stats.replace(xp=stats.sheet.xp + action.xp), "gains XP")


def rest(stats: OddStats, action: Rest, _: Throw) -> Outcome:
    notes = ["All spells are back."] if any(stats.slots_spent) else []
    return Outcome(stats.healed(action.nights).replace(spells_cast=0, slots_spent=()), "rests", notes)


def _scenes_for(weapon: Item) -> list[str]:
    return ["thrown"] if throwable(weapon) else []


ACTIONS: ActionRules = {
    MakeAttack: ActionRule(attack, lambda stats: weapon_menu(stats, _scenes_for)),
    SufferAttack: ActionRule(suffer_attack),
    LevelUp: ActionRule(level_up),
    GainXp: ActionRule(award_xp),
    Rest: ActionRule(rest),
    RaiseAttackBonus: ActionRule(raise_attack_bonus),
}
