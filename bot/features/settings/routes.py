"""The ids of the controls of `/settings`."""

from bot.ui.route import Flag, Route

SETTINGS = Route[()]("settings")
CALL_ME = Route[()]("callme")
OWN_SWITCH = Route[Flag, str]("ownswitch")
OWN_LANGUAGE = Route[()]("ownlanguage")
QUIET_HOURS = Route[()]("quiet")
SET_QUIET = Route[int, int]("setquiet")
QUIET_FROM = Route[()]("quietfrom")
QUIET_UNTIL = Route[()]("quietuntil")
ASK_ZONE = Route[()]("askzone")
LOCAL_TIME = Route[()]("localtime")
SET_ZONE = Route[str]("setzone")
TYPE_ZONE = Route[()]("typezone")
TYPED_ZONE = Route[()]("typedzone")
HOLIDAY = Route[()]("holiday")
START_HOLIDAY = Route[()]("startholiday")
END_HOLIDAY = Route[()]("endholiday")
