"""The ids of the controls of lobbies, boards and panels."""

from bot.ui.route import (
    Action,
    Decision,
    Flag,
    GameKey,
    Notation,
    PageNumber,
    Route,
    ShownHash,
    TableId,
    Tag,
)

# Opening a table
OPEN = Route[GameKey]("open")
PRACTISE = Route[GameKey]("practise")
PRACTISE_AT = Route[GameKey, str]("practise-at")
PRACTICE_OPTIONS = Route[GameKey, TableId]("practice")
PRACTICE_LEVEL = Route[GameKey, TableId]("practice-level")
PRACTICE_SIZE = Route[GameKey, TableId]("practice-size")
PRACTICE_RULE = Route[GameKey, TableId, str]("practice-rule")
PRACTISE_ANEW = Route[GameKey, TableId]("anew")

# The lobby
JOIN = Route[TableId, ShownHash]("join")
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
AGREE = Route[TableId, ShownHash]("agree")
AGREE_FROM_POST = Route[TableId, ShownHash]("agreenow")
START_FROM_POST = Route[TableId]("startnow")
OPTIONS = Route[TableId]("options")
TEAM_CHOSEN = Route[TableId]("colour")
SWITCH = Route[TableId, str, Flag]("switch")
SIZE = Route[TableId]("size")
CANCEL_FOR_GOOD = Route[TableId]("cancelled")
KEEP_LOBBY = Route[TableId]("keeplobby")


# The panel and the board
MOVE = Route[TableId, Decision, Action]("move")
WHICH_TABLE = Route[Notation]("which")
HAND = Route[TableId]("hand")
HAND_AT = Route[()]("handat")
NEXT_GAME = Route[TableId]("nextgame")
HINT = Route[TableId, Decision]("hint")
FOLLOW_HINT = Route[TableId, Decision, Notation]("follow")
CONFIRM = Route[TableId, Decision, Notation]("confirm")
MORE = Route[TableId, str, PageNumber]("more")
MORE_CHOSEN = Route[TableId]("morechosen")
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
UNCHANGED = Route[()]("unchanged")
KEEP_PLAYING = Route[()]("stay")

# Votes
MOTIONS = Route[TableId, Tag]("motions")
CALL = Route[TableId, Notation]("call")
VOTE = Route[TableId, Flag, Notation]("vote")
