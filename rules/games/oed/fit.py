"""Gear that does not fit a class or a race. It is flagged, never forbidden."""

from rules.equipment.items import Item
from rules.games.oed import checks
from rules.games.oed.data import CharacterClass
from rules.games.oed.stats import OedStats

CHAIN = 4


def warnings(stats: OedStats) -> list[str]:
    found = [warning for item in stats.inventory.equipped() if (warning := misfit(stats, item))]
    if stats.sheet.level_in("Thief") and stats.body_armor > checks.LEATHER:
        found.append("Thief skills need leather or less.")
    if stats.load.overloaded:
        found.append("Carries more than twice STR, and can't move.")
    return found + casting_warnings(stats)


def misfit(stats: OedStats, item: Item) -> str:
    if not any(_class_allows(career.rules, item) for career in stats.sheet.careers):
        return f"{item.name} is not for a {'/'.join(career.name for career in stats.sheet.careers)}."
    if item.damage and not stats.race.allows(item):
        return f"{item.name} is too big for a {stats.sheet.race.lower()}."
    return stats.shield_warning(item)


def off_hand_warnings(stats: OedStats) -> list[str]:
    """What keeps the off hand from a second weapon."""
    both_hands = [weapon for weapon in stats.inventory.equipped("weapon") if stats.takes_both_hands(weapon)]
    held = [*stats.inventory.equipped("shield"), *both_hands]
    return [f"{held[0].name} takes the off hand, so not with a second weapon."] if held else []


def casting_warnings(stats: OedStats) -> list[str]:
    if not stats.sheet.level_in("Wizard"):
        return []
    shield, weapons = any(stats.inventory.equipped("shield")), stats.inventory.equipped("weapon")
    if not stats.sheet.level_in("Fighter"):
        return ["A Wizard can't cast in armor or with a shield."] if stats.body_armor or shield else []
    hands_full = len(weapons) > 1 or any(
        stats.takes_both_hands(weapon) and weapon.base != "Staff" for weapon in weapons
    )
    hindered = stats.body_armor > CHAIN or shield or hands_full
    return ["Casting needs chain or less, no shield, and a hand free."] if hindered else []


def _class_allows(rules: CharacterClass, item: Item) -> bool:
    if item.kind == "armor":
        return rules.armor >= item.armor
    if item.kind == "shield":
        return rules.shield
    return rules.allows(item)
