"""The private messages that say where someone stands at a night. Each is kept up to date for as long as it can be."""

from asyncio import Lock
from dataclasses import dataclass
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache

from bot.engine.wording import explain
from bot.features.nights.model import scores
from bot.features.nights.model.night import LONGEST_WAIT, LOOK, Night
from bot.features.nights.screens.own import OwnScreens
from bot.messaging.client import Client
from bot.messaging.errors import RequestError
from bot.messaging.reply import TOKEN_SECONDS, Reply, Token
from bot.tables.screens.spots import NextStep
from bot.ui.screen import Screen, screen

KEPT = 2000


@dataclass
class _Status:
    night_id: int
    reply: Reply
    shows: tuple[NextStep, scores.Line | None] | None
    """It shows this step and standing, or is about to. This is None after an edit has failed."""
    token: Token | None = None
    """This is None until it has been sent."""


class WaitingMessages:
    """Follows each person's latest status.

    They are known only in memory. After a restart they stay as they are, and their `My table` still works.
    """

    def __init__(self, bot: Client, screens: OwnScreens) -> None:
        self._bot, self._screens = bot, screens
        self._statuses = TTLCache[int, _Status](KEPT, TOKEN_SECONDS, bot.core.clock)
        self._dealt = TTLCache[int, bool](KEPT, TOKEN_SECONDS, bot.core.clock)
        self._locks: WeakValueDictionary[int, Lock] = WeakValueDictionary()

    def writing(self, user_id: int) -> Lock:
        """Whoever holds this is the only one to write to the person's status."""
        return self._locks.setdefault(user_id, Lock())

    async def show_status(self, reply: Reply, night: Night) -> None:
        step = self._screens.next_step(night, reply.user_id, reply.lang)
        shows = step, scores.with_points(night).get(reply.user_id)
        status = self._statuses[reply.user_id] = _Status(night.id, reply, shows)
        answer = reply.update if reply.message.flags.ephemeral else reply.send
        async with self.writing(reply.user_id):
            status.token = await answer(await self._draw(reply, night))

    def note_tap(self, tap: discord.Interaction) -> None:
        """Stop following a status that is tapped, since the answer may turn it into a lesson or a panel."""
        status = self._statuses.get(tap.user.id)
        if status is None or tap.message is None or tap is status.reply.interaction:
            return
        may_be_it = status.token is None or status.token.message_id == tap.message.id
        if may_be_it and tap.message.flags.ephemeral:
            self._statuses.pop(tap.user.id, None)

    def follow(self, night: Night) -> None:
        self._follow_results(night)
        standings = scores.with_points(night)
        for user_id in night.user_ids:
            status = self._statuses.get(user_id)
            if status is None or status.night_id != night.id:
                continue
            shows = self._screens.next_step(night, user_id, status.reply.lang), standings.get(user_id)
            if shows != status.shows:
                status.shows = shows
                self._bot.tasks.spawn(self._update(status, night), "Telling someone where they stand at a night")

    def _follow_results(self, night: Night) -> None:
        """A player's last result says when their next game is dealt."""
        for game in night.games:
            if game.ended_at and (left := game.ended_at + LONGEST_WAIT + LOOK - self._bot.core.clock()) > 0:
                self._bot.sync.keep_following(game.table_id, left)
        for game in (game for game in night.in_play if game.table_id not in self._dealt):
            self._dealt[game.table_id] = True
            for index in game.players:
                earlier = [each for each in night.games if index in each.players and each.ended_at]
                for last in earlier[-1:]:
                    self._bot.sync.refresh(last.table_id)

    async def _update(self, status: _Status, night: Night) -> None:
        async with self.writing(user_id := status.reply.user_id):
            drawn = await self._draw(status.reply, night)
            if status.token and self._statuses.get(user_id) is status:
                try:
                    await status.reply.edit(status.token, drawn)
                except RequestError:
                    status.shows = None

    async def _draw(self, reply: Reply, night: Night) -> Screen:
        bar = await self._bot.core.admission.bar_on(night.guild_id, reply.user_id)
        return screen(explain(bar, reply.lang)) if bar else self._screens.status(night, reply.user_id, reply.lang)
