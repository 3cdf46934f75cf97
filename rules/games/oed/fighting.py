"""Attacks, stances, falling and resting."""

import re
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from rules.dice import Throw
from rules.engine.actions import Action, MakeAttack, Opponent, Rest, SaveAtZero, SufferAttack, SuggestedAction
from rules.engine.attacks import Attack, Critical, Scale
from rules.engine.checks import Check, CheckResult, Term
from rules.engine.combat import (
    choose_weapon,
    monster_attack,
    require_damage,
    save_at_zero,
    suffer,
    throwable,
    weapon_menu,
)
from rules.engine.creation import Choice
from rules.engine.effects import with_effect, without
from rules.engine.outcomes import ActionRule, ActionRules, Outcome
from rules.engine.shooting import Stroke, deliver
from rules.equipment.gear import main_words
from rules.equipment.items import Item
from rules.games.oed.data import SHOP
from rules.games.oed.fit import misfit, off_hand_warnings
from rules.games.oed.magic import same_again
from rules.games.oed.sheet import PARRY, RAGE, specializations
from rules.games.oed.stats import BARE_ARMOR, OedStats
from rules.refusal import Advice, Refusal, Remedy
from rules.text.spelling import stem

ARMOR = Scale("AC", BARE_ARMOR, descends=True)
NIGHTS_A_WEEK = 7
GIANT = "giant"

S = TypeVar("S", bound=OedStats)

SCENES = {
    "thrown": "a weapon that can be thrown",
    "backstab": "a Thief in melee",
    "sweep": "a Fighter in melee",
    "off hand": "Two-Weapon Fighting, a light melee weapon, and no parry this round",
    "mounted": "Mounted Combat and a lance",
    "charge": "a lance on a charging mount, or a pike set against a charge",
    "rapid shot": "Rapid Shot and a missile",
    "rapid strike": "Rapid Strike, in melee",
}


@dataclass(frozen=True)
class Stance(Action):
    """Take up a way of fighting, or give it up."""

    state: Literal["on", "off"]


class Berserk(Stance):
    """Go berserk, or calm down."""

    name = "berserk"


class Parry(Stance):
    """Parry with the off hand, or stop."""

    name = "parry"

    @property
    def replaces_a_blow(self) -> bool:
        return self.state == "on"


def stances(stats: OedStats, kind: type[Stance] = Stance) -> list[SuggestedAction]:
    sheet, found = stats.sheet, []
    if stats.has("Berserking") and sheet.berserk != "spent":
        if stats.raging:
            found.append(SuggestedAction("End the rage", Berserk("off")))
        else:
            found.append(SuggestedAction("Go berserk", Berserk("on")))
    if stats.has("Two-Weapon Fighting"):
        if stats.parrying:
            found.append(SuggestedAction("Stop parrying", Parry("off")))
            if PARRY not in stats.sheet.effects:  # the foes have begun to attack, so it ends with this round
                found.append(SuggestedAction("Parry again", Parry("on")))
        else:
            found.append(SuggestedAction("Parry", Parry("on")))
    return [suggestion for suggestion in found if isinstance(suggestion.action, kind)]


def scenes_for(stats: OedStats, weapon: Item) -> list[str]:
    melee, sheet = weapon.kind != "missile weapon", stats.sheet
    fits = {
        "thrown": throwable(weapon),
        "backstab": melee and sheet.level_in("Thief"),
        "sweep": melee and sheet.level_in("Fighter"),
        "off hand": melee and stats.has("Two-Weapon Fighting") and weapon.size == "light" and not stats.parrying,
        "mounted": stats.has("Mounted Combat") and weapon.base == "Lance",
        "charge": "charge" in weapon.traits,
        "rapid shot": stats.has("Rapid Shot") and (not melee or throwable(weapon)),
        "rapid strike": melee and stats.has("Rapid Strike"),
    }
    return [scene for scene, fit in fits.items() if fit]


def attack_with(stats: OedStats, weapon: Item, scenes: list[str], *, bonus: int = 0) -> Attack:
    require_damage(weapon)
    possible = scenes_for(stats, weapon)
    for scene in scenes:
        if scene not in possible:
            raise Refusal(f"That attack ({scene}) takes {SCENES[scene]}.")
    ranged = weapon.kind == "missile weapon" or "thrown" in scenes or "rapid shot" in scenes
    if ranged and (close := set(scenes) - {"thrown", "rapid shot"}):
        raise Refusal(f"A missile attack can't also be {min(close)}, which is for melee.")
    ability = "DEX" if ranged else "STR"
    rides = "mounted" in scenes or ("charge" in scenes and "mounted" in possible)
    on_both = [Term("weapon", weapon.bonus), Term("specialized", 2 if _specialized(stats, weapon) else 0)]
    terms = [
        Term("to hit", stats.to_hit),
        Term(ability, stats.modifier(ability)),
        Term(stats.sheet.race.lower(), stats.race.at_range if ranged else 0),
        Term("off hand", -2 if "off hand" in scenes else 0),
        Term("mounted", 2 if rides else 0),
        *on_both,
        Term("bonus", bonus),
    ]
    damage = [Term("STR", 0 if ranged else stats.modifier("STR")), Term("mounted", 4 if rides else 0), *on_both]
    multiplier = stats.thief_bonus + 1 if "backstab" in scenes else 1
    if "charge" in scenes:
        multiplier *= 2
    critical = Critical(doubles=True, reason="Thrown twice. If the foe has a helmet, it cancels the second on 3 in 6.")
    return Attack(
        weapon=weapon,
        scale=ARMOR,
        terms=terms,
        damage_terms=damage,
        multiplier=multiplier,
        on_natural_20=lambda _: critical,
    ).under(stats.sheet.effects)


def attack(stats: OedStats, action: MakeAttack, throw: Throw) -> Outcome:
    weapon, scenes = choose_weapon(stats, action.weapon, fists="d2", scenes=SCENES)
    strike = attack_with(stats, weapon, scenes, bonus=action.bonus)
    if action.opponents:
        return _attack_foes(stats, action, throw, weapon=weapon, chosen=scenes)
    blows = stats.sheet.level_in("Fighter") if "sweep" in scenes else 1
    if "rapid shot" in scenes or "rapid strike" in scenes:
        blows += 1
    remarks = [warning] if (warning := misfit(stats, weapon)) else []
    if "off hand" in scenes:
        remarks += off_hand_warnings(stats)
    further = [Stroke(strike)] * (blows - 1)
    return deliver(stats, strike, throw, armor=action.armor, scenes=scenes, further=further, remarks=remarks)


def _attack_foes(stats: OedStats, action: MakeAttack, throw: Throw, *, weapon: Item, chosen: list[str]) -> Outcome:
    """Against real foes, every further blow that is due comes unasked."""
    target, scenes, notes = action.opponents[0], list(chosen), []
    melee = not {"thrown", "rapid shot"} & set(chosen) and weapon.kind != "missile weapon"
    if "off hand" not in chosen:
        due = {
            "sweep": melee and not {"backstab", "charge"} & set(chosen) and stats.sheet.level_in("Fighter") > 1,
            "rapid shot": not melee,
            "rapid strike": melee and action.round % 2 == 1,
        }
        scenes += [scene for scene in scenes_for(stats, weapon) if due.get(scene) and scene not in chosen]
    if "sweep" in scenes and not target.minor:
        scenes.remove("sweep")
        if "sweep" in chosen:
            notes.append("This foe is too strong to sweep.")
    if "backstab" in scenes and target.undead:
        scenes.remove("backstab")
        notes.append("The undead take no backstab.")
    if "rapid strike" in chosen and action.round % 2 == 0:
        notes.append("⚠️ Rapid Strike is due in odd rounds.")
    strike = attack_with(stats, weapon, scenes, bonus=action.bonus)
    strokes: list[Stroke] = []
    if "sweep" in scenes:
        strokes += [Stroke(strike, sweeps=True)] * (stats.sheet.level_in("Fighter") - 1)
    if "rapid shot" in scenes or "rapid strike" in scenes:
        strokes.append(Stroke(replace(strike, multiplier=1)))  # a backstab or a charge is the first blow
    also = ""
    if "off hand" in chosen:
        notes += off_hand_warnings(stats)
    elif melee and (second := _second_weapon(stats, weapon)):
        if hindrances := off_hand_warnings(stats):
            notes += hindrances
        else:
            strokes.append(Stroke(attack_with(stats, second, ["off hand"], bonus=action.bonus)))
            also = f" and {second.label}"
    if warning := misfit(stats, weapon):
        notes.append(warning)
    outcome = deliver(
        stats,
        strike,
        throw,
        armor=action.armor,
        scenes=scenes,
        further=strokes,
        opponents=action.opponents,
        aim=_never_doubled_on_undead,
        remarks=notes,
    )
    return replace(outcome, summary=outcome.summary + also)


def _never_doubled_on_undead(strike: Attack, opponent: Opponent) -> Attack:
    single = Critical(doubles=False, reason="The undead take no double damage.")
    return replace(strike, multiplier=1, on_natural_20=lambda _: single) if opponent.undead else strike


def _second_weapon(stats: OedStats, first: Item) -> Item | None:
    in_hand = [item for item in stats.inventory.equipped() if item.damage]
    if first not in in_hand:
        return None
    others = [item for item in in_hand if item != first]
    if any(item == first and quantity > 1 for item, quantity, _ in stats.inventory.stacks):
        others.append(first)  # a pair of daggers is one stack
    return next((item for item in others if "off hand" in scenes_for(stats, item)), None)


def aimed_at(stats: OedStats, strike: Attack, *, by_giant: bool) -> Attack:
    """A monster's blow, with this character's helmet and dodging."""

    def past_the_helmet(throw: Throw) -> Critical:
        if not stats.inventory.equipped("helmet"):
            return Critical(doubles=True, reason="A natural 20 throws it twice.")
        (face,) = throw(1, 6)
        doubles = face > 3
        verdict = "stands" if doubles else "is cancelled"
        return Critical(doubles=doubles, reason=f"Helmet: d6 ({face}), so the second throw {verdict}.")

    if by_giant:
        strike = replace(strike, terms=[*strike.terms, Term(stats.sheet.race.lower(), -stats.race.against_giants)])
    return replace(strike, on_natural_20=past_the_helmet)


def stance_called(stats: OedStats, name: str) -> Stance | None:
    if stats.has("Berserking") and re.fullmatch(r"(?i)(?:go(?:es)? )?berserk(?:ing|er)?(?: rage)?|rag(?:e|ing)", name):
        return Berserk("on")
    return Parry("on") if stats.has("Two-Weapon Fighting") and re.fullmatch(r"(?i)parr(?:y|ying|ies)", name) else None


def suffer_attack(stats: OedStats, action: SufferAttack, throw: Throw) -> Outcome:
    strike = aimed_at(stats, monster_attack(action, ARMOR, [GIANT]), by_giant=bool(action.scene))
    return suffer(stats, strike, throw)


def berserk(stats: OedStats, action: Berserk, throw: Throw) -> Outcome:
    _require_stance(stats, action)
    if action.state == "on":
        after = stats.replace(effects=with_effect(stats.sheet.effects, RAGE))
        return Outcome(after, "goes berserk", suggestions=stances(after, Berserk))
    calm, events = after_rage(stats.replace(effects=without(stats.sheet.effects, RAGE.name).left), throw)
    return Outcome(calm, "calms down", events)


def after_rage(calm: S, throw: Throw) -> tuple[S, list[CheckResult | str]]:
    result = calm.test(Check("Breath", "save"), None).roll(throw)
    verdict = "Can go berserk again." if result.success else "No more berserking until after a rest."
    return calm if result.success else calm.replace(berserk="spent"), ["Breath save:", result, verdict]


def parry(stats: OedStats, action: Parry, _: Throw) -> Outcome:
    _require_stance(stats, action)
    on = action.state == "on"
    if on and not any(item.kind == "weapon" and item.size == "light" for item, _, _ in stats.inventory.stacks):
        raise Refusal("A parry takes a light melee weapon for the off hand.")
    borne = stats.sheet.effects
    after = stats.replace(effects=with_effect(borne, PARRY) if on else without(borne, PARRY.name).left)
    remarks = ["It takes the place of this round's off-hand blow.", *off_hand_warnings(stats)] if on else []
    return Outcome(after, "parries" if on else "stops parrying", [*remarks], suggestions=stances(after, Parry))


def rest(stats: OedStats, action: Rest, _: Throw) -> Outcome:
    weeks = action.nights // NIGHTS_A_WEEK
    stances_ended = [effect for effect in stats.sheet.effects if stats.is_rage(effect) or effect.name == PARRY.name]
    awake = [effect for effect in stats.sheet.effects if effect not in stances_ended]
    after = stats.replace(berserk="ready", effects=awake, slots_spent=(), held_over=stats.sheet.memorized)
    after = after.healed(weeks * max(1, stats.level + stats.modifier("CON")))
    notes = [f"{effect.name} ends." for effect in stances_ended]
    if stats.slots:
        notes.append("May memorize anew.")
    if not weeks and after.hp < after.max_hp:
        notes.append("Only a week's rest heals.")
    return Outcome(after, "rests", notes, suggestions=same_again(after))


def _specialized(stats: OedStats, weapon: Item) -> bool:
    return any(_is_of_kind(weapon, kind) for kind in specializations(stats.sheet.feats))


def _is_of_kind(weapon: Item, kind: str) -> bool:
    """A Silver Dagger is a dagger, but a Two-Handed Sword is its own kind. `longsword` is Sword, and `axe` any axe."""
    base = weapon.base.removeprefix("Silver ")
    if listing := SHOP.listed(kind):
        return listing.item.name in (base, weapon.base)
    own_words = [stem(word) for name in (weapon.name, base) for word in main_words(name)[-1:]]
    return stem(kind) in (stem(weapon.name), *own_words) or (bool(base) and SHOP.item_called(kind).base == base)


def _require_stance(stats: OedStats, action: Stance) -> None:
    if action not in (suggestion.action for suggestion in stances(stats)):
        raise Refusal(
            "That is not open to this character now.", Advice(Remedy.VIEW_SHEET, "with private shows what is")
        )


ACTIONS: ActionRules = {
    MakeAttack: ActionRule(attack, lambda stats: weapon_menu(stats, lambda weapon: scenes_for(stats, weapon))),
    SufferAttack: ActionRule(suffer_attack, lambda stats: [Choice(GIANT)] if stats.race.against_giants else []),
    SaveAtZero: ActionRule(save_at_zero),
    Rest: ActionRule(rest),
    Berserk: ActionRule(berserk),
    Parry: ActionRule(parry),
}
