"""Attacks, falling and resting."""

from dataclasses import replace

from rules.dice import Throw
from rules.engine.actions import MakeAttack, Rest, SaveAtZero, SufferAttack
from rules.engine.attacks import Attack, Scale
from rules.engine.checks import Term
from rules.engine.combat import (
    UNARMED,
    choose_weapon,
    monster_attack,
    save_at_zero,
    suffer,
    weapon_menu,
)
from rules.engine.outcomes import ActionRule, ActionRules, Outcome
from rules.engine.shooting import deliver
from rules.games.project_odd.data import WEAPON_DAMAGE
from rules.games.project_odd.sheet import ProjectOddStats
from rules.refusal import Advice, Remedy

DEFENCE = Scale("Defence", 0)


def attack(stats: ProjectOddStats, action: MakeAttack, throw: Throw) -> Outcome:
    weapon, _ = choose_weapon(stats, action.weapon, f"{WEAPON_DAMAGE}-1")
    terms = [
        Term("DEX", stats.modifier("DEX")),
        Term("weapon", weapon.bonus),
        stats.burden,
        Term("bonus", action.bonus),
    ]
    armed = weapon.replace(damage=weapon.damage or WEAPON_DAMAGE)
    strike = Attack(weapon=armed, scale=DEFENCE, terms=terms, damage_terms=[stats.burden], least_damage=0)
    remarks = []
    if weapon.name == UNARMED and not action.weapon:
        remarks.append(Advice(Remedy.EQUIP, "readies something that is carried, or name it as the weapon"))
    return deliver(stats, strike.under(stats.sheet.effects), throw, armor=action.armor, remarks=remarks)


def suffer_attack(stats: ProjectOddStats, action: SufferAttack, throw: Throw) -> Outcome:
    return suffer(stats, replace(monster_attack(action, DEFENCE), least_damage=0), throw)


def rest(stats: ProjectOddStats, _: Rest, __: Throw) -> Outcome:
    return Outcome(stats.at_hp(stats.max_hp), "rests")


ACTIONS: ActionRules = {
    MakeAttack: ActionRule(attack, weapon_menu),
    SufferAttack: ActionRule(suffer_attack),
    SaveAtZero: ActionRule(save_at_zero),
    Rest: ActionRule(rest),
}
