"""Reading what a call asks for, and what a failure costs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.cogs.effects.actions import in_fights_time
from bot.core import options
from bot.core.questions import Question, Reading
from bot.core.unit_of_work import UnitOfWork
from bot.store.calls import MAX_PARTS, MAX_PENALTIES, Loss, Penalty
from rules.engine.checks import Check, DiceResult
from rules.engine.effect_reading import EffectWords, read_effect
from rules.engine.game import Game
from rules.engine.time import SPAN
from rules.refusal import Ambiguous, Refusal
from rules.text.numbers import plain_numbers
from rules.text.spelling import fold, tidy
from rules.text.wording import counted, quoted

_AND = r"\b(?:and|then)\b|[&+]"
_OR = r"\bor\b"
_SLASH = r"(?<![\d ]) ?/ ?"  # 2/6 is a chance
_BETWEEN_AMOUNTS = re.compile(r"(?:[,;](?: ?(?:and|or|then) )?| (?:and|or|then) )(?![^(\[{]*[)\]}])", re.IGNORECASE)
_BETWEEN_EFFECTS = re.compile(r";|,(?= ?[^\W\d][\w ]*: ?[^\W\d])")
_DETAIL = re.compile(rf"[-+−]|(?:for|until) |{SPAN}", re.IGNORECASE)
_SAVING = r"(?:an? )?(?:(?:successful|made) )?(?:saved?|saves|success(?:ful)?|pass(?:ed)?|made)"
_HALF = r"(?:half|1/2|½)(?: damage| dmg)?"
_SAVE_FOR_HALF = rf"{_SAVING}(?: for|:)? {_HALF}|{_HALF} (?:on|if|with) {_SAVING}"
_HALF_AT_THE_END = re.compile(
    rf"(?:[,;/ ]+\(?|\()(?:or )?(?:{_SAVE_FOR_HALF}|(?P<bare>half(?: damage)?))\)?$",
    re.IGNORECASE,
)
_NOTHING = ("", "0", "-", "none", "nothing")
_WORDS_OF_LOSS = re.compile(r"\b(?:loses?|loss|lost|drains?|drained|damage|dmg|points?|of|to|from)\b", re.IGNORECASE)


class Asked(NamedTuple):
    """The saves of one call: all of them, or a choice of one."""

    checks: list[Check]
    choice: bool = False


def read_checks(game: Game, typed: str, among: Sequence[Check]) -> Asked:
    """`DEX`, `STR, WIL`, `STR and WIL`, or `DEX or STR`."""
    text = tidy(typed)
    if fold(text) in map(fold, (*(check.name for check in among), *game.synonyms)):  # a name may have an "and"
        return Asked([game.read_check(text, among)])
    if re.search(_SLASH, text):
        both, either = (re.sub(_SLASH, word, text) for word in (" and ", " or "))
        raise Ambiguous("Do they make each of those, or choose one?", typed, {both: both, either: either})
    choice = bool(re.search(_OR, text, re.IGNORECASE))
    if choice and re.search(_AND, text, re.IGNORECASE):
        raise Refusal("A call asks for all of its saves, with and, or for one of them, with or. Make that two calls.")
    text = re.sub("(?i)^(?:either|both) ", "", text)
    names = [name for piece in re.split(f"(?i)[,;]|{_AND}|{_OR}", text) for name in _names(game, piece)]
    if len(names) > MAX_PARTS:
        raise Refusal(f"A call asks for at most {MAX_PARTS} saves, and that is {len(names)}.")
    if choice and len(names) < 2:
        raise Refusal("A choice needs a save on each side of the or, as in DEX or STR.")
    if text.lower().endswith((" check", " checks")):  # that is said of them all
        among = sorted(among, key=lambda check: check.kind != "check")
    checks = [game.read_check(name, among) for name in names or [typed]]
    if choice:
        checks = list(dict.fromkeys(checks))
    return Asked(checks, choice and len(checks) > 1)


def _names(game: Game, piece: str) -> list[str]:
    """Abilities need no comma between them."""
    words = piece.split()
    if all(word.upper() in game.abilities for word in words):
        return words
    return [re.sub(r"(?i)(?<= save)s$|(?<= check)s$", "", piece.strip())]


def read_targets(typed: str | None, asked: Asked) -> list[str | None]:
    """A `vs` for each save. A single one goes for all."""
    if len(asked.checks) == 1 or not typed:
        return [typed] * len(asked.checks)
    pieces = _paired(typed, asked, "target")
    return [*pieces] if len(pieces) > 1 else [typed] * len(asked.checks)


def read_half(typed: str | None, *, half: bool) -> tuple[str | None, bool]:
    """`3d6, save for half`, as modules print it, is the damage and the option `half` in one."""
    text = tidy(typed or "").rstrip(".")
    found = _HALF_AT_THE_END.search(text)
    damage = text[: found.start()] if found else text
    if re.search(r"(?i)\bfor half\b|\bhalf (?:on|if|with)\b", damage):
        raise Refusal("Half on a success goes for all of a call's damage. Put it last, or use the option half.")
    if found and found["bare"] and not half:
        raise Question(
            "Is that half on a success, or are the dice halved for everyone?",
            [
                Reading("Half on a success", {"damage": damage, "half": True}),
                Reading("Halve the dice", {"damage": f"{damage} halved"}),
            ],
        )
    return damage or typed, half or bool(found)


def read_damage(
    work: UnitOfWork, typed: str | None, asked: Asked, *, half: bool
) -> tuple[list[DiceResult | None], list[Penalty]]:
    """Each save's damage, and the scores that are lost. A single amount goes with the first save that is rolled."""
    damages: list[DiceResult | None] = [None] * len(asked.checks)
    penalties = []
    pieces = _paired(typed, asked, "damage") if typed else []
    _require_no_headings(work.game, pieces, asked)
    for index, piece in enumerate(pieces):
        whichever = asked.choice and len(pieces) == 1
        if len(pieces) > 1 and fold(piece) in _NOTHING:
            continue
        if loss := _read_loss(work, piece):
            penalties.append(Penalty(part=None if whichever else index, loss=loss, half=half))
        elif whichever:
            damages = [_damage(work, piece)] * len(damages)
        else:
            damages[index] = _damage(work, piece)
    return damages, penalties


def _require_no_headings(game: Game, pieces: list[str], asked: Asked) -> None:
    """`STR 2d6, DEX d4` may only say which save each damage goes with."""
    if len(pieces) < 2:
        return
    amounts = []
    for piece, check in zip(pieces, asked.checks, strict=True):
        ability, word = next(iter(_scores_in(game, piece)), ("", ""))
        if ability != check.name or piece.endswith(word):
            return
        amounts.append(re.sub(rf"\(?{word}\)?", "", piece).strip(" :-"))
    losses = [f"{amount} {check.name}" for amount, check in zip(amounts, asked.checks, strict=True)]
    readings = {"Hit points": amounts, "The scores": losses}
    raise Question(
        "Does that come off hit points, or off those scores?",
        [Reading(label, {"damage": ", ".join(parts)}) for label, parts in readings.items()],
    )


def _paired(typed: str, asked: Asked, what: str) -> list[str]:
    text, saves = plain_numbers(typed).rstrip(",; "), len(asked.checks)
    if saves > 1:
        text = re.sub(r"(?i)/(?= ?\d*d\d)", ",", text)  # 2d6/d4 is a pair, though 2d6/2 is a half
    pieces = [piece.strip() for piece in _BETWEEN_AMOUNTS.split(text)]
    if saves == 1 and not any(re.search(r"\d", piece) for piece in pieces[1:]):  # 2d6 fire and smoke
        return [typed]
    if len(pieces) not in (1, saves):
        advice = ""
        if what == "damage":
            advice = " Put 0 for none." if len(pieces) < saves else " A lost score or a condition can go in effect."
        raise Refusal(
            f"That is {counted(len(pieces), what)} for {counted(saves, 'save')}. "
            f"Give one, or one for each save in order.{advice}"
        )
    return pieces


def _damage(work: UnitOfWork, typed: str) -> DiceResult:
    damage = options.amount(work, typed, "Damage", units=("damage", "dmg", "hp"))
    if _scores_in(work.game, damage.label):
        raise _unclear_loss(work.game, typed)
    return damage.dice._replace(label=f"Damage{damage.remark}")


def _scores_in(game: Game, text: str) -> list[tuple[str, str]]:
    """Each ability that is named, and the word for it."""
    spellings = {fold(name): short for short, full in game.abilities.items() for name in (short, full)}
    return [(spellings[fold(word)], word) for word in re.findall(r"[^\W\d]+", text) if fold(word) in spellings]


def _read_loss(work: UnitOfWork, typed: str) -> Loss | None:
    """`d6 STR`, `lose 2 points of Strength` or `STR -1`. None if it is not just an amount and a score."""
    scores = _scores_in(work.game, typed)
    if len(scores) != 1:
        return None
    ((ability, word),) = scores
    dice = _WORDS_OF_LOSS.sub("", typed.replace(word, "", 1)).strip(" :.").lstrip("-−–").strip()
    if not re.fullmatch(r"(?i)[\dd][\dd +*x×/()-]*", dice):
        return None
    return Loss(ability, options.amount(work, dice, f"{ability} lost").dice)


def _unclear_loss(game: Game, typed: str) -> Refusal:
    return Refusal(
        f"I can't read {quoted(typed)} as a lost score. Give just an amount and one ability, "
        f"as in d6 {next(iter(game.abilities))}. It lasts until the sheet is edited."
    )


def read_penalties(work: UnitOfWork, typed: str | None, asked: Asked, *, among: Sequence[Check]) -> list[Penalty]:
    """`poisoned, 1 hour; d6 STR` follows any failure, and `WIL: stunned` only that save's."""
    pieces: list[str] = []
    for piece in filter(None, map(tidy, _BETWEEN_EFFECTS.split(typed or ""))):
        if pieces and _DETAIL.match(piece) and not _scores_in(work.game, piece):  # poisoned; 1 hour
            pieces[-1] += f", {piece}"
        else:
            pieces.append(piece)
    penalties = []
    for piece in pieces:
        part, text = _tied_to(work.game, piece, asked, among=among)
        penalties += [penalty.replace(part=part) for penalty in _penalties(work, text)]
    if len(penalties) > MAX_PENALTIES:
        raise Refusal(f"A call leaves at most {MAX_PENALTIES} effects and lost scores.")
    return penalties


def _tied_to(game: Game, piece: str, asked: Asked, *, among: Sequence[Check]) -> tuple[int | None, str]:
    name, colon, rest = piece.partition(":")
    spellings = {fold(word) for check in among for word in (check.name, check.title)}
    spellings |= {fold(word) for word in (*game.abilities.values(), *game.synonyms)}
    if not colon or fold(name) not in spellings or not re.search(r"[^\W\dd]", rest):  # STR: d6 is a loss
        return None, piece
    names = [check.name for check in asked.checks]
    if (check := game.read_check(name, among)).name not in names:
        raise Refusal(f"The effect is tied to {check.name}, which this call doesn't ask for.")
    return names.index(check.name), rest


def _penalties(work: UnitOfWork, text: str) -> list[Penalty]:
    """Lost scores may stand among the words of an effect."""
    penalties, words = [], []
    for piece in re.split(r"(,| and )", text):
        if loss := _read_loss(work, piece):
            penalties.append(Penalty(loss=loss))
        elif _scores_in(work.game, piece) and re.search(r"(?i)^\W*(?:loses? )?-?d?\d|[-−]\d", piece):
            raise _unclear_loss(work.game, piece.strip())
        else:
            words.append(piece)
    rest = "".join(words)
    if penalties and not re.sub(r",| and ", "", rest).strip():
        return penalties
    if penalties and re.fullmatch(rf"(?i)[, ]*(?:for )?{SPAN}[, ]*", rest):
        raise _unclear_loss(work.game, text)
    read = read_effect(EffectWords(rest), work.game, now=work.campaign.clock, throw=work.throw)
    if re.match(r"(?i)\d*d\d|\d+(?: |$)", read.effect.name):
        raise Refusal(f"{quoted(read.effect.name)} is no name for an effect. Hit points go in the option damage.")
    if re.fullmatch(rf"(?i){_HALF}|{_SAVE_FOR_HALF}", read.effect.name):
        raise Refusal(
            f"{quoted(read.effect.name)} is no name for an effect. For half on a success, use the option half."
        )
    return [Penalty(effect=in_fights_time(work, read.effect), dice=read.dice), *penalties]
