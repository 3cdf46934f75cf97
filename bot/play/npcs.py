"""NPCs and hirelings, made whole at once."""

from bot.play.creation import Finished, checked_options, interview, made
from bot.play.death import require_living
from bot.play.running import writes
from bot.play.table import Table
from bot.store.records import Character
from rules.creation import Draft
from rules.refusal import Refusal


@writes
def make(table: Table, name: str | None, class_name: str | None, employer: str | None) -> Finished:
    """A hireling joins the party, run by the employer's player. Any other NPC stays hidden from the players."""
    table.require_referee("make an NPC")
    boss = table.character(employer) if employer else None
    if boss:
        require_living([boss])
        if boss.hidden:
            raise Refusal(f"A hireling joins the party, and the players don't know of {boss.name}. Leave employer out.")
    given = checked_options(table, {"name": name, "class": class_name})
    answers = table.game.npc(given, table.campaign.house, table.throw)
    ask = interview(table, Draft(answers=answers), answers, quick=True)
    name, hero = made(table, ask)
    if boss:
        npc = table.add(Character(0, name, hero, boss.player_id, hireling=True))
    else:
        npc = table.add(Character(0, name, hero, table.seat.user_id, "away", hidden=True))
    table.record(f"{boss.name} hires {name}" if boss else f"{name} appears, an NPC", secret=not boss)
    return Finished(npc, ask.shown)
