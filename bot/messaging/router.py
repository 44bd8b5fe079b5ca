"""Where every click and command comes in: floods are turned away, slow answers deferred, and errors answered."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, cast

import discord
from cachetools import LRUCache
from discord import app_commands

from bot.engine.errors import Refusal
from bot.engine.wording import explain
from bot.i18n import Language, msg
from bot.messaging.directory import is_absent_from
from bot.messaging.errors import Rejected, RequestError
from bot.messaging.permissions import invite_link
from bot.messaging.reply import Reply
from bot.messaging.requests import Requests
from bot.tables.model.clocks import Clock
from bot.tables.services.languages import Languages
from bot.tasks import Tasks
from bot.ui.route import Route, UnknownControl

log = logging.getLogger(__name__)

DEFER_AFTER_SECONDS = 0.15
CROWD, DEFER_IN_A_CROWD_SECONDS = 5, 1.0
"""While so many clicks are being answered, a deferral comes later, since it is one more request for all to wait behind.
"""
PEOPLE_TRACKED = 1000
WINDOW_SECONDS = 1.999
"""A `Cooldown` counts both ends of its window, so a full two seconds would refuse a steady clicker."""
Work = Callable[[Reply], Awaitable[object]]
Refresher = Callable[[Reply], Awaitable[bool]]
"""Answers a click by showing its message as it should be now. Returns False if it does not know that message."""
Handler = Callable[..., Awaitable[object]]


class ClickLimit:
    """Lets each person make, in any two seconds, twice the clicks that are allowed a second."""

    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._cooldowns = LRUCache[int, app_commands.Cooldown](PEOPLE_TRACKED)

    def admits(self, user_id: int, now: float) -> bool:
        if user_id not in self._cooldowns:
            self._cooldowns[user_id] = app_commands.Cooldown(2 * self._per_second, WINDOW_SECONDS)
        return self._cooldowns[user_id].update_rate_limit(now) is None


def _require_membership(interaction: discord.Interaction) -> None:
    """Refuse a command from a server that has installed the commands without adding the bot."""
    if is_absent_from(client := interaction.client, interaction.guild_id):
        raise Refusal(msg("I am not in this server yet. An admin can [add me](<{link}>).", link=invite_link(client)))


class InteractionRouter:
    def __init__(
        self,
        requests: Requests,
        languages: Languages,
        clock: Clock,
        clicks_per_second: int,
    ) -> None:
        self._languages, self._clock = languages, clock
        self._requests = requests
        self._refreshers: list[Refresher] = []
        self._clicks = ClickLimit(clicks_per_second)
        self._routes: dict[str, tuple[Route[*tuple[Any, ...]], Handler]] = {}
        self._tasks = Tasks()
        self._answering = 0

    def add_route(self, route: Route[*tuple[Any, ...]], handler: Handler) -> None:
        assert route.name not in self._routes, f"two routes are called {route.name}"
        self._routes[route.name] = route, handler

    def on_unknown_control(self, refresher: Refresher) -> None:
        self._refreshers.append(refresher)

    async def language_of(self, interaction: discord.Interaction) -> Language:
        return await self._languages.of_person(interaction.user.id, interaction.locale.value)

    async def click(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, partial(self._follow, cast(dict[str, Any], interaction.data)["custom_id"]))

    async def follow_choice(self, reply: Reply) -> None:
        """Answer a choice in a list of buttons as if that button had been tapped."""
        await self._follow(reply.take_value(), reply)

    async def unreadable_command(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Answer a command that discord.py cannot match, as when Discord still has the list from before an upgrade."""

        async def refuse(_: Reply) -> None:
            if isinstance(error, app_commands.CommandInvokeError):
                raise error
            log.warning("A command could not be read: %s", type(error).__name__)
            raise Refusal(msg("I could not read that command. Please type it afresh; `/help` lists them."))

        if interaction.type is discord.InteractionType.application_command:
            await self.answer(interaction, refuse)

    async def answer(self, interaction: discord.Interaction, work: Work, *, public: bool = False) -> None:
        reply = Reply(interaction, self._requests, self._clock(), public=public)
        patience = DEFER_AFTER_SECONDS if self._answering < CROWD else DEFER_IN_A_CROWD_SECONDS
        watchdog = asyncio.get_running_loop().call_later(patience, self._defer, reply)
        self._answering += 1
        try:
            await self._work(reply, work)
            await reply.acknowledge()
        except RequestError as fault:
            log.warning("An answer was not delivered: %s", fault)
        finally:
            self._answering -= 1
            watchdog.cancel()

    async def _work(self, reply: Reply, work: Work) -> None:
        try:
            reply.lang = await self.language_of(reply.interaction)
            reply.server_lang = await self._languages.of_server(reply.interaction.guild_id or 0)
            if not self._clicks.admits(reply.user_id, time.perf_counter()):
                raise Refusal(msg("That is too many clicks at once. Please wait a moment."))
            _require_membership(reply.interaction)
            await work(reply)
        except Refusal as refusal:
            await reply.say(explain(refusal, reply.lang))
        except Exception as error:
            if isinstance(error, Rejected):
                log.warning("An answer was rejected: %s", error)
            elif isinstance(error, RequestError):
                raise
            else:
                log.exception("An interaction failed")
            await reply.say(reply.lang.tr("Something went wrong on my side. `/hand` shows where your game stands."))

    async def _follow(self, custom_id: str, reply: Reply) -> None:
        """A control that this release does not know may be an older one's, so its message is brought up to date."""
        try:
            if (name := custom_id.partition(":")[0]) not in self._routes:
                raise UnknownControl
            route, handler = self._routes[name]
            await handler(reply, *route.parse(custom_id))
        except UnknownControl:
            for refresh in self._refreshers if reply.interaction.message else ():
                if await refresh(reply):
                    raise Refusal(
                        msg("I do not know that control. Its message is up to date now, so please tap again.")
                    ) from None
            raise

    def _defer(self, reply: Reply) -> None:
        if not reply.answered:
            self._tasks.spawn(self._acknowledge(reply), "A deferral")

    async def _acknowledge(self, reply: Reply) -> None:
        try:
            await reply.acknowledge()
        except RequestError as fault:
            log.warning("A deferral was not delivered: %s", fault)
