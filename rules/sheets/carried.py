"""Which of a sheet's things and coins are carried. Where that is unsure, the player is asked."""

import re
from functools import reduce

from rules.engine.creation import Choice, Step, Unanswered
from rules.engine.written import Written, names_in
from rules.equipment.gear import Shop, one_of
from rules.equipment.list_parts import is_money, number_in
from rules.equipment.money import Purse
from rules.equipment.things import Thing
from rules.equipment.unclear import is_foreign_coin
from rules.sheets import descriptions, doubts
from rules.sheets.gear_lists import MAX_WORDS_IN_A_NAME, goods_in, names_a_thing
from rules.sheets.labels import Labels
from rules.sheets.vocabulary import (
    WORDS,
    bare,
    is_a_place,
    is_elsewhere,
    is_remark,
    mentions,
    only_leads,
    without_brackets,
)
from rules.text.wording import quoted, series

MAX_OFFERED = 24
MAX_WORDS_IN_A_THING = 7
ALL = "all"
# A few words after an article, a number or a comma, and before the next comma.
_PHRASE = re.compile(
    r"(?:\b(?=(?:an?|his|her|my|\d+|two|three|four|five|six) )|(?<=, )|(?<=and )|^)"
    r"(?:[\w'’+-]+ ){0,3}?[\w'’+-]+(?=[,.;]| and |$)"
)
_NOTATION = re.compile(r"[\[\]{}:=|<>→\\]|^(?!\+\d)[^\w\"“]")
_JOINING_WORD = re.compile(r"(?i)(?:w|plus|and|or|in|on|at|of|to|from|with|for|but|so|also|each|total|has|have|no)\b")
_USED = re.compile(
    r"(?i)(\d{1,3}|one|two) (?:used|spent|burnt|burned|eaten|drunk|fired|lost)"
    r"|(?:used|spent|burnt|ate|drank|lost) (\d{1,3}|one|two)"
)
_LEFTOVER = re.compile(r"(?i)left(?: ?over)?|remaining|change|balance|empty|spare|more|extra|unlit|power \d+")
_CLAUSE = re.compile(r"(?i)\b(?:carries|has|had|wears|wields|owns|got|but|when|if|not|no|which|who)\b|^[^\WA] ")
# Figures that say nothing of how many there are: a bonus, a die, a measure, an Armour score.
_NO_COUNT = re.compile(
    r"(?i)[+-]\d+|\d*d\d+|\d[\d./]*[ -]?(?:['’\"]|(?:ft|f(?:oo|ee)t|in|st|nd|rd|th|lbs?|stone|h|handed)\b)"
    rf"|\b(?:armou?r|ac|def\w*|levels?|session|total|(?:cost|price) ea\.) [\d/]+"
    rf"|\b(?:{'|'.join(WORDS.other_columns)}) [\d/]+|\d+(?:[.,/]\d+)+"
)
# Things begin with these labels too: a spell scroll, a secret letter, a gold ring.
_NO_THING_BEGINS = ("name", "player", "class", "level", "alignment", "xp", "expertise", "languages", "primaries")


def carried_things(
    listed: list[tuple[Thing, bool]], written: Written, *, shop: Shop, labels: Labels
) -> list[tuple[Thing, bool]]:
    """Those of the listed things that are surely carried, and those that the player says are."""
    sure, unsure = [], []
    for place, (as_listed, equipped) in enumerate(listed):
        thing = _less_what_is_used(as_listed, written, place=place)
        if is_remark(thing.item.name) or (
            labels.holder in WORDS.signs and doubts.speaks_of(labels.holder, thing.typed)
        ):
            written.leave(thing.typed)
        elif _is_unlike_a_thing(thing.item.name, labels):
            written.set_aside("gear", thing.typed, "It doesn't read like a thing to carry.")
        elif _may_be_coins(thing, shop):
            written.leave(thing.typed)
            written.doubts.append(("coins", thing.typed))
        elif _is_a_spell(thing, labels):
            written.leave(thing.typed)
        elif _may_not_be_carried(thing):
            written.leave(thing.typed)
            unsure.append(thing)
        else:
            sure.append((thing, equipped))
    unread = _unread_things(written, shop=shop, labels=labels)
    unsure += [thing for things in unread.values() for thing in things]
    unsure = list({thing.typed: thing for thing in unsure}.values())[:MAX_OFFERED]
    if unsure and "carried" not in (*written.answers, *written.kept):
        raise Unanswered(_which_are_carried(unsure))
    picked = written.answers.get("carried", "").split(", ")
    taken = [thing for place, thing in enumerate(unsure) if ALL in picked or str(place) in picked]
    written.notes = [note for note in written.notes if note not in [thing.typed for thing in taken]]
    for text, things in unread.items():
        _take_from_notes(written, text, things=things, taken=taken)
    return [*sure, *((_with_its_count(thing, shop), False) for thing in taken)]


def _take_from_notes(written: Written, text: str, *, things: list[Thing], taken: list[Thing]) -> None:
    """A line that was only a list keeps what is not carried. Any other stays whole, and no longer counts as unread."""
    left = [thing.typed for thing in things if thing not in taken]
    if len(left) == len(things) or text not in written.notes:
        return
    if coins := [entry for entry in names_in(text) if is_money(entry)]:
        written.doubts.append(("coins", series(coins)))
    written.unread = [other for other in written.unread if other != text]
    spare_words = {*bare(text).split()} - {*bare(" ".join(thing.typed for thing in things)).split()}
    if len(things) == len(names_in(text)) and ":" not in text and only_leads(" ".join(spare_words)):
        written.notes[written.notes.index(text)] = ", ".join(left)
        written.notes = list(filter(None, written.notes))


def _less_what_is_used(thing: Thing, written: Written, *, place: int) -> Thing:
    """`4 torches (1 used)` may be three or four."""
    used = _USED.fullmatch(thing.notes)
    if not used or (left := thing.quantity - number_in(used[1] or used[2])) < 1:
        return thing
    count = written.which(
        f"left {place}", f"How many are left of {quoted(thing.typed)}?", str(left), str(thing.quantity)
    )
    item = thing.item.replace(notes=thing.item.notes.removesuffix(thing.notes).strip(" ,;"))
    return thing._replace(item=item, quantity=int(count), notes="")


def _is_a_spell(thing: Thing, labels: Labels) -> bool:
    return not thing.item.base and bare(thing.item.name) in map(bare, labels.known.get("spells", ()))


def _may_be_coins(thing: Thing, shop: Shop) -> bool:
    """`Winnings 120 gp` is no thing at that price, and `a hundred silver pieces` no thing at all."""
    if re.search(
        r"(?i)\b(?:gold|silver|copper) (?:pieces?|coins?)$|\b[gsc]p\b|\d (?:gold|silver|copper)$", thing.item.name
    ):
        return True
    if is_foreign_coin(thing):
        return True
    is_priced = thing.value is not None and not re.search(r"\(|worth", thing.typed)
    return is_priced and not names_a_thing(thing.item.name, shop)


def _with_its_count(thing: Thing, shop: Shop) -> Thing:
    """Once `javelins 3` is known to be gear, its number is how many."""
    counted = re.fullmatch(r"(\D+s)(?: [-–—])? ([1-9]\d{0,2})", thing.typed)
    return thing._replace(item=shop.item_called(one_of(counted[1])), quantity=int(counted[2])) if counted else thing


def _unread_things(written: Written, *, shop: Shop, labels: Labels) -> dict[str, list[Thing]]:
    """Unread text may be gear if it names some, or stands among some."""
    found = {}
    for text in written.still_unread():
        heading, _, names = re.sub(r": (?=\d+$)", " x", text).rpartition(": ")
        if (
            is_elsewhere(heading)
            or heading == "Spell"  # one that the game could not place
            or labels.holder_sign.search(text)
            or re.search(r"(?<![\d/])\d ?/ ?\d [a-z]", text)  # no count is whole in `3/4 flask of oil`
            or (labels.named(text) and not names_a_thing(text, shop))
        ):
            continue
        first_entry = re.split(r",| and | - ", without_brackets(names))[0]
        is_long = len(first_entry.split()) > 3 and not re.match(r"\S+ \w+s of ", first_entry)
        if is_long or is_remark(names.partition(" - ")[0]):  # a sentence
            told = [phrase for phrase in _PHRASE.findall(names) if names_a_thing(phrase, shop)]
            is_gone = mentions(names, [*WORDS.gone, *WORDS.elsewhere, "ask", "if", "no"])
            names = ", ".join(told) if len(told) > 2 or not is_gone else ""
        elif labels.named(names.partition(" ")[0]) in labels.fields:
            continue
        things = [thing for part in goods_in(names, Written(), shop) for thing in part.things]
        things = [thing for thing in things if not _is_unlike_a_thing(thing.item.name, labels)]
        things = [thing for thing in things if len(thing.item.name.split()) <= MAX_WORDS_IN_A_NAME]
        is_a_list = text in written.among_gear and (len(things) > 2 or not (heading or text.endswith((".", "!"))))
        if is_a_list or any(names_a_thing(thing.item.name, shop) or _is_appraised(thing) for thing in things):
            found[text] = things
    return found


def _is_appraised(thing: Thing) -> bool:
    return thing.item.is_treasure and "worth" in thing.typed


def _which_are_carried(things: list[Thing]) -> Step:
    if len(things) == 1:
        prompt = f"Is {quoted(things[0].typed)} carried?"
        return Step("carried", prompt, doubts.AS_READ, choices=[Choice(ALL, label="Yes")], accept="No, it's a note")
    choices = [
        Choice(ALL, label="All of them"),
        *(Choice(str(place), label=thing.typed) for place, thing in enumerate(things)),
    ]
    prompt = f"Which of these are carried: {series(quoted(thing.typed) for thing in things)}?"
    return Step(
        "carried", prompt, doubts.AS_READ, choices=choices, picks=(1, len(choices)), accept="None, they're notes"
    )


def carried_coins(amounts: list[Purse], written: Written, shop: Shop) -> Purse:
    """A coin that is given twice may be an old figure and a new one."""
    if "coins" in written.answers:
        answer = re.sub(r"^[\d,]+$", rf"\g<0> {shop.coin}", written.answers["coins"].strip())
        return reduce(Purse.plus, (goods.coins for goods in goods_in(answer, written, shop)), Purse())
    purse = reduce(Purse.plus, amounts, Purse())
    for coin, counts in zip(Purse._fields, zip(*amounts, strict=True), strict=False):
        if len(given := [f"{count:,} {coin}" for count in counts if count]) > 1:
            doubts.confirm(written, "coins", read=str(purse), because=series(given))
    unsure = [text for label, text in written.doubts if label == "coins"]
    unsure += filter(_may_be_theirs, filter(_is_only_coins, written.still_unread()) if purse.worth else written.notes)
    for text in unsure:
        doubts.confirm(written, "coins", read=str(purse) if purse.worth else "", because=text)
    return purse


def _may_be_theirs(text: str) -> bool:
    if is_money(text.partition(", ")[0]) and "," in text:  # `5 gp, owes 20 gp`
        return True
    is_a_debt = mentions(re.sub(r"\([^()]*\d[^()]*\)", "", text), WORDS.debts) and not mentions(
        text, ["left(?! at)", "now", "on (?:him|her|me)"]
    )
    return not is_a_debt and bool(re.search(r"\d", text)) and doubts.speaks_of("coins", text)


def _is_only_coins(text: str) -> bool:
    return is_money(text.strip("+=. "))


def _is_unlike_a_thing(name: str, labels: Labels) -> bool:
    """`[plate`, `plus 500 more`, `buried under the oak` and `expertise climbing` are scraps of something else."""
    words = name.split()
    if _NOTATION.search(name) or _JOINING_WORD.match(name) or len(words) > MAX_WORDS_IN_A_THING:
        return True
    is_a_scrap = only_leads(name) or bare(name) in (*WORDS.gone, *WORDS.other_columns, *WORDS.chatter)
    if is_a_scrap or not re.search(r"(?!hit)\b[^\W\d]{3}|\b[aoAO]x\b", name) or descriptions.is_description(name):
        return True
    return bool(_LEFTOVER.fullmatch(name)) or is_a_place(name) or labels.named(words[0]) in _NO_THING_BEGINS


def _may_not_be_carried(thing: Thing) -> bool:
    """`Rope (lent to Pim)` is elsewhere, and `Torches (2 burnt)` may not be one."""
    said = f"{thing.item.name} ({thing.notes.replace(', ', ',')})"
    is_gone = mentions(said.partition(" ")[2], WORDS.gone) or _CLAUSE.search(thing.item.name)
    is_spent = "consumable" in thing.item.traits and mentions(thing.notes, ["empty"])
    return is_a_place(thing.notes) or bool(is_gone or is_spent or re.search(r"\d", _NO_COUNT.sub("", said)))
