"""The welcome that the bot posts on joining a server, and `Set up`."""

import discord

from bot.engine.errors import Refusal
from bot.features.admin import routes
from bot.features.admin.model import DOOR, Choices
from bot.features.admin.screens import zones
from bot.features.admin.screens.doors import door_post, set_up_done_screen, set_up_screen
from bot.features.admin.services.defaults import ServerDefaults
from bot.features.admin.services.doors import Doors
from bot.i18n import Language, locales
from bot.i18n.folding import folded
from bot.message import AllOf, msg
from bot.messaging import permissions
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.tables.model.typed_zones import read_zone
from bot.ui.post import Post
from bot.ui.screen import Screen

NAMED_FOR_GAMES = [folded(word) for word in ("parlour", "games", "jeux", "spiele", "juegos", "jogos", "gry", "ゲーム")]


class DoorsCog(Cog):
    def __init__(self, bot: Client, doors: Doors, defaults: ServerDefaults) -> None:
        super().__init__(bot)
        self._doors, self._defaults = doors, defaults
        self._posts.register(DOOR, self._draw)

    async def _draw(self, channel_id: int, lang: Language) -> Post | None:
        return door_post(self._plugins, await self._doors.in_server_of(channel_id), channel_id, self._spots, lang)

    @Cog.listener()
    async def on_ready(self) -> None:
        for guild in self.bot.guilds:
            await self.welcome(guild)

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_available")
    async def welcome(self, guild: discord.Guild) -> None:
        joined_at = guild.me.joined_at.timestamp() if guild.me and guild.me.joined_at else 0
        if await self._doors.owes_welcome(guild.id, joined_at):
            channels = filter(None, (guild.system_channel, *guild.text_channels))
            if channel := next((each for each in channels if not _lacking(each, permissions.TO_POST)), None):
                await self._doors.welcome(guild.id, joined_at, channel.id)

    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_member_update")
    async def on_permissions_changed(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        """A bot that could post nowhere when it joined may be able to now."""
        await self.welcome(changed.guild)

    @handles(routes.SET_UP)
    async def begin(self, reply: Reply) -> None:
        allowed, locale = (await self._defaults.settings(reply.caller)).channels, reply.interaction.locale.value
        channel_id = _likely_channel(reply, allowed)
        # Discord reports English for most servers, whatever their people speak.
        codes = (locales.code_for(str(lang.locale).replace("_", "-")) for lang in (reply.server_lang, reply.lang))
        language = next((code for code in codes if code and code != "en"), "en")
        choices = await self._doors.likely_choices(reply.caller, channel_id, language, locale)
        if (daily := self._spots.daily_post) and await daily.has_post(reply.caller):
            choices = choices._replace(posts_daily=1)
        await reply.show(self._screen(reply, choices))

    @handles(routes.SET_UP_CHANGE)
    async def change(
        self, reply: Reply, part: str, channel_id: int, daily: int, language: str, rules: str, zone: str
    ) -> None:
        reply.caller.managed_server()
        if (part, reply.value) == ("zone", zones.ANOTHER_ZONE):
            custom_id = routes.SET_UP_CHANGE(part, channel_id, daily, language, rules, zone)
            await reply.ask(zones.zone_form(custom_id, reply.lang))
            return
        if part == "language":
            rules = await self._doors.likely_rules(reply.caller, language := reply.one_of(locales.codes()))
        choices = Choices(
            next(iter(reply.ids), channel_id) if part == "channel" else channel_id,
            int(not daily if part == "daily" else daily),
            language,
            reply.value if part == "rules" else rules,
            read_zone(reply.fields.get("zone", reply.value) if part == "zone" else zone),
        )
        if part != "done" or _lacking_for_games(reply, choices.channel_id):
            await reply.update(self._screen(reply, choices))
            return
        await self._doors.set_up(reply.caller, choices)
        if self._spots.daily_post:
            await self._spots.daily_post.choose_channel(reply.caller, choices.channel_id if daily else None)
        await reply.update(set_up_done_screen(choices.channel_id, reply.lang))

    def _screen(self, reply: Reply, choices: Choices) -> Screen:
        lacking, has_daily = _lacking_for_games(reply, choices.channel_id), self._spots.daily_post is not None
        return set_up_screen(self._plugins, choices, lacking, has_daily, self._clock(), reply.lang)


def _lacking(channel: discord.abc.GuildChannel, needed: tuple[str, ...]) -> AllOf | None:
    return permissions.missing(permissions.held_in(channel), needed)


def _lacking_for_games(reply: Reply, channel_id: int) -> AllOf | None:
    guild = reply.interaction.guild
    if (channel := guild.get_channel(channel_id) if guild else None) is None:
        raise Refusal(msg("That channel is gone. Please choose another."))
    return _lacking(channel, permissions.FOR_ANY_TABLE)


def _likely_channel(reply: Reply, allowed: tuple[int, ...]) -> int:
    """Prefer a channel where tables may open already, then one that is named for games, then the admin's own."""

    def merit(channel: discord.TextChannel) -> tuple[bool, ...]:
        is_public = channel.permissions_for(channel.guild.default_role).send_messages
        is_for_games = any(word in folded(channel.name) for word in NAMED_FOR_GAMES)
        return (
            channel.id in allowed[:1],
            channel.id in allowed,
            is_public,
            is_for_games,
            channel.id == reply.caller.channel_id,
        )

    if not (reply.interaction.guild and reply.interaction.guild.text_channels):
        raise Refusal(msg("Each game gets its own thread, so please do this in a text channel."))
    return max(reply.interaction.guild.text_channels, key=merit).id
