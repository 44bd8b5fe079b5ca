"""The ids of the controls of the daily deal."""

from bot.ui.route import Flag, PageNumber, Route, TableId, Tag, UserId

DayId = int

DAILY = Route[()]("daily")
DAILY_PLAY = Route[()]("daily-play")
DAILY_PLAY_PAST = Route[DayId]("daily-again")
DAILY_SHARE = Route[TableId]("daily-share")
DAILY_PAST = Route[DayId]("daily-past")
DAILY_PAST_CHOSEN = Route[()]("daily-day")
DAILY_COMPARE = Route[DayId, Flag]("daily-compare")
DAILY_MONTH = Route[UserId, Flag, PageNumber, Tag]("daily-month")
DAILY_GAMES = Route[()]("daily-games")
DAILY_CHANNEL = Route[()]("daily-channel")
DAILY_NO_CHANNEL = Route[()]("daily-no-channel")
