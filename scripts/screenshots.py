"""Retakes the README's pictures in the demo, at a phone's width."""

from scripts.docs import DOCS
from tests.support.browser import PHONE, demo, visit

PICTURES = DOCS / "pictures"

if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with demo() as url, visit(url, (PHONE[0], 1400)) as visitor:
        visitor.type("heal", amount=99, character="party")
        visitor.type("call", ability="DEX", vs=14, reason="The bridge gives way!", damage="d3", half=True)
        for player in ("Player 1", "Player 2"):
            visitor.become(player)
            visitor.press("Roll")
        visitor.picture(PICTURES / "call.png")
        visitor.type("sheet")
        visitor.picture(PICTURES / "sheet.png")
        visitor.type("party inventory")
        visitor.picture(PICTURES / "inventory.png")
