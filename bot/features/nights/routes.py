"""The ids of the controls of game nights."""

from bot.ui.route import Flag, GameKey, Route, TableId, Tag

NightId = int
Panel = TableId
"""This is the table whose panel holds the control, or 0 on any other message."""
Zone = str

NIGHT = Route[()]("night")
NIGHT_IN = Route[NightId, Panel]("night-in")
NIGHT_OUT = Route[NightId, Panel]("night-out")
NIGHT_SKIP = Route[NightId, Panel, GameKey]("night-skip")
NIGHT_TABLE = Route[NightId, Panel]("night-table")
NIGHT_TABLE_AFTER = Route[TableId]("night-table-after")
NIGHT_OPTIONS = Route[NightId]("night-options")
NIGHT_GAME = Route[NightId]("night-game")
NIGHT_LENGTH = Route[NightId]("night-length")
NIGHT_SCHEDULE = Route[NightId]("night-schedule")
NIGHT_LOCAL_TIME = Route[NightId]("night-local-time")
NIGHT_START = Route[NightId, Tag, Zone]("night-start")
NIGHT_START_NOW = Route[NightId]("night-start-now")
NIGHT_REPEAT = Route[NightId, Flag, Zone]("night-repeat")
NIGHT_ASK_TO_END = Route[NightId]("night-ask-to-end")
NIGHT_END = Route[NightId]("night-end")
