"""The ids of the controls of histories, replays and voiding."""

from bot.ui.route import PageNumber, Route, ShownHash, TableId, Tag, UserId

HISTORY = Route[UserId, PageNumber]("history")
REPLAY = Route[TableId]("replay")
REPLAY_CHOSEN = Route[()]("replayof")
STEP = Route[TableId, PageNumber, Tag]("step")
STEP_CHOSEN = Route[TableId]("stepto")
VOID_LIST = Route[UserId, PageNumber]("voidlist")
VOID_PLAYER = Route[()]("voidwhose")
ASK_TO_VOID = Route[()]("voidof")
VOID = Route[TableId, ShownHash]("void")
