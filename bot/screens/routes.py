"""Every route. Posted controls outlive upgrades, so a name and its arguments never change their meaning."""

from bot.screens.route import Route

TableId = int
InvitationId = int
DayId = int
UserId = int
ChannelId = int
Decision = int
PageNumber = int
Flag = int
GameKey = str
Notation = str
Action = str
"""What a game's panel gave one of its controls."""
Stamp = str
"""The terms that the message showed."""
Tag = str
"""Ignored: it only tells apart two controls of one message that lead to the same place."""

# /play, rules and lessons
MENU = Route[()]("menu")
MENU_GAME = Route[()]("menugame")
OPEN = Route[GameKey]("open")
PRACTISE = Route[GameKey]("practise")
PRACTISE_ANEW = Route[GameKey, TableId]("anew")
RULES = Route[GameKey, TableId]("rules")
RULES_PAGE = Route[GameKey, TableId, PageNumber]("page")
LEARN = Route[GameKey]("learn")
LESSON = Route[GameKey, PageNumber, Action]("lesson")

# The lobby
JOIN = Route[TableId, Stamp]("join")
LEAVE = Route[TableId]("leave")
ADD_BOT = Route[TableId]("addbot")
REMOVE = Route[TableId]("remove")
CANCEL = Route[TableId]("cancel")
SHUFFLE = Route[TableId]("shuffle")
PACE = Route[TableId]("pace")
LEVEL = Route[TableId]("level")
HOUSE_RULE = Route[TableId, str]("rule")
START = Route[TableId]("start")
FILL = Route[TableId]("fill")
AGREE = Route[TableId, Stamp]("agree")
JOIN_FROM_POST = Route[TableId, Stamp]("joinnow")
START_FROM_POST = Route[TableId]("startnow")
OPTIONS = Route[TableId]("options")
TEAM_CHOSEN = Route[TableId]("colour")
SWITCH = Route[TableId, str, Flag]("switch")
SIZE = Route[TableId]("size")
CANCEL_FOR_GOOD = Route[TableId]("cancelled")
KEEP_LOBBY = Route[TableId]("keeplobby")
REMATCH = Route[TableId]("rematch")

# Invitations
FIND_A_RIVAL = Route[GameKey]("rival")
ACCEPT = Route[InvitationId, Stamp]("accept")
FIRST_HAND = Route[TableId]("begun")
DECLINE = Route[InvitationId]("decline")
WITHDRAW = Route[InvitationId]("withdraw")
CHALLENGE_OPTIONS = Route[InvitationId]("terms")
CHALLENGE_GAME = Route[InvitationId]("termsgame")
CHALLENGE_PACE = Route[InvitationId]("termspace")
ACCEPT_REMATCH = Route[InvitationId]("again")
GO_ON = Route[InvitationId]("goon")
INVITE = Route[TableId]("invite")
INVITE_CHOSEN = Route[TableId]("invited")
ASK_TO_HAND_OVER = Route[TableId]("handover")
HAND_OVER = Route[TableId]("offerseat")
TAKE_OVER = Route[InvitationId]("takeover")
NAME_ROLE = Route[()]("role")
MAKE_ROLE = Route[()]("makerole")
NO_ROLE = Route[()]("norole")
TAKE_ROLE = Route[Flag]("wantgames")

# The panel and the board
MOVE = Route[TableId, Decision, Action]("move")
WHICH_TABLE = Route[Notation]("which")
HAND = Route[TableId]("hand")
HAND_AT = Route[()]("handat")
HINT = Route[TableId, Decision]("hint")
FOLLOW_HINT = Route[TableId, Decision, Notation]("follow")
CONFIRM = Route[TableId, Decision, Notation]("confirm")
MORE = Route[TableId, str, PageNumber]("more")
EXTRA = Route[TableId, Action]("extra")
MOVES = Route[TableId]("moves")
MOVES_PAGE = Route[TableId, PageNumber]("movespage")
DESCRIBE = Route[TableId]("describe")
CHECK_DEAL = Route[TableId]("deal")

# Seats
PAUSE = Route[TableId]("pause")
COME_BACK = Route[TableId]("back")
ABANDON = Route[TableId, Flag]("abandon")
ABANDON_FOR_GOOD = Route[TableId]("abandoned")
END = Route[TableId]("end")
TAKE_SEAT = Route[TableId]("sit")
ASK_TO_RESIGN = Route[TableId]("resign")
RESIGN = Route[TableId]("resigned")
KEEP_PLAYING = Route[()]("stay")

# Votes
MOTIONS = Route[TableId, Tag]("motions")
CALL = Route[TableId, Notation]("call")
VOTE = Route[TableId, Flag, Notation]("vote")

# Reviews
REVIEW = Route[TableId]("review")
MOMENT = Route[TableId, PageNumber]("moment")
REVIEW_SUMMARY = Route[TableId]("summary")
TRY_AGAIN = Route[TableId, PageNumber]("retry")
TRY_MOVE = Route[TableId, PageNumber]("retried")
SHOW_ANSWER = Route[TableId, PageNumber]("solution")

# Histories and standings
HISTORY = Route[UserId, PageNumber]("history")
REPLAY = Route[TableId]("replay")
REPLAY_CHOSEN = Route[()]("replayof")
STEP = Route[TableId, PageNumber, Tag]("step")
STEP_CHOSEN = Route[TableId]("stepto")
LEADERBOARD = Route[UserId, GameKey, str, Flag, PageNumber, Tag]("top")

# /games
NEXT_GAME = Route[TableId]("nextgame")

# /settings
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

# Cups
CupId = int
Round = int
Slot = int
Seed = int
CUP_LIST = Route[()]("cup-list")
CUP_ENTER = Route[CupId, Stamp]("cup-enter")
CUP_AGREE = Route[CupId, Stamp]("cup-agree")
CUP_PARTNER = Route[CupId, Stamp]("cup-partner")
CUP_WITHDRAW_ENTRY = Route[CupId]("cup-withdraw-entry")
CUP_START = Route[CupId]("cup-start")
CUP_START_ANYWAY = Route[CupId]("cup-start-anyway")
CUP_READY = Route[CupId, int]("cup-ready")
CUP_ASK_TO_WITHDRAW = Route[CupId]("cup-ask-to-withdraw")
CUP_WITHDRAW = Route[CupId]("cup-withdraw")
CUP_RESULTS = Route[CupId]("cup-results")
CUP_PAGE = Route[CupId, PageNumber]("cup-page")
CUP_ORGANISE = Route[CupId]("cup-organise")
CUP_BACK = Route[CupId]("cup-back")
CUP_OPTION = Route[CupId, str]("cup-option")
CUP_RULE = Route[CupId, str]("cup-rule")
CUP_ASK_FOR_NAME = Route[CupId]("cup-ask-for-name")
CUP_NAME = Route[CupId]("cup-name")
CUP_ASK_FOR_START = Route[CupId]("cup-ask-for-start")
CUP_LOCAL_TIME = Route[CupId]("cup-local-time")
CUP_START_CHOSEN = Route[CupId, Tag, str]("cup-start-chosen")
CUP_START_AT = Route[CupId, int]("cup-start-at")
CUP_ENTRANTS = Route[CupId]("cup-entrants")
CUP_ENTRANT = Route[CupId, Tag]("cup-entrant")
CUP_ENTRANT_PAGE = Route[CupId, UserId, PageNumber]("cup-entrant-page")
CUP_EXTEND = Route[CupId]("cup-extend")
# Each of these three asks first. It acts only if its stamp names the effects that it would have now.
CUP_AWARD = Route[CupId, Round, Slot, Seed, Stamp]("cup-award")
CUP_REPLAY = Route[CupId, Round, Slot, Stamp]("cup-replay")
CUP_REMOVE = Route[CupId, UserId, Stamp]("cup-remove")
CUP_ASK_TO_CANCEL = Route[CupId]("cup-ask-to-cancel")
CUP_CANCEL = Route[CupId]("cup-cancel")
CUP_ROLE = Route[()]("cup-role")

# The daily deal
DAILY = Route[()]("daily")
DAILY_PLAY = Route[()]("daily-play")
DAILY_PLAY_PAST = Route[DayId]("daily-again")
DAILY_SHARE = Route[TableId]("daily-share")
DAILY_PAST = Route[DayId]("daily-past")
DAILY_PAST_CHOSEN = Route[()]("daily-day")
DAILY_COMPARE = Route[DayId, Flag]("daily-compare")
DAILY_MONTH = Route[UserId, Flag, PageNumber, Tag]("daily-month")
DAILY_ASK_ZONE = Route[()]("daily-ask-zone")
DAILY_ZONE = Route[()]("daily-zone")
DAILY_GAMES = Route[()]("daily-games")
DAILY_CHANNEL = Route[()]("daily-channel")
DAILY_NO_CHANNEL = Route[()]("daily-no-channel")

# /privacy
PRIVACY = Route[()]("privacy")
DMS_OFF = Route[Flag]("dms")
EXPORT = Route[()]("export")
ASK_TO_FORGET = Route[()]("forget")
FORGET = Route[()]("forgotten")

# /admin
SERVER_LANGUAGE = Route[()]("serverlanguage")
ALLOW_CHANNEL = Route[ChannelId]("allow")
UNLIST_CHANNEL = Route[()]("unlist")
ALLOW_EVERY_CHANNEL = Route[()]("anywhere")
DEFAULT_GAME = Route[()]("defgame")
DEFAULT_PACE = Route[GameKey]("defpace")
DEFAULT_RULE = Route[GameKey, str]("defrule")
OPEN_TABLES = Route[PageNumber]("opentables")
VOID_LIST = Route[UserId, PageNumber]("voidlist")
ASK_TO_VOID = Route[()]("voidof")
VOID = Route[TableId, Stamp]("void")
SEASON = Route[int]("season")
UNCHANGED = Route[()]("unchanged")
