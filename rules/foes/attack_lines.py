"""A monster's attacks, from `2 × claw (1d4), 1 × bite (1d8)` or from `#AT 3; D 1-4/1-4/1-8`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from rules.dice import check_one
from rules.foes.attack_words import NO_ATTACK, NOT_EVERY_ROUND, PART_OF_A_BEAST, TIMES_FIRST, WEAPON
from rules.foes.monster import HARMLESS, MAX_ATTACKS, USUAL_DAMAGE, MonsterAttack
from rules.foes.printed import DICE, NUMBER_WORDS, RANGE, as_dice, split_outside, unreadable
from rules.model import MAX_NAME_LENGTH
from rules.refusal import Refusal
from rules.text.wording import counted, quoted

MAX_ENCHANTMENT = 3

_AMOUNT = re.compile(rf"(?<![\w+-])(?:{DICE}|{RANGE})(?![\d.]\d|\d)", re.IGNORECASE)
_FLAT = re.compile(
    r"(?<=\()\d{1,3}(?=\)| ?(?:hp|points?|damage|dmg|\+ ))|(?<=[a-z] )\d{1,3}(?= (?:damage|dmg|points?))", re.IGNORECASE
)
_TIMES_LAST = re.compile(r"\(?(?<![a-z])x ?(\d{1,3})\b\)?", re.IGNORECASE)
_DAMAGES = rf"(?P<all>(?:{DICE}|{RANGE})(?:(?: ?/ ?|, | and )(?:{DICE}|{RANGE}))+)"
_DAMAGES_LAST = re.compile(rf"(?P<attacks>.+?):? \(?{_DAMAGES}\)?", re.IGNORECASE)
_COUNTED_DAMAGES = re.compile(
    rf"(?<![\w+-])(?P<times>\d\d?|{'|'.join(NUMBER_WORDS)})(?: ?x)?:? (?P<name>[a-z ]{{0,30}})"
    rf"(?P<bracket>\()?(?<!\w){_DAMAGES}(?(bracket)\)|$)",
    re.IGNORECASE,
)
_BONUS = re.compile(r"(?<![\w)])[+-]\d{1,2}(?![\dd])(?: to hit)?", re.IGNORECASE)
_FILLER = re.compile(
    r"^ ?(?:with )?(?:an? )|^ ?with |\b(?:at|for|each|attacks?|damage|dmg|melee|points?|hp|per round)\b|[()\[\],:@.]",
    re.IGNORECASE,
)
_EFFECT = re.compile(
    r"special|none|nil|see |poison|paraly|petrif|drain|stone|charm|rust|sleep|disease|^-$", re.IGNORECASE
)
_SHOT = re.compile(r"(?:bow|sling|musket)s?$", re.IGNORECASE)
_TO_HIT = re.compile(r"to hit|attack|melee|missile|ranged|\bat\b|[(:]\s*[+-]", re.IGNORECASE)
_PLUS_FIRST = re.compile(r"[+-]\d [a-z]", re.IGNORECASE)


class Bonus(NamedTuple):
    """One that is printed with an attack. It may be the whole of its bonus to hit, or just a magic weapon's."""

    value: int
    says_to_hit: bool
    is_armed: bool  # it stands with a weapon's name
    comes_first: bool  # as in `+1 sword`

    def adds_to_hit_dice(self, level: int) -> bool:
        """That of `sword +1` does, where the hit dice alone give more."""
        return self.is_armed and (self.comes_first or (self.value < level and self.value <= MAX_ENCHANTMENT))


@dataclass(frozen=True)
class _Blow:
    """As much of one attack as is printed."""

    name: str = ""
    times: int | None = None
    damage: str = ""
    bonus: Bonus | None = field(default=None, compare=False)
    printed: str = field(default="", compare=False)

    @property
    def is_occasional(self) -> bool:
        return bool(NOT_EVERY_ROUND.search(self.printed))


@dataclass
class AttackLines:
    """All that is printed about a monster's attacks."""

    blows: list[_Blow] = field(default_factory=list)
    damages: list[_Blow] = field(default_factory=list)
    bonuses: list[Bonus] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add_attacks(self, printed: str) -> None:
        if printed.lower() in ("0", "none", "nil", "-", *NO_ATTACK):
            self.blows.append(_Blow(times=0))
            return
        if re.match(rf"\d+/\d+(?![\dd-])|(?:{RANGE}|{DICE}) (?:attacks|per)", printed):
            raise unreadable("attacks", printed, "Att 2, a whole number")
        first, *others = split_outside(printed, " or ")
        if others:
            self.notes.append(f"attacks: {printed}")
        listed = _DAMAGES_LAST.fullmatch(first)
        if listed and not _AMOUNT.search(listed["attacks"]) and len(_pieces(listed["attacks"])) > 1:
            first = listed["attacks"]  # as in "2 claws and bite (d3/d3/d6)"
            self.add_damage("/".join(_AMOUNT.findall(listed["all"])))
        blows = [self._blow(piece) for piece in _pieces(_COUNTED_DAMAGES.sub(_one_by_one, first.strip("[]")))]
        if others and blows and not blows[-1].damage:
            shared = _AMOUNT.search(others[0])  # as in "spear or sword (1d6)"
            if shared and not TIMES_FIRST.match(others[0]) and "breath" not in others[0].lower():
                blows[-1] = replace(blows[-1], damage=as_dice(shared[0]))
        self.blows += [blow for blow in blows if blow != _Blow()]
        if len(self.blows) == 2 and not self.blows[0].damage and self.blows[1] == _Blow(damage=self.blows[1].damage):
            self.blows = [replace(self.blows[0], damage=self.blows[1].damage)]  # "two attacks, d8 each"; "axe, d8"

    def add_damage(self, printed: str) -> None:
        first, *others = split_outside(printed, " or ") or [""]
        if others:
            self.notes.append(f"damage: {printed}")
        for piece in split_outside(first, r"/| and | & ") or [""]:
            if flat := re.fullmatch(
                r"(\d{1,3})(?: (?:hp|points?|each))?( ?(?:\+ ?|plus )[a-z].*)?", piece, re.IGNORECASE
            ):
                blow = _Blow(damage=flat[1])
                self.notes += [f"damage: {piece}"] if flat[2] else []
            elif _AMOUNT.search(piece):
                blow = self._blow(piece)
            elif "weapon" in piece.lower() or _EFFECT.search(piece):
                blow = _Blow(damage=USUAL_DAMAGE if "weapon" in piece.lower() else HARMLESS)
                self.notes.append(f"damage: {piece}")
            else:
                raise unreadable("damage", piece, "Dmg 1d6+1 or D 2-7")
            self.damages.append(blow)

    def attacks(self, usual: tuple[MonsterAttack, ...], to_hit: Callable[[Bonus], int]) -> tuple[MonsterAttack, ...]:
        """What isn't printed stays as `usual` has it."""
        if not self.blows and not self.damages:
            return usual
        blows = self.blows if self.damages else self._regular_blows()
        if not blows and len(self.damages) == 1 and not self.damages[0].times:
            blows = [_Blow(attack.name, attack.times) for attack in usual]
        if (
            any((blow.times or 1) > MAX_ATTACKS for blow in (*blows, *self.damages))
            or len(_singly(blows)) > MAX_ATTACKS
        ):
            raise Refusal(f"A monster has at most {MAX_ATTACKS} attacks a round.")
        unprinted = usual[0].damage if len(usual) == 1 else USUAL_DAMAGE
        singles = [
            (blow.name, blow.damage or unprinted, blow.bonus and to_hit(blow.bonus))
            for blow in _singly(self._with_damage(blows))
        ]
        attacks = []
        for (name, damage, bonus), alike in groupby(singles):
            check_one(damage)
            attacks.append(
                MonsterAttack().replace(name=name, times=len(list(alike)), damage=damage, attack_bonus=bonus)
            )
        return tuple(attacks)

    def _regular_blows(self) -> list[_Blow]:
        """The others go to the notes."""
        totals = [blow.times for blow in self.blows if blow.times and blow == _Blow(times=blow.times)]
        named = [blow for blow in self.blows if blow != _Blow(times=blow.times)]
        if len(totals) > 1 or not named:
            return self.blows
        blows = named if totals == [len(_singly(named))] else _each_round(named)[: 1 if totals == [1] else None]
        self.notes += [blow.printed for blow in named if blow not in blows]
        return _so_many(blows, totals[0]) if totals else blows

    def _with_damage(self, blows: list[_Blow]) -> list[_Blow]:
        damages = self.damages
        if not blows or not damages:
            return blows or damages
        if all(blow.damage for blow in blows):
            if {blow.damage for blow in blows} - {HARMLESS} <= {damage.damage for damage in damages}:
                return [replace(blow, damage=damages[0].damage) for blow in blows] if len(damages) == 1 else blows
            raise Refusal("Its attacks and its damage have different dice. The number of attacks is a whole number.")
        if len(blows) == 1 and blows[0].times is None:
            return [replace(damage, name=damage.name or blows[0].name, bonus=blows[0].bonus) for damage in damages]
        if len(_singly(damages)) == 1:
            damages = damages * len(blows)
        elif len(_singly(damages)) == len(_singly(blows)):
            blows, damages = _singly(blows), _singly(damages)
        elif len(damages) != len(blows):
            raise _unpaired(len(_singly(blows)), len(_singly(damages)))
        return [
            _Blow(blow.name or damage.name, blow.times, blow.damage or damage.damage, blow.bonus)
            for blow, damage in zip(blows, damages, strict=True)
        ]

    def _blow(self, piece: str) -> _Blow:
        rest, times, damage = piece, None, ""
        if counted_first := TIMES_FIRST.match(rest):
            times = NUMBER_WORDS.get(counted_first[1].lower()) or int(counted_first[1])
            rest = rest[counted_first.end() :]
        if counted_last := _TIMES_LAST.search(rest):
            times = int(counted_last[1]) * (times or 1)
            rest = rest.replace(counted_last[0], " ", 1)
        amount = _AMOUNT.search(rest) or _FLAT.search(rest)
        before, after = (rest[: amount.start()], rest[amount.end() :]) if amount else (rest, "")
        bonus = None
        if printed := _BONUS.search(before):
            words = re.findall("[a-z]+", before, re.IGNORECASE)
            bonus = Bonus(
                int(printed[0].split()[0]),
                says_to_hit="to hit" in printed[0].lower(),
                is_armed=bool(words) and not _TO_HIT.search(before) and not PART_OF_A_BEAST.fullmatch(words[-1]),
                comes_first=bool(_PLUS_FIRST.match(before.lstrip())),
            )
            self.bonuses.append(bonus)
            before = before.replace(printed[0], " ", 1)
        name, _, aside = before.partition("(")
        name, remarks = _without_filler(name), _without_filler(f"{aside} {after}")
        if amount:
            damage = as_dice(amount[0])
        elif _EFFECT.search(aside):
            damage = HARMLESS
        if not name and re.fullmatch(r"[a-z]+(?: [a-z]+)?", remarks, re.IGNORECASE) and not _EFFECT.search(remarks):
            name, remarks = remarks, ""
        if re.search(r"\d", name) or len(name) > MAX_NAME_LENGTH:
            raise Refusal(f"I can't read the attack {quoted(piece)}. Write it like 2 claws (1d4).")
        if remarks:
            self.notes.append(piece)
        return _Blow(name, times, damage, bonus, printed=piece)


def _each_round(blows: list[_Blow]) -> list[_Blow]:
    """Not a breath beside a bite, nor a bow beside a sword, unless their number is given."""
    usual = [blow for blow in blows if blow.times or not blow.is_occasional] or blows
    if not all(blow.name for blow in usual):
        return usual
    return [blow for blow in usual if bool(_SHOT.search(blow.name)) == bool(_SHOT.search(usual[0].name))]


def _so_many(blows: list[_Blow], total: int) -> list[_Blow]:
    """`axe d8, 2 attacks` is two blows of the axe."""
    if len(blows) == 1 and blows[0].times is None:
        return [replace(blows[0], times=total)]
    if len(_singly(blows)) != total:
        raise _unpaired(total, len(_singly(blows)))
    return blows


def _one_by_one(listed: re.Match[str]) -> str:
    """`3 (1d4/1d4/1d8)` has a damage for each attack."""
    times, damages = NUMBER_WORDS.get(listed["times"].lower()) or int(listed["times"]), _AMOUNT.findall(listed["all"])
    if times == 1:  # the second die may be for large targets
        return listed[0]
    if times != len(damages):
        raise _unpaired(times, len(damages))
    return ", ".join(f"1 {listed['name']} ({damage})" for damage in damages)


def _unpaired(attacks: int, damages: int) -> Refusal:
    numbers = f"{counted(attacks, 'attack')}, and damage for {damages}"
    return Refusal(f"It has {numbers}. Give one damage for all, or one for each.")


def _pieces(printed: str) -> list[str]:
    another = rf"(?:an? )?(?:{WEAPON}|weapon)\b"  # but not `bite + poison`
    plus = rf" ?\+ (?=\d+ [a-z]{{3}})(?!\d+ to hit)|(?<=\)) \+ (?=\w+ \()| ?(?:\+|plus) ?(?={another})"
    return split_outside(printed, rf"[,;]|/(?!round|rd)| and | & |{plus}")


def _singly(blows: list[_Blow]) -> list[_Blow]:
    return [replace(blow, times=1) for blow in blows for _ in range(1 if blow.times is None else blow.times)]


def _without_filler(words: str) -> str:
    return " ".join(_FILLER.sub(" ", words).split())
