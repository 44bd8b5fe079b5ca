"""The ids of the controls of moderation and blocks."""

from bot.ui.route import PageNumber, Route, UserId

LOG = Route[PageNumber]("modlog")
MEMBER_CHOSEN = Route[()]("moderate")
MEMBER = Route[UserId, str]("modmember")
"""The last argument of this route and the next two is the member's name, which Discord does not send with a tap."""
ASK = Route[UserId, str]("modask")
ACT = Route[UserId, str, int, str]("modact")
"""The two arguments in the middle are those of a `Measure`."""

BLOCKS = Route[()]("blocks")
BLOCK = Route[()]("block")
UNBLOCK = Route[()]("unblock")
