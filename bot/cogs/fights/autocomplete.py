"""What this feature's options suggest."""

from bot.cogs.fights import stored
from bot.cogs.fights.foe_names import by_kind
from bot.core.autocomplete import Options, among, holder_names, in_list, opposing_score, own_characters
from bot.core.names import ME, THE_PARTY
from bot.core.unit_of_work import UnitOfWork
from bot.store.fights import Foe
from rules.engine.actions import SufferAttack
from rules.engine.creation import Choice
from rules.text.spelling import fold


def _victim(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    """Each of the party, and again under each scene that would change their armor."""
    scenes = work.game.rule_for(SufferAttack).menu
    staged = [f"{member.name} ({scene.value})" for member in work.party() for scene in scenes(member.stats)]
    return among(typed, holder_names(work, lambda holder: holder.status in ("party", "away")) + staged)


victim = in_list(_victim)


def attacked(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return _foes_like(typed, [foe.name for foe in _standing(work)])


def characters_or_foes(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    foes = _standing(work)
    names = [*(f"every {kind}" for kind, kin in by_kind(foes).items() if len(kin) > 1), *(foe.name for foe in foes)]
    found = in_list(lambda _work, last, _: _foes_like(last, names))(work, typed, options)
    return _merged(typed, own_characters(work, typed, options), list(found))


def patients(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    """Only a referee heals a foe."""
    if work.is_referee:
        return characters_or_foes(work, typed, options)
    names = holder_names(work, lambda holder: holder.status == "party" and holder.player_id)
    friends = in_list(lambda _work, last, _: among(last, names))(work, typed, options)
    return _merged(typed, own_characters(work, typed, options), list(friends))


def opposing(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    scores = [f"{kind} {ability}" for kind in by_kind(_standing(work)) for ability in work.game.abilities]
    return _merged(typed, _foes_like(typed, scores), opposing_score(work, typed, options))


def _standing(work: UnitOfWork) -> list[Foe]:
    fight = stored.open_fight(work)
    return fight.standing if fight else []


def _foes_like(typed: str, names: list[str]) -> list[Choice]:
    """Enter takes the first choice, so a number or a word such as `me` must not bring up a foe."""
    key = fold(typed)
    if key[:1].isdecimal() or key in (*ME, *THE_PARTY):
        return []
    return among(typed, [name for name in names if f" {key}" in f" {fold(name)}"])


def _merged(typed: str, first: list[Choice], second: list[Choice]) -> list[Choice]:
    """What starts with the text comes before a near miss."""
    both = list({choice.value: choice for choice in (*first, *second)}.values())
    if not (first and second):
        return both
    return sorted(both, key=lambda choice: not fold(choice.value).startswith(fold(typed)))
