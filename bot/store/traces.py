"""What the database holds of a user or a server, for a host who is about to erase it."""

from typing import NamedTuple

from bot.store import Sql


class Traces(NamedTuple):
    """In one campaign."""

    guild_id: int
    campaign: str
    characters: list[str]
    entries: int
    rolls: int
    drafts: int
    payloads: int

    @property
    def is_empty(self) -> bool:
        return not (self.characters or self.entries or self.rolls or self.drafts or self.payloads)


class PersonalTraces(NamedTuple):
    """Outside servers."""

    macros: int = 0
    payloads: int = 0


_CHARACTERS = """
    SELECT name FROM characters JOIN holders ON id = holder_id
    WHERE characters.campaign_id = :campaign AND (:user IS NULL OR player_id = :user) ORDER BY key
"""
_COUNTS = """
    SELECT
        (SELECT count(*) FROM journal WHERE campaign_id = :campaign AND (
            :user IS NULL OR user_id = :user
            OR EXISTS (SELECT 1 FROM journal_holders WHERE entry_id = id AND player_id = :user)
            OR instr(changes, '"player_id":' || :user || ',') OR instr(shifts, '"player","' || :user || '"')
        )),
        (SELECT count(*) FROM rolls WHERE campaign_id = :campaign AND (:user IS NULL OR user_id = :user)),
        (SELECT count(*) FROM drafts
            WHERE campaign_id = :campaign AND (:user IS NULL OR :user IN (maker_id, player_id))),
        (SELECT count(*) FROM slips WHERE campaign_id = :campaign AND (:user IS NULL OR user_id = :user))
"""


def in_campaigns(sql: Sql, user_id: int | None, guild_id: int | None) -> list[Traces]:
    """None stands for every user, or every server. A user's traces leave out the campaigns that have none."""
    found = []
    campaigns = """
        SELECT id, guild_id, name FROM campaigns
        WHERE guild_id > 0 AND (:guild IS NULL OR guild_id = :guild) ORDER BY 2, key
    """
    for campaign_id, server_id, name in sql.execute(campaigns, {"guild": guild_id}).fetchall():
        values = {"campaign": campaign_id, "user": user_id}
        characters = [character for (character,) in sql.execute(_CHARACTERS, values)]
        entries, rolls, drafts, payloads = sql.execute(_COUNTS, values).fetchone()
        traces = Traces(server_id, name, characters, entries=entries, rolls=rolls, drafts=drafts, payloads=payloads)
        if user_id is None or not traces.is_empty:
            found.append(traces)
    return found


def outside_servers(sql: Sql, user_id: int) -> PersonalTraces:
    counts = """
        SELECT
            (SELECT count(*) FROM macros WHERE user_id = :user),
            (SELECT count(*) FROM slips WHERE campaign_id IS NULL AND user_id = :user)
    """
    return PersonalTraces(*sql.execute(counts, {"user": user_id}).fetchone())
