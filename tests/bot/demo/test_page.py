import os
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium, demo, visit


@pytest.mark.skipif(not chromium() and not os.environ.get("CI"), reason="needs Chromium")
def test_a_visitor_makes_a_character_and_answers_a_call():
    with demo() as url, visit(url) as visitor:
        expect(visitor.page.get_by_text("Welcome.", exact=True)).to_be_in_viewport()
        visitor.press("Roll")
        expect(visitor.last).to_contain_text("2 of 2 rolled")
        visitor.say("/roll 2d6+1")
        expect(visitor.last).to_contain_text("🎲")
        expect(visitor.last).to_be_in_viewport()

        visitor.say("/char list player:@Player 2")
        expect(visitor.last).to_contain_text("Osric")
        visitor.say("/fight Hydra (HD 40, AC 1)")
        visitor.pick("Attack…", "Hydra")
        visitor.pick("Attack…", "Hydra")
        expect(visitor.last).to_contain_text("Has acted already")
        visitor.say("/char edit field:secret value:werewolf")
        expect(visitor.last).to_contain_text("Only you")
        visitor.become("Player 1")
        expect(visitor.page.get_by_text("werewolf")).to_have_count(0)
        visitor.type("call", ability="DEX")
        expect(visitor.last).to_contain_text("Only a referee")
        visitor.type("newchar")
        for label in ("Dwarf", "Cleric", "Keep these", "No adjustments", re.compile("^Take ")):
            visitor.press(label)
        visitor.fill("Type name…", "Dain **the Grey")
        expect(visitor.last).to_contain_text("Dain **the Grey joins the party")

        visitor.become("Referee")
        visitor.type("call", ability="WIS", who="Dain")
        visitor.become("Player 1")
        visitor.press("Roll")
        expect(visitor.last).to_contain_text(re.compile(r"Grey · (Success|Failure)"))
