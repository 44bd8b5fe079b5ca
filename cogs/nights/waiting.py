"""The private messages that say where someone stands at a night. Each is kept up to date for as long as it can be."""

from asyncio import Lock
from contextlib import suppress
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.engine.wording import explain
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
    reply: Reply
    token: Token
    step: NextStep
    writing: Lock = field(default_factory=Lock)


class WaitingMessages:
    """They are known only in memory. After a restart they stay as they are, and their `My table` still works."""

    def __init__(self, bot: Client, screens: OwnScreens) -> None:
        self._bot, self._screens = bot, screens
        self._statuses = TTLCache[tuple[int, int], _Status](KEPT, TOKEN_SECONDS, bot.core.clock)
        self._dealt = TTLCache[int, bool](KEPT, TOKEN_SECONDS, bot.core.clock)

    async def show_status(self, reply: Reply, night: Night) -> None:
        await self.let_go(reply, night.id)
        token = await (reply.update if reply.message.flags.ephemeral else reply.send)(await self._draw(reply, night))
        self._statuses.pop(key := (night.id, reply.user_id), None)
        if not _offers_a_lesson(night, reply.user_id):
            self._statuses[key] = _Status(reply, token, self._screens.next_step(night, reply.user_id, reply.lang))

    async def let_go(self, reply: Reply, night_id: int) -> None:
        """Stop updating the clicked message if it is a status, since the answer is to replace it."""
        status = self._statuses.get(key := (night_id, reply.user_id))
        if status and status.token.message_id == reply.message.id:
            async with status.writing:
                self._statuses.pop(key, None)

    def follow(self, night: Night) -> None:
        self._follow_results(night)
        for user_id in night.user_ids:
            status = self._statuses.get((night.id, user_id))
            if status and (step := self._screens.next_step(night, user_id, status.reply.lang)) != status.step:
                status.step = step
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
        async with status.writing:
            if self._statuses.get(key := (night.id, status.reply.user_id)) is not status:
                return
            if _offers_a_lesson(night, status.reply.user_id):
                self._statuses.pop(key, None)
            with suppress(RequestError):
                await status.reply.edit(status.token, await self._draw(status.reply, night))

    async def _draw(self, reply: Reply, night: Night) -> Screen:
        bar = await self._bot.core.admission.bar_on(night.guild_id, reply.user_id)
        return screen(explain(bar, reply.lang)) if bar else self._screens.status(night, reply.user_id, reply.lang)


def _offers_a_lesson(night: Night, user_id: int) -> bool:
    """Such a status may turn into that lesson, which must not be overwritten."""
    index = night.index_of(user_id)
    return index is not None and index in night.unseated and night.players[index].needs_lesson
