"""A cup's messages, and what anyone can tap on them."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.i18n import Language
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.messaging.sync.post_sync import PostSync
from bot.screens import routes
from bot.screens.cups import notices
from bot.screens.cups.standings import cup_screen, results_screen
from bot.screens.plugin import Plugins
from bot.screens.post import Post
from bot.screens.result import ResultExtras
from bot.screens.screen import screen
from bot.screens.table_screens import TableScreens
from bot.services.cups.entrants import CupEntrants
from bot.services.cups.events import CupEvents
from bot.services.cups.repository import CALL, ENDING, STANDINGS, call_key
from bot.tables.cups import games
from bot.tables.cups.model import CALL_PARTS
from bot.tables.people import Caller
from bot.tables.view import TableView


class CupEntrantsCog(Cog):
    def __init__(
        self, entrants: CupEntrants, events: CupEvents, posts: PostSync, screens: TableScreens, plugins: Plugins
    ) -> None:
        self._entrants, self._events, self._posts, self._plugins = entrants, events, posts, plugins
        posts.register(STANDINGS, self._draw_standings)
        posts.register(CALL, self._draw_call)
        posts.register(ENDING, self._draw_ending)
        screens.register_result(games.KIND, self._draw_result)
        screens.register_note(games.KIND, partial(notices.table_note, plugins))

    async def _draw_standings(self, cup_id: int, lang: Language) -> Post | None:
        posted = await self._entrants.posted(cup_id)
        return Post(cup_screen(self._plugins, posted.cup, lang), in_use=posted.cup.is_active) if posted else None

    async def _draw_call(self, key: int, lang: Language) -> Post | None:
        posted = await self._entrants.posted(key // CALL_PARTS)
        return notices.call_post(self._plugins, posted, key % CALL_PARTS, lang) if posted else None

    async def _draw_ending(self, cup_id: int, lang: Language) -> Post | None:
        posted = await self._entrants.posted(cup_id)
        return notices.ending_post(self._plugins, posted, lang) if posted else None

    async def _draw_result(self, table: TableView, lang: Language) -> ResultExtras:
        return notices.result_extras(table, lang)

    @handles(routes.CUP_ENTER)
    async def enter(self, reply: Reply, cup_id: int, stamp: str) -> None:
        await self._on_standings(reply, cup_id, partial(self._entrants.enter, stamp=stamp))

    @handles(routes.CUP_AGREE)
    async def agree(self, reply: Reply, cup_id: int, stamp: str) -> None:
        await self._on_standings(reply, cup_id, partial(self._entrants.agree, stamp=stamp))

    @handles(routes.CUP_PARTNER)
    async def choose_partner(self, reply: Reply, cup_id: int, stamp: str) -> None:
        partner = next((person.user_id for person in reply.people), None)
        await self._on_standings(
            reply, cup_id, lambda caller, _: self._entrants.choose_partner(caller, cup_id, partner, stamp)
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
        await self._events.place_gone(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._events.place_gone(guild.id)
