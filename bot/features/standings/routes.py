"""The ids of the controls of leaderboards and seasons."""

from bot.ui.route import Flag, GameKey, PageNumber, Route, Tag, UserId

LEADERBOARD = Route[UserId, GameKey, str, Flag, PageNumber, Tag]("top")
CHOICE = Route[Tag]("topchoice")
SEASON = Route[int]("season")
