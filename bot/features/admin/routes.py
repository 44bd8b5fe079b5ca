"""The ids of the controls of `/admin`."""

from bot.ui.route import ChannelId, GameKey, PageNumber, Route

SERVER_LANGUAGE = Route[()]("serverlanguage")
ALLOW_CHANNEL = Route[ChannelId]("allow")
UNLIST_CHANNEL = Route[()]("unlist")
ALLOW_EVERY_CHANNEL = Route[()]("anywhere")
DEFAULT_GAME = Route[()]("defgame")
DEFAULT_PACE = Route[GameKey]("defpace")
DEFAULT_RULE = Route[GameKey, str]("defrule")
OPEN_TABLES = Route[PageNumber]("opentables")
