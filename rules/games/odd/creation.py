"""Making an ODD character."""

import re
from itertools import combinations

from rules.engine.character import CampaignSettings
from rules.engine.checks import signed
from rules.engine.creation import Choice, Interview, Step
from rules.engine.scores import Scores, read_changes, read_scores, show_scores
from rules.equipment.inventory import Inventory
from rules.equipment.money import Purse
from rules.games.odd.data import DATA, SHOP, model_for, modifier
from rules.games.odd.reading import read_class, read_race
from rules.games.odd.sheet import OddSheet, OddStats, primaries_of, read_primaries
from rules.refusal import Refusal
from rules.text.spelling import fold
from rules.text.wording import series

ABILITIES = OddSheet.abilities


def create(ask: Interview, settings: CampaignSettings) -> OddStats:
    entered, level = ask.entered(ABILITIES), ask.level()
    race = _race(ask)
    ask.vet("primaries", lambda text: read_primaries(text, race))
    class_name = _class(ask, entered)
    hit_die = DATA.classes[class_name].hit_die if class_name in DATA.classes else _hit_die(ask, class_name)
    wants = model_for(class_name).wants
    scores = entered or _adjusted(ask, _assigned(ask, wants))
    primaries = _primaries(ask, race, scores=scores, wants=wants)
    ask.name()

    hit_dice = tuple(ask.roll("Hit die" if level == 1 else "Hit dice", f"d{hit_die}", times=level))
    sheet = OddSheet(
        scores=scores, race=race, class_name=class_name, primaries=primaries, hit_die=hit_die, hit_dice=hit_dice
    )
    if entered:
        return OddStats(sheet, Inventory(), settings)
    stats = OddStats(sheet, Inventory(purse=Purse(gp=ask.roll("Gold", "3d6x10")[0])), settings)
    if not ask.quick:
        return stats
    kit = model_for(class_name).kit
    return stats.with_inventory(
        SHOP.outfit(stats.inventory, kit, lambda inventory: not stats.with_inventory(inventory).load.overloaded)
    )


def _race(ask: Interview) -> str:
    prompt = "Pick a race. A human has three primary abilities, and any other race two."
    step = Step("race", prompt, "Human", choices=[Choice(race) for race in DATA.races], example="Lizardfolk")
    return ask.ask(step, read_race)


def _class(ask: Interview, entered: Scores | None) -> str:
    names = list(DATA.classes)
    suggestion = names[ask.turn % len(names)]
    if entered:
        suggestion = max(names, key=lambda name: entered[DATA.classes[name].wants[0]])
    choices = [
        Choice(name, f"d{rules.hit_die} hit die, wants {rules.wants[0]}") for name, rules in DATA.classes.items()
    ]
    step = Step("class", "Pick a class. Any race goes with any class.", suggestion, choices=choices, example="Ranger")
    return ask.ask(step, read_class)


def _hit_die(ask: Interview, class_name: str) -> int:
    dice = {f"d{sides}": sides for sides in DATA.hit_dice}

    def read(text: str) -> int:
        if fold(text) not in dice:
            raise Refusal(f"A hit die is {series(dice, 'or')}.")
        return dice[fold(text)]

    choices = [Choice(die) for die in dice]
    return ask.ask(
        Step("hit die", "Pick your class's hit die.", f"d{model_for(class_name).hit_die}", choices=choices), read
    )


def _assigned(ask: Interview, wants: list[str]) -> Scores:
    totals = sorted(ask.roll("Scores", "3d6", times=len(ABILITIES)), reverse=True)

    def read(text: str) -> Scores:
        scores = read_scores(text, ABILITIES)
        if sorted(scores.values(), reverse=True) != totals:
            raise Refusal(f"Use each of your rolls once: {series(map(str, totals))}.")
        return scores

    shown = read(ask.draft.proposals.get("assignment") or show_scores(dict(zip(wants, totals, strict=True))))
    swaps = [
        Choice(show_scores(shown | {a: shown[b], b: shown[a]}), label=f"{a} {shown[a]} ⇄ {b} {shown[b]}")
        for a, b in combinations(shown, 2)
        if shown[a] != shown[b]
    ]
    lines = "\n".join(f"{ability} {score} ({signed(modifier(score))})" for ability, score in shown.items())
    step = Step(
        "assignment",
        f"Give each roll to an ability. Keep this, or swap some:\n{lines}",
        show_scores(shown),
        choices=swaps,
        accept="Keep these",
        example=show_scores(shown),
        menu="Swap two scores",
        proposes=True,
    )
    return ask.ask(step, lambda text: read(_with_the_rest(text, shown)))


def _with_the_rest(text: str, shown: Scores) -> str:
    """`STR 13, CON 11` swaps those in, and leaves the others."""
    if not re.search("[^\\W\\d]", text) or len(re.findall(r"\d+", text)) >= len(shown):
        return text
    wanted, scores = read_changes(text, ABILITIES), dict(shown)
    for ability, score in wanted.items():
        others = [other for other in scores if scores[other] == score and wanted.get(other) != score]
        if others and scores[ability] != score:
            scores[others[0]] = scores[ability]
        scores[ability] = score
    return show_scores(scores)


def _adjusted(ask: Interview, scores: Scores) -> Scores:
    def read(text: str) -> Scores:
        changes = read_changes(text, ABILITIES)
        return read_scores(
            show_scores({name: score + changes.get(name, 0) for name, score in scores.items()}), ABILITIES
        )

    prompt = "Does your race adjust any scores? There is no table for it, so that is up to your referee."
    prompt += f"\n{show_scores(scores)}"
    return ask.ask(Step("adjustments", prompt, "none", accept="No adjustments", example="+1 CON, -1 CHA"), read)


def _primaries(ask: Interview, race: str, *, scores: Scores, wants: list[str]) -> tuple[str, ...]:
    count = primaries_of(race)
    suggestion = ", ".join([wants[0], *sorted(wants[1:], key=lambda ability: -scores[ability])][:count])
    step = Step(
        "primaries",
        f"Pick {count} primary abilities. Each adds 6 to its saves and checks.",
        suggestion,
        choices=[Choice(ability, DATA.hints[ability], f"{ability} {score}") for ability, score in scores.items()],
        picks=(count, count),
        accept=f"Take {suggestion}",
        menu=f"Or choose {count}",
    )
    return ask.ask(step, lambda text: read_primaries(text, race))
