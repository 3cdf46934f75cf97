"""Exact odds and recent rolls, in words and as charts. These run in the worker process."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from bot.cogs.odds import charts
from bot.replies.reply import DOT, File, Reply, mention
from bot.store.rolls import PastRoll
from rules.dice import Bonuses, Chances, Names, odds
from rules.dice.fairness import MIN_THROWS_A_FACE, luck
from rules.text.markdown import escape, plain
from rules.text.wording import counted

ROLLS_SHOWN = 10
DICE_CHARTED = 4
MAX_SIDES = 100
SUSPICIOUS = 0.01  # shared among the dice, so that a fair set is doubted once in a hundred looks


def history(rolls: Sequence[PastRoll]) -> Reply:
    lines = ["**Recent rolls**", *(f"{mention(roll.user_id)} {escape(roll.text)}" for roll in rolls[:ROLLS_SHOWN])]
    faces: dict[int, Counter[int]] = defaultdict(Counter)
    for roll in rolls:
        for sides, shown in roll.throws:
            faces[sides].update(shown)
    busiest = sorted((sides for sides in faces if 1 < sides <= MAX_SIDES), key=lambda sides: -faces[sides].total())
    tallies = [(sides, [faces[sides][face] for face in range(1, sides + 1)]) for sides in busiest]
    if not tallies:
        return Reply(lines)
    lines += ["", f"**The dice in the last {counted(len(rolls), 'roll')}**"]
    lines += [_verdict(sides, counts, SUSPICIOUS / len(tallies)) for sides, counts in tallies]
    return Reply(lines, file=File("dice.png", charts.faces_chart(tallies[:DICE_CHARTED])))


def none_yet() -> Reply:
    return Reply(["No rolls here yet. `/roll` makes one, and secret rolls are left out."], private=True)


def _verdict(sides: int, counts: list[int], suspicious: float) -> str:
    mean = sum(face * count for face, count in enumerate(counts, 1)) / sum(counts)
    if (chance := luck(counts)) is None:
        verdict = f"Too few to judge; that takes {MIN_THROWS_A_FACE * sides}."
    elif chance >= suspicious:
        verdict = "Luck explains it."
    else:
        verdict = f"Luck hardly explains it: a fair die is this uneven {percent(Fraction(chance + 1e-99))} of the time."
    return f"d{sides}: {counted(sum(counts), 'throw')}, averaging {mean:.1f} against {(sides + 1) / 2:g}. {verdict}"


MAX_BARS = 120  # so that a d100 has a bar for each face
MAX_LISTED = 20
UNSEEN = Fraction(1, 10_000)  # of each tail, where the whole range won't fit


class Band(NamedTuple):
    """A run of totals, and the chance of any of them."""

    lowest: int
    highest: int
    chance: Fraction

    @property
    def name(self) -> str:
        return str(self.lowest) if self.lowest == self.highest else f"{self.lowest} to {self.highest}"


def odds_report(text: str, names: Names, bonuses: Bonuses | None) -> Reply:
    chances = odds(text, names, bonuses=bonuses)
    bars = bands(chances, MAX_BARS)
    lit = [chances.succeeds(bar.lowest) is not False or chances.succeeds(bar.highest) is not False for bar in bars]
    picture = charts.odds_chart([bar.lowest for bar in bars], [float(bar.chance * 100) for bar in bars], lit)
    listed = DOT.join(f"**{band.name}**:\u00a0{percent(band.chance)}" for band in bands(chances, MAX_LISTED))
    lines = [*figures(chances), "", listed]
    if bars[0].lowest != bars[0].highest:
        lines.append(f"Each bar adds up a band of totals, such as {bars[0].name}.")
    title = f"Odds: {chances.label}" if chances.label else "Odds"
    return Reply(lines, title, file=File("odds.png", picture))


def as_text(text: str) -> str:
    """For a terminal."""
    chances = odds(text)
    bars = bands(chances, MAX_LISTED * 2)
    tallest, width = max(bar.chance for bar in bars), max(len(bar.name) for bar in bars)
    chart = [f"{bar.name:>{width}} {percent(bar.chance):>11} {'#' * round(40 * bar.chance / tallest)}" for bar in bars]
    return "\n".join([plain("\n".join(figures(chances))), "", *chart])


def figures(chances: Chances) -> list[str]:
    reading = f"🎲 {chances.reading}" if chances.has_dice else chances.reading
    lines = [reading + (f", for each of the {chances.times} rolls" if chances.times > 1 else "")]
    if (success := chances.success) is not None:
        fraction = f" ({success})" if 1 < success.denominator < 10**6 else ""
        lines.append(f"**Chance of success** {percent(success)}{fraction}")
    mean = f"{float(chances.mean):,.2f}".rstrip("0").removesuffix(".")
    lines.append(f"**Mean** {mean}{DOT}**Range** {chances.lowest:,} to {chances.highest:,}")
    low, high = chances.quantile(Fraction(1, 4)), chances.quantile(Fraction(3, 4))
    lines.append(f"**Middle half** {low:,} to {high:,}")
    if len(totals := chances.totals()) > MAX_LISTED and chances.is_flat:
        lines.append(f"**Each total** {percent(Fraction(1, len(totals)))}")
    if chances.cut_short:
        lines.append(
            "Explosions are followed until less than 10^-12 is left, so rarer totals may lie beyond the range."
        )
    if chances.note:
        lines.append(escape(chances.note))
    return lines


def bands(chances: Chances, most: int) -> list[Band]:
    """Each total if they are few. Otherwise equal bands, without the far tails."""
    totals = chances.totals()
    if len(totals) > most:
        low, high = chances.quantile(UNSEEN), chances.quantile(1 - UNSEEN)
        totals = [total for total in totals if low <= total <= high]
    if len(totals) <= most:
        return [Band(total, total, chances.exactly(total)) for total in totals]
    # A band holds a whole number of steps, or the bars of 10d6x10 would be jagged.
    step = gcd(*(total - totals[0] for total in totals))
    width = step * -(-((totals[-1] - totals[0]) // step + 1) // most)
    edges = ((start, min(start + width - step, chances.highest)) for start in range(totals[0], totals[-1] + 1, width))
    return [Band(start, end, chances.between(start, end)) for start, end in edges]


def percent(chance: Fraction) -> str:
    """Never 0% or 100% for what is only nearly so."""
    if 0 < chance < UNSEEN:
        return "under 0.01%"
    if 0 < 1 - chance < UNSEEN:
        return "over 99.99%"
    return f"{float(chance * 100):.2f}".rstrip("0").removesuffix(".") + "%"
