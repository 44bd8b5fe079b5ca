"""The ids of the controls of the welcome, `Set up` and `/admin`."""

from bot.ui.route import ChannelId, Flag, GameKey, PageNumber, Route

Part = str
"""This names what a control of `Set up` changes, or is `done`."""

ADMIN = Route[()]("admin")
ADMIN_PAGE = Route[()]("adminpage")
SET_UP = Route[()]("setup")
SET_UP_CHANGE = Route[Part, ChannelId, Flag, str, str, str]("setupas")
"""The arguments after the part are those of a `Choices`."""
SERVER_LANGUAGE = Route[()]("serverlanguage")
SERVER_ZONE = Route[()]("serverzone")
ALLOW_CHANNEL = Route[()]("allowchannel")
UNLIST_CHANNEL = Route[()]("unlist")
ALLOW_EVERY_CHANNEL = Route[()]("anywhere")
DEFAULT_GAME = Route[()]("defgame")
DEFAULT_PACE = Route[GameKey]("defpace")
DEFAULT_RULE = Route[GameKey, str]("defrule")
OPEN_TABLES = Route[PageNumber]("opentables")
