"""A character's turn: a pick on the board, or another weapon or a spell."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.cogs.fights import board, stored, turning
from bot.cogs.fights.board import BoardView, Round
from bot.cogs.fights.foe_names import by_kind, likeliest_target
from bot.core.death import helpless, require_living
from bot.core.fingerprint import fingerprint
from bot.core.game_actions import ACTED_ALREADY, carry_out, is_open, record_outcome, takes_a_turn
from bot.core.results import ActionResult, Event
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import fights
from bot.store.fights import Act, Fight, Foe, Swing
from bot.store.records import Character
from rules.engine import effects
from rules.engine.actions import Cast, MakeAttack, Opponent
from rules.engine.attacks import AttackResult
from rules.engine.checks import Test, spelt_out, total
from rules.engine.creation import Choice
from rules.refusal import Refusal
from rules.text.wording import series

ANY_OF_KIND = "any"  # before a foe's id, in a menu that has no room for every foe


class Turn(NamedTuple):
    """What is open to a character, for a private message."""

    fight: Fight
    character: Character
    others: list[Character]  # whom the caller could act for instead
    target: Foe | None
    attacks: list[Choice]
    spells: list[Choice]
    has_acted: bool
    can_turn_undead: bool


@writes
def pick(work: UnitOfWork, board_id: int, target: str) -> tuple[BoardView, Turn | None]:
    """Nothing is thrown, and there is a turn to choose from, where it is not plain who attacks or with what."""
    fight = stored.on_board(work, board_id)
    now, (foe, notes) = board.this_round(work, fight), _target(fight, target)
    character = _next_to_act(work, now)
    weapon = _weapon_in_hand(work, fight, character)
    if weapon is None or character.player_id != work.caller.user_id:
        return board.view(work, board_id), _turn(work, now, character, target=foe)
    strike(work, now, character, foe=foe, weapon=weapon, notes=notes)
    return board.view(work, board_id), None


@reads
def open_turn(work: UnitOfWork, board_id: int) -> Turn:
    now = board.this_round(work, stored.on_board(work, board_id))
    return _turn(work, now, _next_to_act(work, now))


@reads
def change_turn(work: UnitOfWork, fight_id: int, character_id: int, *, target: str = "") -> Turn:
    """A target that has fallen gives way to one who stands."""
    fight, foe = stored.still_open(work, fight_id), None
    with suppress(Refusal):
        foe, _ = _target(fight, target)
    return _turn(work, board.this_round(work, fight), _in_party(work, character_id), target=foe)


@writes
def attack(work: UnitOfWork, fight_id: int, character_id: int, *, target: str, key: str) -> ActionResult:
    fight, character = stored.still_open(work, fight_id), _in_party(work, character_id)
    weapon = _chosen(character, _menu(work, character, MakeAttack), key)
    foe, notes = _target(fight, target)
    return strike(work, board.this_round(work, fight), character, foe=foe, weapon=weapon, notes=notes)


@writes
def cast(work: UnitOfWork, fight_id: int, character_id: int, *, key: str) -> ActionResult:
    fight, character = stored.still_open(work, fight_id), _in_party(work, character_id)
    flags = _flags(board.this_round(work, fight), character)
    action = Cast(_chosen(character, _menu(work, character, Cast), key))
    outcome, suggestions = carry_out(work, character, action)
    if not takes_a_turn(work, action, outcome):
        return record_outcome(work, character, outcome, suggestions)
    stored.add_blow(work, fight, Act(side="party", what=outcome.summary, notes=flags), character=character)
    return record_outcome(work, character, replace(outcome, events=[*outcome.events, *flags]), suggestions)


@writes
def turn_undead(work: UnitOfWork, fight_id: int, character_id: int) -> ActionResult:
    fight, character = stored.still_open(work, fight_id), _in_party(work, character_id)
    rule = work.game.foes.turning
    if not (rule and turning.turnable(work, fight)):
        raise Refusal("No undead are left standing.")
    return turn_with(work, fight, character, test=work.game.test(character.stats, rule.check, None))


def turn_with(work: UnitOfWork, fight: Fight, character: Character, *, test: Test) -> ActionResult:
    flags = _flags(board.this_round(work, fight), _in_party(work, character.id))
    return turning.turn(work, fight, character, test=test, flags=flags)


def typed_attack(
    work: UnitOfWork, fight: Fight, character: Character, *, foe: Foe, weapon: str, bonus: int
) -> ActionResult:
    character = _in_party(work, character.id)
    if weapon:
        weapon = work.game.shop.as_held(weapon, character.inventory)
    weapon = weapon or _weapon_in_hand(work, fight, character) or ""
    return strike(work, board.this_round(work, fight), character, foe=foe, weapon=weapon, bonus=bonus)


def strike(
    work: UnitOfWork,
    now: Round,
    character: Character,
    *,
    foe: Foe,
    weapon: str,
    bonus: int = 0,
    notes: tuple[str, ...] = (),
) -> ActionResult:
    """Attack a foe, and land the damage. Nothing in the result tells of the foe's figures."""
    # Further blows go on to its own kind first.
    foes = sorted(now.fight.standing, key=lambda other: (other.id != foe.id, other.kind != foe.kind))
    opponents = tuple(_opponent(work, other) for other in foes)
    action = MakeAttack(weapon, opponents[0].armor, bonus, opponents=opponents, round=now.fight.state.round)
    outcome, _ = carry_out(work, character, action)
    remarks = tuple(event for event in outcome.events if isinstance(event, str))
    whole = Act(
        side="party",
        what=outcome.summary,
        notes=notes + remarks + _flags(now, character),
        weapon=weapon if weapon in character.inventory.labelled else "",
    )
    struck = list(dict.fromkeys(attack.opponent for attack in outcome.attacks))
    told: list[str] = []
    events: list[Event] = [outcome.summary[0].upper() + outcome.summary[1:]]
    for index in struck:
        swings = tuple(_swing(attack) for attack in outcome.attacks if attack.opponent == index)
        act = (Act(side="party", what="attacks") if told else whole).replace(swings=swings)
        target = stored.wound_foe(work, now.fight, foes[index], damage=act.damage)
        stored.add_blow(work, now.fight, act, character=character, foe=target)
        told.append(act.told("" if told else character.name, target.name, felled=not target.hp).strip())
        if len(struck) > 1:
            events.append(f"→ {target.name}")
        for swing in swings:
            events += [f"{swing.roll}: {'hit' if swing.hit else 'miss'}", *swing.dice, swing.note]
    summary = series(told)
    work.caller.remember(summary, character)
    return work.record(summary, [*filter(None, events), *whole.notes], about=[character])


def _opponent(work: UnitOfWork, foe: Foe) -> Opponent:
    monster = foe.state.monster
    return Opponent(armor_of(work, foe), foe.hp, undead="undead" in monster.traits, minor=monster.hit_dice_number <= 1)


def armor_of(work: UnitOfWork, foe: Foe) -> int:
    """With its effects."""
    rules, wards = work.game.foes, total(effects.terms(foe.state.effects, "armor"))
    return rules.scale.rating(rules.scale.better_by(rules.armor(foe.state.monster)) + wards)


def key_of(choice: Choice) -> str:
    """A weapon's name may be too long for a menu's value."""
    return str(fingerprint(choice.value))


def _swing(attack: AttackResult) -> Swing:
    face, terms = attack.to_hit.face, attack.own_terms
    roll = f"d20 ({face})"
    if sums := spelt_out(terms):
        roll += f"{sums} = {face + total(terms)}"
    if attack.pierce:  # shown either way, or it would tell of the foe's armor
        roll += f" ({attack.pierce:+} if well armored)"
    note = attack.critical.reason if attack.critical else "A natural 1 always misses." if face == 1 and sums else ""
    return Swing(roll=roll, hit=attack.hit, damage=attack.damage, dice=tuple(attack.damage_dice), note=note)


def _flags(now: Round, character: Character) -> tuple[str, ...]:
    """Nothing is forbidden, but the table should know."""
    flags = [ACTED_ALREADY] if now.has_acted(character) else []
    if now.is_surprised("party"):
        flags.append("⚠️ The party is surprised.")
    if not character.stats.hp:
        flags.append(f"⚠️ {character.name} is at 0 HP.")
    return (*flags, *helpless(character))


def _target(fight: Fight, value: str) -> tuple[Foe, tuple[str, ...]]:
    """One that has just left the fight gives way to another of its kind, with a note that says so."""
    foe = next((foe for foe in fight.foes if str(foe.id) == value.removeprefix(ANY_OF_KIND)), None)
    if foe is None:
        raise Refusal("That foe is no longer in the fight. Pick another.")
    kin = by_kind(fight.standing).get(foe.kind)
    if not kin:
        raise Refusal(f"{foe.name} {foe.fate}, so nothing is thrown. Pick another.")
    other = likeliest_target(kin)
    if value.startswith(ANY_OF_KIND):
        return other, ()
    if foe.stands:
        return foe, ()
    return other, (f"{foe.name} {foe.fate}, so the attack goes to {other.name}.",)


def _next_to_act(work: UnitOfWork, now: Round) -> Character:
    """The active character goes first, and then the player's others. A referee with none may act for anyone."""
    mine = [member for member in now.party if member.player_id == work.caller.user_id]
    candidates = sorted(mine, key=lambda member: -member.chosen) or list(filter(work.runs, now.party))
    if not candidates:
        raise Refusal(
            "You have no living character in the party. "
            "/newchar makes one, and a referee's /party muster brings one back."
        )
    return min(candidates, key=lambda member: (not member.stats.hp, bool(helpless(member)), now.has_acted(member)))


def _in_party(work: UnitOfWork, character_id: int) -> Character:
    character = work.own(character_id)
    require_living([character])
    if character.status != "party" or character.hidden:
        raise Refusal(f"{character.name} is not in the party now. A referee's /party muster brings them back.")
    return character


def _weapon_in_hand(work: UnitOfWork, fight: Fight, character: Character) -> str | None:
    """Empty leaves it to the game. Where that can't tell, it is the one that they last chose in this fight."""
    if is_open(work.game, character.stats, MakeAttack()):
        return ""
    used = [blow.act.weapon for blow in fights.blows(work.sql, fight.id) if blow.holder_id == character.id]
    return next((weapon for weapon in reversed(used) if weapon in character.inventory.labelled), None)


def _turn(work: UnitOfWork, now: Round, character: Character, *, target: Foe | None = None) -> Turn:
    standing = now.fight.standing
    return Turn(
        fight=now.fight,
        character=character,
        others=[member for member in now.party if work.runs(member) and member.id != character.id],
        target=target or (likeliest_target(standing) if standing else None),
        attacks=_menu(work, character, MakeAttack),
        spells=_menu(work, character, Cast),
        has_acted=now.has_acted(character),
        can_turn_undead=bool(turning.turnable(work, now.fight)),
    )


def _menu(work: UnitOfWork, character: Character, kind: type[MakeAttack | Cast]) -> list[Choice]:
    game, stats = work.game, character.stats
    choices = game.actions[kind].menu(stats) if kind in game.actions else []
    return [choice for choice in choices if is_open(game, stats, kind(choice.value))]


def _chosen(character: Character, choices: Sequence[Choice], key: str) -> str:
    for choice in choices:
        if key_of(choice) == key:
            return choice.value
    raise Refusal(f"That is no longer open to {character.name}, so nothing is done.")
