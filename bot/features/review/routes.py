"""The ids of the controls of reviews, the accuracy board and puzzles."""

from bot.ui.route import Action, GameKey, PageNumber, Route, TableId, Tag, UserId

REVIEW = Route[TableId]("review")
MOMENT = Route[TableId, PageNumber]("moment")
REVIEW_SUMMARY = Route[TableId]("summary")
TRY_AGAIN = Route[TableId, PageNumber]("retry")
TRY_MOVE = Route[TableId, PageNumber]("retried")
SHOW_ANSWER = Route[TableId, PageNumber]("solution")
PRACTISE_FAULT = Route[()]("fault")

ACCURACY = Route[UserId, GameKey, PageNumber, Tag]("accuracy")

Step = int
"""This is the `Solver.step` that a puzzle's message showed."""

PUZZLES = Route[()]("puzzles")
NEXT_PUZZLE = Route[()]("nextpuzzle")
PUZZLES_OF = Route[GameKey]("puzzlesof")
PUZZLE_GAME = Route[()]("puzzlegame")
PUZZLE_MOVE = Route[Step, Action]("try")
PUZZLE_ANSWER = Route[Step]("giveup")
