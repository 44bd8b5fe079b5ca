"""What is known, in memory, of the messages that show one table. Only these methods change it."""

from collections.abc import Iterable

from bot.i18n import Message
from bot.messaging.errors import RequestError
from bot.messaging.rate_limiter import Urgency
from bot.messaging.sync.denial import Denial
from bot.messaging.sync.player import PlayerMessages
from bot.messaging.sync.slot import MessageSlot
from bot.store.database import Sql
from bot.tables.model.notifying import Delivery, Reach
from bot.tables.model.table import Table, TableInfo
from bot.tables.store import messages as stored
from bot.tables.store.messages import BOARD, MENTION, StoredMessage

ATTENDED_SECONDS = 60
UNREACHED_SECONDS = 10


class TableMessages:
    def __init__(self, table: TableInfo, known: Iterable[tuple[StoredMessage, Delivery]], *, inherited: bool) -> None:
        """`inherited` says that the table is older than this process."""
        self.table_id, self.guild_id, self.inherited = table.id, table.guild_id, inherited
        self.board = MessageSlot(BOARD, table.channel_id, store=self._store, guild_id=table.guild_id)
        self.mention = MessageSlot(MENTION, table.channel_id, store=self._store, guild_id=table.guild_id)
        self.players: dict[int, PlayerMessages] = {}
        self.to_mention: dict[int, float] = {}
        """These people are due a notice in the channel, and have gone without it since these times."""
        self.messages_below = 0
        self.board_turn: int | None = None
        self.reposted_at = float("-inf")
        self.denial: Denial | None = None
        self.trouble: Message | None = None
        """This is the warning that the panels show while there is a denial."""
        self.channel_gone = False
        """Whether Discord has said that the channel is gone. The database may not have heard yet."""
        self.catching_up = False
        """Whether nothing has happened at the table since the bot started, so that its update can wait."""
        self.version, self.status = 0, table.status
        """These are those of the table as it was when its messages were last asked to update."""
        self.clicked_at = float("-inf")
        self.lobby_taps: dict[int, float] = {}
        """This is when each person's latest tap on the lobby took effect."""
        for message, delivery in known:
            if message.owner > 0:
                self.player(message.owner).restore(message, delivery)
            else:
                (self.board if message.owner == BOARD else self.mention).restore(message)
        self.mentioned = {user_id for user_id, player in self.players.items() if player.last_told_in_channel}
        """The mention in the channel names these people."""

    @property
    def slots(self) -> list[MessageSlot]:
        panels = (slot for player in self.players.values() for slot in (player.dm, player.ephemeral))
        return [self.board, self.mention, *panels]

    @property
    def answering(self) -> bool:
        return any(slot.answers_due for slot in self.slots)

    def player(self, user_id: int) -> PlayerMessages:
        if user_id not in self.players:
            self.players[user_id] = PlayerMessages(self.table_id, user_id)
        return self.players[user_id]

    def reach(self, user_id: int, now: float) -> Reach:
        player = self.player(user_id)
        return Reach(
            user_id,
            player.delivery,
            notices_given=player.dm.notice,
            clicked_at=player.clicked_at,
            takes_dms=not player.delivery.dm_closed and now >= player.dm_paused_until,
            has_dm_panel=player.dm.editable,
            dm_sent_at=player.dm.posted_at,
            has_ephemeral_panel=player.ephemeral.live_token(now) is not None,
            channel_works=not self.denial,
            mention_queued=user_id in self.to_mention,
        )

    def mark_panels_stale(self) -> None:
        for player in self.players.values():
            player.mark_dm_stale()

    def remove_player(self, user_id: int) -> None:
        self.players.pop(user_id, None)
        self.to_mention.pop(user_id, None)

    def urgency(self, table: TableInfo, now: float, *, notice: bool = False) -> Urgency:
        """Returns how urgent an update is. Pass `notice` for a message that is one player's own."""
        if table.shrunk or table.void:  # A moderator can void hundreds at once.
            return Urgency.BACKGROUND
        if self.catching_up and not notice and (table.is_slow or not table.is_open):
            return Urgency.BACKGROUND
        if table.is_slow and now > max(self.clicked_at, table.started_at or now) + ATTENDED_SECONDS:
            return Urgency.SLOW
        return Urgency.NOTICE if notice else Urgency.BOARD

    def may_use_channel(self, table: TableInfo, now: float) -> bool:
        denied = self.denial is not None and now < self.denial.until
        return table.ended != "gone" and not (denied or self.channel_gone)

    def begin_update(self, table: Table, *, catching_up: bool) -> None:
        self.version, self.status, self.catching_up = table.version, table.status, catching_up

    def note_click(self, now: float) -> None:
        self.clicked_at = now

    def note_lobby_tap(self, user_id: int, now: float) -> None:
        self.lobby_taps[user_id] = now

    def note_message_below(self) -> None:
        self.messages_below += 1

    def note_board_posted(self, now: float) -> None:
        self.messages_below, self.reposted_at = 0, now

    def note_board_shows(self, table: Table) -> None:
        self.board_turn = table.turn if table.status == "live" else None

    def deny(self, error: RequestError, trouble: Message, now: float) -> None:
        self.denial, self.trouble = Denial.after(error, self.denial, now), trouble

    def allow(self) -> None:
        self.denial = None

    def note_channel_gone(self) -> None:
        self.channel_gone, self.denial = True, None
        self.board.forget_channel()
        self.mention.forget_channel()

    def want_mention(self, user_id: int, now: float) -> None:
        self.to_mention.setdefault(user_id, now)

    def keep_mentions_for(self, user_ids: set[int]) -> None:
        self.to_mention = {user_id: since for user_id, since in self.to_mention.items() if user_id in user_ids}

    def note_mentioned(self, named: set[int], told: dict[int, int], now: float) -> None:
        """`told` has the notice that each person was notified of."""
        self.mentioned = named
        for user_id, notices in told.items():
            self.to_mention.pop(user_id, None)
            self.player(user_id).note_told(notices, now)

    def take_unreached(self, now: float) -> dict[int, float]:
        """Returns who has gone without their notice for a while, and since when, and starts that wait afresh."""
        late = {user_id: since for user_id, since in self.to_mention.items() if now >= since + UNREACHED_SECONDS}
        self.to_mention |= dict.fromkeys(late, now)
        return late

    async def _store(self, sql: Sql, message: StoredMessage) -> None:
        """A mention is stored with whom it told, or a crash would tell them again."""
        await stored.remember(sql, self.table_id, message, Delivery())
        if message is self.mention:
            for user_id in self.mentioned & self.players.keys():
                await self.player(user_id).store(sql, message)
