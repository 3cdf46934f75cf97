"""Retakes the README's pictures in the demo, at a phone's width."""

from scripts.docs import DOCS
from tests.support.browser import PHONE, demo, visit

PICTURES = DOCS / "pictures"
PASTED = """Ysolde, Dwarf Cleric 2
STR 13 DEX 8 CON 16 INT 10 WIS 17 CHA 9
Primaries: CON, WIS
HP 11/14
Gear: mace, chain mail, 5 torches, 74 gp"""

if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with demo() as url, visit(url, (PHONE[0], 1400)) as visitor:
        visitor.press("Close")
        visitor.type("party muster", who="Brenna, Osric, Kinkru")
        visitor.type("heal", amount=99, character="party")
        visitor.type("call", ability="DEX", vs=14, reason="The bridge gives way!", damage="d3", half=True)
        for player in ("Player 1", "Player 2"):
            visitor.become(player)
            visitor.press("Roll")
        visitor.picture(PICTURES / "call.png")
        visitor.type("char import")
        visitor.submit(PASTED)
        visitor.picture(PICTURES / "sheet.png")
        visitor.become("Referee")
        visitor.type("heal", amount=99, character="party")
        visitor.type("fight", foes="3 goblins, ogre")
        visitor.become("Player 1")
        visitor.pick("Attack", "Ogre")
        visitor.picture(PICTURES / "fight.png")
        visitor.become("Referee")
        visitor.type("loot", things="2d6x100 sp, 3 gems (50 gp each), sword +1, potion of healing")
        visitor.picture(PICTURES / "goods.png")
