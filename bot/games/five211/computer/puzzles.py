"""Last turns in which some cards win whatever the rivals hold, and others do not."""

from bot.engine.computer import WIN_PASSED_UP, Puzzle
from bot.games.five211.computer.faults import sure_wins
from bot.games.five211.rules.rules import moves
from bot.games.five211.rules.state import Pick
from bot.games.five211.rules.view import View


def puzzle(view: View) -> Puzzle[Pick] | None:
    sure = sure_wins(view)
    return Puzzle(WIN_PASSED_UP, sure[:1], view.players - 1) if 0 < len(sure) < len(moves(view)) else None
