"""From pasted text to characters."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from pydantic import ValidationError

from rules.engine.character import AnyStats, CampaignSettings
from rules.engine.creation import Choice, Draft, Interview, Step, Unanswered
from rules.engine.effect_reading import read_label
from rules.engine.effects import with_effect
from rules.engine.game import Game
from rules.engine.scores import Scores, show_scores
from rules.engine.written import Written, names_in
from rules.equipment.things import Thing
from rules.model import MAX_NOTE_LENGTH, first_error
from rules.refusal import Refusal
from rules.sheets import data_files, descriptions, figures, printed, secrecy
from rules.sheets.doubts import AS_READ, NAME, ask_about_doubts, drop_unsure_scores, things_gone_astray
from rules.sheets.gear import with_gear
from rules.sheets.labels import Labels
from rules.sheets.layout import plain_lines
from rules.sheets.lines import SheetReader
from rules.sheets.markup import without_colours
from rules.sheets.parties import sheets_in
from rules.sheets.recognizing import Recognizer
from rules.sheets.scanning import Scanner
from rules.sheets.spreadsheets import Roster, read_spreadsheet
from rules.sheets.tables import without_tables
from rules.sheets.vocabulary import bare, is_elsewhere, mentions
from rules.text.names import clean_name, free_text
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted, series

MAX_TEXT_LENGTH = 40_000
MAX_LINES = 2_000
MAX_SHEETS = 20
MAX_NAMES = 4  # offered as buttons


class PastedCharacter(NamedTuple):
    """A sheet that has been read whole."""

    name: str
    stats: AnyStats
    player: str  # as written
    notes: str
    containers: list[Thing]
    remarks: list[str]
    standing: list[str]  # as the bot's own sheet gives it: retired, hireling


class Gap(NamedTuple):
    """What one sheet of a paste still needs."""

    place: int
    name: str
    step: Step


class Paste(NamedTuple):
    """The characters of a paste, up to the first that needs something, and the lines that are nobody's."""

    characters: list[PastedCharacter]
    asides: list[str]
    gap: Gap | None = None


def read_paste(
    text: str,
    game: Game,
    settings: CampaignSettings,
    answers: Mapping[int, Mapping[str, str]] | None = None,
    *,
    now: int = 0,
) -> Paste:
    """It throws no dice, so the same text always gives the same characters. Effects run from the minute `now`."""
    require_short_enough(text)
    labels = Labels(game)
    sheets, asides = _sheets(without_colours(text), game, labels)
    if len(sheets) > MAX_SHEETS:
        raise Refusal(f"A paste has at most {MAX_SHEETS} characters' sheets, and that has {len(sheets):,}.")
    if not any(sheet.values.keys() - {"name", "gear"} for sheet in sheets):
        raise Refusal("I find no sheet in that. Give a name, and scores like STR 13, DEX 9.")
    characters: list[PastedCharacter] = []
    for place, written in enumerate(sheets):
        given = (answers or {}).get(place, {})
        written.answers = {key: text for key, text in given.items() if text != AS_READ}
        written.kept = given.keys() - written.answers.keys()
        name = written.answers.get("name") or written.values.get("name", [f"Sheet {place + 1}"])[0]
        try:
            characters.append(_character(written, game, settings, labels=labels, now=now))
        except Unanswered as unanswered:
            return Paste(characters, asides, Gap(place, name, unanswered.step))
        except ValidationError as error:
            raise Refusal(f"{name}: {first_error(error)}.") from None
        except Refusal as refusal:
            raise refusal.after(f"{name}:") from None
    return Paste(characters, asides)


def _sheets(text: str, game: Game, labels: Labels) -> tuple[list[Written], list[str]]:
    """Also gives the lines that are nobody's."""
    scanner, recognizer = Scanner(labels), Recognizer(labels, game.shop)
    if printed.is_printed(text, labels):
        return printed.read_printed(text, scanner, recognizer), []
    cells = read_spreadsheet(data_files.as_lines(text), labels)
    if isinstance(cells, Roster):
        return [SheetReader(scanner, recognizer).read(fields) for fields in cells.sheets], cells.asides
    rows = without_tables(plain_lines(cells, labels), labels)
    return [SheetReader(scanner, recognizer).read(sheet) for sheet in sheets_in(rows, scanner)], []


def require_short_enough(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise Refusal(f"A paste has at most {MAX_TEXT_LENGTH:,} characters, and that has {len(text):,}.")
    if (lines := sum(1 for line in text.splitlines() if line.strip())) > MAX_LINES:
        raise Refusal(f"A paste has at most {MAX_LINES:,} lines, and that has {lines:,}.")


def _character(
    written: Written, game: Game, settings: CampaignSettings, *, labels: Labels, now: int
) -> PastedCharacter:
    as_read = {label: list(values) for label, values in written.values.items()}
    rivals = [Choice(name) for name in written.values.get("name", [])]
    name = written.ask(replace(NAME, choices=rivals[:MAX_NAMES] if len(rivals) > 1 else []), clean_name)
    passed_over = [rival.value for rival in rivals if len(rivals) > 1 and rival.value != name]
    written.notes = [*passed_over, *(note for note in written.notes if note != name)]
    drop_unsure_scores(written, labels)
    scores, modifiers = figures.take_scores(written, game)
    if game.sheet_rules:
        if game.sheet_rules.has_classes:
            _sort_description(written)
        stats = game.sheet_rules.build(written, scores, settings)
    else:
        stats = _created(game, scores, settings)
    stats, containers = with_gear(stats, written, shop=game.shop, labels=labels)
    stats = figures.with_unlisted_armor(_with_effects(stats, written, game, now=now), written)
    stats = figures.with_hit_points(stats, written, game)
    ask_about_doubts(written, as_read, labels=labels, shop=game.shop)
    if written.is_printed:
        flags = [note for note in written.notes if note.startswith(("⚠", "⏳"))]
        written.notes = [note for note in written.notes if note not in flags]
        stats = stats.replace(saved_at_zero=not stats.hp and not any("at 0 HP" in flag for flag in flags))
    elif not stats.hp and mentions(" ".join(written.notes), ["knocked out", "ko", "ko'?d"]):
        stats = stats.replace(saved_at_zero=True)
    figures.compare_modifiers(stats, written, modifiers)
    figures.compare_armor(stats, written)
    player = " ".join(dict.fromkeys(written.take("player")))
    standing, secrets = written.take("standing"), written.take("secret")
    notes, among_notes = secrecy.parted(_left_over(written, stats))
    if secret := free_text(_joined([*secrets, *among_notes])):
        written.remarks.append(f"This is kept as a secret, for the referees alone: {quoted(secret)}.")
    stats = stats.replace(entered=True, secret=secret)
    elsewhere = [note for note in notes if ": " in note and is_elsewhere(note.partition(": ")[0])]
    unread = dict.fromkeys([*written.still_unread(), *elsewhere])
    spells = [
        re.escape(fold(name))
        for name in (*labels.known.get("spells", ()), *names_in(", ".join(as_read.get("spells", []))))
    ]
    figures_left = [
        quoted(text) for text in unread if re.search(r"\d", text) or (spells and ":" in text and mentions(text, spells))
    ]
    if figures_left and not written.is_printed:
        written.remarks.append(f"These are only notes, and change no figure: {series(figures_left)}.")
    outcome = [name, *notes, *written.remarks, repr(stats.sheet), repr(stats.inventory), repr(containers)]
    if not written.is_printed and (astray := things_gone_astray(written, outcome, game.shop)):
        written.remarks.append(f"I made nothing of {series(map(quoted, astray))}. Press Edit to list that as gear.")
    return PastedCharacter(
        name=name,
        stats=stats,
        player=player,
        notes=_as_notes(notes),
        containers=containers,
        remarks=written.remarks,
        standing=standing,
    )


def _with_effects(stats: AnyStats, written: Written, game: Game, *, now: int) -> AnyStats:
    for label in written.take("effect"):
        try:
            effect = read_label(label, game, now=now, throw=_average)
            stats = stats.replace(effects=with_effect(stats.sheet.effects, effect))
        except Refusal as refusal:
            written.set_aside("effect", label, refusal)
    return stats


def _average(count: int, sides: int) -> list[int]:
    return [sides // 2 + 1] * count


def _sort_description(written: Written) -> None:
    """`Class: Elf Fighter 3 / Wizard 2` gives a race and levels too."""
    for label in ("race", "class"):
        for text in written.values.pop(label, []):
            for aside in re.findall(r" ?\([^()]*\)", text):
                traits, remark = descriptions.description(aside)
                if remark:  # `Ranger (d10, by leave of the referee)`
                    written.notes.append(f"{label.capitalize()}: {text}")
                    text = text.replace(aside, "".join(f" ({die})" for part, die in traits if part == "hit die"))
            found, others = descriptions.description(descriptions.levels_in_figures(text))
            if others:  # the game's to judge, but for the level
                found = [part for part in found if part.label in ("level", "hit die")]
                written.add(
                    label,
                    re.sub(
                        r"(?i)[\s,(]*(?:level|lvl|hd|hit die)?\s?\bd?\d+(?:st|nd|rd|th)?(?: level| hd| hit die)?\)?",
                        "",
                        text,
                    ),
                )
            for part in found:
                written.add(*part)
    if "level" in written.values:
        written.values["level"] = [
            re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", level.strip())
            for text in written.values["level"]
            for level in re.split(r"[/,](?![^()]*\))", text)
        ]


def _created(game: Game, scores: Scores, settings: CampaignSettings) -> AnyStats:
    """A game with no reader of its own makes the character as it would any paper one."""
    return game.create(Interview(Draft(answers={"scores": show_scores(scores)}), _average, str, quick=True), settings)


def _left_over(written: Written, stats: AnyStats) -> list[str]:
    """All that nobody took, but for what the character's sheet will say anyway."""
    unread = {label: written.take(label) for label in list(written.values)}
    left = [f"{label.capitalize()}: {', '.join(values)}" for label, values in unread.items() if values]
    shown = [stats.summary, *stats.warnings(), *(f"{name} {value}" for name, value in stats.vitals().items())]
    shown += [f"Due {step}" for step in stats.due()]
    for section in stats.sections():
        shown += [section.title, *section.lines, *(f"{section.title} {line}" for line in section.lines)]
    known = sorted(filter(None, map(bare, shown)), key=len, reverse=True)
    derived = re.compile(rf"\b(?:{'|'.join(map(re.escape, known))})\b")
    return [tidy(line) for line in dict.fromkeys([*left, *written.notes]) if derived.sub("", bare(line)).strip()]


def _joined(lines: list[str]) -> str:
    return " ".join([*(line if line[-1] in ".!?;,:" else f"{line};" for line in lines[:-1]), *lines[-1:]])


def _as_notes(lines: list[str]) -> str:
    notes = _joined(lines)
    if len(notes) > MAX_NOTE_LENGTH:
        raise Refusal(f"The notes come to {len(notes):,} characters, and may have {MAX_NOTE_LENGTH:,}. Shorten them.")
    return notes
