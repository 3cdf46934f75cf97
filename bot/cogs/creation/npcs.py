"""NPCs and hirelings, made whole at once."""

from bot.cogs.creation.actions import Finished, checked_options, interview, made
from bot.cogs.creation.described import ask_if_described
from bot.core.death import require_living
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character
from rules.engine.creation import Draft
from rules.refusal import Refusal
from rules.text.names import require_only_one
from rules.text.spelling import fold


@writes
def make(
    work: UnitOfWork, *, name: str | None, class_name: str | None, level: int | None, employer: str | None
) -> Finished:
    """A hireling joins the party, run by the employer's player. Any other NPC stays hidden from the players."""
    work.require_referee("make an NPC")
    require_only_one(name or "")
    boss = work.character(employer) if employer else None
    if boss:
        require_living([boss])
        if boss.hidden:
            raise Refusal(f"A hireling joins the party, and the players don't know of {boss.name}. Leave employer out.")
    given = checked_options(work, {"name": name, "class": class_name, "level": None if level is None else str(level)})
    ask_if_described(work, given, has_options=("level", "class"))
    words = fold(name or "").split()[1:]
    if races := [race for race in work.game.creation_options.get("race", ()) if fold(race) in words]:
        given["race"] = races[0]  # there is no option for it
    answers = work.game.npc(given, work.campaign.settings, work.throw)
    ask = interview(work, Draft(answers=answers), answers, quick=True)
    name, stats = made(work, ask)
    if boss:
        npc = work.add(Character(0, name, stats, player_id=boss.player_id, hireling=True))
    else:
        npc = work.add(Character(0, name, stats, player_id=work.caller.user_id, status="away", hidden=True))
    work.record(f"{boss.name} hires {name}" if boss else f"{name} appears, an NPC", secret=not boss)
    return Finished(npc, ask.shown, work.game)
