"""A night's messages, and what anyone can tap on them."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.features.nights import routes
from bot.features.nights.model.night import MOON
from bot.features.nights.screens.posts import ending_post, night_post
from bot.features.nights.services.repository import ENDING, POST
from bot.features.nights.setup import NightServices
from bot.i18n import Language
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.ui.post import Post
from cogs.nights.waiting import WaitingMessages


class NightPlayersCog(Cog):
    def __init__(self, bot: Client, nights: NightServices) -> None:
        super().__init__(bot)
        self._players, self._events = nights.players, nights.events
        self._waiting = WaitingMessages(bot, nights.screens)
        self._players.after_commit(self._waiting.follow)
        self._posts.register(POST, self._draw_night)
        self._posts.register(ENDING, self._draw_ending)

    async def _draw_night(self, night_id: int, lang: Language) -> Post | None:
        posted = await self._players.posted(night_id)
        return night_post(self._plugins, posted, self._clock(), lang) if posted else None

    async def _draw_ending(self, night_id: int, lang: Language) -> Post | None:
        posted = await self._players.posted(night_id)
        return ending_post(posted, lang) if posted else None

    @handles(routes.NIGHT_IN)
    async def join(self, reply: Reply, night_id: int, panel: int) -> None:
        await self._answer(reply, night_id, panel, partial(self._players.join, reply.caller, night_id))

    @handles(routes.NIGHT_OUT)
    async def sit_out(self, reply: Reply, night_id: int, panel: int) -> None:
        await self._answer(reply, night_id, panel, partial(self._players.sit_out, reply.caller, night_id))

    @handles(routes.NIGHT_SKIP)
    async def skip_lesson(self, reply: Reply, night_id: int, panel: int, key: str) -> None:
        skip = partial(self._players.skip_lesson, reply.caller, night_id, self._plugins[key].game.key)
        await self._answer(reply, night_id, panel, skip)

    @handles(routes.NIGHT_TABLE)
    async def show_table(self, reply: Reply, night_id: int, panel: int) -> None:
        """Show the caller's hand or, if they have no game, where they stand."""
        night = await self._players.get(reply.caller, night_id)
        if game := night.game_of(night.index_of(reply.user_id)):
            async with self._waiting.writing(reply.user_id):
                await self._answers.show_panel(reply, game.table_id)
        elif panel:
            await self._answers.show_panel(reply, panel)
        else:
            await self._waiting.show_status(reply, night)

    @handles(routes.NIGHT_TABLE_AFTER)
    async def show_table_after(self, reply: Reply, table_id: int) -> None:
        night = await self._players.at_table(table_id)
        await self.show_table(reply, night.id if night else 0, 0)

    async def _answer(self, reply: Reply, night_id: int, panel: int, action: Callable[[], Awaitable[None]]) -> None:
        """Act, and show the caller where they then stand: on their result if they tapped there, or else privately."""
        if panel:
            await self._answers.show_panel(reply, panel, action)
            return
        await self._posts.show(reply, POST, night_id, after=action)
        night = await self._players.get(reply.caller, night_id)
        await self._waiting.show_status(reply, night)

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._waiting.note_tap(interaction)

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Discord announces each new thread in its channel, which would push the night's message out of view."""
        is_own_notice = message.type is discord.MessageType.thread_created and message.author == self.bot.user
        if is_own_notice and message.content.startswith(MOON):
            await self._venues.remove_thread_notice(message)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._events.channel_gone(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._events.channel_gone(guild.id)
