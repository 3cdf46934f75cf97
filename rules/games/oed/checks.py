"""OED's saves, checks, thief skills and tasks."""

from rules.dice import Throw
from rules.engine.actions import Attempt
from rules.engine.checks import Check, Term, Test
from rules.engine.outcomes import ActionRule, ActionRules, Outcome
from rules.games.oed.data import DATA
from rules.games.oed.sheet import MAX_ATTEMPTS, OedSheet
from rules.games.oed.stats import OedStats
from rules.refusal import Advice, Refusal, Remedy
from rules.text.names import clean_name
from rules.text.spelling import fold
from rules.text.wording import series

TARGET = 20
FEAT_BONUS = 4
LEATHER = 2
MAX_TRIES = 3
FUMBLES = {"Open Locks": "The lock has to be forced.", "Remove Traps": "The trap may go wrong."}

SAVES = [Check(name, "save", save.hint) for name, save in DATA.saves.items()]
# A check that has a scene, such as "climb (rope)", and the two apart.
STAGED = {f"{name} ({scene})": (name, scene) for name, task in DATA.tasks.items() for scene in task.scenes}
UNHORSED = {f"{ability} (unhorsed)": (ability, "unhorsed") for ability in ("STR", "DEX")}
CHECKS = [
    *(Check(ability, "check", "d20 + level + modifier") for ability in OedSheet.abilities),
    *(
        Check(f"{name} ({scene})" if scene else name, "check", "so many in 6")
        for name, task in DATA.tasks.items()
        for scene in ("", *task.scenes)
    ),
    *(Check(skill, "check", "a thief's skill") for skill in DATA.skills),
    *(Check(name, "check", "to stay on a mount") for name in UNHORSED),
]


def test(stats: OedStats, check: Check, target: int | None) -> Test:
    name, scene = _parts(check)
    if name in DATA.tasks:
        return Test(check.title, _task_terms(stats, name, scene), DATA.tasks[name].chance, in_six=True)
    if name in DATA.skills:
        return _skill(stats, check, TARGET if target is None else target)
    terms = [Term("level", stats.level)]
    if name in DATA.saves:
        terms += _save_terms(stats, name)
    else:
        rides = scene and stats.has("Mounted Combat")
        terms += [Term(name, stats.modifier(name)), Term("Mounted Combat", FEAT_BONUS if rides else 0)]
    if target is None:
        target = stats.settings.target or TARGET
    return Test(check.title, terms, target)


def attempt(stats: OedStats, action: Attempt, throw: Throw) -> Outcome:
    if action.check not in FUMBLES:
        raise Refusal(f"Tries are counted only for {series(FUMBLES)}. Name no lock or trap for {action.check}.")
    thing = clean_name(action.at)
    key = f"{action.check}: {fold(thing).removeprefix('the ')}"
    attempts = dict(stats.sheet.attempts)
    tried = attempts.pop(key, 0) + 1
    if tried > MAX_TRIES:
        raise Refusal(
            f"No tries are left at {thing}. Another lock or trap needs another name.",
            Advice(Remedy.UNDO, "takes back a slip"),
        )
    result = stats.test(Check(action.check, "check"), action.target).plus(Term("bonus", action.bonus)).roll(throw)
    # A secret try is only counted, or a later answer would give its result away.
    if action.secret or not result.success:
        jammed = result.face == 1 and action.check == "Open Locks" and not action.secret
        attempts[key] = MAX_TRIES if jammed else tried
    last = " No tries are left." if attempts.get(key) == MAX_TRIES and not result.success else ""
    after = stats.replace(attempts=dict(list(attempts.items())[-MAX_ATTEMPTS:]))
    return Outcome(after, f"tries {action.check} at {thing}", [result, f"Try {tried} of {MAX_TRIES}.{last}"])


def suits(stats: OedStats, check: Check) -> bool:
    name, scene = _parts(check)
    if name in DATA.skills:
        return bool(stats.sheet.level_in("Thief"))
    if scene == "unhorsed":
        return stats.has("Mounted Combat")
    return scene in ("", "rope", stats.race.detects_in)


def _parts(check: Check) -> tuple[str, str]:
    return STAGED.get(check.name) or UNHORSED.get(check.name) or (check.name, "")


def _save_terms(stats: OedStats, name: str) -> list[Term]:
    save = DATA.saves[name]
    return [
        Term(save.counts_as or name, save.bonus),
        Term(save.ability, stats.modifier(save.ability) if save.ability else 0),
        Term(stats.sheet.race.lower(), stats.race.resists_magic if save.magic else 0),
        Term(save.feat, FEAT_BONUS if stats.has(save.feat) else 0),
    ]


def _skill(stats: OedStats, check: Check, target: int) -> Test:
    level = stats.sheet.level_in("Thief")
    notes = [] if level else ["Not a Thief."]
    if stats.body_armor > LEATHER:
        notes.append("Thief skills need leather or less.")

    def fumble(face: int, _success: bool, _: Throw) -> str:
        return FUMBLES.get(check.name, "") if face == 1 else ""

    terms = [Term("Thief level", level), Term("DEX", stats.modifier("DEX"))]
    return Test(check.title, terms, target, notes=tuple(notes), aftermath=fumble)


def _task_terms(stats: OedStats, name: str, scene: str) -> list[Term]:
    task, race = DATA.tasks[name], stats.race
    terms = [
        Term(task.ability, stats.modifier(task.ability) if task.ability else 0),
        Term("Thief", stats.thief_bonus if task.thieves else 0),
        Term(task.feat, task.feat_bonus if stats.has(task.feat) else 0),
    ]
    match name:
        case "climb":
            terms += [Term("load", -stats.load_level), Term("rope", 2 if scene else 0)]
        case "detect":
            terms.append(Term(scene, 1 if scene and scene == race.detects_in else 0))
        case "swim":
            trained = max(career.rules.swims for career in stats.sheet.careers)
            terms += [Term("class", trained), Term("stone", -int(stats.carried))]
        case "hide in woods":
            terms.append(Term(stats.sheet.race.lower(), 2 if race.hides_in_woods else 0))
    return terms


ACTIONS: ActionRules = {Attempt: ActionRule(attempt)}
