"""An OED character from a written sheet."""

import re
from collections.abc import Sequence

from rules.engine.character import CampaignSettings, checked_level
from rules.engine.creation import Choice, Step
from rules.engine.scores import Scores
from rules.engine.written import SheetRules, Written, faces_totalling, names_in, spells_by_level, with_plain_thousands
from rules.equipment.inventory import Inventory
from rules.games.oed import advancement, magic
from rules.games.oed.character import OedCharacter
from rules.games.oed.classes import read_classes, read_race
from rules.games.oed.data import DATA, SPELLS
from rules.games.oed.fields import checked_languages, read_alignment, read_spell
from rules.games.oed.sheet import SPECIALIZATION, Career, OedSheet
from rules.games.oed.stats import OedStats
from rules.refusal import Refusal
from rules.text.names import as_listed, is_slip, pick_name
from rules.text.numbers import ORDINALS
from rules.text.spelling import fold
from rules.text.wording import quoted

_SECRETLY_CHAOTIC = r"(?i)(?:(?:in secret|secret(?:ly)?|really|actually|(?:true|real|actual) alignment):? )+chaotic\.?"
_GIVES_CHAOS_AWAY = re.compile(
    r"(?i)chao|\b(?:lawful|neutral|align|al:|pos(?:es|ing) as|pretend|pass(?:es|ing) (?:as|for))"
)
_INITIALS = {"C": "Chaotic", "L": "Lawful", "N": "Neutral"}
_SLOT_LINE = re.compile(r"level (\d) \(\d+ slots?\)")
_MEMORIZED = re.compile(r"(?i)\s*(?:\*|[(\[](?:memori[sz]ed|prepared|mem|m)[)\]])$")
_TIMES = re.compile(r"([^\W\d][^\d,;:()]{2,40}?) [x×] ?([1-9])\b(?! ?\()")
_CAST = re.compile(r"(?i)\s*[(\[](?:cast|used|spent)[)\]]$")
_STATE = re.compile(f"{_MEMORIZED.pattern}|{_CAST.pattern.removeprefix('(?i)')}")


def build(written: Written, scores: Scores, settings: CampaignSettings) -> OedStats:
    races = Step("race", "Which race?", "", choices=[Choice(race) for race in DATA.races])
    race = written.ask(races, read_race)
    careers, class_hp = _careers(written, race, settings)
    if written.take_note(_SECRETLY_CHAOTIC) and "chao" not in fold(" ".join(written.values.get("alignment", []))):
        front = written.one("alignment")
        written.values["alignment"] = [f"Chaotic, passing as {front}" if front else "Chaotic"]
    if tongues := written.take_note("speaks (Chaotic.*)"):
        written.add("languages", tongues[1])
    alignments = Step("alignment", "Which alignment?", "", choices=[Choice(name) for name in DATA.alignments])
    alignment = written.ask(alignments, lambda text: read_alignment(_spelled_out(text)))
    sheet = OedSheet.model_validate({"scores": scores, "race": race, "careers": careers, **alignment})
    stats = _with_feats(_with_languages(OedCharacter(sheet, Inventory(), settings), written), written)
    if sheet.chaotic and not written.is_printed:
        written.remarks.append("Only the player and the referees will see that the alignment is Chaotic.")
    telling = _GIVES_CHAOS_AWAY if sheet.chaotic else re.compile(r"(?i)\b(?:really|actually|truly) chaotic")
    for note in list(filter(telling.search, written.notes)):  # the table reads notes
        written.notes.remove(note)
        written.add("secret", note)
    if sheet.level_in("Wizard"):
        stats = _with_spells(stats, written)
    class_hp = class_hp or _class_hp(written, careers)
    for career in careers:
        if career.name in class_hp:
            stats = _with_class_hp(stats, career, class_hp[career.name])
    return _with_states(stats, written)


def _class_hp(written: Written, careers: Sequence[Career]) -> dict[str, int]:
    """The HP written beside each class. The highest is the character's maximum."""
    class_hp: dict[str, int] = {
        career.name: hp for career in careers if (hp := written.number(f"{career.name.lower()} hp"))
    }
    if class_hp:
        written.add("max hp", str(max(class_hp.values())))
    return class_hp if len(careers) > 1 else {}


def with_hit_points(stats: OedStats, max_hp: int) -> OedStats:
    """The sturdiest class gives the maximum, and no other passes it."""
    if stats.natural_hp == max_hp:
        return stats
    sturdiest = max(stats.sheet.careers, key=stats.class_hp)
    max_hp -= stats.natural_hp - stats.class_hp(sturdiest)
    for career in stats.sheet.careers:
        if career is sturdiest or stats.class_hp(career) > max_hp:
            stats = _with_class_hp(stats, career, max_hp)
    return stats


def _with_class_hp(stats: OedStats, career: Career, hp: int) -> OedStats:
    count, bonus = len(career.hit_dice), stats.modifier("CON")
    not_from_dice = stats.class_hp(career) - sum(max(1, face + bonus) for face in career.hit_dice)
    faces = faces_totalling(hp - not_from_dice - count * bonus, count, career.rules.hit_die)
    return advancement.with_career(stats, career.replace(hit_dice=faces))


def _spelled_out(alignment: str) -> str:
    alignment = re.sub(r"\b[CLN]\b(?=[ ,]*\(|\))", lambda letter: _INITIALS[letter[0]], alignment)
    fronts = set(re.findall("lawful|neutral", fold(alignment)))
    if fold(alignment).startswith("chao") and len(fronts) == 1:
        return f"Chaotic, passing as {fronts.pop()}"
    return {"l": "Lawful", "law": "Lawful", "n": "Neutral", "neut": "Neutral", "c": "Chaotic"}.get(
        fold(alignment), alignment
    )


def _careers(written: Written, race: str, settings: CampaignSettings) -> tuple[list[Career], dict[str, int]]:
    typed = list(dict.fromkeys(written.values.get("class", [])))
    written.values["class"] = ["/".join(typed)]
    choices = [Choice(name) for name in DATA.classes if name != "Wizard" or not DATA.races[race].born_wizard]
    step = Step("class", "Which class?", "", choices=choices, example="Fighter/Thief")
    names = written.ask(step, lambda text: read_classes(text, race, settings))
    in_order = typed if set(typed) == set(names) else names
    has_one_level = len({*written.values.get("level", [])}) == 1 and "/" not in written.values["level"][0]
    levels = dict(zip(in_order, written.levels(len(names)), strict=True))
    if has_one_level and typed == ["Wizard"] and "level" not in written.answers:  # an elf's other class was asked for
        for name in [name for name in names if name not in typed and levels[name] > 1]:
            levels[name] = 1
            written.remarks.append(f"The sheet gives no level as a {name}, so it is 1.")
    xp, class_hp = _experience(written, in_order)
    careers = []
    for name in names:
        rules, level = DATA.classes[name], checked_level(levels[name])
        advancement.require_within_limit(race, name, level)
        least = rules.xp_for(level)
        if xp.get(name, 0) < least:
            was = f", not {xp[name]:,}" if name in xp else ""
            written.remarks.append(f"{name} {level} takes {least:,} XP, so that is what they have{was}.")
        dice = [rules.hit_die // 2 + 1] * min(level, rules.last_die)
        fields = {"name": name, "level": level, "xp": max(xp.get(name, 0), least), "hit_dice": dice}
        careers.append(Career.model_validate(fields))
    return careers, class_hp


def _experience(written: Written, names: list[str]) -> tuple[dict[str, int], dict[str, int]]:
    """XP by class, and each class's HP where the bot's own sheet gives it."""
    if len(names) == 1:
        given = [*written.values.get("xp", []), *written.take(f"{names[0].lower()} xp")]
        written.values["xp"] = [re.sub(rf"^{names[0]}\W+", "", text) for text in given]
        xp = written.number("xp")
        return ({} if xp is None else {names[0]: xp}), {}
    named = [f"{name} {text}" for name in names for text in written.take(f"{name.lower()} xp")]
    text = with_plain_thousands(" / ".join([*written.take("xp"), *named]))
    hp = {name: int(found[1]) for name in names if (found := re.search(rf"{name}[^(]*\((\d{{1,6}}) HP\)", text))}
    if not text:
        return {}, hp

    def read(typed: str) -> dict[str, int]:
        plain = re.sub(r"\(\d+ HP\)|\(next[^()]*\)|of \d+|at the \w+'s limit", "", with_plain_thousands(typed))
        amounts = [int(amount) for amount in re.findall(r"\d{1,15}", plain)]
        words = [
            word for word in re.findall(r"[a-z]+", fold(plain)) if word not in ("and", "as", "in", "a", "xp", "each")
        ]
        if "each" in plain or amounts == [0]:
            amounts *= len(names)
        classes = [pick_name(word, names, "class of theirs") for word in words] or names
        if len(amounts) != len(classes) or {*classes} != {*names}:
            raise Refusal(f"Each class has XP of its own, and {quoted(typed)} doesn't say whose that is.")
        return dict(zip(classes, amounts, strict=True))

    written.values["xp"] = [text]
    example = ", ".join(f"{name} 2,500" for name in names)
    return written.ask(Step("xp", "How much XP has each class?", "", example=example), read), hp


def _with_languages(stats: OedStats, written: Written) -> OedStats:
    sheet = stats.sheet
    names = written.languages()
    known = checked_languages(names, sheet.race, intelligence=10 + len(names))
    if len(known) > stats.language_slots:
        written.remarks.append(f"That is more languages than INT {sheet.scores['INT']} gives. They are all kept.")
    return stats.replace(languages=known)


def _with_feats(stats: OedStats, written: Written) -> OedStats:
    """A written STR has Exceptional Strength in it already."""
    for name, _ in (feat for text in written.take("feats") for feat in spells_by_level(text)):
        typed = re.sub(r"(?i) ?\([^()]*(?:\d|already|included|counted|extra)[^()]*\) ?|(?<!tion) [-–—] .*", "", name)
        typed = re.sub(r"(?i)^(?:weapon )?spec\w*\.?(?: in| -|:)? \(?([^()]+)\)?$", rf"{SPECIALIZATION} (\1)", typed)
        try:
            feats = [*stats.sheet.feats, advancement.read_feat(typed)]
            stats = advancement.with_feats(stats, feats).replace(scores=stats.sheet.scores)
        except Refusal as refusal:
            written.set_aside("feat", name, refusal)
    return stats


def _with_spells(stats: OedStats, written: Written) -> OedStats:
    """Plain `Spells` are the book, unless the sheet has a book as well. Where some are cast, the rest are in mind."""
    for listed in re.findall(r"(?i)spell ?book \(([^()]+)\)", ", ".join(written.values.get("gear", ()))):
        if any(as_listed(name, SPELLS) in SPELLS for name in names_in(listed)):
            written.add("spellbook", listed)
    has_book = "spellbook" in written.values
    only_memorized = not (has_book or "spells" in written.values)
    book: dict[str, int] = {}
    memorized, spent = [], []
    lists = {label: written.take_as_written(label) for label in ("spellbook", "spells", "memorized")}
    marks = " ".join(lists["spells"])
    is_todays = bool(re.search(_CAST.pattern[:-1], marks)) and not re.search(_MEMORIZED.pattern[:-1], marks)
    if answer := written.answers.get("spells"):  # it adds to the book, since it may mend just one name
        lists["spellbook"].append(answer)
    for label, texts in lists.items():
        for text in texts:
            text = re.sub(r"^\(\d[\d/ ]*(?:(?:a|per) day)?\)", "", text)  # the rules give the slots
            text = _TIMES.sub(lambda spell: ", ".join([spell[1]] * int(spell[2])), text)
            slot_line = _SLOT_LINE.match(text)
            in_mind = bool(slot_line) or label == "memorized" or (label == "spells" and (has_book or is_todays))
            for typed, level in spells_by_level(text):
                if slot_line and (state := re.fullmatch(r"(\d\d?) (cast|free)", typed)):
                    spent += [int(slot_line[1])] * int(state[1]) if state[2] == "cast" else []
                elif level and fold(typed) in ("all", "all of them"):
                    book |= {name: level for name in SPELLS if SPELLS[name] == level}
                elif spell := _spell(written, _STATE.sub("", typed), level, known=SPELLS | book):
                    book[spell[0]] = spell[1]
                    if _CAST.search(typed):
                        spent.append(spell[1])
                    elif in_mind or _MEMORIZED.search(typed):
                        memorized.append(spell[0])
    for name in _listed_as_cast(written, memorized):
        memorized.remove(name)
        spent.append(book[name])
    if not book:
        written.remarks.append("The sheet has no spells, so the book has a new Wizard's.")
    elif only_memorized:
        book = advancement.FIRST_SPELLBOOK | book
        written.remarks.append("The sheet lists no book, so it has a new Wizard's spells beside those memorized.")
    _name_the_books(written, sorted(set(book.values())))
    stats = stats.replace(spellbook=book or advancement.FIRST_SPELLBOOK, slots_spent=spent)
    for name in memorized:
        try:
            stats = magic.memorizing(stats, [name])
        except Refusal as refusal:
            written.remarks.append(f"{name} is in the book, but not memorized from this list. {refusal}")
    return stats


def _listed_as_cast(written: Written, memorized: list[str]) -> list[str]:
    """`Cast: sleep`, on a line of its own."""
    any_of_them = "|".join(map(re.escape, memorized))
    line = written.take_note(rf"(?i)(?:cast|used|spent)(?: today)?: ((?:(?:{any_of_them})(?:, |$))+)")
    return [name for name in memorized if line and fold(name) in map(fold, line[1].split(", "))]


def _name_the_books(written: Written, levels: list[int]) -> None:
    """With spells of two levels, `2 spellbooks` is one for each."""
    count, books = len(levels), ", ".join(f"{ORDINALS[level - 1]}-level spellbook" for level in levels)
    counted = re.compile(rf"(?i)\b(?:{count} spell ?books|spell ?books? ?(?:x ?{count}|\({count}\)))(?=[,;.]|$)")
    if count > 1 and "gear" in written.values:
        written.values["gear"] = [counted.sub(books, text) for text in written.values["gear"]]


def _spell(written: Written, typed: str, level: int | None, *, known: dict[str, int]) -> tuple[str, int] | None:
    if "." in typed:  # `Prot. from Evil`
        shortened = re.escape(fold(typed)).replace(r"\.", r"\w*")
        fitting = [name for name in known if re.fullmatch(shortened, fold(name))]
        typed = fitting[0] if len(fitting) == 1 else typed
    if meant := [name for name in known if is_slip(fold(typed), fold(name)) and as_listed(typed, known) not in known]:
        typed = written.which(f"spell {fold(typed)}", f"Which spell is {quoted(typed)}?", meant[0], typed)
    is_own = level and as_listed(typed, known) not in known
    if is_own and not written.is_printed:
        written.remark(f"{quoted(typed)} is no listed spell, so it is kept as one of their own.")
    try:
        return read_spell(f"{typed} ({level})" if is_own else typed, known)
    except Refusal as refusal:
        written.set_aside("spell", typed, refusal)
        return None


def _with_states(stats: OedStats, written: Written) -> OedStats:
    """What only the bot's own sheet says."""
    if now := written.take_note(r"Now (berserk)?(?:, )?(parrying)?"):
        stats = stats.replace(berserk="raging" if now[1] else "ready", parrying=bool(now[2]))
    if waiting := written.take_note(r"([\d,]{1,15}) waiting for a class.*"):
        stats = stats.replace(awards=[written.whole_number("xp", waiting[1])])
    return stats


SHEET_RULES = SheetRules(
    build,
    with_hit_points,  # type: ignore[arg-type]  # it is only given what `build` gave
    numbers={f"{name.lower()} {figure}": [f"{figure} {name}"] for name in DATA.classes for figure in ("xp", "hp")},
    known={"spells": SPELLS, "feats": DATA.feats},
    lists={
        "feats": ["feat", "fighter feats"],
        "spellbook": ["spell book", "book", "spells known", "known spells", "grimoire"],
        "memorized": [
            "memorised",
            "prepared",
            "prepped",
            "mem",
            "mem'd",
        ],
        "derived": ["breath", "stone", "wands", "death"],
    },
)
