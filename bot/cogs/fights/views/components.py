"""This feature's component ids."""

from bot.replies.components import ComponentId


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    PHASE = "phase"
    ATTACK_AGAIN = "monster"
    ASK_FOES = "fight-ask"
    FOES = "fight-foes"
    END = "board-end"
    BOARD_PAGE = "board-page"
    PICK = "board-pick"
    FOES_ATTACK = "board-foes"
    NEXT_ROUND = "board-next"
    TURN = "board-turn"
    TURN_ATTACK = "turn-attack"
    TURN_CAST = "turn-cast"
    TURN_TARGET = "turn-target"
    TURN_CHARACTER = "turn-character"
    BOARD_PHASE = "board-phase"
    ROUT = "board-rout"
    PANEL = "foes-panel"
    PANEL_REFRESH = "foes-refresh"
    PANEL_CHOOSE = "foes-choose"
    PANEL_AIM = "foes-aim"
    PANEL_HP = "foes-hp"
    PANEL_ASK_HP = "foes-ask-hp"
    PANEL_TYPED_HP = "foes-typed-hp"
    PANEL_LEADER = "foes-leader"
    PANEL_FLEE = "foes-flee"
    PANEL_PHASE = "foes-phase"
