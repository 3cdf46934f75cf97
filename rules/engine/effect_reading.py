"""An effect as people write it: `poisoned, 3 rounds, -2 saves`."""

import re
from typing import NamedTuple, get_args

from rules.dice import Throw
from rules.engine.checks import DiceResult, signed
from rules.engine.effects import MAX_BONUS, UNTIL_ATTACKED, Affected, Effect
from rules.engine.game import Game
from rules.engine.time import DAY, HOUR, NAMED_HOURS, SPAN, Moment
from rules.refusal import Ambiguous, Refusal
from rules.text.lists import split_list
from rules.text.names import clean_name
from rules.text.spelling import tidy
from rules.text.wording import quoted, series

AFFECTED: tuple[Affected, ...] = get_args(Affected)
MAX_TEXT_LENGTH = 300

_WORDS: dict[str, tuple[Affected, ...]] = {
    r"saves?|saving(?: throws?)?": ("saves",),
    r"(?:ability |skill )?checks?|skills?": ("checks",),
    r"(?:attacks?|atk|to[ -]hit|hit)(?: rolls?)?": ("attacks",),
    r"(?:damage|dmg)(?: rolls?)?": ("damage",),
    r"armou?r(?: class)?|ac|def(?:en[cs]e)?": ("armor",),
    r"(?:all )?rolls|all|everything": ("saves", "checks", "attacks"),
}
_WORD = rf"\b(?:all )?(?:{'|'.join(_WORDS)})\b"
_ON = rf"{_WORD}(?:(?:,? and |, ?| ?[&/+] ?| ){_WORD}(?! ?[+-] ?\d+ ?(?:[,;)]|$)))*"
_BEFORE = rf"{_WORD}(?:(?:, {_WORD})*(?:,? and | ?[&/] ?){_WORD})*"
_NUMBER = r"(?<!\w)[+-] ?\d{1,9}\b"
_BONUS = re.compile(
    rf"(?P<first>{_NUMBER})(?: bonus| penalty)? ?(?:to |on )?(?P<on>{_ON})"
    rf"|(?:(?P<before>{_BEFORE}|{_ON}):? )?(?:at )?(?P<last>{_NUMBER})(?!\w| ?(?:to |on )?{_WORD})",
    re.IGNORECASE,
)
_LIMITED = re.compile(  # to some rolls
    rf"{_NUMBER}(?:(?: ?(?:to |on )?{_ON})? \(?(?:with|in|against|vs|versus|when|while|if|unless|using|only|at|for)\b"
    r"| (?:to |on )?(?:missile|ranged|melee)s?\b)[^,;]*",
    re.IGNORECASE,
)
_A_FIGHT = "(?:the |this |one )?(?:fight|combat|battle|encounter|melee)"
_FOR_FIGHT = (
    rf"(?:(?:for |until |till? )?(?:the )?(?:end|rest) of |for |until |till? |(?=this )){_A_FIGHT}(?: ends| is over)?"
)
_ENDLESS = (
    r"until (?:it is )?(?:ended|cured|dispelled|removed|healed|woken|awakened|freed)|permanently|forever|indefinitely"
)
_UNTIL = r"until day (\d{1,9}),? ([01]?\d|2[0-3]):([0-5]\d)"
_UNTIL_A_NAMED_HOUR = rf"(?:until|till?) ({'|'.join(NAMED_HOURS)})"
_ALONE = rf"(?:(?<=[,;(] )|(?<=[,;(]))(?:{_A_FIGHT}|permanent|indefinite)(?= ?(?:[,;)]|$))"
_LASTS = re.compile(
    rf"(?<![\w.])(?:{UNTIL_ATTACKED}|{_FOR_FIGHT}|{_ENDLESS}|{_UNTIL}|{_UNTIL_A_NAMED_HOUR}|{_ALONE}"
    rf"|(?:lasts |lasting )?(?:for )?{SPAN})(?: left)?(?!\w)",
    re.IGNORECASE,
)
_RATE = re.compile(  # `1 hp a round` says nothing of how long
    r"(?i)(\d ?(?:hp|hit points?|points?|str|dex|con|int|wis|wil|cha)|(?<![+-])\b(?:\w*\d (?:damage|dmg)|\d?d\d+)) an? "
    r"(?=round|turn|minute|hour|day|week)"
)
_UNCLEAR_SPAN = re.compile(
    r"(?i)\b(?:(?:until|till?|for|next|this|all|a couple|a few|several)\b.*\b"
    r"(?:round|turn|minute|hour|day|night|week)s?"
    r"|(?:until|till?) (?:tomorrow|tonight|morning)|overnight)$"
)


class ReadEffect(NamedTuple):
    """An effect, and the dice that said how long it lasts."""

    effect: Effect
    dice: tuple[DiceResult, ...] = ()


class EffectWords(NamedTuple):
    """What was typed. The name may hold all the rest."""

    name: str
    lasts: str = ""
    bonus: str = ""
    on: str = ""


def read_effect(words: EffectWords, game: Game, *, now: int, throw: Throw) -> ReadEffect:
    """It begins at the minute `now`. Dice in its span are thrown."""
    if sum(map(len, words)) > MAX_TEXT_LENGTH:
        raise Refusal(f"An effect is described in at most {MAX_TEXT_LENGTH} characters.")
    text, lasts, bonus, on = map(_with_plain_signs, words)
    text = _RATE.sub(r"\1 per ", text)
    spans = [found[0] for found in _LASTS.finditer(text)] + ([lasts] if lasts else [])
    if len(spans) > 1:
        raise Refusal(f"That says twice how long it lasts: {series(map(quoted, spans))}. Keep one.")
    if delay := re.search(rf"(?i)\b(?:after|in|every|each) {SPAN}", text):
        raise Refusal(f"An effect begins at once, and nothing repeats, so I can't use {quoted(delay[0])}.")
    if re.search(rf"(?i)\b(?:takes?|suffers?) {_NUMBER} (?:damage|dmg)", text):
        raise Refusal("A bonus to damage is on the damage that its bearer deals. Leave the figure out.")
    text = _LASTS.sub(",", text)
    scores = "|".join(word for names in game.abilities.items() for word in names)
    if re.search(
        rf"(?i){_NUMBER} (?:to |on )?(?:{scores})\b(?! {_WORD})|\b(?:{scores}):? {_NUMBER}(?= ?(?:,|$))", text
    ):
        raise Refusal(f"An effect's bonus is on {series(AFFECTED, 'or')}. /char edit changes a score.")
    kinds = "|".join([scores, *(re.escape(save.name) for save in game.saves)])
    if narrow := re.search(rf"(?i){_NUMBER} (?:to |on )?(?:{kinds}) {_WORD}|\b(?:{kinds}) saves? {_NUMBER}", text):
        raise Refusal(
            f"A bonus covers every save, or every check, so {quoted(narrow[0])} won't do. "
            "Leave the figure out, and give it as the bonus of those rolls."
        )
    if limit := _LIMITED.search(text):
        raise Refusal(
            f"A bonus covers every roll of its kind, so {quoted(limit[0].strip())} won't do. "
            "Leave the figure out, and give it as the bonus of those rolls."
        )
    if fixed := re.search(r"(?i)[,;(] ?((?:ac|armou?r(?: class)?|def(?:en[cs]e)?):? ?=? ?\d+)(?= ?(?:[,;)]|$))", text):
        raise Refusal(f"An effect can't set {quoted(fixed[1])}. Give how much better it is, as in +2 armor.")
    if (first := _BONUS.match(text)) and first["first"] and re.match(r" [^\W\d]", text[first.end() :]):
        raise Refusal("Put the name first, as in: blessed, +1 attacks. A bonus covers every roll of its kind.")
    bonuses = [*_BONUS.finditer(text), *_bonuses_alone(bonus)]
    effect = Effect(name=_name(_BONUS.sub(",", text)))
    if not spans and (unclear := _UNCLEAR_SPAN.search(effect.name)):
        raise Refusal(f"I can't tell how long {quoted(unclear[0])} is. Give a span, such as 2 rounds or 1 day.")
    if bonuses or on:
        effect = _with_bonus(effect, bonuses, on)
    if effect.on == ("armor",) and effect.bonus < 0 and game.foes.scale.descends:
        _require_a_direction(-effect.bonus, words)
    return _lasting(effect, spans[0], game=game, now=now, throw=throw) if spans else ReadEffect(effect)


def name_and_details(text: str) -> tuple[str, str]:
    """`poisoned on Odo`, and `for 3 rounds`."""
    starts = [found.start() for found in (_LASTS.search(text), _BONUS.search(text)) if found]
    cut = min(starts, default=len(text))
    return text[:cut].rstrip(" ,"), text[cut:]


def read_label(label: str, game: Game, *, now: int, throw: Throw) -> Effect:
    """What `Effect.label` wrote. Its name is taken whole."""
    parts = re.fullmatch(r"(.+) \(([^()]+)\)", label)
    if parts and (busy := re.fullmatch(f"busy ({_UNTIL})", parts[2])):
        return read_details(parts[1], busy[1], game, now=now, throw=throw).effect.replace(job=True)
    if not parts or not (_LASTS.match(parts[2]) or _BONUS.match(parts[2])):
        return Effect(name=clean_name(label))
    return read_details(parts[1], parts[2], game, now=now, throw=throw).effect


def read_details(name: str, details: str, game: Game, *, now: int, throw: Throw) -> ReadEffect:
    """For a name that is known already, and may have a comma or a number, as a spell's may."""
    read = read_effect(EffectWords(f"effect, {details}"), game, now=now, throw=throw)
    return read._replace(effect=read.effect.replace(name=clean_name(name)))


def _require_a_direction(size: int, words: EffectWords) -> None:
    """Where a lower armor class is the better one, `-2 AC` may be meant either way."""
    if re.search(r"(?i)\bac\b", words.on):
        raise Refusal(f"Better, or worse? With on:armor, give +{size} for better, or -{size} for worse.")
    for part in words:
        if typed := re.search(rf"(?i)[-−–] ?{size} ?(?:to |on )?ac\b|\bac:? ?[-−–] ?{size}", part):
            meanings = {f"AC {size} better": f"+{size} armor", f"AC {size} worse": f"-{size} armor"}
            raise Ambiguous(f"Is {quoted(typed[0])} for the better, or for the worse?", typed[0], meanings)


def _signed(change: re.Match[str]) -> str:
    """`2 AC worse`."""
    return f"{'+' if change['way'].lower() == 'better' else '-'}{change['size']}{change['on'] or ''}"


def _with_plain_signs(text: str) -> str:
    """`AC+2`, `+2AC` and `minus 2` have a sign, and stand apart."""
    text = re.sub(r"(?i)[−–](?= ?[0-9])|\bminus (?=\d)", "-", re.sub(r"(?i)\bplus (?=\d)", "+", tidy(text)))
    text = re.sub(rf"(?i)(?<![\w+-])(?P<size>\d+)(?P<on> {_WORD})? (?P<way>better|worse)\b", _signed, text)
    text = re.sub(r"(?<=[^\W\d])(?=[+-]\d)|(?<=\d) more (?=round|turn|minute|hour|day)", " ", text)
    return re.sub(r"(?i)(?<!\w)([+-]\d+)(?!d\d)(?=[a-z])", r"\1 ", text)


def _lasting(effect: Effect, typed: str, *, game: Game, now: int, throw: Throw) -> ReadEffect:
    text = re.sub("^(lasts|lasting) | left$", "", typed.lower())
    if text == UNTIL_ATTACKED:
        return ReadEffect(effect.replace(until_attacked=True))
    if re.fullmatch(f"{_FOR_FIGHT}|{_A_FIGHT}", text):
        return ReadEffect(effect.replace(for_fight=True))
    if re.fullmatch(f"{_ENDLESS}|permanent|indefinite", text):
        return ReadEffect(effect)
    if named := re.fullmatch(_UNTIL_A_NAMED_HOUR, text):
        return ReadEffect(effect.replace(until=Moment(NAMED_HOURS[named[1]]).next_after(now)))
    if hour := re.fullmatch(_UNTIL, text):
        until = (int(hour[1]) - 1) * DAY + int(hour[2]) * HOUR + int(hour[3])
        if until <= now:
            raise Refusal(f"The clock is past that already: {quoted(typed)}.")
        return ReadEffect(effect.replace(until=until))
    if re.fullmatch(r"\d+|\d*d\d+(?:[+-]\d+)?", text):
        spans = [f"{text} {unit}" for unit in ("rounds", "turns", "minutes", "hours", "days")]
        raise Ambiguous(f"Does it last {series(spans, 'or')}?", typed, {span: span for span in spans})
    span = game.read_span(text, throw)
    timed = effect.replace(rounds=span.rounds) if span.in_rounds else effect.replace(until=now + span.minutes)
    return ReadEffect(timed, span.dice)


def _name(rest: str) -> str:
    """What is left once the span and the bonus are cut out."""
    rest = re.sub(r"[(\[][,; ]*[)\]]", ",", rest)
    pieces = [piece.strip(" .:-–—") for piece in split_list(rest)]
    name, *unread = [piece for piece in pieces if piece.lower() not in ("", "and", "with")] or [""]
    if not name:
        raise Refusal("An effect needs a name, as in: poisoned, 3 rounds, -2 saves.")
    if re.fullmatch(r"(?i)(?:instant )?death|dead|dies?|killed|slain", name):
        raise Refusal("An effect kills nobody. Deal damage, or set the status to dead with /char edit.")
    if unread:
        raise Refusal(
            f"I can't read {quoted(unread[0].strip('()') or unread[0])} as how long it lasts, or as a bonus. "
            "Write it like: poisoned, 3 rounds, -2 saves. Other words go in the name, before the first comma."
        )
    if dice := re.search(r"(?<![\w-])[+-]\d*d\d+", name):
        raise Refusal(f"A bonus is a whole number, and not {dice[0]}. Throw the dice first, or leave out the sign.")
    return clean_name(name)


def _bonuses_alone(typed: str) -> list[re.Match[str]]:
    text = f"+{typed}" if typed[:1].isdecimal() else typed
    if _BONUS.sub("", text).strip(",; "):
        raise Refusal(f"I can't read {quoted(typed)} as a bonus. Write a whole number, like +1 or -2.")
    return list(_BONUS.finditer(text))


def _with_bonus(effect: Effect, bonuses: list[re.Match[str]], on: str) -> Effect:
    if re.sub(rf"{_WORD}|\b(?:and|on|to)\b|[,;&/+ ]", "", on.lower()):
        raise Refusal(f"A bonus can be on {series(AFFECTED, 'or')}, and I can't read {quoted(on)} as those.")
    numbers = [found["first"] or found["last"] for found in bonuses]
    values = {int(number.replace(" ", "")) for number in numbers}
    if not values:
        raise Refusal(f"How much is it on {quoted(on)}? Give a bonus, like +1 or -2.")
    if len(values) > 1:
        raise Refusal("An effect has one bonus. For a second, add another effect with a name of its own.")
    (value,) = values
    if not 0 < abs(value) <= MAX_BONUS:
        raise Refusal(f"An effect's bonus is 1 to {MAX_BONUS}, up or down.")
    said = " ".join([on, *(found["on"] or found["before"] or "" for found in bonuses)]).lower()
    words = [word if word == "all" else word.removeprefix("all ") for word in re.findall(_WORD, said)]
    meant = {
        kind for word in words for spelling, kinds in _WORDS.items() if re.fullmatch(spelling, word) for kind in kinds
    }
    if not meant:
        meanings = {kind.capitalize(): f"{numbers[0].removeprefix('+')} {kind}" for kind in AFFECTED}
        question = f"What is the {signed(value)} on: {series(AFFECTED, 'or')}?"
        raise Ambiguous(question, numbers[0].removeprefix("+"), meanings)
    return effect.replace(bonus=value, on=tuple(kind for kind in AFFECTED if kind in meant))
