"""The text of /sheet, pasted back, gives the same sheet."""

import random

import pytest

from bot.cogs.characters import views
from bot.cogs.characters.actions import SheetView
from bot.store.records import Character
from rules.engine.creation import Draft, Interview
from rules.engine.effects import Effect
from rules.equipment.goods_list import read_goods
from rules.games.oed import advancement, magic
from rules.games.oed.data import DATA, SPELLS
from rules.games.oed.sheet import PARRY, RAGE
from rules.games.project_odd.arcana import RecordArcanum
from rules.games.registry import GAMES
from rules.sheets.reading import read_paste
from rules.text.markdown import plain

NAMES = [
    "Brenna",
    "Wat the Thief",
    "Æthel O'Neil",
    "St. Odo",
    "Max",
    "Gold Tooth",
    "Ka-Lin (the Red)",
    "Tam - Son of Tam",
]
NOTES = ["", "Owes Tam 20 gp.", "Dog: HP 9, AC 7", "Fears *fire*; wants level 5", "Gear: left at the inn"]
EFFECTS = [
    RAGE,
    PARRY,
    Effect(name="crafting Wand of Web (3 charges) #2", until=9000, job=True),
    Effect(name="Silence, 15' radius", until=1500),
    Effect(name="Light (on the staff)"),
    Effect(name="poisoned", rounds=3, bonus=-2, on=("saves", "checks", "damage")),
]
GOODS = [
    "Sword +1 (glows, hums)",
    "3 gems (50 gp each)",
    "gem worth 500 gp",
    "wand of fear (7 charges)",
    "long sword",
    "treasure map",
    "2 potions of healing",
    "Arrows (20)",
    "plate",
    "silver dagger",
    "gold ring",
    "1,200 sp",
    "7 cp",
]


def with_odd_career(stats, chance, throw):
    fields = {
        "level": chance.randint(1, 14),
        "xp": chance.randint(0, 300_000),
        "attack bonus": chance.randint(-1, 8),
        "gender": chance.choice(["", "female"]),
        "race": chance.choice(["Human", "Half-Elf", "Dwarf", "Kobold"]),
        "class": chance.choice(["Cleric", "Wizard", "Fighter", "Beastmaster"]),
        "languages": ["Common", *chance.sample(["Orc", "Old Elvish"], chance.randint(0, 2))],
        "spells": chance.sample(["Light", "Web (2)", "Cure Light Wounds (1)", "Shield"], chance.randint(0, 4)),
        "spells a day": chance.choice(["0", "5", "4/3/2"]),
        "spells cast": chance.choice(["0", "1"]),
        "checks": chance.sample(["open locks (DEX)", "track (WIS)"], chance.randint(0, 2)),
    }
    for name, value in fields.items():
        stats = stats.editable_fields()[name].set(value, throw)
    return stats


def with_oed_career(stats, chance, throw):
    for career in stats.sheet.careers:
        level = chance.randint(1, stats.race.limits.get(career.name, 13))
        stats = advancement.at_level(stats, career, level=level, throw=throw)
    feats = [feat.replace("Specialization", "Specialization (Sword)") for feat in DATA.feats]
    stats = advancement.with_feats(stats, chance.sample(feats, chance.randint(0, advancement.feats_earned(stats))))
    if stats.slots:
        book = {name: SPELLS[name] for name in chance.sample(sorted(SPELLS), 8)} | {"Sleep": 1, "Ice Knife": 1}
        stats = stats.replace(spellbook=book, memorized=(), held_over=())
        stats = chance.choice([stats.replace(slots_spent=[1]), magic.memorizing(stats, ["Sleep"])])
    return stats.replace(chaotic=chance.random() < 0.3, languages=["Goblin"][: stats.language_slots])


def with_arcana(stats, chance, throw):
    for name, spells in chance.sample([("Bone Flute", "Sleep 2, Web 4"), ("Odd Key", "none")], chance.randint(0, 2)):
        label = next((f"{name}, {held.potency}" for held in stats.arcana if held.name == name), name)
        stats = GAMES["project-odd"].perform(stats, RecordArcanum(label, 9, spells), throw).stats
    return stats


def seeded(game, seed):
    chance = random.Random(seed)

    def throw(count, sides):
        return [chance.randint(1, sides) for _ in range(count)]

    answers = {"race": chance.choice(list(DATA.races))} if game.key == "oed" else {}
    stats = game.create(Interview(Draft(answers=answers), throw, str, quick=True, turn=seed), game.default_settings())
    stats = {"odd": with_odd_career, "oed": with_oed_career, "project-odd": with_arcana}[game.key](stats, chance, throw)
    goods = read_goods(", ".join(chance.sample(GOODS, chance.randint(1, 6))), game.shop, throw)
    inventory = stats.inventory.earning(goods.coins)
    for thing in goods.things:
        inventory = inventory.with_items(thing.item, thing.quantity)
    stats = stats.with_inventory(inventory).hurt(chance.choice([0, 1, 3, 1000]))
    stats = stats.replace(effects=chance.sample(EFFECTS, chance.randint(0, 3)))
    return Character(1, chance.choice(NAMES), stats, player_id=1, notes=chance.choice(NOTES))


def shown(character, game):
    return views.sheet(SheetView(character, secrets=True, game=game))


@pytest.mark.parametrize("copied", [str, plain], ids=["with markdown", "as it reads"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_sheet_pasted_back_is_the_same(game, copied):
    for seed in range(40):
        sheet = shown(seeded(game, seed), game)
        text = copied("\n".join([sheet.lead, sheet.title, *sheet.lines, sheet.footer]))
        paste = read_paste(text, game, game.default_settings())
        assert paste.gap is None, text
        (pasted,) = paste.characters
        again = shown(Character(1, pasted.name, pasted.stats, player_id=1, notes=pasted.notes), game)
        assert "\n".join([again.title, *again.lines]) == "\n".join([sheet.title, *sheet.lines])
