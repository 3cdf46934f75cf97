"""The board. Nothing here may show a foe's figures."""

from bot.cogs.fights.board import BoardView, Round
from bot.cogs.fights.foe_names import by_kind
from bot.cogs.fights.turns import ANY_OF_KIND
from bot.cogs.fights.views.blows import blow_lines
from bot.cogs.fights.views.components import Component
from bot.cogs.fights.views.offers import morale_due, offers
from bot.replies.receipts import MAX_MENU_OPTIONS, suggestion_rows
from bot.replies.reply import DOT, Button, Menu, Reply, Row, bold, subtext
from bot.store.fights import SURPRISE_ROUND, Fight, Foe
from bot.store.records import Character
from rules.engine.creation import Choice
from rules.engine.effects import Effect
from rules.text.markdown import escape

MAX_FOE_LINES = 12  # with more foes than this, those that are alike share a line
MAX_SAVES_AT_ZERO = 10  # two rows; the rest come up as these are made
MARKS = {"unhurt": "🟢", "hurt": "🩸", "down": "💀", "fled": "💨", "surrendered": "🏳️"}
ACTING = {"party": "The party acts.", "foes": "The foes act.", None: "The round is done."}


def board(view: BoardView, page: int = 0) -> Reply:
    shown, now, fight = view.board, view.round, view.round.fight
    pager = Component.BOARD_PAGE.id(shown.id)
    if fight.status == "withdrawn":
        return Reply(["The referee took this fight back."], "A fight")
    if shown.retired and (shown.round is None or shown.round >= fight.state.round):
        return Reply([subtext("The board has moved down.")])
    if shown.round is not None:
        return Reply(blow_lines(view) or ["No blows were struck."], round_name(shown.round), pager=pager, page=page)
    sections = [
        [_state(now), *morale_due(fight)],
        _foes(fight),
        [*(_character(now, member) for member in now.party), *(f"💀 {bold(name)}{DOT}dead" for name in view.dead)],
        blow_lines(view),
    ]
    lines = [line for section in sections if section for line in ("", *section)][1:]
    rows = _controls(view) if fight.status == "open" else []
    return Reply(lines, round_name(fight.state.round), rows, pager=pager, page=page)


def round_name(number: int) -> str:
    return "Surprise round" if number == SURPRISE_ROUND else f"Round {number}"


def foe_choices(fight: Fight) -> list[Choice]:
    """Those who stand. Where a menu can't hold them all, the largest kinds are one choice each."""
    kinds, count = by_kind(fight.standing), len(fight.standing)
    grouped = set()
    for kind in sorted(kinds, key=lambda kind: -len(kinds[kind])):
        if count > MAX_MENU_OPTIONS and len(kinds[kind]) > 1:
            grouped.add(kind)
            count -= len(kinds[kind]) - 1
    choices = []
    for kind, kin in kinds.items():
        if kind in grouped:
            choices.append(Choice(f"{ANY_OF_KIND}{kin[0].id}", f"{len(kin)} stand; a hurt one first", f"Any {kind}"))
        else:
            choices += [Choice(str(foe.id), foe.condition, foe.name) for foe in kin]
    return choices[:MAX_MENU_OPTIONS]


def _controls(view: BoardView) -> list[Row]:
    """At most four rows, since a long board needs the fifth to turn its pages."""
    board_id, now = view.board.id, view.round
    rows: list[Row] = []
    if choices := foe_choices(now.fight):
        rows.append(Menu("Attack…", Component.PICK.id(board_id), choices))
    foes_attack = Button("Foes attack", Component.FOES_ATTACK.id(board_id), "danger" if now.foes_due else "secondary")
    rows.append(
        [
            Button("Weapon or spell", Component.TURN.id(board_id)),
            *([foes_attack] if now.fight.standing else []),
            Button("Next round", Component.NEXT_ROUND.id(board_id), "secondary" if now.acting else "primary"),
            Button("Referee", Component.PANEL.id(now.fight.id)),
            Button("End", Component.END.id(board_id), "secondary" if now.fight.standing else "success"),
        ]
    )
    most_saves = MAX_SAVES_AT_ZERO
    if offered := offers(view):
        rows.append(offered)
        most_saves //= 2
    return rows + suggestion_rows(view.at_zero[:most_saves], named=True)


def _state(now: Round) -> str:
    if now.fight.status == "ended":
        return "The fight is over."
    if not now.fight.standing:
        return "No foe is left standing."
    if now.party and not any(member.stats.hp for member in now.party):
        return "The whole party is down."
    return ACTING[now.acting]


def _foes(fight: Fight) -> list[str]:
    alike: dict[object, list[Foe]] = {}
    for foe in fight.foes:
        key = (foe.kind, _foe_state(foe)) if len(fight.foes) > MAX_FOE_LINES else foe.id
        alike.setdefault(key, []).append(foe)
    return [f"{MARKS[kin[0].condition]} {bold(_names(kin))}{DOT}{_foe_state(kin[0])}" for kin in alike.values()]


def _foe_state(foe: Foe) -> str:
    effects = foe.state.effects if foe.stands else ()
    return DOT.join([*(["leader"] if foe.state.leader else []), foe.condition, *map(_effect, effects)])


def _effect(effect: Effect) -> str:
    return escape(f"{effect.name} ({effect.lasts()})" if effect.rounds else effect.name)


def _names(kin: list[Foe]) -> str:
    """`Goblin 1–3, 7`."""
    runs: list[list[int]] = []
    for foe in kin:
        if runs and runs[-1][-1] + 1 == foe.state.number:
            runs[-1].append(foe.state.number)
        else:
            runs.append([foe.state.number])
    spans = ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"{kin[0].kind} {spans}" if len(kin) > 1 else kin[0].name


def _character(now: Round, member: Character) -> str:
    stats = member.stats
    mark = "🔹" if now.fight.status == "ended" else "✅" if now.has_acted(member) else "⏳"
    borne = dict.fromkeys("busy" if effect.job else _effect(effect) for effect in stats.sheet.effects)
    parts = [bold(member.name), f"HP {stats.health}", *borne]
    if stats.hp:
        return f"{mark} {DOT.join(parts)}"
    return f"🔻 {DOT.join([*parts, stats.plight])}"
