"""Words that stand for a player or for everyone, where a character's name is expected."""

import re

from bot.core.caller import Caller
from bot.store import Sql, journal
from rules.refusal import Refusal
from rules.text.spelling import fold

ME = ("me", "myself", "self", "i", "mine")
EVERYONE = ("whole party", "all", "everyone", "everybody")
THE_PARTY = ("party", "the party", "us", *EVERYONE)
_MENTION = re.compile(r"<@!?([1-9][0-9]{0,18})>|([1-9][0-9]{16,18})")


def mentioned_user(typed: str, caller: Caller) -> int | None:
    """`me`, an @mention, or a user's id."""
    if fold(typed) in ME:
        return caller.user_id
    if typed.strip().startswith("<@&"):
        raise Refusal("That is a role. Name a character, or @mention one player.")
    mention = _MENTION.fullmatch(typed.strip())
    user_id = int(mention[1] or mention[2]) if mention else None
    return user_id if user_id and user_id < 2**63 else None


def players_called(sql: Sql, campaign_id: int, *, typed: str, among: set[int], caller: Caller) -> list[int]:
    """Those whose name in Discord is just this."""
    key = fold(typed).removeprefix("@")

    def name_of(user_id: int) -> str:
        return caller.user_name if user_id == caller.user_id else journal.name_of_user(sql, campaign_id, user_id)

    return [user_id for user_id in sorted(among) if key and fold(name_of(user_id)) == key]
