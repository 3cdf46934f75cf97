"""How well pasted sheets are read: `python -m benchmarks.sheets`.

The sheets and their right readings were written by a model that had not seen the reader. A question is answered as the
sheet's player would. A sheet is misread if, after that, anything differs from its right reading.
"""

import json
import re
import time
from collections import Counter
from pathlib import Path
from statistics import median

from rules.games.registry import GAMES
from rules.refusal import Refusal
from rules.sheets.reading import read_paste
from rules.text.spelling import stem

SHEETS = [json.loads(line) for line in Path(__file__).with_name("sheets.jsonl").read_text("utf-8").splitlines()]
OWN_TONGUES = ("lawful", "neutral", "chaotic")  # which come with an alignment
# A Wizard's books are the bot's to give, and `Backpack:` above a list may or may not be a backpack.
EITHER_WAY = re.compile(r"(?i)spell ?book|book of spells|grimoire|^(?:backpack|(?:belt )?pouch|purse)$")


def words(text):
    return {stem(word) for word in re.findall(r"[a-z]{3,}", text.lower().replace("armour", "armor"))} - {"the", "and"}


def plain(text):
    return re.sub(r"^the|\W", "", str(text).lower().replace("magic-user", "wizard"))


def arcana(truth):
    return [
        f"{one['name']}, Power {one['power']}: {', '.join(f'{name} {power}' for name, power in one['spells'].items())}"
        for one in truth.get("arcana", [])
    ]


def answer(step, truth):
    if step.key == "carried":
        held = set().union(*map(words, truth.get("items", {})))
        offered = step.choices[1:] or [step.choices[0]._replace(label=step.prompt)]
        return ", ".join(one.value for one in offered if words(one.label.partition("(")[0]) & held) or step.suggestion
    classes = truth.get("classes", {})
    answers = {
        "name": truth["name"],
        "scores": ", ".join(f"{ability} {score}" for ability, score in truth["scores"].items()),
        **truth["scores"],
        "hp": "max_hp" in truth and f"{truth.get('hp', truth['max_hp'])}/{truth['max_hp']}",
        "race": truth.get("race", "Human"),
        "class": "/".join(classes),
        "level": "/".join(map(str, classes.values())),
        "xp": str(truth.get("xp", 0)),
        "alignment": truth.get("alignment", "Neutral").replace("Chaotic", "Chaotic, passing as Neutral"),
        "coins": ", ".join(f"{count} {coin}" for coin, count in truth.get("coins", {}).items() if count) or "none",
        "expertise": truth.get("expertise", "none"),
        "arcana": "; ".join(arcana(truth)) or "none",
        **{f"Arcanum {number}": text for number, text in enumerate(arcana(truth), 1)},
        **{label: ", ".join(truth.get(label, [])) for label in ("primaries", "spells", "languages", "feats")},
    }
    return str(answers.get(step.key) or step.suggestion or "none")


def figures(character):
    """In the shape of a right reading."""
    stats, sheet = character.stats, character.stats.sheet
    read = {"name": character.name, "scores": dict(sheet.scores), "hp": stats.hp, "max_hp": stats.max_hp}
    if hasattr(sheet, "careers"):
        read["classes"] = {career.name: career.level for career in sheet.careers}
        read["xp"] = sum(career.xp for career in sheet.careers)
        return read | {"race": sheet.race, "alignment": "Chaotic" if sheet.chaotic else sheet.alignment}
    if hasattr(sheet, "class_name"):
        return read | {"classes": {sheet.class_name: stats.level}, "xp": sheet.xp, "race": sheet.race}
    return read | {"expertise": sheet.expertise}


def gear_faults(character, truth, shop):
    held = Counter()
    for thing in (*character.stats.inventory.stacks, *character.containers):
        held[thing.item.name] += thing.quantity
    due = {name: count for name, count in truth.get("items", {}).items() if not EITHER_WAY.search(name)}
    held = {name: count for name, count in held.items() if not EITHER_WAY.search(name)}

    def likeness(pair):
        one, other = (words(name) | words(shop.item_called(name).base) for name in pair)
        return len(one & other) / len(one | other | {""})

    for name, right in sorted(((name, right) for name in held for right in due), key=likeness, reverse=True):
        if name in held and right in due and likeness((name, right)) and held.pop(name) != due.pop(right):
            yield f"the count of {name}"
    yield from (f"an extra {name}" for name in held)
    yield from (f"no {name}" for name in due)


def faults(character, truth, game):
    stats = character.stats
    for label, value in figures(character).items():
        if label in truth and value != truth[label] and plain(value) != plain(truth[label]):
            yield f"{label} {value}"
    if stats.inventory.purse._asdict() != dict.fromkeys(("gp", "sp", "cp"), 0) | truth.get("coins", {}):
        yield f"coins {stats.inventory.purse}"
    if "primaries" in truth and set(stats.sheet.primaries) != set(truth["primaries"]):
        yield f"primaries {stats.sheet.primaries}"
    if "arcana" in truth and sorted(plain(one.description) for one in stats.arcana) != sorted(
        map(plain, arcana(truth))
    ):
        yield f"Arcana {[one.description for one in stats.arcana]}"
    shown = words(" ".join(line for section in stats.sections() for line in section.lines))
    for name in (*truth.get("spells", []), *truth.get("languages", []), *truth.get("feats", [])):
        if not words(name) <= shown and name.lower() not in OWN_TONGUES:
            yield f"no {name}"
    yield from gear_faults(character, truth, game.shop)


def judged(sheet):
    """The questions that it took, and what is wrong after them."""
    game, truth, answers = GAMES[sheet["game"]], sheet["truth"], {}
    try:
        while (paste := read_paste(sheet["text"], game, game.default_settings(), {0: answers})).gap:
            step = paste.gap.step
            if step.key in answers or paste.gap.place:
                return list(answers), [f"stuck at {step.key}"]
            answers[step.key] = answer(step, truth)
    except Refusal as refusal:
        return list(answers), [str(refusal)]
    return list(answers), [fault for character in paste.characters for fault in faults(character, truth, game)]


def main():
    times, asked, misread = [], 0, 0
    for sheet in SHEETS:
        start = time.process_time()
        questions, wrong = judged(sheet)
        times.append((time.process_time() - start) / (1 + len(questions)))
        asked, misread = asked + bool(questions), misread + bool(wrong)
        if wrong:
            print(f"{sheet['truth']['name']}: {'; '.join(wrong)}")
    print(f"{len(SHEETS)} sheets: {misread} misread, {asked} with a question, {median(times) * 1000:.0f} ms a reading")


if __name__ == "__main__":
    main()
