"""The commands behind the rules' advice."""

from rules.refusal import Advice, Refusal, Remedy

COMMANDS = {
    Remedy.ADD_COINS: "coins add",
    Remedy.ADD_ITEM: "item add",
    Remedy.AWARD_XP: "party xp",
    Remedy.CAST: "spell cast",
    Remedy.COPY_BOOK: "spell copy",
    Remedy.CREATE_CHARACTER: "newchar",
    Remedy.DAMAGE: "damage",
    Remedy.EDIT_ITEM: "item edit",
    Remedy.EDIT_SHEET: "char edit",
    Remedy.EQUIP: "item equip",
    Remedy.GIVE_ITEM: "item give",
    Remedy.HELP: "help",
    Remedy.LEARN: "spell learn",
    Remedy.LEVEL_UP: "levelup",
    Remedy.MEMORIZE: "spell memorize",
    Remedy.RECORD_MAGIC_ITEM: "spell arcanum",
    Remedy.REMOVE_ITEM: "item remove",
    Remedy.RESEARCH: "spell research",
    Remedy.REST: "rest",
    Remedy.SPEND_COINS: "coins spend",
    Remedy.UNDO: "undo",
    Remedy.USE_ITEM: "item use",
    Remedy.VIEW_SHEET: "sheet",
}


def advice_text(advice: Advice) -> str:
    return f"/{COMMANDS[advice.remedy]} {advice.effect}."


def refusal_text(refusal: Refusal) -> str:
    return " ".join([str(refusal), *map(advice_text, refusal.advice)])
