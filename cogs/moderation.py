"""`Moderate` on a member's Apps menu, its page of `/admin`, and the page of `/settings` for blocks."""

from typing import get_args

import discord
from discord import app_commands
from typing_extensions import override

from bot.engine.errors import Refusal
from bot.features.moderation import routes
from bot.features.moderation.model import NEWS, Kind, Measure
from bot.features.moderation.screens import member as screens
from bot.features.moderation.screens.blocks import blocks_screen
from bot.features.moderation.screens.log import log_screen, news_post
from bot.features.moderation.services.blocks import Blocks
from bot.features.moderation.services.log import ModerationLog
from bot.features.moderation.services.moderators import Moderators, ResultsChanged
from bot.features.moderation.setup import setup as set_up_feature
from bot.i18n import Language
from bot.message import msg
from bot.messaging.client import Client
from bot.messaging.cog import AdminPage, Cog, answers, handles, localised
from bot.messaging.reply import Reply, name_of_user
from bot.tables.model.people import Person
from bot.ui.post import Post
from bot.ui.route import UnknownControl, whole_number
from bot.ui.screen import Screen
from bot.ui.text import plain

_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}


class ModerationCog(Cog):
    def __init__(self, bot: Client, moderators: Moderators, log: ModerationLog) -> None:
        super().__init__(bot)
        self._moderators, self._log = moderators, log
        self._posts.register(NEWS, self._draw_news)
        bot.tree.add_command(app_commands.ContextMenu(name=localised(msg("Moderate")), callback=self.from_menu))

    async def _draw_news(self, key: int, lang: Language) -> Post | None:
        found = await self._log.news(key)
        return news_post(*found, lang) if found else None

    @override
    async def moderator_pages(self, reply: Reply) -> list[AdminPage]:
        return [AdminPage("moderation", reply.lang.tr("Moderation"), self._log_page)]

    async def _log_page(self, reply: Reply, page: int = 1) -> Screen:
        acts, has_older = await self._log.page(reply.caller, page)
        return log_screen(acts, page, has_older, self._spots, reply.lang)

    @handles(routes.LOG)
    async def turn_log(self, reply: Reply, page: int) -> None:
        await reply.update(await self._log_page(reply, page))

    @app_commands.guild_only()
    @app_commands.default_permissions(moderate_members=True)
    @answers()
    async def from_menu(self, reply: Reply, user: discord.User) -> None:
        await reply.send(await self._member_page(reply, None if user.bot else Person(user.id, name_of_user(user))))

    @handles(routes.MEMBER_CHOSEN)
    async def choose_member(self, reply: Reply) -> None:
        await reply.update(await self._member_page(reply, next(iter(reply.people), None)))

    @handles(routes.MEMBER)
    async def show_member(self, reply: Reply, user_id: int, name: str) -> None:
        await reply.update(await self._member_page(reply, Person(user_id, plain(name))))

    async def _member_page(self, reply: Reply, member: Person | None, news: str = "") -> Screen:
        reply.caller.moderated_server()
        if member is None:
            raise Refusal(msg("A bot plays no games here."))
        standing = await self._moderators.standing(reply.caller, member.user_id)
        return screens.member_screen(self._plugins, member, standing, reply.user_id, news, reply.lang)

    @handles(routes.ASK)
    async def ask(self, reply: Reply, user_id: int, name: str) -> None:
        kind, _, number = reply.value.partition(":")
        await self._ask(reply, Person(user_id, plain(name)), _measure(kind, whole_number(number)))

    async def _ask(self, reply: Reply, member: Person, measure: Measure) -> None:
        standing, lang = await self._moderators.standing(reply.caller, member.user_id), reply.lang
        measure = Measure("void", standing.results) if measure.kind == "void" else measure
        if (label := screens.measures(self._plugins, standing, reply.user_id, lang).get(measure)) is None:
            await reply.update(await self._member_page(reply, member, lang.tr("That no longer applies.")))
            return
        at_table = [table.channel_id for table in standing.games if measure == ("forfeit", table.id)]
        channel_id = at_table[0] if at_table else await self._log.where_to_tell(reply.caller, member.user_id)
        await reply.update(screens.question(member, standing, measure, label, channel_id, lang))

    @handles(routes.ACT)
    async def act(self, reply: Reply, user_id: int, kind: str, number: int, name: str) -> None:
        member, measure = Person(user_id, plain(name)), _measure(kind, number)
        try:
            await self._moderators.take(reply.caller, member, measure)
        except ResultsChanged:
            await self._ask(reply, member, measure)
        else:
            await reply.update(await self._member_page(reply, member, reply.lang.tr("✅ It is done.")))


def _measure(kind: str, number: int) -> Measure:
    if kind not in _KINDS:
        raise UnknownControl
    return Measure(_KINDS[kind], number)


class BlocksCog(Cog):
    def __init__(self, bot: Client, blocks: Blocks) -> None:
        super().__init__(bot)
        self._blocks = blocks

    @handles(routes.BLOCKS)
    async def show(self, reply: Reply) -> None:
        blocks, in_server = await self._blocks.made_by(reply.user_id), reply.caller.guild_id is not None
        await reply.update(blocks_screen(blocks, in_server, self._spots, reply.lang))

    @handles(routes.BLOCK)
    async def block(self, reply: Reply) -> None:
        await self._blocks.block(reply.user_id, next(iter(reply.people), None))
        await self.show(reply)

    @handles(routes.UNBLOCK)
    async def unblock(self, reply: Reply) -> None:
        await self._blocks.unblock(reply.user_id, whole_number(reply.value))
        await self.show(reply)


async def setup(bot: Client) -> None:
    moderation = set_up_feature(bot.core)
    await bot.add_cog(ModerationCog(bot, moderation.moderators, moderation.log))
    await bot.add_cog(BlocksCog(bot, moderation.blocks))
