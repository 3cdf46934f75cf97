"""Making an OED character."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations_with_replacement

from rules.dice import Throw
from rules.engine.character import CampaignSettings
from rules.engine.creation import Choice, Interview, Step
from rules.engine.scores import Scores, read_changes, show_scores
from rules.equipment.inventory import Inventory
from rules.equipment.money import Purse
from rules.games.oed.advancement import FIRST_SPELLBOOK, first_hit_die, require_within_limit
from rules.games.oed.books import with_books
from rules.games.oed.character import OedCharacter
from rules.games.oed.classes import class_names, read_classes, read_race
from rules.games.oed.data import DATA, SHOP, modifier
from rules.games.oed.fields import checked_languages, read_alignment
from rules.games.oed.fit import casting_warnings
from rules.games.oed.sheet import OedSheet
from rules.games.oed.stats import OedStats
from rules.refusal import Refusal
from rules.text.lists import split_names
from rules.text.wording import counted

ABILITIES = OedSheet.abilities
POINTS = 3
MAX_SCORE = 18
SPREADS_OFFERED = 20
MAX_THROWS = 100


def create(ask: Interview, settings: CampaignSettings) -> OedStats:
    entered, level = ask.entered(ABILITIES), ask.level()
    ask.vet("race", read_race)
    ask.vet(
        "class", lambda text: _read_classes(ask, text, race=ask.given("race", read_race) or "Human", settings=settings)
    )
    scores = entered or _with_points(ask, dict(zip(ABILITIES, ask.roll("Scores", "3d6", len(ABILITIES)), strict=True)))
    races = [Choice(name, race.hint) for name, race in DATA.races.items()]
    race = ask.ask(Step("race", f"Pick a race.\n{show_scores(scores)}", "Human", choices=races), read_race)
    classes = _classes(ask, race, scores=scores, settings=settings)
    alignment = ask.ask(_ALIGNMENT, read_alignment)
    languages = _languages(ask, race, scores["INT"])
    ask.name()

    careers = [_career(ask, name, min(level, DATA.races[race].limits.get(name, level))) for name in classes]
    fields = {"scores": scores, "race": race, "careers": careers, "languages": languages, **alignment}
    stats: OedStats = OedCharacter(OedSheet.model_validate(fields), Inventory(), settings)
    if "Wizard" in classes:
        stats = with_books(stats.replace(spellbook=FIRST_SPELLBOOK))
    if entered:
        return stats
    stats = stats.with_inventory(stats.inventory.earning(Purse(sp=ask.roll("Silver", "3d6x10")[0])))
    return _equipped(stats) if ask.quick else stats


def npc(given: dict[str, str], settings: CampaignSettings, throw: Throw) -> dict[str, str]:
    """A d6 for the race and one for the class. Whichever can't go with the other is thrown again."""
    wanted = class_names(given["class"]) if "class" in given else []
    level = int(given.get("level", 1))

    def fits(race: str, name: str) -> bool:
        return name in _open_classes(race, settings) and _reaches(race, name, level)

    race = given.get("race") or _thrown_from(
        DATA.npc_races, lambda race: all(fits(race, name) for name in wanted), throw
    )
    class_name = "/".join(wanted) or _thrown_from(DATA.npc_classes, lambda name: fits(race, name), throw)
    return given | {"race": race, "class": class_name}


def _career(ask: Interview, name: str, level: int) -> dict[str, object]:
    rules = DATA.classes[name]
    dice = ask.roll(f"{name} hit die", first_hit_die(name))
    if more := min(level, rules.last_die) - 1:
        dice = dice + ask.roll(f"{name} hit dice from level 2", f"d{rules.hit_die}", times=more)
    return {"name": name, "level": level, "xp": rules.xp_for(level), "hit_dice": dice}


def _reaches(race: str, class_name: str, level: int) -> bool:
    return level <= DATA.races[race].limits.get(class_name, level)


def _read_classes(ask: Interview, text: str, *, race: str, settings: CampaignSettings) -> list[str]:
    """One class at least must reach the level that was asked for. Any other stops at the race's limit."""
    names, level = read_classes(text, race, settings), ask.level()
    if not any(_reaches(race, name, level) for name in names):
        require_within_limit(race, names[-1], level)
    return names


def _thrown_from(faces: list[str], allowed: Callable[[str], bool], throw: Throw) -> str:
    for _ in range(MAX_THROWS):
        (face,) = throw(1, len(faces))
        if allowed(faces[face - 1]):
            return faces[face - 1]
    return faces[0]


def _open_classes(race: str, settings: CampaignSettings) -> list[str]:
    traits = DATA.races[race]
    no_wizard = traits.born_wizard or (traits.optional_wizard and not settings.switches["optional-wizards"])
    return [name for name in DATA.classes if not (name == "Wizard" and no_wizard)]


_ALIGNMENT = Step(
    "alignment",
    "Pick an alignment. Only you and the referees will know if it is Chaotic.\n"
    "Law builds civilization, Chaos would tear it down, and the Neutral stay between.",
    "Neutral",
    choices=[Choice(alignment) for alignment in DATA.alignments],
)


def _with_points(ask: Interview, rolled: Scores) -> Scores:
    def read(text: str) -> Scores:
        points = read_changes(text, ABILITIES)
        if min(points.values(), default=0) < 0:
            raise Refusal("The three points only raise scores.")
        room = sum(MAX_SCORE - score for score in rolled.values())
        if not min(POINTS, room) <= sum(points.values()) <= POINTS:
            raise Refusal(f"There are three points to spread, and that is {sum(points.values())}.")
        scores = {ability: score + points.get(ability, 0) for ability, score in rolled.items()}
        if max(scores.values()) > MAX_SCORE:
            raise Refusal("The points can't take a score above 18.")
        return scores

    class_name = ask.given("class", lambda text: class_names(text)[0]) or _best_class(rolled)
    choices = _spreads(rolled, DATA.classes[class_name].ability)
    best = choices[0].value if choices else "none"
    prompt = f"Spread 3 points over your scores, none above 18.\n{show_scores(rolled)}"
    step = Step(
        "points",
        prompt,
        best,
        choices=choices,
        accept=f"Take {best}",
        example="+2 STR, +1 CON",
        menu="Other good spreads",
    )
    return ask.ask(step, read)


def _spreads(rolled: Scores, wanted: str) -> list[Choice]:
    """The spreads that gain the most modifiers, those of the class and of CON first."""
    ranked = []
    worth = {wanted: 5, "CON": 3, "DEX": 3}
    room = sum(MAX_SCORE - score for score in rolled.values())
    for points in map(Counter, combinations_with_replacement(ABILITIES, min(POINTS, room) or POINTS)):
        if all(rolled[ability] + more <= MAX_SCORE for ability, more in points.items()):
            gains = [
                ability
                for ability, more in points.items()
                if modifier(rolled[ability] + more) > modifier(rolled[ability])
            ]
            merit = sum(worth.get(ability, 2) for ability in gains), points[wanted]
            text = ", ".join(f"+{more} {ability}" for ability, more in points.items())
            ranked.append((merit, Choice(text, f"a better modifier in {', '.join(gains)}" if gains else "")))
    return [choice for _, choice in sorted(ranked, key=lambda pair: pair[0], reverse=True)[:SPREADS_OFFERED]]


def _best_class(scores: Scores, names: list[str] | None = None) -> str:
    return max(names or DATA.classes, key=lambda name: scores[DATA.classes[name].ability])


def _classes(ask: Interview, race: str, *, scores: Scores, settings: CampaignSettings) -> list[str]:
    traits, names = (
        DATA.races[race],
        [name for name in _open_classes(race, settings) if _reaches(race, name, ask.level())],
    )
    choices = [
        Choice(name, f"{rules.hint}; uses {rules.ability}") for name, rules in DATA.classes.items() if name in names
    ]
    prompt = "An elf is a Wizard. Pick the class beside it." if traits.born_wizard else "Pick a class."
    step = Step("class", f"{prompt}\n{show_scores(scores)}", _best_class(scores, names), choices=choices)
    return ask.ask(step, lambda text: _read_classes(ask, text, race=race, settings=settings))


def _languages(ask: Interview, race: str, intelligence: int) -> list[str]:
    if (room := intelligence - 10) <= 0:
        return []
    step = Step(
        "languages",
        f"Your INT gives {counted(room, 'more language')}. Name them now, or add them to the sheet later.",
        "none",
        choices=[Choice(tongue) for tongue in DATA.tongues if tongue != DATA.races[race].tongue],
        picks=(1, room),
        accept="Later",
        example="Goblin, Draconic",
        menu=f"Choose up to {room}",
        as_menu=True,
    )
    return ask.ask(step, lambda text: checked_languages(split_names(text, DATA.tongues), race, intelligence))


def _equipped(stats: OedStats) -> OedStats:
    """Gear that the class can use, light enough to keep up, and a spell in mind."""

    def bearable(inventory: Inventory) -> bool:
        laden = stats.with_inventory(inventory)
        return laden.load_level <= (1 if stats.sheet.scores["STR"] > 5 else 2) and not casting_warnings(laden)

    kit = stats.sheet.careers[0].rules.kit
    if stats.race.small:
        kit = [wish.replace("Sword", "Hand Axe") for wish in kit]
    stats = stats.with_inventory(SHOP.outfit(stats.inventory, kit, bearable))
    return stats.replace(memorized=["Sleep"], held_over=["Sleep"]) if stats.slots else stats
