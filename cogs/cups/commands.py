"""`/cup create`, `/cup list`, and the cups' page of `/admin`."""

from functools import partial

import discord
from discord import app_commands
from typing_extensions import override

from bot.features.cups import routes
from bot.features.cups.model.cup import CupPace
from bot.features.cups.screens.notices import list_screen, play_section
from bot.features.cups.screens.organising import role_screen
from bot.features.cups.screens.words import FORMAT_NAMES
from bot.features.cups.services.entrants import CupEntrants, PostedCup
from bot.features.cups.services.organisers import CupOrganisers
from bot.features.cups.services.repository import STANDINGS
from bot.i18n import msg
from bot.messaging import directory
from bot.messaging.client import Client
from bot.messaging.cog import AdminPage, Cog, answers, handles, localised
from bot.messaging.reply import Reply
from bot.tables.model.settings import OrganiserSettings
from bot.tables.services.servers import Servers
from bot.ui.screen import Screen, Section
from bot.ui.text import LONGEST_NAME, plain
from cogs.tables.starts import start_choices


def cup_name(typed: str) -> str:
    return plain(typed, otherwise="")


class CupCommandsCog(Cog):
    group = app_commands.Group(name="cup", description=localised(msg("Cups and leagues")), guild_only=True)

    def __init__(self, bot: Client, entrants: CupEntrants, organisers: CupOrganisers, servers: Servers) -> None:
        super().__init__(bot)
        self._entrants, self._organisers, self._servers = entrants, organisers, servers
        self.offer_games(self.create)

    @override
    async def admin_pages(self, reply: Reply) -> list[AdminPage]:
        role, lang = (await self._servers.for_admin(reply.caller, OrganiserSettings)).cup_role, reply.lang
        value = lang.all_of([lang.tr("those with Manage Events"), *([f"<@&{role}>"] if role else [])])
        return [AdminPage("cups", lang.tr("Cup organisers"), self._role_page, value)]

    @group.command(description=localised(msg("Open a cup or a league for entries (needs Manage Events)")))
    @app_commands.describe(
        game=localised(msg("Which game")),
        format=localised(msg("A knockout, or a league in which everyone plays every round")),
        pace=localised(msg("live and relaxed are played in one sitting; daily and three-day over days")),
        name=localised(msg("What the cup is called")),
        start=localised(msg("When it starts by itself, such as 2h, 20:00 or 2030-01-31 20:00 Paris")),
    )
    @app_commands.choices(
        format=[app_commands.Choice(name=localised(name), value=str(key)) for key, name in FORMAT_NAMES.items()]
    )
    @answers(public=True)
    async def create(
        self,
        reply: Reply,
        game: str | None = None,
        format: str | None = None,
        pace: CupPace | None = None,
        name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
        start: str | None = None,
    ) -> None:
        given = {"game": game, "format": format, "pace": pace}
        starts_at = await self.bot.core.organisers.read_start(reply.caller, start or "", reply.lang)
        chosen = {key: value for key, value in given.items() if value} | {
            "name": cup_name(name or ""),
            "starts_at": starts_at,
        }
        create = partial(self._organisers.create, reply.caller, self._venues.of(reply), chosen)
        await self._posts.answer_with(reply, STANDINGS, create)

    @create.autocomplete("start")
    async def complete_start(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await start_choices(self.bot, interaction, typed)

    @group.command(name="list", description=localised(msg("List this server's cups and leagues")))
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

    async def _role_page(self, reply: Reply) -> Screen:
        return role_screen(
            (await self._servers.for_admin(reply.caller, OrganiserSettings)).cup_role, self._spots, reply.lang
        )

    @handles(routes.CUP_ROLE)
    async def choose_role(self, reply: Reply) -> None:
        await self._servers.amend(reply.caller, OrganiserSettings, lambda _: {"cup_role": next(iter(reply.ids), None)})
        await reply.update(await self._role_page(reply))
