"""A group that keeps playing whatever happens: it looks at what Discord shows, and does the next thing."""

import asyncio
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import ClassVar

from bot.tables.model.table import Table
from bot.tables.screens.result import ResultExtras
from loopback.chaos.ledger import Ledger, StoredGame
from loopback.group import GAMES, Group
from loopback.messages import decision_of, is_lobby, is_result, next_tap
from loopback.model import VIEW_CHANNEL, Channel, Guild, Message, User

RESIGNING, DOUBLE_CLICKING, ASKING_FOR_A_HINT = 0.01, 0.05, 0.02
ASKING_FOR_A_REVIEW = 0.02
STALLED_SECONDS = 2
OPENING_SECONDS = 8
"""How long they wait for a table before they ask again."""
STRANGER = "Passerby"
"""The name of whoever opens a table in their server that is not theirs."""


@dataclass(eq=False, kw_only=True)
class ChaosGroup(Group):
    """Each group has a server to itself. A kind of table is a subclass, in a file of its own in `kinds`."""

    share: ClassVar[int] = 1
    """How many groups are of this kind, in proportion."""
    games: ClassVar[Sequence[str]] = GAMES
    seatings: ClassVar[Sequence[tuple[int, int]]] = ((2, 0),)
    """People and computers."""
    has_board: ClassVar[bool] = True

    rng: Random
    ledger: Ledger
    computers: int
    moves_shown: int = 0
    leave_at: float | None = None
    """Set when their table is past saving."""
    _passed_over: set[int] = field(default_factory=set)
    _moved_at: float = field(default_factory=time.monotonic)
    _asked_at: float = float("-inf")

    async def open_table(self) -> None:
        """Ask for a table. Any step may go unanswered, and it is called again until they are shown one."""
        raise NotImplementedError

    async def before_step(self) -> None:
        """Whatever else people do at such a table while its game is on."""

    async def wind_down(self) -> None:
        """Stop whatever would go on dealing by itself, before the last checks."""

    @classmethod
    def note(cls, table: Table) -> str:
        """The line that this kind adds to a board."""
        return ""

    @classmethod
    def result_extras(cls, table: Table) -> ResultExtras | None:
        """What this kind adds to a result."""
        return None

    @classmethod
    async def breaches(cls, database: Path, games: Sequence[StoredGame]) -> Iterable[str]:
        """Of this kind's own promises, given its tables. It is asked at the end, with the bot stopped."""
        return ()

    @property
    def guild(self) -> Guild:
        assert self.channel.guild
        return self.channel.guild

    @property
    def place(self) -> Channel:
        """Where their table is, which may be a thread that the bot opened for it."""
        return board.channel if (board := self.board) else self.channel

    @property
    def in_a_game(self) -> bool:
        """Or in its lobby. A closed lobby has no controls left."""
        shown = self.discord.shown.of(self.table_id)
        return self.table_id is not None and not any(is_result(m) or not (m.reader or m.controls) for m in shown)

    async def step(self) -> None:
        await asyncio.sleep(self.rng.uniform(0.1, 0.5))
        if not self.discord.gateway.connected and self.rng.random() < 0.9:
            return
        self._lose_sight_of_a_deleted_panel()
        if not self.in_a_game:
            if self.rng.random() < ASKING_FOR_A_REVIEW and self._can_use_channel and (result := self.board):
                await self.press(self.rng.choice(self.people), result, "review")
            await self._find_a_table()
            return
        await self.before_step()
        if on_turn := self.on_turn():
            await self._play(*self.rng.choice(on_turn))
        elif not self._can_use_channel:
            return
        elif (board := self.board) and is_lobby(board):
            await self.join(board)
            await self.start(board)
        elif time.monotonic() - self._moved_at > STALLED_SECONDS:
            await self._ask_for_hand(board)

    def _lose_sight_of_a_deleted_panel(self) -> None:
        """A private game whose one panel is deleted may have been over, so they ask afresh where they stand."""
        if self.table_id and not (self.has_board or self.discord.shown.of(self.table_id)):
            self._passed_over.discard(self.table_id)
            self.table_id, self._asked_at = None, float("-inf")

    @property
    def _can_use_channel(self) -> bool:
        return not self.place.locked and self.leave_at is None

    async def _find_a_table(self) -> None:
        """They keep to one table until it ends, and never take a stranger's for theirs."""
        shown = self.discord.shown
        tables = set().union(*(shown.tables_in[place] for place in (self.guild, *self.people)))
        for table_id in sorted(tables - self._passed_over):
            if messages := shown.of(table_id):
                self._passed_over.add(table_id)
                if not any(STRANGER in message.seen.text for message in messages):
                    self.table_id, self._asked_at = table_id, float("-inf")
                    return
        ready = not self.channel.locked and self.channel.permissions & VIEW_CHANNEL and self.discord.gateway.connected
        if ready and self.leave_at is None and time.monotonic() - self._asked_at > OPENING_SECONDS:
            self._asked_at = time.monotonic()
            await self.open_table()

    async def _ask_for_hand(self, board: Message | None) -> None:
        person, self._moved_at = self.rng.choice(self.people), time.monotonic() - STALLED_SECONDS / 2
        if board:
            await self.press(person, board, "hand")
        elif (panels := self.panels(person)) and self.rng.random() < 0.5:
            # After a restart only a tap can update a private panel, and `/hand` finds no game that has ended.
            await self.press(person, panels[-1], "hand")
        else:
            await self.discord.slash(person, self.channel, "hand").shown()

    async def _play(self, person: User, panel: Message) -> None:
        if self.rng.random() < RESIGNING:
            self.ledger.resigning.add((self.table_id, person.id))
            await self.resign(person, panel)
        elif self.rng.random() < ASKING_FOR_A_HINT:
            await self.press(person, panel, "hint", decision_of(panel))
        else:
            tap, clicks = next_tap(panel, self.rng), 1 + (self.rng.random() < DOUBLE_CLICKING)
            attempts = [self.ledger.note(tap, self.discord.tap(person, panel, tap)) for _ in range(clicks)]
            await asyncio.gather(*(attempt.interaction.shown() for attempt in attempts))
            # A tap that crosses with a resignation is answered by the result, and only then by its refusal.
            if any(each.acknowledged and not is_result(each.interaction.first_shown) for each in attempts):
                self.moves_shown, self._moved_at = self.moves_shown + 1, time.monotonic()
