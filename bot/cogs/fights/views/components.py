"""This feature's component ids."""

from bot.replies.components import ComponentId


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    PHASE = "phase"
    ATTACK_AGAIN = "monster"
    ASK_FOES = "fight-ask"
    FOES = "fight-foes"
    BOARD_PAGE = "board-page"
    PICK = "board-pick"
    FOES_ATTACK = "board-foes"
    NEXT_ROUND = "board-next"
    TURN = "board-turn"
    TURN_ATTACK = "turn-attack"
    TURN_CAST = "turn-cast"
    TURN_TARGET = "turn-target"
    TURN_CHARACTER = "turn-character"
