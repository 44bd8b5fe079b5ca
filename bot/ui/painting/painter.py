"""After each commit, catches up every message of the table: each on its own, so that none holds up another."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from functools import partial

import discord

from bot.store import lookup, messages
from bot.store.database import Database, Unsaved
from bot.store.model import Table
from bot.tables.keeper import Clock, Keeper
from bot.tasks import Tasks
from bot.ui.kit import Kits
from bot.ui.painting.boards import Boards
from bot.ui.painting.courier import OLD_MESSAGE_SECONDS, Courier
from bot.ui.painting.jobs import Job, Jobs
from bot.ui.painting.panels import Panels
from bot.ui.painting.scene import Desk, Scene, Spot

MARKS_IN_A_BATCH = 100
"""Progress is stored in batches, and when a table ends or falls idle: a mark that a crash loses costs a repaint."""
CATCHING_UP_AT_ONCE = 100
CLOSING_GRACE_SECONDS = 2
HOLD_SECONDS = 0.05


class Painter:
    def __init__(
        self, client: discord.Client, database: Database, keeper: Keeper, courier: Courier, kits: Kits, clock: Clock
    ) -> None:
        self.boards = Boards(client, keeper, courier, kits, clock)
        self.panels = Panels(database, keeper, courier, kits, clock)
        self._database, self._keeper, self._courier, self._clock = database, keeper, courier, clock
        self._newest_inherited = 0
        self._scenes: dict[int, Scene] = {}
        self._by_channel: dict[int, Scene] = {}
        self._jobs = Jobs(self._caught_up)
        self._timers: dict[int, dict[Hashable, asyncio.TimerHandle]] = {}
        self._ended: set[int] = set()
        self._marks: list[tuple[int, int]] = []
        self._tasks = Tasks()
        keeper.listeners.append(self._after_commit)

    @property
    def backlog(self) -> int:
        """How many messages are being painted, or waiting to be."""
        return len(self._jobs)

    def _after_commit(self, table: Table) -> None:
        """Whoever clicked is waiting for their panel, so the other pictures let that one go first."""
        scene = self._scenes.get(table.id)
        if scene is None or not scene.answering:
            self.repaint(table.id)
        elif "held" not in self._timers.get(table.id, {}):
            self._set_timer(table.id, "held", self._clock() + HOLD_SECONDS)

    def repaint(self, table_id: int, *, catching_up: bool = False) -> None:
        self._jobs.ask(table_id, "table", partial(self._paint_table, table_id, catching_up))

    async def wait_for_board(self, table_id: int, seconds: float) -> None:
        for key in ("table", "board"):
            await self._jobs.wait(table_id, key, seconds)

    async def wait_for_panel(self, table_id: int, user_id: int, seconds: float) -> None:
        for key in ("table", user_id):
            await self._jobs.wait(table_id, key, seconds)

    async def start(self) -> None:
        self._newest_inherited = await lookup.newest(self._database.read)
        self.panels.started_at = self._clock()
        self._tasks.spawn(self._catch_up(), "Repainting after the start")

    async def close(self) -> None:
        await self._tasks.cancel()
        await self._jobs.close(CLOSING_GRACE_SECONDS)
        for timers in self._timers.values():
            for timer in timers.values():
                timer.cancel()
        await self._tasks.cancel()
        await self._store_marks()

    async def scene(self, table: Table) -> Scene:
        if table.id not in self._scenes:
            places = await messages.of_table(self._database.read, table.id)
            if table.id not in self._scenes:
                self._set_scene(table, places)
        return self._scenes[table.id]

    def new_scene(self, table: Table) -> Scene:
        """The scene of a table that was stored this instant, before any painting can begin."""
        return self._scenes.get(table.id) or self._set_scene(table, [])

    def scene_in(self, channel_id: int) -> Scene | None:
        return self._by_channel.get(channel_id)

    def unblock(self, channel_ids: set[int]) -> None:
        """Something has changed about these channels, so a closed door may be open."""
        for scene in self._scenes.values():
            if scene.blockage and scene.board.channel_id in channel_ids:
                scene.blockage = None
                self.repaint(scene.table_id)

    def _set_scene(self, table: Table, places: list[messages.Place]) -> Scene:
        spots = (Spot(messages.BOARD, table.channel_id), Spot(messages.MENTION, table.channel_id))
        scene = self._scenes[table.id] = Scene(table.id, *spots, inherited=table.id <= self._newest_inherited)
        for place in places:
            scene.restore(place)
        if table.is_open:
            self._by_channel[table.channel_id] = scene
        return scene

    async def _catch_up(self) -> None:
        for table_id in await messages.tables_behind(self._database.read):
            while self.backlog > CATCHING_UP_AT_ONCE:
                await asyncio.sleep(0.5)
            self.repaint(table_id, catching_up=True)

    async def _paint_table(self, table_id: int, catching_up: bool) -> None:
        self._set_timer(table_id, "held", None)
        scene = await self.scene(await self._keeper.get(table_id))
        table = await self._keeper.get(table_id)
        scene.catching_up, scene.version = catching_up, table.version
        if not table.is_open:
            self._ended.add(table_id)
        self._ask(scene, "board", partial(self._paint_board, scene))
        if table.started_at is not None:
            for user_id in table.people:
                self._ask(scene, user_id, partial(self._paint_desk, scene, scene.desk(user_id)))

    def _ask(self, scene: Scene, key: Hashable, job: Job) -> None:
        self._jobs.ask(scene.table_id, key, job)

    async def _paint_board(self, scene: Scene) -> None:
        blocked, message_id = scene.blockage is not None, scene.board.message_id
        await self.boards.paint(scene)
        if (scene.blockage and not blocked) or scene.board.message_id != message_id:  # Panels tell of both.
            self.repaint(scene.table_id)
        self._tidy(scene)

    async def _paint_desk(self, scene: Scene, desk: Desk) -> None:
        look_again_at = await self.panels.paint(scene, desk)
        self._set_timer(scene.table_id, desk.user_id, look_again_at)
        if scene.to_mention or scene.mention.message_id or scene.mention.nonce:
            self._ask(scene, "mention", partial(self._paint_mention, scene))
        self._tidy(scene)

    async def _paint_mention(self, scene: Scene) -> None:
        await self.boards.paint_mention(scene)
        self._tidy(scene)

    def _tidy(self, scene: Scene) -> None:
        if scene.untidy:
            self._ask(scene, "tidying", partial(self._tidy_up, scene))

    async def _tidy_up(self, scene: Scene) -> None:
        for spot in scene.untidy:
            if spot not in (scene.board, scene.mention):
                await self.panels.sweep(scene, spot)
            elif not scene.blockage:
                await self.boards.sweep(scene, spot)
            if spot.unsaved:
                await self._courier.save(scene, spot)

    def _set_timer(self, table_id: int, key: Hashable, when: float | None) -> None:
        timers = self._timers.setdefault(table_id, {})
        if timer := timers.pop(key, None):
            timer.cancel()
        if when is not None:
            timers[key] = asyncio.get_running_loop().call_later(when - self._clock(), self.repaint, table_id)

    def _caught_up(self, table_id: int) -> None:
        scene = self._scenes.get(table_id)
        if scene is None or scene.answering:
            return
        timers = self._timers.setdefault(table_id, {})
        if timer := timers.pop("idle", None):
            timer.cancel()
        if not timers and not scene.blockage:
            self._marks.append((table_id, scene.version))
        if len(self._marks) >= MARKS_IN_A_BATCH:
            self._store_marks_soon()
        if table_id in self._ended and not scene.blockage:
            self._let_go(scene)
        else:
            timers["idle"] = asyncio.get_running_loop().call_later(OLD_MESSAGE_SECONDS, self._let_go, scene)

    def _let_go(self, scene: Scene) -> None:
        if self._jobs.busy(scene.table_id) or scene.answering:
            return
        if scene.blockage and scene.table_id in self._ended:
            self._marks.append((scene.table_id, scene.version))
        self._store_marks_soon()
        self._scenes.pop(scene.table_id, None)
        self._timers.pop(scene.table_id, None)
        self._ended.discard(scene.table_id)
        if self._by_channel.get(scene.board.channel_id) is scene:
            del self._by_channel[scene.board.channel_id]

    def _store_marks_soon(self) -> None:
        self._tasks.spawn(self._store_marks(), "Storing what is painted")

    async def _store_marks(self) -> None:
        marks, self._marks = dict(self._marks), []
        if marks:
            with suppress(Unsaved):
                async with self._database.transaction() as sql:
                    await messages.mark_painted(sql, marks)
