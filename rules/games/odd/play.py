"""What an ODD character does in play."""

from rules.dice import Throw
from rules.engine.actions import Cast, GainXp, Learn, LevelUp, ListSpells, MakeAttack, Rest, SufferAttack
from rules.engine.attacks import Attack, Scale
from rules.engine.checks import DiceResult, Term
from rules.engine.combat import (
    attacks_with,
    choose_weapon,
    monster_attack,
    require_damage,
    suffer,
    throwable,
    weapon_menu,
)
from rules.engine.creation import Choice
from rules.engine.outcomes import ActionRule, ActionRules, Outcome
from rules.equipment.items import Item
from rules.games.odd.sheet import BARE_ARMOR, OddStats
from rules.refusal import Advice, Refusal, Remedy
from rules.text.lists import split_list
from rules.text.names import clean_name, pick_name
from rules.text.spelling import fold
from rules.text.wording import series

ARMOR = Scale("AC", BARE_ARMOR)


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
    )


def attack(stats: OddStats, action: MakeAttack, throw: Throw) -> Outcome:
    weapon, scenes = choose_weapon(stats, action.weapon, fists="d2", scenes=["thrown"])
    blow = attack_with(stats, weapon, thrown=bool(scenes), bonus=action.bonus).roll(action.armor, throw)
    return Outcome(stats, attacks_with(weapon, scenes), [blow])


def suffer_attack(stats: OddStats, action: SufferAttack, throw: Throw) -> Outcome:
    return suffer(stats, monster_attack(action, ARMOR), throw)


def level_up(stats: OddStats, action: LevelUp, throw: Throw) -> Outcome:
    if action.class_name and not fold(stats.sheet.class_name).startswith(fold(action.class_name)):
        raise Refusal("ODD has no multiclassing. Leave the class out.", Advice(Remedy.EDIT_SHEET, "changes it"))
    after = stats.at_level(stats.level + 1, throw)
    face = after.sheet.hit_dice[-1]
    return Outcome(
        after, f"reaches level {after.level}", [DiceResult("Hit die", f"d{stats.sheet.hit_die} ({face})", face)]
    )


def award_xp(stats: OddStats, action: GainXp, _: Throw) -> Outcome:
    return Outcome(stats.replace(xp=stats.sheet.xp + action.xp), "gains XP")


def rest(stats: OddStats, action: Rest, _: Throw) -> Outcome:
    return Outcome(stats.healed(action.nights).replace(spells_cast=0), "rests")


def list_spells(stats: OddStats, _: ListSpells, __: Throw) -> Outcome:
    summary = f"has {stats.spells_left} of {stats.daily_spells} spells left today"
    if not stats.sheet.spells:
        return Outcome(stats, summary, ["No spells are recorded.", Advice(Remedy.LEARN, "records one")])
    return Outcome(stats, summary, [series(stats.sheet.spells)])


def learn(stats: OddStats, action: Learn, _: Throw) -> Outcome:
    if action.level is not None:
        raise Refusal("ODD records a spell by its name alone. Leave the level out.")
    new = [clean_name(typed) for typed in split_list(action.spell) or [""]]
    spells = {fold(name): name for name in stats.sheet.spells}
    for name in new:
        if fold(name) in spells:
            raise Refusal(f"{name} is recorded already.")
        spells[fold(name)] = name
    advice = []
    if not stats.daily_spells:
        advice.append(Advice(Remedy.EDIT_SHEET, "sets how many can be cast, in the field spells a day"))
    return Outcome(stats.replace(spells=list(spells.values())), f"learns {series(new)}", advice)


def cast(stats: OddStats, action: Cast, _: Throw) -> Outcome:
    spell = pick_name(action.spell, stats.sheet.spells, "recorded spell", advice=Advice(Remedy.LEARN, "records one"))
    if not stats.spells_left:
        raise Refusal(
            "No spells are left today.",
            Advice(Remedy.REST, "restores them"),
            Advice(Remedy.EDIT_SHEET, "sets spells a day"),
        )
    after = stats.replace(spells_cast=stats.sheet.spells_cast + 1)
    return Outcome(after, f"casts {spell}", [f"{after.spells_left} of {after.daily_spells} left today."])


def _scenes_for(weapon: Item) -> list[str]:
    return ["thrown"] if throwable(weapon) else []


ACTIONS: ActionRules = {
    MakeAttack: ActionRule(attack, lambda stats: weapon_menu(stats, _scenes_for)),
    SufferAttack: ActionRule(suffer_attack),
    LevelUp: ActionRule(level_up),
    GainXp: ActionRule(award_xp),
    Rest: ActionRule(rest),
    ListSpells: ActionRule(list_spells),
    Learn: ActionRule(learn),
    Cast: ActionRule(cast, lambda stats: [Choice(spell) for spell in stats.sheet.spells]),
}
