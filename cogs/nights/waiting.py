"""The private messages that say that someone waits for a table. Each is brought up to date when that table is dealt."""

from contextlib import suppress

from cachetools import TTLCache

from bot.engine.wording import explain
from bot.features.nights.model.night import LONGEST_WAIT, LOOK, Night
from bot.features.nights.screens.own import OwnScreens
from bot.messaging.client import Client
from bot.messaging.errors import RequestError
from bot.messaging.reply import TOKEN_SECONDS, Reply, Token
from bot.ui.screen import screen

KEPT = 2000


class WaitingMessages:
    """They are known only in memory. After a restart they stay as they are, and their `My table` still works."""

    def __init__(self, bot: Client, screens: OwnScreens) -> None:
        self._bot, self._screens = bot, screens
        self._statuses = TTLCache[tuple[int, int], tuple[Reply, Token]](KEPT, TOKEN_SECONDS, bot.core.clock)
        self._dealt = TTLCache[int, bool](KEPT, TOKEN_SECONDS, bot.core.clock)

    async def show_status(self, reply: Reply, night: Night) -> None:
        self.forget(reply, night.id)
        status = self._screens.status(night, reply.user_id, reply.lang)
        if bar := await self._bot.core.admission.bar_on(night.guild_id, reply.user_id):
            status = screen(explain(bar, reply.lang))
        token = await (reply.update if reply.message.flags.ephemeral else reply.send)(status)
        index = night.index_of(reply.user_id)
        # A status that offers a lesson may turn into that lesson, which must not be overwritten.
        if index is not None and index in night.unseated and not night.players[index].needs_lesson:
            self._statuses[night.id, reply.user_id] = reply, token

    def forget(self, reply: Reply, night_id: int) -> None:
        self._statuses.pop((night_id, reply.user_id), None)

    def follow(self, night: Night) -> None:
        for game in night.games:
            if game.ended_at and (left := game.ended_at + LONGEST_WAIT + LOOK - self._bot.core.clock()) > 0:
                self._bot.sync.keep_following(game.table_id, left)
        for game in (game for game in night.in_play if game.table_id not in self._dealt):
            self._dealt[game.table_id] = True
            for index in game.players:
                earlier = [each for each in night.games if index in each.players and each.ended_at]
                for last in earlier[-1:]:
                    self._bot.sync.refresh(last.table_id)
                if shown := self._statuses.pop((night.id, night.players[index].user_id or 0), None):
                    self._bot.tasks.spawn(self._update(*shown, night), "Telling someone that their table is dealt")

    async def _update(self, reply: Reply, token: Token, night: Night) -> None:
        with suppress(RequestError):
            await reply.edit(token, self._screens.status(night, reply.user_id, reply.lang))
