"""A cup's messages, and what anyone can tap on them."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.features.cups import routes
from bot.features.cups.model.cup import CALL_PARTS
from bot.features.cups.screens import notices
from bot.features.cups.screens.news import cup_news_post
from bot.features.cups.screens.overview import cup_screen, results_screen
from bot.features.cups.services.entrants import CupEntrants
from bot.features.cups.services.events import CupEvents
from bot.features.cups.services.repository import CALL, ENDING, NEWS, STANDINGS, call_key
from bot.i18n import Language
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.tables.model.people import Caller
from bot.tables.services.announcements import Announcements
from bot.ui.post import Post
from bot.ui.screen import screen


class CupEntrantsCog(Cog):
    def __init__(self, bot: Client, entrants: CupEntrants, events: CupEvents, announcements: Announcements) -> None:
        super().__init__(bot)
        self._entrants, self._events, self._announcements = entrants, events, announcements
        self._posts.register(STANDINGS, self._draw_standings)
        self._posts.register(CALL, self._draw_call)
        self._posts.register(ENDING, self._draw_ending)
        self._posts.register(NEWS, self._draw_news)

    async def _draw_standings(self, cup_id: int, lang: Language) -> Post | None:
        if (posted := await self._entrants.posted(cup_id)) is None:
            return None
        usernames = await self._entrants.usernames(posted.cup)
        return Post(cup_screen(self._plugins, posted.cup, usernames, lang), in_use=posted.cup.is_active)

    async def _draw_call(self, key: int, lang: Language) -> Post | None:
        posted = await self._entrants.posted(key // CALL_PARTS)
        return notices.call_post(self._plugins, posted, key % CALL_PARTS, lang) if posted else None

    async def _draw_ending(self, cup_id: int, lang: Language) -> Post | None:
        posted = await self._entrants.posted(cup_id)
        return notices.ending_post(self._plugins, posted, lang) if posted else None

    async def _draw_news(self, key: int, lang: Language) -> Post | None:
        announcement = await self._announcements.find(key)
        if announcement and (posted := await self._entrants.posted(announcement.subject_id)):
            return cup_news_post(self._plugins, announcement, posted, lang)
        return None

    @handles(routes.CUP_ENTER)
    async def enter(self, reply: Reply, cup_id: int, terms_hash: str) -> None:
        await self._on_standings(reply, cup_id, partial(self._entrants.enter, terms_hash=terms_hash))

    @handles(routes.CUP_AGREE)
    async def agree(self, reply: Reply, cup_id: int, terms_hash: str) -> None:
        await self._on_standings(reply, cup_id, partial(self._entrants.agree, terms_hash=terms_hash))

    @handles(routes.CUP_PARTNER)
    async def choose_partner(self, reply: Reply, cup_id: int, terms_hash: str) -> None:
        partner = next((person.user_id for person in reply.people), None)
        await self._on_standings(
            reply, cup_id, lambda caller, _: self._entrants.choose_partner(caller, cup_id, partner, terms_hash)
        )

    @handles(routes.CUP_WITHDRAW_ENTRY)
    async def withdraw_entry(self, reply: Reply, cup_id: int) -> None:
        await self._on_standings(reply, cup_id, self._entrants.withdraw_entry)

    async def _on_standings(self, reply: Reply, cup_id: int, action: Callable[[Caller, int], Awaitable[None]]) -> None:
        await self._posts.show(reply, STANDINGS, cup_id, after=lambda: action(reply.caller, cup_id))

    @handles(routes.CUP_READY)
    async def ready(self, reply: Reply, cup_id: int, part: int) -> None:
        cup = await self._entrants.get(reply.caller, cup_id)
        key = call_key(cup.id, part % CALL_PARTS)
        await self._posts.show(reply, CALL, key, after=lambda: self._entrants.ready(reply.caller, cup_id))

    @handles(routes.CUP_ASK_TO_WITHDRAW)
    async def ask_to_withdraw(self, reply: Reply, cup_id: int) -> None:
        await self._entrants.check_withdrawal(reply.caller, cup_id)
        await reply.send(notices.withdrawal_question(cup_id, reply.lang))

    @handles(routes.CUP_WITHDRAW)
    async def withdraw(self, reply: Reply, cup_id: int) -> None:
        await self._entrants.withdraw(reply.caller, cup_id)
        await reply.update(screen(reply.lang.tr("You have withdrawn from the cup.")))

    @handles(routes.CUP_RESULTS)
    async def show_results(self, reply: Reply, cup_id: int) -> None:
        cup = await self._entrants.get(reply.caller, cup_id)
        await reply.send(results_screen(self._plugins, cup, cup.round, reply.lang))

    @handles(routes.CUP_PAGE)
    async def turn_page(self, reply: Reply, cup_id: int, page: int) -> None:
        await reply.update(
            results_screen(self._plugins, await self._entrants.get(reply.caller, cup_id), page, reply.lang)
        )

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._events.channel_gone(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._events.channel_gone(guild.id)
