"""The games. A new one is a folder and a line here."""

from rules.games import odd, oed, project_odd

GAMES = {game.key: game for game in (odd.GAME, project_odd.GAME, oed.GAME)}
DEFAULT_GAME = odd.GAME
