"""Characters made through each game's own creation."""

from bot.replies.attacks import steps
from rules.engine.attacks import AttackResult
from rules.engine.checks import CheckResult, DiceResult, total
from rules.engine.creation import Draft, Interview
from rules.games.registry import GAMES
from rules.text.lists import split_list
from tests.support.loaded_dice import LoadedDice


def made(game, *faces, seed=1, switches=(), **answers):
    game = GAMES[game]
    answers = {key.rstrip("_").replace("_", " "): text for key, text in answers.items()}
    settings = game.default_settings().replace(switches=game.default_settings().switches | dict(switches))
    dice = LoadedDice(*faces, seed=seed)
    ask = Interview(Draft(answers=answers), dice, lambda _: "Hero", fresh=answers, quick=True)
    return game.create(ask, settings)


def game_of(stats):
    return next(game for game in GAMES.values() if game.stats is type(stats))


def holding(stats, *names, quantity=1, equipped=True):
    for name in names:
        item = game_of(stats).shop.pick(name).item
        stats = stats.with_inventory(stats.inventory.with_items(item, quantity).equipping(item, on=equipped))
    return stats


def edited(stats, *faces, **fields):
    dice = LoadedDice(*faces)
    for field, value in fields.items():
        editable = stats.editable_fields()[field.replace("_", " ")]
        stats = editable.set(split_list(value) if isinstance(editable.value, tuple) else value, dice)
    return stats


def check(stats, name, target=None):
    game = game_of(stats)
    return game.test(stats, game.read_check(name, [*game.saves, *game.checks]), target)


def needs(test):
    """The lowest face that succeeds by its total."""
    return test.target - total(test.terms)


def act(stats, action, *faces):
    return game_of(stats).perform(stats, action, LoadedDice(*faces))


def outcome_text(outcome):
    """An outcome's events, as one text."""
    events = []
    for event in outcome.events:
        if isinstance(event, AttackResult):
            events += steps(event)
        else:
            events.append(event)
    return " | ".join(map(_text, events))


def _text(event):
    if isinstance(event, DiceResult):
        return f"{event.detail} = {event.total}"
    return event.calculation if isinstance(event, CheckResult) else str(event)


def sheet_text(stats):
    return " | ".join(
        f"{title}: {'; '.join(filter(None, lines))}" for title, lines, _ in stats.sections() if any(lines)
    )
