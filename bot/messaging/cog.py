"""What every cog builds on: its commands and controls get a `Reply`, and their refusals are answered."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands
from typing_extensions import override

from bot.i18n import ENGLISH, Language, Message
from bot.messaging.client import Client
from bot.messaging.reply import Reply
from bot.ui.route import Arguments, Route
from bot.ui.screen import Screen, Section

Options = ParamSpec("Options")
AnyCog = TypeVar("AnyCog", bound="Cog")
Done = Coroutine[Any, Any, None]


@dataclass(frozen=True)
class AdminPage:
    """An entry of the list on `/admin`."""

    key: str
    title: str
    draw: Callable[[Reply], Awaitable[Screen]]
    value: str = ""
    """If the page changes a setting, `/admin` shows this as its present value."""


class Cog(commands.Cog):
    def __init__(self, bot: Client) -> None:
        self.bot, self.router = bot, bot.router
        self._answers, self._posts, self._venues = bot.answers, bot.posts, bot.venues
        self._plugins, self._spots, self._clock = bot.core.plugins, bot.core.spots, bot.core.clock

    @override
    async def cog_load(self) -> None:
        for name, member in vars(type(self)).items():
            if route := getattr(member, "route", None):
                self.router.add_route(route, getattr(self, name))

    def offer_games(self, command: app_commands.Command[Any, ..., None]) -> None:
        """Give a command's `game` option a choice for each game."""
        plugins = self._plugins
        games = [app_commands.Choice(name=localised(partial(plugins.title, key)), value=key) for key in plugins]
        app_commands.choices(game=games)(command)

    async def play_sections(self, reply: Reply) -> Sequence[Section]:
        """Returns this feature's lines on the caller's `/play`, which may have been typed in a DM."""
        return ()

    async def admin_pages(self, reply: Reply) -> Sequence[AdminPage]:
        """Returns this feature's part of `/admin`. It is asked only for someone who may manage the server."""
        return ()

    async def moderator_pages(self, reply: Reply) -> Sequence[AdminPage]:
        """Returns this feature's part of `/admin` for someone who may moderate members."""
        return ()


def handles(
    route: Route[*Arguments],
) -> Callable[[Callable[[AnyCog, Reply, *Arguments], Done]], Callable[[AnyCog, Reply, *Arguments], Done]]:
    """Marks a method as the answer to the controls of a route. It gets the route's arguments after the `Reply`."""

    def mark(method: Callable[[AnyCog, Reply, *Arguments], Done]) -> Callable[[AnyCog, Reply, *Arguments], Done]:
        vars(method)["route"] = route
        return method

    return mark


def answers(
    *, public: bool = False
) -> Callable[
    [Callable[Concatenate[AnyCog, Reply, Options], Done]],
    Callable[Concatenate[AnyCog, discord.Interaction, Options], Done],
]:
    """Gives a slash command a `Reply` in place of its interaction. `public` says who will see the answer."""

    def wrap(
        method: Callable[Concatenate[AnyCog, Reply, Options], Done],
    ) -> Callable[Concatenate[AnyCog, discord.Interaction, Options], Done]:
        @wraps(method)
        async def command(
            cog: AnyCog, interaction: discord.Interaction, /, *args: Options.args, **kwargs: Options.kwargs
        ) -> None:
            await cog.router.answer(interaction, lambda reply: method(cog, reply, *args, **kwargs), public=public)

        return command

    return wrap


def localised(words: Message | Callable[[Language], str]) -> app_commands.locale_str:
    """Wrap the description of a command or an option, or a choice's name, so that Discord shows it in each language."""
    worded = (lambda lang: lang.say(words)) if isinstance(words, Message) else words
    return app_commands.locale_str(worded(ENGLISH), worded=worded)
