"""One monster's statistics, read figure by figure."""

import re
from fractions import Fraction
from typing import Any, get_args

from pydantic import ValidationError

from rules.foes.attack_lines import AttackLines, Bonus
from rules.foes.attack_words import (
    attack_in_prose,
    blows_apart,
    continues_attacks,
    continues_damage,
    is_attack,
    tells_of_a_blow,
    with_commas_for_plus,
)
from rules.foes.hit_dice import HIT_DICE, hit_dice
from rules.foes.monster import ARMOR_SUM, AVERAGE_SCORE, MAX_HP, Monster, MonsterAttack, Trait
from rules.foes.printed import DICE, RANGE, SCORES, as_dice, label_first, labels_in, masked, split_outside, unreadable
from rules.model import MAX_NAME_LENGTH, MAX_NOTE_LENGTH, first_error
from rules.refusal import Refusal
from rules.text.wording import quoted, series

LEAST_ASCENDING = 10
SHIELD = 2  # for a foe that is given by its scores, as for a character
TRAITS: tuple[Trait, ...] = get_args(Trait)
LEADER = re.compile(r"(?:the |their )?leader", re.IGNORECASE)

_SAID_TO_BE_UNDEAD = re.compile(
    r"\b(?:this|these)(?: [a-z]+)? undead\b"
    r"|^(?:type:?|(?:it|s?he|they) (?:is|are)(?: an?)?|mindless|incorporeal) undead\b",
    re.IGNORECASE,
)
_SOME_OF_THEM = re.compile(
    r"(?:one|two|three|\d|half|some|(?:the |their )?(?:leader|chief|boss|\w+est))(?: of them)? "
    r"(?:with|has|have|at|(?:is |are )?(?:asleep|sleeping))",
    re.IGNORECASE,
)
_A_SHIELD = re.compile(r"(?i)(?:^|and |& |with )(?:a )?shields?$")
_CLAUSE_END = r"[,;\n]|\.(?: |$)"
_HP = r"(?:hps?|hit ?points?)"
_LOOSE_HP = (
    rf"(?i)(?:(?:down to|at|on|only|with|has|have) )*(?:\d+(?: (?:(?:out )?of|and) \d+)*|half|max) ?{_HP}"
    rf"(?: (?:left|remaining|ea|each|apiece))?|\d+ (?:ea|each|apiece)"
    rf"|(?:with )?[a-z ]+(?: \([^()]*\))? \({_HP} \d[\d, ]*\)"
)
_A_LOOSE_FIGURE = re.compile(  # which, as a mere reminder, would not count
    rf"(?i)x ?\d+$|{_HP}$|\d+ ?{_HP} [a-z]+ (?:{DICE})|[+-]\d\d? (?:to hit$|{DICE})"
)
_HP_LIST = r"\d{1,6}(?:(?:,? and |[,/] ?| )\d{1,6}(?= ?(?:[,;/)\n]|\.(?!\d)|$|each|and |hp|\d+\b)))*"
_ENDS = r"(?= |[,;(\[\n]|\.(?!\d)|$)(?! ?(?:to|or|-|/) ?\d| \d+/\d)"  # and is not the start of `3 to 5`


class Figures:
    """What is printed about one monster, as it is gathered."""

    def __init__(self) -> None:
        self.given: dict[str, Any] = {}  # by the field of `Monster`
        self.hit_points: tuple[int, ...] = ()
        self.leader = False
        self.notes: list[str] = []
        self._scores: dict[str, int] = {}
        self._traits: list[Trait] = []
        self._attacks = AttackLines()
        self._has_attack_line = False  # after which other dice, such as `Act 1d20`, are no attack
        self._implied: dict[str, Any] = {}  # by another figure, and so used only if not given

    def read(self, statistics: str) -> None:
        text = "\n".join(map(label_first, with_commas_for_plus(statistics).splitlines()))
        labels = list(labels_in(text))
        ends = [*(label.start() for _, label in labels), len(text)]
        self._read_loose(text[: ends[0]])
        for (kind, label), end in zip(labels, ends[1:], strict=True):
            self.add(kind, text[label.start() : label.end()].strip(" :="), text[label.end() : end])

    def add(self, kind: str, label: str, value: str) -> None:
        """The value starts with the figure, and may run on into words that have no label."""
        value = value.strip(" ,;\n")
        match kind:
            case "hit dice":
                rest = self._hit_dice(value)
            case "hit points":
                rest = self._hit_points(value)
            case "armor class" | "ascending armor class" | "descending armor class":
                rest = self._armor_class(kind, value)
            case "armour" | "threat" | "attack bonus" | "THAC0":
                rest = self._number(kind, label, value)
            case "attacks" | "damage":
                rest = self._attack_line(kind, value)
            case _ if kind in SCORES and (score := re.match(rf"\d{{1,2}}{_ENDS}", value)):
                if self._scores.setdefault(kind, int(score[0])) != int(score[0]):
                    raise _twice(kind)
                rest = re.sub(r"^ ?\([+-]?\d+\)", "", value[score.end() :])  # its bonus follows from it
            case "special":
                words = [clause for clause in split_outside(value, _CLAUSE_END) if not self._is_trait(clause)]
                self.notes.append(", ".join(word for word in words if word.lower() not in ("nil", "none")))
                rest = ""
            case _:
                first, *others = split_outside(value, r",(?!\d{3})|[;\n]|\.(?: |$)") or [""]
                if kind == "move" and len(first) <= MAX_NAME_LENGTH:
                    self._set("move", "move", first)
                else:
                    self._add_remark(label, first)
                rest = "; ".join(others)
        self._read_loose(rest)

    def add_cell(self, kind: str, heading: str, value: str) -> None:
        if not heading:
            raise Refusal(f"{quoted(value)} is in a column with no heading.")
        if kind == "other":
            self._add_remark(heading, value)
        else:
            self.add(kind, heading, value)

    def add_description(self, sentence: str) -> None:
        """One that is headed by a trait, as in `Undead: makes no noise`, gives that trait too."""
        if (title := sentence.partition(":")[0].lower()) in TRAITS:
            self._is_trait(title)
        self._add_prose(sentence)

    def _add_remark(self, label: str, value: str) -> None:
        """A figure that the rules have no use for, unless it is a trait."""
        if label.lower() in TRAITS:
            value = {"yes": label, "y": label, "x": label, "true": label, "1": label}.get(value.lower(), value)
        if not self._is_trait(value):
            self.notes.append(f"{label} {value}")

    @property
    def are_scores_alone(self) -> bool:
        return {"STR", "DEX"} <= self._scores.keys() and "hit_dice" not in self._implied | self.given

    @property
    def scores_wanted(self) -> list[str]:
        """By one that has HP, but no hit dice to fight by."""
        has_hp_alone = self.hit_points and "hit_dice" not in self._implied | self.given
        return [score for score in ("STR", "DEX") if has_hp_alone and score not in self._scores]

    def as_scores_go(self, base: Monster | None) -> None:
        """For a game whose foes may be given by their scores, and which has WIL but no WIS."""
        if "WIS" in self._scores:
            self._scores.setdefault("WIL", self._scores.pop("WIS"))
        for score in self.scores_wanted if not base else ():
            self._scores[score] = AVERAGE_SCORE
        if base and base.hit_dice and len(alone := self._scores.keys() & {"STR", "DEX"}) == 1:
            self.notes.append(f"{alone.pop()} is only for saves, until it has both STR and DEX")

    def monster(self, name: str, base: Monster | None) -> Monster:
        """With a `base`, these figures take the place of just the same ones of its own."""
        fields: dict[str, Any] = dict(vars(base)) if base else {"name": name}
        scores = fields.get("scores", {}) | self._scores
        dice = (fields | self._implied | self.given).get("hit_dice")
        attacks = self._aimed_attacks(base, dice=dice, dexterity=scores.get("DEX", AVERAGE_SCORE))
        if self.are_scores_alone and "worn_armor" not in self.given and any(map(_A_SHIELD.search, self.notes)):
            self._implied["worn_armor"] = SHIELD
            self.notes = [f"{note} (counted)" if _A_SHIELD.search(note) else note for note in self.notes]
        if not (self._attacks.blows or self._attacks.damages) and (unread := list(filter(tells_of_a_blow, self.notes))):
            raise Refusal(f"I can't read the attacks in {quoted(unread[0])}. Put commas between them, and any remark.")
        given: dict[str, Any] = self._implied | self.given
        fields |= given | {
            "scores": scores,
            "traits": tuple(dict.fromkeys((*fields.get("traits", ()), *self._traits))),
            "attacks": attacks,
        }
        if base and "threat" not in given and fields["hit_dice"] != base.hit_dice:  # and so is worth other XP
            fields["threat"] = None
        notes = [fields.get("reminder", ""), *self._attacks.notes, *self.notes]
        if len(self.hit_points) == 1:
            fields["hp"] = self.hit_points[0]
        if fields.get("hit_dice") and ((worn := fields.pop("worn_armor", 0)) or "worn_armor" in given):
            if "armor_class" in given:
                notes.append(f"Armour {worn}")
            elif worn >= LEAST_ASCENDING:
                fields["armor_class"] = worn
            else:
                raise Refusal(f"Armour {worn} goes with both STR and DEX. With hit dice, give an armor class: AC 7.")
        _require_figures(fields)
        reminder = "; ".join(dict.fromkeys(part for note in notes for part in note.split("; ") if part))
        if len(reminder) > MAX_NOTE_LENGTH:
            raise Refusal(
                f"A reminder has at most {MAX_NOTE_LENGTH:,} characters, and this would have {len(reminder):,}."
            )
        try:
            return Monster.model_validate(fields | {"reminder": reminder})
        except ValidationError as error:
            raise Refusal(f"Its {first_error(error).replace('_', ' ')}.") from None

    def _aimed_attacks(self, base: Monster | None, *, dice: str | None, dexterity: int) -> tuple[MonsterAttack, ...]:
        """One bonus that serves them all becomes the monster's own. A magic weapon's serves only that weapon."""
        level = int(hit_dice(dice).number) if dice else 0

        def to_hit(bonus: Bonus) -> int:
            if dice:
                return bonus.value + (level if bonus.adds_to_hit_dice(level) else 0)
            return bonus.value + (0 if bonus.says_to_hit else dexterity - AVERAGE_SCORE)  # as for a character

        bonuses = self._attacks.bonuses
        attacks = self._attacks.attacks(base.attacks if base else (MonsterAttack(),), to_hit)
        if len(set(map(to_hit, bonuses))) != 1:
            return attacks
        is_a_weapons = bonuses[0].adds_to_hit_dice(level) if dice else not bonuses[0].says_to_hit
        is_stated = "attack_bonus" in self._implied | self.given
        if is_a_weapons and not is_stated and len({attack.attack_bonus for attack in attacks}) > 1:
            return attacks
        self._implied.setdefault("attack_bonus", to_hit(bonuses[0]))
        return tuple(attack.replace(attack_bonus=None) for attack in attacks)

    def _set(self, field: str, what: str, value: object) -> None:
        if self.given.setdefault(field, value) != value:
            raise _twice(what)

    def _hit_dice(self, value: str) -> str:
        if only_hp := re.match(rf"({DICE}|{RANGE}|\d+) ?{_HP}", value, re.IGNORECASE):
            self._implied["hit_dice"] = "1/8" if only_hp[1] == "1" else ""
            return self._hit_points(only_hp[1]) + value[only_hp.end() :]
        printed = re.match(rf"(1/\d|0?[.,](?:5|25|33+)|\d*d?\d+(?:[+-]\d+)?)(\**){_ENDS}", value, re.IGNORECASE)
        written = printed[1].lower() if printed else ""
        if re.match(r"0?[.,]", written):
            written = str(Fraction(written.replace(",", ".")).limit_denominator(4))
        written = re.sub(r"[+-]0$", "", re.sub("^d", "1d", written))
        span = re.fullmatch(r"(\d+)-(\d+)", written)
        if not printed or not re.fullmatch(HIT_DICE, written) or (span and int(span[2]) > int(span[1])):
            raise unreadable("one number of hit dice", _first_clause(value), "HD 3+1, HD 1/2 or HD 4d8")
        rest = value[printed.end() :]
        if (die := re.match(r" ?\((d(?:[468]|1[02]))\)", rest)) and re.fullmatch(r"\d+(?:[+-]\d+)?", written):
            written, rest = re.sub(r"^\d+", rf"\g<0>{die[1]}", written), rest[die.end() :]  # as in "HD 6 (d10)"
        self._set("hit_dice", "hit dice", written)
        if hp := re.match(rf" ?\(?(?:({_HP_LIST}) ?{_HP}|{_HP}:? ?({_HP_LIST}))(?: each)?\)?", rest, re.IGNORECASE):
            return self._hit_points(hp[1] or hp[2]) + rest[hp.end() :]
        return rest

    def _hit_points(self, value: str) -> str:
        if dice := re.match(rf"(?:{DICE}|{RANGE}){_ENDS}", value, re.IGNORECASE):
            self._implied["hit_dice"] = as_dice(dice[0])
            if "hit_dice" in self.given:
                self.notes.append(f"HP {dice[0]}")
            return value[dice.end() :]
        listed = re.match(rf"({_HP_LIST})(?: each| ea\b)?(?: ?\(({DICE})\))?{_ENDS}", value, re.IGNORECASE)
        numbers = tuple(map(int, re.findall(r"\d+", listed[1]))) if listed else ()
        if not listed or not all(1 <= number <= MAX_HP for number in numbers):
            raise unreadable(f"HP from 1 to {MAX_HP:,}", _first_clause(value), "hp 7, or hp 7, 6, 4")
        if len(self.hit_points) > 1 or (self.hit_points and len(numbers) == 1 and numbers != self.hit_points):
            raise _twice("HP")
        self.hit_points = numbers
        if listed[2]:
            self._implied["hit_dice"] = as_dice(listed[2])
        return value[listed.end() :]

    def _armor_class(self, kind: str, value: str) -> str:
        printed = re.match(
            rf"([+-]?\d{{1,2}})( ?[\[(] ?(?:aac )?(-?\d+) ?[\])]| ?/ ?(-?\d+))?{_ENDS}", value, re.IGNORECASE
        )
        if not printed:
            raise unreadable("one armor class", _first_clause(value), "AC 7, AC 12 or AC 7 [12]")
        number = int(printed[1])
        descends = number < LEAST_ASCENDING if kind == "armor class" else kind.startswith("descending")
        self._set("armor_class", "armor class", ARMOR_SUM - number if descends else number)
        if printed[2] and number + int(printed[3] or printed[4]) != ARMOR_SUM:
            self.notes.append(f"AC {printed[0]}")
        return self._after_aside(f"AC {printed[1]}", value[printed.end() :])

    def _number(self, kind: str, label: str, value: str) -> str:
        printed = re.match(rf"([+-]?\d{{1,3}})(?: ?[\[(]([+-]\d{{1,2}}|0)[\])])?{_ENDS}", value)
        if not printed:
            raise unreadable(kind, _first_clause(value), f"{label} 3")
        number = int(printed[1])
        if kind == "THAC0":
            self._implied["attack_bonus"] = int(printed[2]) if printed[2] else ARMOR_SUM - number
        else:
            self._set("worn_armor" if kind == "armour" else kind.replace(" ", "_"), kind, number)
        return self._after_aside(f"{label} {printed[1]}", value[printed.end() :])

    def _after_aside(self, figure: str, rest: str) -> str:
        """In `AC 7 (5 with a shield)`, the brackets are about the figure."""
        aside = re.match(r" ?\([^()]*\)", rest)
        if not aside or any(labels_in(aside[0].strip(" ()"))):
            return rest
        self.notes.append(f"{figure} {aside[0].strip()}")
        return rest[aside.end() :]

    def _attack_line(self, kind: str, value: str) -> str:
        first, *others = split_outside(value, _CLAUSE_END) or [""]
        continues = continues_attacks if kind == "attacks" else continues_damage
        clauses = [first]
        while others and continues(others[0]):
            clauses.append(others.pop(0))
        self._has_attack_line = True
        if kind == "damage":
            self._attacks.add_damage("/".join(clauses))
        elif first:
            self._attacks.add_attacks(", ".join(clauses))
        return "; ".join(others)

    def _read_loose(self, words: str) -> None:
        for clause in split_outside(blows_apart(words), _CLAUSE_END):
            end = masked(clause).find(")") + 1
            if clause.startswith("(") and 0 < end < len(clause) and any(labels_in(label_first(clause[1 : end - 1]))):
                self._read_loose(f"{clause[:end]}; {clause[end:]}")  # as in "(HD 2, AC 8) lie in wait"
                continue
            bracketed = re.fullmatch(r"\(([^()]*(?:\([^()]*\)[^()]*)*)\)", clause)
            if bracketed and not is_attack(clause):
                self.read(bracketed[1])
            elif re.fullmatch(r"[+-]?\d+", clause):
                raise Refusal(f"I can't tell what {quoted(clause)} is. Put its label before it, as in HD 3 or hp 12.")
            elif not self._has_attack_line and (told := attack_in_prose(clause)):
                self._attacks.add_attacks(told)
                self.notes += [clause] if len(clause) > len(told) else []  # it has words that the attack hasn't
            elif not self._has_attack_line and not bracketed and is_attack(clause):
                self._attacks.add_attacks(clause)
            elif {"hit dice", "armor class"} <= {kind for kind, _ in labels_in(re.sub(r"[()]", ",", clause))}:
                raise Refusal(f"I can't tell whose figures {quoted(clause)} has. Write 2 ogres (HD 4, AC 5).")
            elif not self._is_trait(clause):
                self._add_prose(clause.strip(" :-"))

    def _add_prose(self, words: str) -> None:
        if _SOME_OF_THEM.fullmatch(words):
            raise Refusal(f"{quoted(words)} gives figures to only some. List those apart: 3 orcs, orc (hp 7).")
        if re.fullmatch(_LOOSE_HP, words):
            raise Refusal(f"I can't read {quoted(words)} as its HP. Give one figure, as in hp 8.")
        if _A_LOOSE_FIGURE.match(words):
            raise Refusal(f"I can't tell what {quoted(words)} is. Write it like 2 orcs (hp 6, to hit +2, axe d8).")
        if _SAID_TO_BE_UNDEAD.search(words):
            self._traits.append("undead")
        if words.lower() not in ("with", "and"):  # as in "a goblin with 2 hp"
            self.notes.append(words)

    def _is_trait(self, clause: str) -> bool:
        """Takes it, if it is."""
        if LEADER.fullmatch(clause):
            self.leader = True
            return True
        words = [word for word in clause.lower().split() if word != "and"]
        if not words or not set(words) <= set(TRAITS):
            return False
        self._traits += [trait for trait in TRAITS if trait in words]
        return True


def _require_figures(fields: dict[str, Any]) -> None:
    missing = {}
    scores = fields["scores"].keys()
    if not fields.get("hit_dice"):
        if {"STR", "DEX"} <= scores:
            return
        if len(scores) > 1 and fields.get("armor_class") is None:
            missing = {score: f"{score} 12" for score in ("STR", "DEX") if score not in scores}
            raise _asking_for(missing)
        if fields.get("armor_class") is not None:
            raise Refusal("I need its hit dice, as in HD 2, or else its STR and DEX. They give its bonus to hit.")
        missing["hit dice"] = "HD 2"
    if fields.get("armor_class") is None:
        missing["armor class"] = "AC 7"
    if missing:
        raise _asking_for(missing)


def _asking_for(examples: dict[str, str]) -> Refusal:
    return Refusal(f"I need its {series(examples)}, as in {', '.join(examples.values())}.")


def _twice(what: str) -> Refusal:
    return Refusal(f"It has two figures for {what}. If the second is another foe's, put that foe's name before it.")


def _first_clause(value: str) -> str:
    return next(iter(split_outside(value, r", |[;\n]")), "")
