"""The summing up of a fight."""

from dataclasses import replace

from bot.cogs.aftermath.actions import Ending, OtherParty, Sharers
from bot.cogs.clock.views import wandering
from bot.cogs.fights.foe_names import by_kind, roll_call
from bot.cogs.fights.views.board import MARKS
from bot.cogs.treasure.views import loot_button
from bot.replies.components import ComponentId
from bot.replies.receipts import receipt
from bot.replies.reply import DOT, Button, Reply
from rules.text.markdown import escape
from rules.text.wording import series


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    AWARD_XP = "fight-xp"
    GATHER = "fight-gather"


def summing_up(ending: Ending) -> Reply:
    fight, answer = ending.fight, receipt(ending.time.result)
    defeated = fight.defeated
    fates = (
        *(
            (MARKS[fate], fate, [foe for foe in fight.foes if foe.condition == fate])
            for fate in ("down", "surrendered", "fled")
        ),
        ("💤", "helpless", [foe for foe in fight.standing if foe in defeated]),
        ("⚔️", "left standing", [foe for foe in fight.standing if foe not in defeated]),
    )
    foes = [f"{mark} {escape(roll_call(kin))}{DOT}{fate}" for mark, fate, met in fates for kin in by_kind(met).values()]
    if ending.xp and len(defeated) < len(fight.foes):
        foes.append("Only the defeated give XP.")
    if any(foe.is_helpless and foe not in defeated for foe in fight.standing):
        foes.append("The helpless are defeated only once no other foe stands.")
    ids, offers = (fight.id, ending.time.result.entry_id), []
    if ending.xp:
        offers.append(Button(f"Award {ending.xp:,} XP", Component.AWARD_XP.id(*ids, ending.party_id), "primary"))
    if ending.ammunition:
        offers.append(Button("Gather ammunition", Component.GATHER.id(*ids), "primary"))
    heading, *rest = answer.lines
    rows = [[*offers, loot_button()], *answer.rows]
    return replace(answer, lines=[heading, *foes, *rest], rows=rows, then=_for_the_referee(ending))


def who_shares(party: OtherParty, ids: tuple[int, ...]) -> Reply:
    lines = [
        "The party has changed since that fight. Who shares its XP?",
        f"Then: {escape(series(party.then))}",
        f"Now: {escape(series(party.now)) if party.now else 'nobody'}",
    ]
    buttons = [
        Button("The party then", Component.AWARD_XP.id(*ids, Sharers.THEN), "primary"),
        Button("The party now", Component.AWARD_XP.id(*ids, Sharers.NOW)),
    ]
    return Reply(lines, rows=[buttons], private=True)


def _for_the_referee(ending: Ending) -> Reply | None:
    checks = wandering(ending.time)
    if not ending.hit_dice:
        return checks
    whole, part = divmod(ending.hit_dice, 1)
    total = " ".join(str(figure) for figure in (whole, part) if figure)
    lines = [f"Hit dice of the defeated: **{total}**", "Their XP is yours to judge.", "`/party xp` shares it out."]
    return replace(checks, lines=[*lines, "", *checks.lines]) if checks else Reply(lines, private=True)
