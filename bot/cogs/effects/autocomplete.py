"""What /effect suggests."""

from bot.cogs.effects.bearers import foes_in_reach
from bot.cogs.fights.foe_names import by_kind
from bot.core.autocomplete import Options, among, among_names, holder_names, in_list
from bot.core.unit_of_work import UnitOfWork
from rules.engine.creation import Choice
from rules.engine.effect_reading import AFFECTED

USUAL_SPANS = ("1 round", "3 rounds", "this fight", "1 turn", "6 turns", "12 turns", "1 hour", "1 day", "until ended")


def bearer_names(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    foes = foes_in_reach(work)
    names = ["party", *by_kind(foes), *(foe.name for foe in foes)]
    names += holder_names(work, lambda holder: holder.player_id and holder.status != "dead")
    return list(in_list(lambda work, last, _: among_names(work, last, names))(work, typed, options))


def spans(_work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    """Enter takes the first choice, so none may differ from what is typed."""
    text = typed.strip().lower()
    if text.isdecimal():
        return [Choice(f"{text} {unit}") for unit in ("rounds", "turns", "minutes", "hours", "days")]
    return [Choice(span) for span in USUAL_SPANS if span.startswith(text)]


def _affected(_work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, AFFECTED)


affected = in_list(_affected)
