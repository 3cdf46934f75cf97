"""Who bears effects: characters, and the foes of the channel's fight."""

import re
from collections.abc import Sequence

from bot.cogs.fights import stored
from bot.cogs.fights.combatants import character_name, each_name, foes_named
from bot.cogs.fights.foe_names import MIN_ABBREVIATION, by_kind, roll_call
from bot.core.death import require_living
from bot.core.lookup import NOBODY_IN_THE_PARTY
from bot.core.stray_names import is_a_holder
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.fights import Foe
from bot.store.records import Character
from rules.engine.creation import Choice
from rules.engine.effects import Effects
from rules.foes.bestiary import ends_in
from rules.refusal import Refusal
from rules.text.spelling import fold
from rules.text.wording import series

Bearer = Character | Foe

# A menu's value is a character's id, the party, or one of these letters and a foe's id.
PARTY = "party"
ONE_FOE = "f"
ITS_KIND = "k"
AND = "+"  # between those of several
MAX_KEY_LENGTH = 40
UNKNOWN = "?"  # a target that no menu has


def borne_by(bearer: Bearer) -> Effects:
    return bearer.state.effects if isinstance(bearer, Foe) else bearer.stats.sheet.effects


def key_of(bearer: Bearer) -> str:
    return f"{ONE_FOE}{bearer.id}" if isinstance(bearer, Foe) else str(bearer.id)


def names(bearers: list[Bearer]) -> str:
    foes = [bearer for bearer in bearers if isinstance(bearer, Foe)]
    characters = [bearer.name for bearer in bearers if isinstance(bearer, Character)]
    return series([*characters, roll_call(foes)] if len(foes) > 3 else [bearer.name for bearer in bearers])


def named(work: UnitOfWork, who: str | None) -> list[Bearer]:
    found: list[Bearer] = []
    for name in each_name(work, who) or [""]:
        if work.means_the_party(name):
            found += work.party()
        elif foes := foes_named(work, name):
            found += foes
        else:
            found.append(work.character(character_name(name)))
    if not found:
        raise Refusal(NOBODY_IN_THE_PARTY)
    return list({key_of(bearer): bearer for bearer in found}.values())


def means_party_or_foes(work: UnitOfWork, who: str) -> bool:
    return work.means_the_party(who) or (len(who) > MIN_ABBREVIATION and bool(foes_named(work, who)))


def is_called_so(work: UnitOfWork, words: str) -> bool:
    """The party, its members, or foes by whole words of their name. Before a number, its start will do."""
    fight, name = stored.open_fight(work), re.sub(r"(?i)^(?:all |the )+| ?\d+(?:(?:-| and | & )\d+)*$", "", words)
    if fold(name) in ("party", "everyone") or all(is_a_holder(work, one) for one in re.split(" and | & ", words)):
        return True
    is_shortened = len(name) >= MIN_ABBREVIATION and words[-1].isdecimal()
    return any(
        ends_in(kind, name) or (is_shortened and fold(kind).startswith(fold(name))) or _is_a_slip(name, kind)
        for kind in by_kind(fight.foes if fight else [])
    )


def _is_a_slip(typed: str, kind: str) -> bool:
    """`orge`."""
    return fold(typed)[:1] == fold(kind)[0] and sorted(fold(typed)) == sorted(fold(kind))


def has_foes(key: str) -> bool:
    return ONE_FOE in key or ITS_KIND in key


def key_named(work: UnitOfWork, who: str) -> str:
    """For a spell's target, which may as well be a door."""
    if work.means_the_party(who):
        return PARTY
    met_hidden_npc = work.caller.met_hidden_npc
    try:
        found = named(work, who)
    except Refusal:
        return UNKNOWN
    finally:
        work.caller.met_hidden_npc = met_hidden_npc  # the words are the table's to read, whoever they fit
    return key_of_several(work, found)


def key_of_several(work: UnitOfWork, found: Sequence[Bearer]) -> str:
    fight = stored.open_fight(work)
    if fight and len(found) > 1 and found in by_kind(fight.standing).values():
        return f"{ITS_KIND}{found[0].id}"
    key = AND.join(map(key_of, found))
    is_hidden = any(isinstance(bearer, Character) and bearer.hidden for bearer in found)
    return UNKNOWN if is_hidden or len(key) > MAX_KEY_LENGTH else key


def picked(work: UnitOfWork, key: str) -> list[Bearer]:
    if AND in key:
        return [bearer for one in key.split(AND) for bearer in picked(work, one)]
    if key == PARTY:
        return named(work, PARTY)
    if key.isdecimal():
        return [work.character(int(key))]
    foes = foes_in_reach(work)
    for foe in foes:
        if foe.id == int(key[1:]):
            return [*by_kind(foes)[foe.kind]] if key.startswith(ITS_KIND) else [foe]
    raise Refusal("That foe is no longer in the fight.")


def foes_in_reach(work: UnitOfWork) -> list[Foe]:
    fight = stored.open_fight(work)
    return fight.standing if fight and work.is_referee else []


def foe_choices(work: UnitOfWork) -> list[Choice]:
    foes = foes_in_reach(work)
    kinds = [Choice(f"{ITS_KIND}{kin[0].id}", "", roll_call(kin)) for kin in by_kind(foes).values() if len(kin) > 1]
    return [*kinds, *(Choice(key_of(foe), "", foe.name) for foe in foes)]


def run_by_caller(work: UnitOfWork) -> list[Bearer]:
    """Hidden NPCs are left to their own panels, so that the table can be told."""
    characters = {found.id: found for found in (*work.party(), *holders.under_effects(work.sql, work.campaign))}
    return [*(found for found in characters.values() if work.runs(found) and not found.hidden), *foes_in_reach(work)]


def require_reach(work: UnitOfWork, bearer: Bearer) -> None:
    """Allies cast spells on one another, so one of the party may put an effect on any of the rest."""
    if isinstance(bearer, Foe):
        work.require_referee("put an effect on a foe")
        if not bearer.stands:
            raise Refusal(f"{bearer.name} is out of the fight.")
        return
    require_living([bearer])
    if not (bearer.status == "party" and holders.in_party(work.sql, work.campaign, work.caller.user_id)):
        work.require_control(bearer)


def save(work: UnitOfWork, changed: list[tuple[Bearer, Effects]]) -> None:
    fight = stored.open_fight(work) if any(isinstance(bearer, Foe) for bearer, _ in changed) else None
    for bearer, borne in changed:
        if isinstance(bearer, Character):
            work.save(bearer.with_stats(bearer.stats.replace(effects=borne)))
        elif fight:
            stored.change_foe(work, fight, bearer, effects=borne)
