"""What autocomplete offers. Each hint sees the text so far, and the command's other options."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain, islice

from bot.play import campaigns as campaign_actions
from bot.play import characters, items, log
from bot.play.running import reads
from bot.play.table import Table
from bot.store import campaigns, holders, macros, random_tables, rolls
from bot.store.holders import Listed
from rules.actions import Verb
from rules.creation import Choice
from rules.hero import Trial
from rules.names import fold, ranked, split_list
from rules.registry import GAMES

Options = Mapping[str, str]
Hint = Callable[[Table, str, Options], Iterable[Choice]]

MOST_CHOICES = 25
RECENT_ENTRIES = 50
RECENT_ROLLS = 8
LONGEST_RECENT_ROLL = 50  # so that it fits a choice, even in emoji
USUAL_DICE = ("d6", "2d6", "3d6", "d4", "d8", "d10", "d12", "d100")


@reads
def offer(table: Table, hint: Hint, typed: str, options: Options) -> list[Choice]:
    return list(hint(table, typed, options))[:MOST_CHOICES]


def among(typed: str, choices: Iterable[Choice | str]) -> list[Choice]:
    whole = (Choice(each) if isinstance(each, str) else each for each in choices)
    by_value = {choice.value: choice for choice in whole}
    return [by_value[value] for value in ranked(typed, by_value)[:MOST_CHOICES]]


def _holders(table: Table, keep: Callable[[Listed], object]) -> list[str]:
    """The caller's own first, then the party, then the rest."""
    listed = filter(keep, table.listed())
    me = table.seat.user_id
    return [each.name for each in sorted(listed, key=lambda it: (it.status not in ("party", None), it.player_id != me))]


def _usable(table: Table, *, containers: bool) -> list[str]:
    me, referee = table.seat.user_id, table.is_referee
    return _holders(table, lambda each: (referee or each.player_id == me) if each.player_id else containers)


def any_character(table: Table, typed: str, _: Options) -> list[Choice]:
    return among(typed, _holders(table, lambda each: each.player_id))


def own_character(table: Table, typed: str, _: Options) -> list[Choice]:
    return among(typed, _usable(table, containers=False))


def own_characters(table: Table, typed: str, _: Options) -> list[Choice]:
    """Completes the last name of a list."""
    head, _comma, last = typed.rpartition(",")
    named = split_list(head)
    names = [name for name in _usable(table, containers=False) if name not in named]
    whole_party = ["party"] if table.is_referee and not named else []
    lists = (", ".join([*named, choice.value]) for choice in among(last, whole_party + names))
    return [Choice(text) for text in lists if len(text) <= 100]


def any_holder(table: Table, typed: str, _: Options) -> list[Choice]:
    return among(typed, _holders(table, lambda _: True))


def own_holder(table: Table, typed: str, _: Options) -> list[Choice]:
    return among(typed, _usable(table, containers=True))


def held_item(table: Table, typed: str, options: Options) -> list[Choice]:
    pack = table.holder(options.get("from") or options.get("character")).pack
    stacks = pack.labelled.items()
    return among(typed, (Choice(label, f"{each.quantity:,} held") for label, each in stacks))


def listed_gear(table: Table, typed: str, _: Options) -> list[Choice]:
    return among(typed, table.game.shop.listings)


def for_sale(table: Table, typed: str, _: Options) -> list[Choice]:
    shop = table.game.shop
    found = ((name, shop.listings[name]) for name in ranked(typed, shop.listings)[:MOST_CHOICES])
    return [
        Choice(
            name, f"{shop.in_coins(each.price(each.bundle))}{f' for {each.bundle}' * (each.bundle > 1)}" * shop.priced
        )
        for name, each in found
    ]


def party_item(table: Table, typed: str, _: Options) -> list[Choice]:
    return among(typed, holders.item_names(table.sql, table.campaign))


def item_field(_table: Table, typed: str, _: Options) -> list[Choice]:
    return among(typed, items.FIELDS)


def _trials(table: Table, typed: str, options: Options, trials: Iterable[Trial]) -> list[Choice]:
    character = table.character(options["character"]) if options.get("character") else table.active()
    return _as_choices(table, typed, (each for each in trials if not character or character.hero.suits(each)))


def _as_choices(table: Table, typed: str, trials: Iterable[Trial]) -> list[Choice]:
    by_name: dict[str, Choice] = {}
    for trial in trials:
        by_name.setdefault(table.game.abilities.get(trial.name, trial.name), Choice(trial.name, trial.hint))
    return [by_name[name] for name in ranked(typed, by_name)]


def save(table: Table, typed: str, options: Options) -> list[Choice]:
    game = table.game
    return _trials(table, typed, options, [*game.saves, *(each for each in game.checks if each.name in game.abilities)])


def check(table: Table, typed: str, options: Options) -> list[Choice]:
    return _trials(table, typed, options, table.game.checks)


def save_or_check(table: Table, typed: str, _: Options) -> list[Choice]:
    return _as_choices(table, typed, chain(table.game.saves, table.game.checks))


def opposing_score(table: Table, typed: str, _: Options) -> list[Choice]:
    if not typed.strip() or typed.strip()[0] in "0123456789+-":
        return []
    names = _holders(table, lambda each: each.player_id)
    return among(typed, (f"{name} {ability}" for name in names for ability in table.game.abilities))


def field(table: Table, typed: str, options: Options) -> list[Choice]:
    name = options.get("character")
    character = table.character(name) if name else table.active() or next(iter(table.party()), None)
    return among(typed, [*(character.hero.facts() if character else ()), *characters.RECORD_FIELDS])


def field_value(table: Table, typed: str, options: Options) -> list[Choice]:
    """The values that a field can take, and never the one that it has, which may be a secret."""
    character = table.character(options.get("character"))
    name = characters.field_named(table, character, options.get("field", ""))
    fact = character.hero.facts().get(name)
    return among(
        typed, fact.choices if fact else {"status": characters.STATUSES, "hireling": ("yes", "no")}.get(name, ())
    )


def creation_option(key: str) -> Hint:
    return lambda table, typed, _: among(typed, table.game.creation_options.get(key, ()))


def action_menu(verb: str) -> Hint:
    def hint(table: Table, typed: str, options: Options) -> list[Choice]:
        hero = table.own(options.get("character")).hero
        return among(typed, table.game.action(verb).menu(hero))

    return hint


def victim(table: Table, typed: str, _: Options) -> list[Choice]:
    """Each of the party, and again under each scene that would change their armor."""
    scenes = table.game.action(Verb.SUFFER_ATTACK).menu
    staged = [f"{each.name} ({scene.value})" for each in table.party() for scene in scenes(each.hero)]
    return among(typed, _holders(table, lambda each: each.status in ("party", "away")) + staged)


def random_table(table: Table, typed: str, _: Options) -> list[Choice]:
    return among(typed, random_tables.names(table.sql, table.campaign.id))


def entry(table: Table, typed: str, _: Options) -> list[Choice]:
    if not table.is_referee:
        return []
    recent = (each for each in islice(log.visible(table), RECENT_ENTRIES) if each.changes and each.state == "done")
    choices = {f"#{each.id} {each.summary}": Choice(f"#{each.id}", each.summary) for each in recent}
    return [choices[text] for text in ranked(typed, choices)]


def dice(table: Table, typed: str, _: Options) -> list[Choice]:
    """What is typed comes first, since Enter takes the first choice."""
    seat, recent = table.seat, list[str]()
    if seat.guild_id is not None:
        stored = rolls.typed_by(table.sql, table.campaign.id, seat.user_id, MOST_CHOICES)
        recent = seat.database.backlog.typed_by(seat.guild_id, seat.user_id) + stored
    saved = dict(macros.of_user(table.sql, seat.user_id))
    whole_ones = [text for text in dict.fromkeys(map(str.strip, recent)) if len(text) <= LONGEST_RECENT_ROLL]
    known = ["d20", *whole_ones[:RECENT_ROLLS], *saved, *USUAL_DICE]
    texts = [typed.strip(), *(text for text in known if fold(typed) in fold(text))]
    return [Choice(text, saved.get(text, "")) for text in dict.fromkeys(texts) if text]


def macro(table: Table, typed: str, _: Options) -> list[Choice]:
    return among(typed, (Choice(name, dice) for name, dice in macros.of_user(table.sql, table.seat.user_id)))


def campaign(table: Table, typed: str, _: Options) -> list[Choice]:
    return among(typed, (each.name for each in campaigns.in_server(table.sql, table.guild_id)))


def game(_table: Table, typed: str, _: Options) -> list[Choice]:
    return among(typed, (Choice(each.key, each.title) for each in GAMES.values()))


def setting(table: Table, typed: str, _: Options) -> list[Choice]:
    hints = {"name": "the campaign's name", "target": "the default target of saves and checks"}
    hints |= {name: switch.hint for name, switch in table.game.switches.items()}
    return among(typed, (Choice(name, hints[name]) for name in campaign_actions.settings(table.campaign)))


def setting_value(table: Table, typed: str, options: Options) -> list[Choice]:
    return among(typed, ("on", "off") if options.get("setting") in table.game.switches else ())


def help_topic(tasks: Callable[[], Iterable[str]]) -> Hint:
    def hint(table: Table, typed: str, _: Options) -> list[Choice]:
        return among(typed, [*tasks(), *table.game_or_default.topics])

    return hint
