"""What is known of one person's messages at one table. Only these methods change it."""

from dataclasses import dataclass, replace

from bot.engine.errors import Refusal
from bot.messaging.sync.slot import MessageSlot
from bot.store.database import Sql
from bot.tables.model import notifying
from bot.tables.model.notifying import Delivery, Shown
from bot.tables.model.table import Presence, Seat, Table, TableInfo, Vote
from bot.tables.model.view import TableView
from bot.tables.screens.panel_state import PanelState
from bot.tables.store import messages as stored
from bot.tables.store.messages import StoredMessage

DM_PAUSE_SECONDS = 600
"""This is how long no DM is tried after Discord has rejected one."""


@dataclass(frozen=True, slots=True)
class SeatStatus:
    """The facts about a seat whose change is worth an edit of its owner's DM."""

    shows: Shown
    presence: Presence
    votes: tuple[Vote, ...]
    abandoning: tuple[bool, ...]
    deadline: float | None
    """This is the seat's own deadline at a slow table, and None at any other."""

    @classmethod
    def of(cls, table: Table, number: int) -> "SeatStatus":
        seat, abandoning = table.seat(number), tuple(each.abandons for each in table.seats)
        waiting = number in table.waiting and not seat.left
        shows: Shown = "result" if table.status != "live" else "turn" if waiting else "table"
        return cls(shows, seat.presence, table.votes, abandoning, seat.deadline if table.is_slow else None)


class PlayerMessages:
    """One player's two panels at a table: the one in their DMs, and the ephemeral one that they last asked for."""

    def __init__(self, table_id: int, user_id: int) -> None:
        self.table_id, self.user_id = table_id, user_id
        self.dm, self.ephemeral = MessageSlot(user_id, store=self.store), MessageSlot(user_id, store=self.store)
        self.delivery = Delivery()
        self.panel_state = PanelState()
        self.clicked_at = float("-inf")
        self.clicked_dm = False
        """Whether their latest click was on their DM."""
        self.left_server = False
        self.dm_paused_until = 0.0
        self.dm_status: SeatStatus | None = None
        """This is the status that the DM showed at its last update, or None if that is not known."""
        self.others_waiting = 0
        """This is how many of their other games the latest notice covers."""

    async def store(self, sql: Sql, _: StoredMessage) -> None:
        await stored.remember(sql, self.table_id, self.dm, self.delivery)

    def restore(self, message: StoredMessage, delivery: Delivery) -> None:
        self.dm.restore(message)
        self.delivery = delivery

    @property
    def last_told_in_channel(self) -> bool:
        return self.delivery.told_at > self.dm.posted_at

    def seat_at(self, table: TableInfo) -> Seat:
        return table.seat(table.number_of(self.user_id) or 0)

    def would_miss_result(self, table: TableInfo, now: float) -> bool:
        """Says whether a result needs a new DM, since they would not see an edit of the one that they have."""
        is_old = self.dm.is_old(now) and not self.dm.live_token(now)
        return is_old or notifying.missed_the_end(table, self.clicked_at, now)

    def uses_ephemeral(self, now: float) -> bool:
        return not self.clicked_dm and self.ephemeral.live_token(now) is not None

    def note_server(self, guild_id: int | None) -> None:
        if guild_id != self.panel_state.guild_id:
            self.panel_state = replace(self.panel_state, guild_id=guild_id)

    def open_page(self, state: PanelState | None) -> None:
        self.panel_state = self.panel_state.followed_by(state)

    def note_refusal(self, table: TableView, refusal: Refusal) -> None:
        self.panel_state = self.panel_state.refused(table, refusal)

    def close_more(self) -> None:
        self.panel_state = self.panel_state.reopened()

    def note_click(self, now: float, notices: int, *, on_dm: bool) -> None:
        """Note a player's click. Whoever clicks is looking, so any notice that they were due counts as given."""
        self.clicked_at, self.clicked_dm, self.left_server, self.others_waiting = now, on_dm, False, 0
        self.dm.note_notice(notices)
        if on_dm:
            self.dm_status = None
        if on_dm and (self.delivery.in_channel or self.delivery.dm_closed):
            self._change(replace(self.delivery, in_channel=False, dm_closed=False))

    def note_plays_in_channel(self) -> None:
        self._change(replace(self.delivery, in_channel=True))

    def note_told(self, notices: int, now: float) -> None:
        """Note that a player has been notified.

        The caller stores that, together with the message that notified them.
        """
        self.dm.note_notice(notices)
        self.delivery = replace(self.delivery, told_at=now)

    def note_told_elsewhere(self, notices: int) -> None:
        self.dm.note_notice(notices)
        self.dm.mark_unsaved()

    def set_other_games_waiting(self, others: int) -> None:
        self.others_waiting = others

    def mark_dm_stale(self) -> None:
        """Note that the DM must be edited, as when it is a plain notice that has yet to become a panel."""
        self.dm_status, self.delivery = None, replace(self.delivery, dm_shows="unknown")

    def note_dm_shows(self, status: SeatStatus, *, slow: bool) -> None:
        """Note what the DM now shows.

        At a live or relaxed table only the result is stored, to save a write each turn.
        """
        if status.shows != self.delivery.dm_shows and (slow or status.shows == "result"):
            self.dm.mark_unsaved()
        self.dm_status = status
        if status.shows != self.delivery.dm_shows:
            self.delivery = replace(self.delivery, dm_shows=status.shows)

    def close_dms(self) -> None:
        self._change(replace(self.delivery, dm_closed=True))

    def pause_dms(self, now: float) -> None:
        self.dm_paused_until = now + DM_PAUSE_SECONDS

    def reopen_dms(self) -> None:
        """Try this player's DMs again.

        A turn that is waiting then sends its panel, even if they were mentioned for it.
        """
        self.dm_paused_until, self.clicked_dm = 0.0, True
        if not self.dm.editable:
            self.dm.mark_lost()
        self._change(replace(self.delivery, dm_closed=False, in_channel=False))

    def note_left_server(self) -> None:
        self.left_server = True

    def _change(self, delivery: Delivery) -> None:
        if delivery != self.delivery:
            self.delivery = delivery
            self.dm.mark_unsaved()
