"""What a call's rolls do to those who made them. The caller ends with `work.record`."""

from collections.abc import Sequence

from bot.cogs.fights import harm, stored
from bot.cogs.fights.combatants import require_standing
from bot.cogs.fights.foe_names import in_brief
from bot.core.unit_of_work import UnitOfWork
from bot.store.calls import Answer, Call, Part, Terms, Toll, Verdicts, Wound
from bot.store.fights import Fight, Foe
from rules.engine import effects
from rules.engine.character import AnyStats
from rules.engine.checks import Term, Test
from rules.engine.effects import Effect


def landed(work: UnitOfWork, call: Call, answer: Answer) -> Answer:
    if answer.dead:
        return answer
    # Scores go first: a falling maximum spares the last hit point, so it would forgive damage just taken.
    if call.toll_is_due(answer):
        answer = answer._replace(toll=_toll(work, call.terms, answer))
    if (damage := call.damage_due(answer)) is not None:
        before = work.character(answer.holder_id)
        after = work.save(before.with_stats(before.stats.hurt(damage)))
        answer = answer._replace(wound=Wound(damage, before.stats.hp, after.stats.hp))
    return answer


def _toll(work: UnitOfWork, terms: Terms, answer: Answer) -> Toll:
    character = work.character(answer.holder_id)
    before = stats = character.stats
    lines = []
    for ability, points in terms.losses_for(answer.verdicts).items():
        score = stats.sheet.scores[ability]
        stats = stats.editable_fields()[ability].set(max(0, score - points), work.throw)
        lines.append(f"{ability} {score} → {stats.sheet.scores[ability]}")
    for effect in terms.effects_for(answer.verdicts):
        stats, line = _under(stats, effect, now=work.campaign.clock)
        lines.append(line)
    was = before.vitals()
    lines += [f"{name} {was[name]} → {now}" for name, now in stats.vitals().items() if was.get(name, now) != now]
    work.save(character.with_stats(stats))
    return Toll((*lines, *stats.warnings_since(before)), felled=bool(before.hp and not stats.hp))


def _under(stats: AnyStats, effect: Effect, *, now: int) -> tuple[AnyStats, str]:
    """An effect runs from the moment of the call, however late the roll."""
    if effect.until is not None and effect.until <= now:
        return stats, f"{effect.name} has worn off already"
    return stats.replace(effects=effects.with_effect(stats.sheet.effects, effect)), effect.label(now)


def foes_save(work: UnitOfWork, foes: list[Foe], terms: Terms, *, targets: Sequence[int | None]) -> list[str]:
    """Each saves at once, and takes what is due. Its lines have the bare d20, since a sum would give a bonus away."""
    if not foes:
        return []
    require_standing(foes)
    fight, lines, saved = harm.their_fight(work), [], 0
    for foe in foes:
        tests = {
            index: _foe_test(work, foe, part, target=targets[index]).plus(Term("bonus", terms.bonus))
            for index, part in enumerate(terms.parts)
        }
        results = {index: tests[index].roll(work.throw) for index in terms.to_roll(tests)}
        verdicts = {index: result.success for index, result in results.items()}
        saved += all(verdicts.values())
        rolls = []
        for index, result in results.items():
            name = f"{foe.name}, {terms.parts[index].check.name}" if terms.others else foe.name
            rolls.append(f"{'✅' if result.success else '❌'} {name}: d20 ({result.face})")
        suffered = _foe_suffers(work, fight, foe, terms=terms, verdicts=verdicts)
        lines += [*rolls[:-1], ", ".join([rolls[-1], *suffered])]
    if helpless := [foe for foe in foes if foe.is_helpless]:
        lines.append(f"⚠️ {in_brief(helpless)} can't act, but had the usual save.")
    verdict = f"{saved} of {len(foes)} made" if len(foes) > 1 else "made" if saved else "failed"
    harm.tell_board(work, fight, f"{in_brief(foes)}: {verdict} the {terms.title}.")
    return lines


def _foe_test(work: UnitOfWork, foe: Foe, part: Part, *, target: int | None) -> Test:
    test = work.game.foes.save(foe.state.monster, part.check, work.campaign.settings, target=target)
    return test.plus(*effects.terms(foe.state.effects, "saves" if part.check.kind == "save" else "checks"))


def _foe_suffers(work: UnitOfWork, fight: Fight, foe: Foe, *, terms: Terms, verdicts: Verdicts) -> list[str]:
    told = []
    if (due := terms.damage_for(verdicts)) is not None:
        foe = stored.wound_foe(work, fight, foe, damage=due)
        told.append(f"takes {due:,}")
    if not foe.hp:
        return [*told, "down"]
    for effect in terms.effects_for(verdicts):
        foe = stored.change_foe(work, fight, foe, effects=effects.with_effect(foe.state.effects, effect))
        told.append(effect.name)
    # Most foes have hit dice and no scores to lower.
    losses = terms.losses_for(verdicts).items()
    return [*told, *(f"loses {points:,} {ability} (the referee's to apply)" for ability, points in losses)]
