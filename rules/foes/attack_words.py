"""Tells which words of a stat block speak of an attack, where no label says so."""

import re

from rules.foes.printed import DICE, NUMBER_WORDS, RANGE, split_outside

TIMES_FIRST = re.compile(rf"(\d{{1,3}}|{'|'.join(NUMBER_WORDS)})(?: ?x(?![a-z]{{2}})|(?= |\(|$))", re.IGNORECASE)
NOT_EVERY_ROUND = re.compile(
    r"^[^\d(]*\b(?:breath|summons?|calls|explodes?|drains?|spells?|casts?|missiles?)\b"
    r"|^[^(]*\b(?:if|when)\b|\b(?:once|if both|for half|(?:a |per |/)day)\b",
    re.IGNORECASE,
)
PART_OF_A_BEAST = re.compile(
    r"(?:bite|claw|horn|hoo[fv]|tail|sting|talon|beak|fist|gore|tentacle|kick|touch|slam|tusk|fang|jaw|pincer|butt)e?s?",
    re.IGNORECASE,
)
ARMS = re.compile(
    r"(?:sword|blade|scimitar|axe|mace|hammer|flail|star|club|staff|spear|lance|pike|halberd|dagger|bow|sling"
    r"|trident|rapier|glaive|whip|scythe|knife|sabre|cutlass|pistol|musket|gun)s?\b",
    re.IGNORECASE,
)
WEAPON = rf"(?:{PART_OF_A_BEAST.pattern}|[a-z]*{ARMS.pattern})"
_BLOW = rf"(?:\d )?{WEAPON} \(?(?:{DICE})"
_NO_BLOW = re.compile(
    r"^save\b|\b(?:regen|heal|regain|appear|carr|treasure|lair|coins?\b|[cegps]p\b|gold|rounds|turns)", re.IGNORECASE
)
NO_ATTACK = ("no attack", "no attacks", "harmless")
_WORDS = r"[a-z][a-z' -]{0,30}"
_TOLD = re.compile(
    rf"(?:attacks? with|(?<=\d)(?: (?:points? of )?damage)?(?: each)?,? (?P<joiner>and|or)(?: with)?) "
    r"(?:(?:an?|its|their|his|her) )?"
    rf"(?P<weapon>(?:[+-]?\d )?{_WORDS}?(?: [+-]\d)?) (?:for |doing |\()(?P<dice>{DICE}|{RANGE})",
    re.IGNORECASE,
)
_LOOSE_ATTACK = re.compile(
    rf"(?:\d+ ?x? )?(?:(?:[+-]\d )?{_WORDS}(?:[+-]\d+ )?:? ?)?"
    rf"(?:\((?:{DICE}|{RANGE})[^()]*\)|(?:{DICE}|{RANGE})(?: {_WORDS})?)"
    rf"(?:/(?:{DICE}|{RANGE}))*(?: ?x ?\d+| or .*|(?: ?\+ ?(?:(?:{DICE}) )?{_WORDS})?(?: ?\([^()]*\))?)",
    re.IGNORECASE,
)


def attack_in_prose(clause: str) -> str:
    """`bite 1 point`, or `they attack with a sickle for 1d8 damage`, as a line of attacks would have it."""
    if _NO_BLOW.search(clause):
        return ""
    if re.fullmatch(r"[a-z]+ (?:for )?\d{1,3} (?:points?|damage|dmg)", clause, re.IGNORECASE):
        return clause
    if flat := re.fullmatch(rf"(?i)({WEAPON})(?<!s) (\d\d?)( ?\+ ?[a-z]+)?", clause):
        return f"{flat[1]} ({flat[2]}{flat[3] or ''})"
    told = list(_TOLD.finditer(clause))
    if not told or told[0]["joiner"]:
        return ""
    return "".join(f" {blow['joiner'] or ''} {blow['weapon']} ({blow['dice']})" for blow in told).strip()


def is_attack(clause: str) -> bool:
    """Whether words with no label, such as `dagger d4`, are an attack."""
    if _NO_BLOW.search(clause):
        return False
    if clause.lower() in NO_ATTACK:
        return True
    if re.fullmatch(rf"{_WORDS} [+-]\d|[+-]\d {_WORDS}", clause, re.IGNORECASE):
        return bool(ARMS.search(clause))
    parts = split_outside(clause, " and | & ") or [clause]
    return bool(_LOOSE_ATTACK.fullmatch(clause)) or all(map(_LOOSE_ATTACK.fullmatch, parts))


def tells_of_a_blow(words: str) -> bool:
    return bool(re.match(rf"(?i){_BLOW}|(?:{DICE})(?:/| [+-]\d)", words))


def blows_apart(words: str) -> str:
    """`claws 2x d4 bite d6 regenerates` is `2 claws d4, bite d6, regenerates`."""
    words = re.sub(rf"(?i)\b({WEAPON}) (?:(\d) ?x|x ?(\d)) ?(?=\(?(?:{DICE}))", r"\2\3 \1 ", words)
    return re.sub(rf"(?i)(\b{_BLOW}\)?) (?={_BLOW})|(d\d\d?\)?) (?=regen)", r"\1\2, ", words)


def continues_attacks(clause: str) -> bool:
    """After a label, an attack needs no dice: `Att 2 claws, 1 bite`."""
    counts = TIMES_FIRST.match(clause) and not _NO_BLOW.search(clause)
    return is_attack(clause) or bool(counts or PART_OF_A_BEAST.fullmatch(clause))


def continues_damage(clause: str) -> bool:
    return (is_attack(clause) and not NOT_EVERY_ROUND.search(clause)) or clause.isdecimal()


def with_commas_for_plus(text: str) -> str:
    """`claw d4 + bite d6` is two attacks, where `bite d6 + poison d4` is one."""
    return re.sub(rf"(?i)(?<=\dd\d| d\d)( each)? \+ (?={_BLOW})", r"\1, ", text)
