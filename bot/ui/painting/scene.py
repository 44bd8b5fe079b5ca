"""What is known, in memory, of the messages that show one table."""

import asyncio
from dataclasses import dataclass, field

from bot.store.messages import BOARD, MENTION, Posted
from bot.ui.frames.panel import Leaf
from bot.ui.reply import Token
from bot.ui.screen import Screen


@dataclass(eq=False, slots=True)
class Spot:
    """A place for one message that is kept up to date, whichever message fills it at the moment."""

    channel_id: int = 0
    message_id: int | None = None
    posted_at: float = 0.0
    lost: bool = False
    """The message can no longer be edited, and is to be replaced."""
    shown: Screen | None = None
    """None when it is not known."""
    token: Token | None = None
    doubtful: bool = False
    """A post may have gone out unnoticed, before a crash or a fault, so Discord may answer the next with that one."""
    writer: asyncio.Lock = field(default_factory=asyncio.Lock)
    answers_due: int = 0
    """Clicks on the message that are being answered. Their answers will update it for free."""

    @property
    def editable(self) -> bool:
        return self.message_id is not None and not self.lost

    def live_token(self, now: float) -> Token | None:
        if self.token and self.token.expires_at <= now:
            self.token = None
        return self.token


@dataclass(eq=False, slots=True)
class Desk:
    """One person's panels: the one in their DMs, and the ephemeral one that they last asked for."""

    user_id: int
    dm: Spot = field(default_factory=Spot)
    private: Spot = field(default_factory=Spot)
    leaf: Leaf = field(default_factory=Leaf)
    clicked_at: float = float("-inf")
    prefers_private: bool = False
    dm_closed: bool = False
    left_server: bool = False
    noticed: int = 0
    """The latest of the seat's notices that has reached them."""
    painted_for: object = None
    """The seat's situation when its DM was last painted."""


@dataclass(frozen=True, slots=True)
class Blockage:
    """Why the channel is closed to the bot, and since when."""

    trouble: str
    since: float


@dataclass(eq=False, slots=True)
class Scene:
    table_id: int
    board: Spot
    mention: Spot
    inherited: bool
    """The table is older than this process."""
    desks: dict[int, Desk] = field(default_factory=dict)
    litter: list[tuple[int, int]] = field(default_factory=list)
    """Replaced messages that are still to be deleted, as (channel, message)."""
    to_mention: set[int] = field(default_factory=set)
    """Those who are due a notice that no DM can bring."""
    mentioned: set[int] | None = None
    """Those whom the mention in the channel names; None if it is older than this scene."""
    messages_below: int = 0
    board_turn: int | None = None
    blockage: Blockage | None = None
    catching_up: bool = False
    """Nothing has happened at the table since the start, so its repaint can wait."""
    version: int = 0
    """The version that is being painted."""

    @property
    def answering(self) -> bool:
        spots = [self.board, *(spot for desk in self.desks.values() for spot in (desk.dm, desk.private))]
        return any(spot.answers_due for spot in spots)

    def desk(self, user_id: int) -> Desk:
        if user_id not in self.desks:
            self.desks[user_id] = Desk(user_id, Spot(doubtful=self.inherited))
        return self.desks[user_id]

    def restore(self, posted: Posted) -> None:
        shared = {BOARD: self.board, MENTION: self.mention}
        spot = shared.get(posted.owner) or self.desk(posted.owner).dm
        spot.channel_id, spot.message_id, spot.posted_at = posted.channel_id, posted.message_id, posted.posted_at
        if posted.owner not in shared:
            self.desk(posted.owner).noticed = posted.notice
        if posted.replaces:
            self.litter.append((posted.channel_id, posted.replaces))
