"""A written sheet's scores, hit points and armor, and where they differ from what the rules give."""

import re

from rules.engine.character import AnyStats
from rules.engine.checks import signed
from rules.engine.creation import Step, Unanswered
from rules.engine.game import Game
from rules.engine.scores import Scores, read_scores
from rules.engine.written import Written
from rules.refusal import Refusal
from rules.sheets import descriptions
from rules.sheets.amounts import latest
from rules.sheets.vocabulary import WORDS, bare, without_brackets
from rules.text.wording import quoted

MAX_SCORE = 1000
_PRIMARY = re.compile(r"[★*✓✔]|\b(?:primary|prime|p|yes|y|x|true)\b", re.IGNORECASE)
_HP_WORDS = re.compile(rf"(?i)\b(?:hp|{'|'.join([*WORDS.links, *WORDS.at_most, *WORDS.at_present])})\b|\.0\b")
_SCORE = re.compile(r"(\d{1,4})(?:\.0+)?(?![.,]?\d)[\s(\[/,]*(?:(?<=[\s(\[/])(?=\d\b)|(?=[+-]\d))?([+-]?\d\b)?(.*)")


def take_scores(written: Written, game: Game) -> tuple[Scores, Scores]:
    """The scores, and the modifiers written beside them. A star marks a primary."""
    abilities = game.abilities
    if "scores" in written.answers or not written.values.keys() & abilities.keys():
        example = ", ".join(f"{ability} 10" for ability in abilities)
        step = Step("scores", "What are the scores?", "", example=example)
        scores = written.ask(step, lambda text: read_scores(text, abilities))
        written.remarks.append(f"Scores with no names are read in the order {' '.join(abilities)}.")
        return scores, {}
    scores, modifiers = {}, {}
    for ability, name in abilities.items():
        score, modifier, rest = written.ask(Step(ability, f"What is the {name}?", "", example="10"), _read_score)
        scores[ability] = score
        for text in written.take(f"{ability} modifier"):
            modifier = int(text) if re.fullmatch(r"[+-]?\d", text) else modifier
        if modifier is not None:
            modifiers[ability] = modifier
        if _PRIMARY.search(rest):
            written.add("starred", ability)
        if bare(_PRIMARY.sub("", rest)) not in ("", "no", "n", "false", "mod"):
            written.notes.append(f"{ability} {score}: {rest.strip(' ()[],')}")
    return scores, modifiers


def _read_score(text: str) -> tuple[int, int | None, str]:
    text = re.sub(r"^(\d+) ?/ ?\1\b", r"\1", text)  # now, and at its best
    text = re.sub(
        r"(?i)(?:bonus|mod|modifier):?\s(?=[+±0-])|(?<=^\d)\]|(?<=^\d\d)\]", "", re.sub("[−–]", "-", text)
    ).replace("±", "+")
    text = re.sub(r"^(\d+) ?([★*]) ?(\([+-]?\d\))", r"\1 \3 \2", text)
    score_first = re.sub(r"^([+-]\d|0)\s?[(\s](\d\d?)\)?", r"\2 (\1)", text)
    found = _SCORE.fullmatch(score_first)
    # `13 (+2 points = 15)`, or a column for the points and one for the sum
    goes_on = found and re.search(rf"(?:[=→]|[-=]>|\bnow) ?\d\d?\b|\t(?!{found[1]})\d\d\b", found[3])
    # `15 (18 with the feat)`. A former score, as in `(was 12)`, or a share, as in `18 (76)`, is only a note.
    has_another = found and re.match(
        r"(?:1\d|2[0-5]) (?:w/|(?:with|after|incl\w*|when|while|from|due|drained)\b)", found[3]
    )
    if not found or goes_on or has_another or int(found[1]) > MAX_SCORE or re.match(r"\d+ ?/ ?[1-9]", text):
        raise Refusal(f"I can't read {quoted(text)} as one score.")
    return int(found[1]), int(found[2]) if found[2] else None, found[3]


def compare_modifiers(stats: AnyStats, written: Written, modifiers: Scores) -> None:
    for ability, modifier in modifiers.items():
        if modifier != (due := stats.modifier(ability)):
            written.remarks.append(f"{ability}'s modifier is {signed(due)} by the rules, not {signed(modifier)}.")


def with_hit_points(stats: AnyStats, written: Written, game: Game) -> AnyStats:
    fit = game.sheet_rules.with_hit_points if game.sheet_rules else None
    plain = list(dict.fromkeys(written.take("hp")))
    current, maximum = written.take("current hp"), written.take("max hp")
    figures = [*current, *plain, *maximum]
    if not fit and len(figures) == 1 and current and current[0].isdecimal():  # the rules give the maximum
        figures.append(str(max(stats.max_hp, int(current[0][:6]))))
    if "hp" in written.answers:
        figures = [written.answers["hp"]]
    step = Step("hp", "What are the hit points?", str(stats.max_hp), accept=f"Take {stats.max_hp}", example="11/16")
    if not figures and fit:
        raise Unanswered(step)
    if not figures and "wounds" not in written.values:
        return stats
    figures = figures or [str(stats.max_hp)]
    # A second plain figure may be a mule's, so it is asked about.
    written.values["hp"] = plain if len(plain) > 1 else [" / ".join(figures)]
    hp, max_hp = written.ask(step, lambda text: _read_hit_points(text, written))
    told = written.take_as_written("wounds")  # `lost left eye` is no figure
    written.notes += [f"Wounds: {text}" for text in told if not text[:1].isdecimal()]
    written.values["wounds"] = [text for text in told if text[:1].isdecimal()]
    if (wounds := written.number("wounds")) and "hp" not in written.answers:
        hp = min(hp, max_hp - wounds)
    elif not fit and plain == figures == [str(hp)] and "hp" not in written.answers and hp < stats.max_hp:
        wounded, lessened = f"{hp} of {stats.max_hp}", f"{hp} of {hp}"
        prompt = f"The rules give {stats.max_hp} HP. Is {hp} what is left, or the most?"
        max_hp = stats.max_hp if written.which("most hp", prompt, wounded, lessened) == wounded else hp
    if fit:
        stats = fit(stats, max_hp)
    if max_hp != stats.natural_hp:
        nearest = "the nearest that the dice allow is" if fit else "the rules give"
        written.remarks.append(f"Maximum HP stays {max_hp} as written, though {nearest} {stats.natural_hp}.")
    return stats.replace(hp_shift=max_hp - stats.natural_hp).at_hp(hp)


def _read_hit_points(text: str, written: Written) -> tuple[int, int]:
    """`11/16`, `16 (11 now)`, `16 -> 4 -> 11` or `16`. The higher is the maximum."""
    plain = _HP_WORDS.sub(" ", re.sub(r"(?i)(?<=\d) (?:after|from|since) [^\d()]*(?=\)|$)", "", text))
    plain = re.sub(rf"(?i)\((?:{descriptions.ANY_CLASS}|was)\b[^()]*\)", "", plain)  # each class's own
    plain = re.sub(r"\((\s*\d+\s*),[^\d()]*\)", r"(\1)", plain) if re.search(r"\((?:max|now|cur)", text) else plain
    says_less = re.search(r"(?i)\bdown (?!to)", text)
    may_be_wounds = "/" not in plain and re.search(r"\((?:[^()]*\s)?-?\d+[\s)]", plain)  # `12 (5 lost)`
    may_be_wounds = may_be_wounds or ("/" not in plain and re.search(r"(?i)\([^()]*(?:max|now|cur)\w* \d", text))
    if re.search(r"\([^()]*[^\W\d][^()]*\)", plain) and not may_be_wounds:
        written.notes.append(f"HP {text}")
        plain = re.sub(r"\([^()]*[^\W\d][^()]*\)", "", plain)
    highest = max(map(int, re.findall(r"\d{1,6}", plain)), default=0)
    plain = latest(plain)
    numbers = {highest, *(int(number) for number in re.findall(r"-?\d{1,6}", plain))}
    if len(numbers) > 2 or highest < 1 or says_less or re.search(r"[^\W\d]|\d{7}|\d[.,+]\d|[+=>→]", plain):
        raise Refusal(f"I can't read {quoted(text)} as hit points. Write them like 11/16.")
    return min(numbers), highest


def with_unlisted_armor(stats: AnyStats, written: Written) -> AnyStats:
    """Where the game lists no figure for a suit, it gives what the sheet's total leaves over."""
    unrated = [item for item in stats.inventory.equipped("armor") if not item.armor + item.bonus]
    stated = [
        int(total[0]) - present
        for label, present in (("armor bonus", stats.worn_armor), ("ac", stats.armor))
        for text in written.values.get(label, ())
        if (total := re.match(r"\d\d?\b", text))
    ]
    if written.is_printed or not unrated or len(set(stated)) != 1 or stated[0] < 1:
        return stats
    written.remarks.append(f"{unrated[0].name} is taken to give {stated[0]}, to make up the sheet's total.")
    return stats.with_inventory(stats.inventory.changing(unrated[0], unrated[0].replace(armor=stated[0])))


def compare_armor(stats: AnyStats, written: Written) -> None:
    worn = bare(" ".join(f"{item.name} {item.base}" for item in stats.inventory.equipped())).split()
    written.values["armor bonus"] = [  # brackets that only name what is worn need no note
        without_brackets(text) if {*re.findall(r"[^\W\d]+", bare(text))} <= {*worn} else text
        for text in written.values.get("armor bonus", ())
    ]
    if (bonus := written.number("armor bonus")) not in (None, stats.worn_armor):
        written.remarks.append(f"The gear gives {stats.worn_armor} for armor, not {bonus}.")
    for text in written.take("ac"):
        numbers = [int(number) for number in re.findall(r"-?\d{1,6}", text)]
        if re.search(r"[^\W\d]", re.sub("(?i)armou?r", "", text)):
            written.notes.append(f"{stats.armor_name} {text}")
        if stats.armor not in numbers[: 2 if "[" in text else 1]:
            written.remarks.append(f"{stats.armor_name} is {stats.armor} by the rules and the gear, not {text}.")
