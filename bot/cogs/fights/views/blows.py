"""A round's blows, as the board lists them."""

from bot.cogs.fights.board import BoardView
from bot.replies.receipts import event_text
from bot.replies.reply import bold
from bot.store.fights import Blow, Swing
from rules.text.markdown import escape

MAX_FOES_BLOWS = 12  # with more than this, each character has one line for all that came at them


def blow_lines(view: BoardView) -> list[str]:
    blows, foes = view.round.blows, {foe.id: foe.name for foe in view.round.fight.foes}
    at_characters = [blow for blow in blows if blow.act.side == "foes" and blow.act.swings]
    in_sum = len(at_characters) > MAX_FOES_BLOWS
    lines = []
    for blow in blows:
        character, foe = view.names.get(blow.holder_id or 0, ""), foes.get(blow.foe_id or 0, "")
        if not (in_sum and blow.act.side == "foes" and blow.act.swings):
            actor, target = (character, foe) if blow.act.side == "party" else (foe, character)
            lines += _blow(blow, actor=actor, target=target)
        elif blow is (theirs := [other for other in at_characters if other.holder_id == blow.holder_id])[0]:
            lines += _onslaught(character, [swing for other in theirs for swing in other.act.swings])
    return lines


def _blow(blow: Blow, *, actor: str, target: str) -> list[str]:
    act = blow.act
    if not act.what:
        return list(map(escape, act.notes))
    heading = bold(actor)
    if target:
        how = act.what.removeprefix("attacks").strip()
        heading = f"{heading} → {escape(target)} {escape(how)}"
    else:
        heading = f"{heading} {escape(act.what)}"
    details = [*(line for swing in act.swings for line in _swing(swing)), *map(escape, act.notes)]
    return [heading.strip(), *(f"↳ {detail}" for detail in details)]


def _swing(swing: Swing) -> list[str]:
    verdict = f"**hit for\u00a0{swing.damage:,}**" if swing.hit else "miss"
    lines = [f"{escape(swing.roll)}: {verdict}", *map(event_text, swing.dice)]
    return [*lines, escape(swing.note)] if swing.note else lines


def _onslaught(name: str, swings: list[Swing]) -> list[str]:
    hits, damage = sum(swing.hit for swing in swings), sum(swing.damage for swing in swings)
    return [f"**Foes** → {escape(name)}", f"↳ {hits} of {len(swings)} hit" + (f", **for {damage:,}**" if hits else "")]
