"""Foes as a referee calls for them: `6 goblins, ogre`, or with statistics as modules print them."""

import re
from itertools import accumulate

from rules.dice import Throw, roll_one
from rules.foes.bestiary import KnownMonsters, ends_in, known_monsters, monster_key
from rules.foes.entries import Entry, split_entries, with_foes_apart
from rules.foes.figures import Figures
from rules.foes.headings import NUMBER, monster_name, singular
from rules.foes.monster import MAX_FOES, FoeGroup, Monster
from rules.foes.printed import DICE, RANGE, as_dice, masked, unreadable
from rules.foes.rows import spreadsheet_entries
from rules.foes.run_on import with_figures_apart
from rules.refusal import Ambiguous, Refusal
from rules.text.names import ranked, would_drop_something
from rules.text.spelling import fold
from rules.text.wording import counted, quoted, series

MAX_SUGGESTIONS = 5

_RANK = "leader|chief(?:tain)?|boss|captain|sergeant|champion|king|queen|shaman|priest"
_RANKED = re.compile(rf"(?i)(?P<kind>.+) (?:{_RANK}|warrior|archer|guard|soldier|knight|lord)")
_ONE_OF_THEM = re.compile(
    rf"(?i)\W*(?:the |their |an? )?(?:one|two|some|\d (?:with|has|have|at)|{_RANK})\b"
    r"(?! attack)[^)]*\b(?:\d*hp|ac|hd)\b"
)
_NAMED = re.compile(r"(?i)(?P<kind>.+) (?:named|called) (?P<name>.+)")
_LEAVING = re.compile(r"(?i) (?:flees?|fled|runs? (?:away|off)|surrenders?|dies?|(?:is|are) dead)$")
_AND_THEIR_LEADER = re.compile(
    rf"(?i)(?P<band>\b{NUMBER} (?P<kind>[a-z]+(?:s|men))) (?:and|\+|&|plus) "
    rf"(?:their |the |a )?(?P<rank>{_RANK})(?=$|,| \()"
)
_SLEEPING = re.compile(rf"(?i)((?:^|(?<=, ))(?:{NUMBER} )?)sleeping ([a-z ]+?)(?=$|,| and )")
_MORE = re.compile(
    r"(?i)(?:^|(?<=, )|(?<= and ))(?:another|\+?(\d+|\d*d\d+) more|^\+(\d+)) (?=[a-z])"
)  # who join a fight


def read_foes(text: str, known: KnownMonsters, throw: Throw) -> list[FoeGroup]:
    """Throws only how many there are. A figure that is missing is asked for."""
    if re.fullmatch(r"\s*[-−]\w[^\n]*", text):  # before one line, it is no bullet
        raise Refusal("A minus takes no foe away. The board's Referee button does.")
    if fold(text) in ("end", "stop", "next", "next round"):
        raise Refusal("This takes foes. /fight alone shows the board, whose buttons have Next round and End.")
    entries = entries_in(_as_listed(text if "\n" in text.strip() else with_foes_apart(text, known)), known)
    if not entries:
        raise Refusal("Name the foes, as in 6 goblins, ogre.")
    groups = [_group(entry, known, throw) for entry in entries[: MAX_FOES + 1]]
    if len(groups) > 1 and groups[-1].number == 1 and re.search(r"(?i)^[^(]*hp[\d ]* each$", entries[-1].statistics):
        raise Refusal("Give each kind its own HP: 2 orcs (hp 5), goblin (hp 5).")
    if sum(group.number for group in groups) > MAX_FOES:
        raise Refusal(f"A fight has at most {MAX_FOES} foes.")
    return groups


def _as_listed(text: str) -> str:
    """The ways of a referee who is typing, which no module has."""
    text = _MORE.sub(lambda more: f"{more[1] or more[2] or 1} ", text.replace(" w/ ", " with "))
    text = _AND_THEIR_LEADER.sub(lambda band: f"{band['band']}, {singular(band['kind'])} {band['rank']}", text)
    return _SLEEPING.sub(r"\1\2 (asleep)", text)


def entries_in(text: str, known: KnownMonsters) -> list[Entry]:
    rows = spreadsheet_entries(text)
    if rows is not None:
        return rows
    return split_entries(text if "\n" in text.strip() else with_figures_apart(text), known)


def read_entry(entry: Entry, known: KnownMonsters) -> tuple[Monster, Figures]:
    name, number = entry.name_and_number(known)
    if not name:
        raise Refusal(f"The row {quoted(' '.join(cell.value for cell in entry.cells))} has no name.")
    base = known.get(monster_key(name))
    if (named := _NAMED.fullmatch(name)) and number in ("", "1") and (kind := known.get(monster_key(named["kind"]))):
        name = f"{monster_name(named['name'])} the {kind.name}"
        base = kind.replace(name=name)
    rank_and_file = (ranked_one := _RANKED.fullmatch(singular(name))) and known.get(monster_key(ranked_one["kind"]))
    if not (base or rank_and_file or entry.statistics or entry.cells):
        base = _meant_by(name, known)
    figures = Figures()
    try:
        figures.read(entry.statistics)
        for cell in entry.cells:
            figures.add_cell(*cell)
        for sentence in entry.description:
            figures.add_description(sentence)
        is_whole = {"hit_dice", "armor_class"} <= figures.given.keys() or figures.are_scores_alone
        if rank_and_file and not (base or is_whole):
            base = rank_and_file.replace(name=monster_name(name))  # an orc chief is an orc, but for what is given
        if known.takes_scores:
            figures.as_scores_go(base)
        if base and base.hit_dice and known.takes_scores and figures.are_scores_alone:
            name, number, base = base.name, "", None  # a namesake's hit dice and armor would overrule the scores
        if not base and re.search(rf"(?i)\b{DICE}\b", name):
            raise Refusal("Dice are no part of a name. Put a number before it, and an attack after its HD or STR.")
        several = number not in ("", "1") or len(figures.hit_points) > 1
        monster = figures.monster(monster_name(singular(name) if several else name), base)
        if rank_and_file and not base:  # whatever its figures, a ghoul priest is undead
            monster = monster.replace(traits=tuple(dict.fromkeys((*monster.traits, *rank_and_file.traits))))
        elif not base and _sounds_undead(name, known):
            monster = monster.replace(traits=tuple(dict.fromkeys((*monster.traits, "undead"))))
        return monster, figures
    except Refusal as refusal:
        raise Refusal(f"{quoted(name)}: {refusal}") from None


def _sounds_undead(name: str, known: KnownMonsters) -> bool:
    """A `crypt ghoul` does, and an `undead sailor`, but not an `undead hunter`."""
    kin = known.get(monster_key(name.split()[-1]))
    return bool(kin and "undead" in kin.traits) or bool(
        re.search(r"(?i)(?<!the )(?<!of )\bundead(?: (?!hunter|slayer)|$)", name)
    )


def _group(entry: Entry, known: KnownMonsters, throw: Throw) -> FoeGroup:
    name, printed = entry.name_and_number(known)
    if not re.fullmatch(rf"{DICE}|{RANGE}|\d{{0,9}}", printed, re.IGNORECASE):
        raise unreadable(f"the number of {quoted(name)}", printed, "6 or 2d4")
    monster, figures = read_entry(entry, known)
    if not figures.hit_points:
        _require_a_count(entry.heading, name)
    _require_no_foe_after(entry.statistics, known)
    listed = figures.hit_points
    thrown = roll_one(as_dice(printed), throw) if printed and not printed.isdecimal() else None
    if thrown:
        number = max(1, thrown.total)
    elif printed:
        number = int(printed)
    else:
        number = len(listed) if listed and singular(name) != name else 1
    if not 1 <= number <= MAX_FOES:
        raise Refusal(f"A fight has 1 to {MAX_FOES} foes, so it can't have {number:,} of {quoted(name)}.")
    if number > 1 and _ONE_OF_THEM.match(entry.statistics):
        raise Refusal(f"{quoted(name)}: that gives figures to only some. List those apart: 3 orcs, orc chief (hp 7).")
    if len(listed) > 1 and len(listed) != number:
        raise Refusal(
            f"{quoted(name)}: that is {counted(number, 'foe')}, and HP for {len(listed)}. "
            "Give one figure for all, or one for each."
        )
    reminders = monster.reminder.split("; ")
    awake = [reminder for reminder in reminders if fold(reminder) not in ("asleep", "sleeping")]
    return FoeGroup(
        monster=monster.replace(reminder="; ".join(awake)),
        asleep=awake != reminders,
        number=number,
        hit_points=listed * number if len(listed) == 1 else listed,
        leader=entry.leader or figures.leader,
        thrown=thrown,
    )


def _require_a_count(heading: str, name: str) -> None:
    """`ogre (22)` is more likely one ogre."""
    found = re.search(r"\((\d\d+)\)$", heading)
    if found and singular(name) == name:
        meanings = {f"One, with {found[1]} HP": f"{name} (hp {found[1]})", f"{found[1]} of them": f"{found[1]} {name}"}
        raise Ambiguous(f"In {quoted(heading)}, is that its HP, or how many there are?", heading, meanings)


def _require_no_foe_after(statistics: str, known: KnownMonsters) -> None:
    """In `3 orcs (hp 4) guarding 2 ogres`, the ogres may or may not fight."""
    after = re.match(r"\(\0*\)([^,;.\n]+)", masked(statistics))
    for mention in re.finditer(rf"(?i)\b({NUMBER}) (?=((?:[a-z'-]+ ?){{1,3}}))", after[1] if after else ""):
        for name in accumulate(mention[2].split(), "{} {}".format):
            if monster_key(name) in known:
                foe = quoted(f"{mention[1]} {name}")
                raise Refusal(f"I can't tell if {foe} is in the fight. List it between commas, or leave it out.")


def _meant_by(typed: str, known: KnownMonsters) -> Monster:
    """The only monster whose name starts so, or the only saved one whose name ends so."""
    if _LEAVING.search(typed):
        raise Refusal("This brings foes in. The board's Referee button has one flee, surrender or fall.")
    if (
        apart := re.sub(r"(?i) (?:and|&|\+|plus|with|w/|/|led by|riding) |(?<=[a-z]) (?=\d+ [a-z])", ", ", typed)
    ) != typed:
        question = f"I know no monster called {quoted(typed)}. If those are several, put commas between them."
        raise Ambiguous(f"{question} If it is one, give its figures, as in (HD 1, AC 7).", typed, {apart: apart})
    by_name = {monster.name: monster for monster in known.values()}
    close = ranked(singular(typed), by_name)
    if len(close) == 1 and fold(close[0]).startswith(fold(typed)) and " " not in close[0]:
        return by_name[close[0]]
    is_their_own = len(close) == 1 and monster_key(close[0]) not in known_monsters()
    if is_their_own and ends_in(close[0], typed):
        return by_name[close[0]]
    missing = f"I know no monster called {quoted(typed)}."
    advice = "its hit dice and armor class after its name, as in (HD 1, AC 7)."
    if close := close[:MAX_SUGGESTIONS]:
        question = f"{missing} Did you mean {series(close, 'or')}? If not, give {advice}"
        is_more = would_drop_something(fold(singular(typed)), close, by_name)
        raise Ambiguous(question, typed, {} if is_more else {name: name for name in close})
    raise Refusal(f"{missing} Give {advice}")
