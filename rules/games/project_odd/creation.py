"""Making a Project Odd character."""

import re
from itertools import count

from rules.engine.character import CampaignSettings
from rules.engine.creation import Choice, Interview, Step
from rules.engine.scores import Scores, show_scores
from rules.equipment.inventory import Inventory
from rules.equipment.items import Item
from rules.games.project_odd.arcana import read_spells
from rules.games.project_odd.data import DATA, SUGGESTED_SPELLS
from rules.games.project_odd.items import Arcanum
from rules.games.project_odd.sheet import ProjectOddSheet, ProjectOddStats
from rules.games.project_odd.shop import SHOP
from rules.refusal import Refusal
from rules.text.names import clean_name
from rules.text.spelling import fold, tidy

ABILITIES = ProjectOddSheet.abilities
KEEP, AGAIN = "Keep this set", "Throw a new set"
MAX_QUICK_SETS = 10
SPELLS_OFFERED = 25


def create(ask: Interview, settings: CampaignSettings) -> ProjectOddStats:
    entered = ask.entered(ABILITIES)
    scores = entered or _thrown(ask)
    arcanum = None if entered else _arcanum(ask, scores["INT"])
    suggestion = "none" if entered else DATA.expertises[ask.turn % len(DATA.expertises)]
    prompt = f"What is your Expertise?\n{show_scores(scores)}"
    choices = [Choice(expertise) for expertise in DATA.expertises]
    step = Step("expertise", prompt, suggestion, choices=choices, example="Bell-ringing")
    expertise = ask.ask(step, lambda text: "" if fold(text) == "none" else clean_name(tidy(text)))
    ask.name()

    inventory = Inventory().with_items(arcanum) if arcanum else Inventory()
    if ask.quick and not entered:
        inventory = SHOP.outfit(inventory, DATA.kit, lambda _: True)
    return ProjectOddStats(ProjectOddSheet(scores=scores, expertise=expertise), inventory, settings)


def _thrown(ask: Interview) -> Scores:
    for number in count(1):
        scores = dict(zip(ABILITIES, ask.roll(_set_label(number), "3d6", len(ABILITIES)), strict=True))
        if _set_label(number + 1) in ask.draft.dice:
            continue  # a set that was given up is gone, even for Back
        prompt = f"No score is above 10, so you may throw a whole new set.\n{show_scores(scores)}"
        suggestion = AGAIN if number < MAX_QUICK_SETS else KEEP
        step = Step(f"set {number}", prompt, suggestion, choices=[Choice(AGAIN), Choice(KEEP)])
        if max(scores.values()) > 10 or ask.ask(step, str) == KEEP:
            break
        ask.answered.clear()
    return scores


def _set_label(number: int) -> str:
    return "Scores" if number == 1 else f"Scores, set {number}"


def _arcanum(ask: Interview, intelligence: int) -> Item | None:
    def verdict(power: int) -> str:
        return f"No Arcanum: {power} is above INT {intelligence}." if power > intelligence else ""

    (power,) = ask.roll("Arcanum, if at most INT", "3d6", verdict=verdict)
    if power > intelligence:
        return None
    prompt = f"You start with an Arcanum of Power {power}. What is it?"
    suggestion = DATA.arcana[ask.turn % len(DATA.arcana)]
    choices = [Choice(arcanum) for arcanum in DATA.arcana]
    name = ask.ask(Step("Arcanum", prompt, suggestion, choices=choices, example="Cracked Monocle"), _read_name)

    fitting = [(spell, cost) for spell, cost in SUGGESTED_SPELLS.items() if cost <= power][:SPELLS_OFFERED]
    suggested = ", ".join(_filling(power))
    step = Step(
        "spells",
        f"Pick its spells, with {power} Power in all at most.\nA spell has twice its level, and a cantrip 1.",
        suggested,
        choices=[Choice(f"{spell} {cost}") for spell, cost in fitting],
        picks=(1, power // 2),
        accept=f"Take {suggested}",
        example="Darkness 4, Message 1",
        menu="Or choose spells",
        as_menu=True,
    )
    return Arcanum(name=name, kind="arcanum", power=power, spells=ask.ask(step, lambda text: read_spells(text, power)))


def _read_name(text: str) -> str:
    if re.search(r"(?i):|\b(?:power|level|lvl) ?\d|cantrip|[a-z] \d+[,)]| with .* \d|^\s*none\s*$", text):
        raise Refusal("Give just its name. Its Power is thrown already, and its spells come next.")
    return clean_name(text)


def _filling(power: int) -> list[str]:
    spells = []
    for spell in DATA.first_spells:
        if (cost := SUGGESTED_SPELLS[spell]) <= power:
            spells.append(f"{spell} {cost}")
            power -= cost
    return spells
