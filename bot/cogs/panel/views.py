"""The panel: its front, and a page for each kind of act."""

from collections.abc import Sequence

from bot.cogs.characters.views import due, standing, vitals
from bot.cogs.clock.resting import AlreadyRested
from bot.cogs.effects import views as effect_views
from bot.cogs.panel.actions import MAX_OFFERS, Panel
from bot.cogs.panel.offers import Offer, Page
from bot.replies.components import ComponentId
from bot.replies.receipts import MAX_MENU_OPTIONS, PHONE_WIDTH, suggestion_rows
from bot.replies.reply import DOT, Button, Menu, Reply, Row
from rules.engine.creation import Choice
from rules.text.markdown import escape

MAX_PRESSING_BUTTONS = 4
MAX_PAGE_ROWS = 4
BUTTON_MARGIN = 5  # characters; with it, no row has room for more than Discord's five
FRONT_ROWS = (
    (Page.SAVE, Page.CHECK, Page.ATTACK, Page.CAST),
    (Page.USE, Page.EQUIP, Page.DAMAGE, Page.HEAL),
    (Page.GIVE_POTION, Page.REST, Page.LEVEL_UP),
)
QUESTIONS = {
    Page.NOW: "Which will it be?",
    Page.SAVE: "Which save?",
    Page.CHECK: "Which check?",
    Page.ATTACK: "Attack with what?",
    Page.CAST: "Cast which spell?",
    Page.USE: "Use what?",
    Page.GIVE_POTION: "Who takes which potion?",
    Page.EQUIP: "Wield or wear what?",
    Page.DAMAGE: "How much damage?",
    Page.HEAL: "Heal how much?",
    Page.REST: "Rest for how long?",
    Page.LEVEL_UP: "Level up?",
    Page.MEMORIZE: "Memorize which spells?",
}


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    FRONT = "play-front"
    PAGE = "play-page"
    ACT = "play-act"
    ASK_AMOUNT = "play-ask"
    AMOUNT = "play-amount"
    REST_AGAIN = "play-rest-again"


def front(panel: Panel) -> Reply:
    character = panel.character
    first, second, last = (
        [_opener(panel, page, page.capitalize()) for page in pages if page in panel.offers] for pages in FRONT_ROWS
    )
    menus: list[Menu] = []
    if spells := panel.offers.get(Page.MEMORIZE):
        if len(spells) <= MAX_MENU_OPTIONS:
            menus = _menus(panel, Page.MEMORIZE)
        else:
            last.append(_opener(panel, Page.MEMORIZE, "Memorize"))
    last += effect_views.end_buttons([character], character.id)
    last.append(Button("Refresh", Component.FRONT.id(character.id)))
    rows = [*suggestion_rows(panel.after_death), _pressing(panel), first, second, last, *menus]
    return _card(panel, due(character), [row for row in rows if row])


def page(panel: Panel, shown: Page) -> Reply:
    if shown not in panel.offers:
        return front(panel)
    offers, character_id = panel.offers[shown], panel.character.id
    rows: Sequence[Row] = _in_rows([_button(panel, shown, offer) for offer in offers])
    if shown is Page.MEMORIZE or len(rows) > MAX_PAGE_ROWS or any(offer.hint for offer in offers):
        rows = _menus(panel, shown)
    last = [Button("Back", Component.FRONT.id(character_id))]
    if shown in (Page.DAMAGE, Page.HEAL):
        last.append(Button("Type it", Component.ASK_AMOUNT.id(character_id, shown)))
    lines = ["", f"**{QUESTIONS[shown]}**"]
    if len(offers) == MAX_OFFERS:
        lines.append(f"These are the first {MAX_OFFERS}. The commands reach the rest.")
    return _card(panel, lines, [*rows, last])


def rest_again(character_id: int, question: AlreadyRested) -> Reply:
    again = Button(question.readings[0].label, Component.REST_AGAIN.id(character_id, question.length), "primary")
    back = Button("Back", Component.FRONT.id(character_id))
    return Reply([escape(str(question))], rows=[[again, back]], private=True)


def _card(panel: Panel, lines: list[str], rows: list[Row]) -> Reply:
    character = panel.character
    return Reply(
        [*vitals(character), *effect_views.lines(character, panel.now), *lines],
        title=DOT.join([character.name, *standing(character)]),
        rows=rows,
        private=True,
        footer="Only you see what this NPC does." if character.hidden else "The table sees what you do here.",
    )


def _in_rows(buttons: list[Button]) -> list[list[Button]]:
    """As wide as a phone, which wraps a longer row raggedly."""
    rows: list[list[Button]] = []
    room = 0
    for button in buttons:
        width = max(len(button.label), 2) + BUTTON_MARGIN
        if width > room:
            rows.append([])
            room = PHONE_WIDTH + BUTTON_MARGIN
        rows[-1].append(button)
        room -= width
    return rows


def _pressing(panel: Panel) -> list[Button]:
    """What waits for the player. A long or hinted list, such as the feats, gets a page."""
    offers = panel.offers.get(Page.NOW, [])
    direct = [offer for offer in offers if not offer.hint][:MAX_PRESSING_BUTTONS]
    buttons = [_button(panel, Page.NOW, offer) for offer in direct]
    return buttons if direct == offers else [*buttons, _opener(panel, Page.NOW, "Choose")._replace(style="primary")]


def _opener(panel: Panel, opened: Page, label: str) -> Button:
    return Button(label, Component.PAGE.id(panel.character.id, opened))


def _button(panel: Panel, shown: Page, offer: Offer) -> Button:
    return Button(offer.label, Component.ACT.id(panel.character.id, shown, offer.key), "primary")


def _menus(panel: Panel, shown: Page) -> list[Menu]:
    choices = [Choice(offer.key, offer.hint, offer.label) for offer in panel.offers[shown]]
    return [
        Menu(
            QUESTIONS[shown],
            Component.ACT.id(panel.character.id, shown, f"menu{start}"),
            choices[start : start + MAX_MENU_OPTIONS],
            picks=(1, panel.spell_room if shown is Page.MEMORIZE else 1),
        )
        for start in range(0, len(choices), MAX_MENU_OPTIONS)
    ]
