"""Opening a call, from the options that the referee typed."""

import re

from bot.cogs.checks import hazards
from bot.cogs.checks.calls import MAX_CALLED, CallView, callable_checks, own_check, publish, test_for
from bot.cogs.checks.landing import foes_save
from bot.cogs.fights import combatants, opposition
from bot.cogs.fights.foe_names import in_brief
from bot.core import options
from bot.core.death import require_living
from bot.core.questions import Question, Reading
from bot.core.results import ActionResult, Event
from bot.core.stray_names import is_just_names
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.calls import Part, Terms
from bot.store.records import Character
from rules.engine.checks import Check, DiceResult
from rules.engine.game import CHANCES_IN_SIX
from rules.refusal import Refusal
from rules.text.names import free_text

_FIGURES_IN_A_REASON = {  # by the option that takes each
    "bonus": (re.compile(r"(?i)(?: at)? \(?(?P<figure>[+-]\d\d?)(?: to (?:the )?save)?\)?$"), "A bonus of {}"),
    "vs": (re.compile(r"(?i) ?\(?\b(?:dc|tn|vs\.?|target)[: ]*(?P<figure>\d\d?)\b(?! [a-z]+s\b)\)?"), "Against {}"),
    "damage": (
        re.compile(
            r"(?i) ?\(?\b(?:(?:damage|dmg|for)[: ]+)?(?P<figure>\d*d\d+(?:[+-]\d+)?)"
            r"(?: (?:damage|dmg|hp)\b|(?=[,)]|$))\)?"
        ),
        "Damage of {}",
    ),
}


@writes
def open_call(
    work: UnitOfWork,
    *,
    ability: str,
    vs: str | None,
    who: str | None,
    reason: str | None,
    bonus: int,
    damage: str | None,
    half: bool,
    hidden: bool,
    effect: str | None = None,
) -> CallView | ActionResult:
    """Foes save at once, so a call of foes alone has only a result."""
    work.require_referee("call a save")
    is_named = bool(who and who.strip(" ,")) and not work.means_the_party(who or "")
    characters, foes = combatants.several(work, who if is_named else "party")
    among = callable_checks(work, [*work.party(), *characters])
    asked = hazards.read_checks(work.game, ability, among)
    called = _called(work, asked.checks, characters, is_named=is_named)
    if foes and hidden:
        raise Refusal("Foes save at once, and the board shows it. Leave out hidden, or call them apart.")
    for check in asked.checks:
        if foes and (check.name in CHANCES_IN_SIX or not work.game.has_check(check)):
            raise Refusal(f"Foes have no {check.title}. Call a save from them, or leave them out of who.")
    if len(called) > MAX_CALLED:
        raise Refusal(f"A call takes at most {MAX_CALLED} characters, and that is {len(called)}. Name some in who.")
    require_living(called, "Leave them out of who.")
    if stranger := next((character for character in called if character.hidden), None):
        raise Refusal(
            f"The players don't know of {stranger.name}, and a call is public. /save rolls for them in private, "
            "and their /sheet has a button to show them."
        )
    _ask_about_figures_in(reason or "", bonus=bonus, vs=vs, damage=damage)
    damage, half = hazards.read_half(damage, half=half)
    if reason and not who and is_just_names(work, reason):
        raise Question(
            "Is the call just for them?", [Reading("Yes", {"who": reason, "reason": None}), _only_words(reason)]
        )
    _ask_about_words_in(reason or "", may_halve=bool(damage) and not half, called=[] if who else called)
    if half and not damage:
        raise Refusal("half needs damage too, such as damage: 3d6.")
    opposed = [
        opposition.read(work, typed, check)
        for typed, check in zip(hazards.read_targets(vs, asked), asked.checks, strict=True)
    ]
    damages, losses = hazards.read_damage(work, damage, asked, half=half)
    first, *others = [
        Part(
            check=check, target=_target(work, called, check, given=against.target), against=against.against, damage=harm
        )
        for check, against, harm in zip(asked.checks, opposed, damages, strict=True)
    ]
    terms = Terms(
        **dict(first),
        others=tuple(others),
        choice=asked.choice,
        bonus=options.bonus(bonus),
        reason=free_text(reason or ""),
        half=half,
        penalties=(*losses, *hazards.read_penalties(work, effect, asked, among=among)),
        typed_damage=damage or "",
        typed_effect=effect or "",
    )
    terms = terms.replace(
        foe_saves=tuple(foes_save(work, foes, terms, targets=[against.target for against in opposed]))
    )
    if not called:
        events: list[Event] = [terms.reason] if terms.reason else []
        events += [*_dice_of(terms), *terms.foe_saves]
        return work.record(f"{in_brief(foes)}: {terms.title}", events)
    return publish(work, terms, called, hidden=hidden)


def _ask_about_figures_in(reason: str, **given: int | str | None) -> None:
    """A reason is only shown, so a figure there would change no roll."""
    for option, (pattern, label) in _FIGURES_IN_A_REASON.items():
        if not given[option] and not reason.startswith("“") and (found := pattern.search(reason.strip())):
            figure, rest = found["figure"], pattern.sub("", reason.strip(), count=1).strip(" ,")
            readings = [
                Reading(label.format(figure), {"reason": rest, option: int(figure) if option == "bonus" else figure}),
                _only_words(reason),
            ]
            raise Question(f"Does the {figure} in the reason count for the roll?", readings)


def _ask_about_words_in(reason: str, *, may_halve: bool, called: list[Character]) -> None:
    """`half on a save`, or `only Osric`."""
    if reason.startswith("“"):
        return
    if may_halve and re.search(r"(?i)\bhal(?:f|ves|ved)\b(?![ -](?:way|orc|elf|open))", reason):
        raise Question(
            "Is the damage halved on a success?", [Reading("Half on a success", {"half": True}), _only_words(reason)]
        )
    for character in called if len(called) > 1 else ():
        if any(
            re.search(rf"(?i)\b(?:only|just) {word}\b|\b{word} only\b", reason)
            for word in map(re.escape, character.name.split())
        ):
            raise Question(
                f"Is the call for {character.name} alone?",
                [Reading(f"Only {character.name}", {"who": character.name}), _only_words(reason)],
            )


def _only_words(reason: str) -> Reading:
    """A reason in quotes is not asked about again."""
    return Reading("Only words", {"reason": f"“{reason}”"})


def _called(work: UnitOfWork, checks: list[Check], characters: list[Character], *, is_named: bool) -> list[Character]:
    """A lone check of some characters' own is asked of just those who have it."""
    called = sorted(characters, key=lambda character: character.id)
    for check in checks:
        lacking = [character for character in called if not (work.game.has_check(check) or own_check(character, check))]
        if lacking and (is_named or len(checks) > 1):
            raise Refusal(
                f"{lacking[0].name} has no check called {check.name}. Leave them out of who, or call an ability."
            )
        called = [character for character in called if character not in lacking]
    return called


def _target(work: UnitOfWork, called: list[Character], check: Check, *, given: int | None) -> int | None:
    """The game's usual one is fixed now, so that a change of settings leaves the call as it was shown."""
    if not called:
        return given
    test = test_for(work, called[0], check, target=given, bonus=0)
    return given if test.in_six else test.target


def _dice_of(terms: Terms) -> list[DiceResult]:
    damages = [part.damage for part in terms.parts if part.damage]
    dice = [*(dict.fromkeys(damages) if terms.choice else damages)]
    for penalty in terms.penalties:
        dice += [penalty.loss.points] if penalty.loss else penalty.dice
    return dice
