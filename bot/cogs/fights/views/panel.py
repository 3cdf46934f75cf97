"""The referee's panel. It has the foes' figures, so it is private."""

from bot.cogs.fights import morale
from bot.cogs.fights.foe_names import by_kind
from bot.cogs.fights.panel import ALL, ANYONE, KIND, Panel
from bot.cogs.fights.views.arrival import figures
from bot.cogs.fights.views.board import MARKS
from bot.cogs.fights.views.components import Component
from bot.cogs.fights.views.offers import morale_due
from bot.replies.receipts import MAX_MENU_OPTIONS
from bot.replies.reply import DOT, Button, Menu, Reply, Row, bold
from bot.store.fights import Foe
from rules.engine.creation import Choice
from rules.engine.procedures import Phase
from rules.text.markdown import escape

HP_STEPS = ("-5", "-1", "+1", "+5")
CHOICES_A_PAGE = MAX_MENU_OPTIONS - 2  # beside All foes and More foes


def panel(shown: Panel) -> Reply:
    """At most four rows, since a long one needs the fifth to turn its pages."""
    sections = [[escape(shown.just_done)] if shown.just_done else [], morale_due(shown.fight)]
    sections += [_kind(shown, kin) for kin in by_kind(shown.foes).values()]
    lines = [line for section in sections if section for line in ("", *section)][1:]
    ids = shown.fight.id, shown.chosen
    rows: list[Row] = [Menu("Pick a foe or a kind…", Component.PANEL_CHOOSE.id(shown.fight.id), _choices(shown))]
    if any(foe.stands for foe in shown.foes):
        targets = [Choice(str(member.id), label=member.name) for member in shown.party if member.stats.hp]
        targets = [*targets[: MAX_MENU_OPTIONS - 1], Choice(str(ANYONE), "Spread evenly, at random", "Anyone")]
        rows.append(Menu("Pick whom they attack…", Component.PANEL_AIM.id(*ids), targets))
    if len(shown.foes) == 1:
        steps = [Button(step, Component.PANEL_HP.id(*ids, step)) for step in HP_STEPS]
        rows.append([*steps, Button("HP…", Component.PANEL_ASK_HP.id(*ids))])
    return Reply(lines, "The foes", [*rows, _buttons(shown)], private=True, footer="/undo takes a change back.")


def _kind(shown: Panel, kin: list[Foe]) -> list[str]:
    """Foes of one name may have come with different figures."""
    names = {member.id: member.name for member in shown.party if member.stats.hp}
    alike: dict[tuple[str, ...], list[str]] = {}
    for foe in kin:
        parts = [f"{MARKS[foe.condition]} {bold(foe.name)}", _health(foe), *(["leader"] if foe.state.leader else [])]
        lines = alike.setdefault(tuple(figures(foe.state.monster, shown.rules)), [])
        lines.append(DOT.join([*parts, *(escape(effect.name) for effect in foe.state.effects)]))
        if foe.stands and (target := names.get(foe.state.target or ANYONE)):
            lines.append(f"↳ attacks {escape(target)}")
    return [line for shared, lines in alike.items() for line in (*lines, *shared)]


def _health(foe: Foe) -> str:
    return f"HP {foe.hp}/{foe.state.max_hp}" + (f"{DOT}{foe.condition}" if foe.hp and not foe.stands else "")


def _choices(shown: Panel) -> list[Choice]:
    choices = []
    for kind, kin in by_kind(shown.fight.foes).items():
        if len(kin) > 1:
            choices.append(Choice(f"{KIND}{kin[0].id}", f"{sum(foe.stands for foe in kin)} stand", f"Every {kind}"))
    choices += [Choice(str(foe.id), _health(foe), foe.name) for foe in shown.fight.foes]
    pages = [choices[start : start + CHOICES_A_PAGE] for start in range(0, len(choices), CHOICES_A_PAGE)]
    if shown.chosen.startswith(ALL):
        page = int(shown.chosen.removeprefix(ALL)) % len(pages)
    else:
        page = next((at for at, held in enumerate(pages) if any(choice.value == shown.chosen for choice in held)), 0)
    following = (page + 1) % len(pages)
    more = [Choice(f"{ALL}{following}", f"Part {following + 1} of {len(pages)}", "More foes…")] if pages[1:] else []
    return [Choice(f"{ALL}{page}", label="All foes"), *pages[page], *more]


def _buttons(shown: Panel) -> list[Button]:
    ids, buttons = (shown.fight.id, shown.chosen), []
    if any(foe.stands for foe in shown.foes):
        label = "All flee" if shown.chosen.startswith(ALL) else "Flee"
        buttons.append(Button(label, Component.PANEL_FLEE.id(*ids), "danger"))
        label = "All surrender" if shown.chosen.startswith(ALL) else "Surrender"
        buttons.append(Button(label, Component.PANEL_SURRENDER.id(*ids), "danger"))
    # A row holds five, so Leader takes the place of Initiative.
    one_of_several = len(shown.foes) == 1 < len(shown.fight.foes)
    if one_of_several:
        leads = shown.foes[0].state.leader
        buttons.append(Button("Not leader" if leads else "Leader", Component.PANEL_LEADER.id(*ids, int(not leads))))
    if morale.breakable(shown.fight):
        buttons.append(Button("Morale", Component.PANEL_PHASE.id(*ids, Phase.MORALE)))
    if not one_of_several:
        buttons.append(Button("Initiative", Component.PANEL_PHASE.id(*ids, Phase.INITIATIVE)))
    return [*buttons, Button("Refresh", Component.PANEL_REFRESH.id(*ids))]
