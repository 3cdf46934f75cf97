"""What this feature's options suggest."""

from bot.core.autocomplete import MAX_CHOICES, Options, among
from bot.core.unit_of_work import UnitOfWork
from bot.store import macros, rolls
from rules.engine.creation import Choice
from rules.text.spelling import fold

RECENT_ROLLS = 8
MAX_RECENT_ROLL_LENGTH = 50  # so that it fits a choice, even in emoji
USUAL_DICE = ("d6", "2d6", "3d6", "d4", "d8", "d10", "d12", "d100")


def dice(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    """What is typed comes first, since Enter takes the first choice."""
    caller, recent = work.caller, list[str]()
    if caller.guild_id is not None:
        stored = rolls.typed_by(work.sql, work.campaign.id, caller.user_id, most=MAX_CHOICES)
        recent = caller.database.roll_buffer.typed_by(caller.guild_id, caller.user_id) + stored
    saved = dict(macros.of_user(work.sql, caller.user_id))
    whole_ones = [text for text in dict.fromkeys(map(str.strip, recent)) if len(text) <= MAX_RECENT_ROLL_LENGTH]
    known = ["d20", *whole_ones[:RECENT_ROLLS], *saved, *USUAL_DICE]
    texts = [typed.strip(), *(text for text in known if fold(typed) in fold(text))]
    return [Choice(text, saved.get(text, "")) for text in dict.fromkeys(texts) if text]


def macro(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, (Choice(name, dice) for name, dice in macros.of_user(work.sql, work.caller.user_id)))
