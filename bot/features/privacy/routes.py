"""The ids of the controls of `/privacy`."""

from bot.ui.route import Flag, Route

PRIVACY = Route[()]("privacy")
DMS_OFF = Route[Flag]("dms")
EXPORT = Route[()]("export")
ASK_TO_FORGET = Route[()]("forget")
FORGET = Route[()]("forgotten")
