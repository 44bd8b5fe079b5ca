"""`/cup create`, `/cup list` and `/admin cups`."""

from functools import partial
from typing import Any

import discord
from discord import app_commands
from typing_extensions import override

from bot.i18n import msg
from bot.messaging import directory
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.options import declare_options
from bot.messaging.reply import Reply
from bot.messaging.sync.post_sync import PostSync
from bot.messaging.venues import Venues
from bot.screens import routes
from bot.screens.cups.notices import list_screen, play_section
from bot.screens.cups.organising import role_screen
from bot.screens.cups.start_time import start_label
from bot.screens.plugin import Plugins
from bot.screens.text import plain
from bot.screens.welcome import Section
from bot.services.cups.entrants import CupEntrants, PostedCup
from bot.services.cups.organisers import CupOrganisers
from bot.services.cups.repository import STANDINGS
from bot.services.server_admin import ServerAdmin
from bot.tables.cups.model import CupPace, Format
from bot.tables.names import LONGEST_NAME

Command = app_commands.Command[Any, ..., None]


def cup_name(typed: str) -> str:
    return plain(typed, otherwise="")


class CupCommandsCog(Cog):
    def __init__(
        self,
        entrants: CupEntrants,
        organisers: CupOrganisers,
        admin: ServerAdmin,
        posts: PostSync,
        venues: Venues,
        plugins: Plugins,
    ) -> None:
        self._entrants, self._organisers, self._admin = entrants, organisers, admin
        self._posts, self._venues, self._plugins = posts, venues, plugins

    @override
    def built_commands(self) -> list[app_commands.Group]:
        group = app_commands.Group(name="cup", description=localised(msg("Cups and leagues")), guild_only=True)
        group.add_command(self._create_command())
        about = localised(msg("List this server's cups and leagues"))
        group.add_command(app_commands.Command(name="list", description=about, callback=self.list_cups))
        return [group]

    @override
    def admin_commands(self) -> list[Command]:
        about = localised(msg("Choose a role that may organise cups"))
        return [app_commands.Command(name="cups", description=about, callback=self.show_role)]

    def _create_command(self) -> Command:
        async def create(interaction: discord.Interaction, **given: Any) -> None:
            chosen = {name: value for name, value in given.items() if value is not None}
            await self.router.answer(interaction, partial(self._create, chosen), public=True)

        async def complete_start(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            lang = await self.router.language_of(interaction)
            starts = await self._organisers.possible_starts(interaction.user.id, typed, lang)
            return [
                app_commands.Choice(name=start_label(each, lang), value=f"<t:{each.timestamp():.0f}>")
                for each in starts
            ]

        options: dict[str, tuple[object, app_commands.locale_str]] = {
            "game": (str, localised(msg("Which game"))),
            "format": (Format, localised(msg("A knockout, or a league in which everyone plays every round"))),
            "pace": (
                CupPace,
                localised(msg("live and relaxed are played in one sitting; daily and three-day over days")),
            ),
            "name": (app_commands.Range[str, 1, LONGEST_NAME], localised(msg("What the cup is called"))),
            "start": (str, localised(msg("When it starts by itself, such as 2h, 20:00 or 2030-01-31 20:00 Paris"))),
        }
        declare_options(create, options)
        games = [
            app_commands.Choice(name=localised(partial(self._plugins.title, key)), value=key) for key in self._plugins
        ]
        app_commands.choices(game=games)(create)
        app_commands.autocomplete(start=complete_start)(create)
        about = localised(msg("Open a cup or a league for entries (needs Manage Events)"))
        return app_commands.Command(name="create", description=about, callback=create)

    async def _create(self, chosen: dict[str, Any], reply: Reply) -> None:
        chosen["name"] = cup_name(chosen.get("name", ""))
        chosen["starts_at"] = await self._organisers.read_start(reply.user_id, chosen.pop("start", ""), reply.lang)
        create = partial(self._organisers.create, reply.caller, self._venues.of(reply), chosen)
        await self._posts.answer_with(reply, STANDINGS, create)

    @answers()
    async def list_cups(self, reply: Reply) -> None:
        await reply.send(list_screen(self._plugins, await self._visible(reply), reply.lang))

    @handles(routes.CUP_LIST)
    async def show_list(self, reply: Reply) -> None:
        await reply.update(list_screen(self._plugins, await self._visible(reply), reply.lang))

    @override
    async def play_sections(self, reply: Reply) -> list[Section]:
        """The caller's own cup comes first."""
        cups = (
            [posted for posted in await self._visible(reply) if posted.cup.is_active] if reply.caller.guild_id else []
        )
        cups.sort(key=lambda posted: not posted.cup.seed_of(reply.user_id))
        return [play_section(self._plugins, cups, reply.lang)] if cups else []

    async def _visible(self, reply: Reply) -> list[PostedCup]:
        visible = directory.visible_to(reply)
        return [posted for posted in await self._entrants.in_server(reply.caller) if visible(posted.cup.channel_id)]

    @answers()
    async def show_role(self, reply: Reply) -> None:
        await reply.send(role_screen((await self._admin.settings(reply.caller)).cup_role, reply.lang))

    @handles(routes.CUP_ROLE)
    async def choose_role(self, reply: Reply) -> None:
        settings = await self._admin.amend(reply.caller, lambda _: {"cup_role": next(iter(reply.ids), None)})
        await reply.update(role_screen(settings.cup_role, reply.lang))
