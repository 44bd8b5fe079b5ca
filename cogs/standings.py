"""`/leaderboard`, `/stats`, and the season's page of `/admin`."""

import discord
from discord import app_commands
from typing_extensions import override

from bot.features.standings import routes
from bot.features.standings.screens.leaderboard import KINDS, PERIODS, Selection, leaderboard_screen
from bot.features.standings.screens.seasons import season_champions, season_question
from bot.features.standings.screens.stats import stats_screen
from bot.features.standings.services.seasons import Seasons
from bot.features.standings.services.standings import Standings
from bot.features.standings.setup import setup as set_up_feature
from bot.i18n import Language, msg
from bot.messaging.client import Client
from bot.messaging.cog import AdminPage, Cog, answers, handles, localised
from bot.messaging.reply import Reply, name_of_user
from bot.tables.model.results import ALL
from bot.tables.screens.games import no_games
from bot.tables.services.names import PlayerNames
from bot.ui.route import UnknownControl
from bot.ui.screen import Screen, Section, screen
from bot.ui.text import dotted, escaped, heading, lines
from cogs.tables.names import note_names


class StandingsCog(Cog):
    def __init__(self, bot: Client, standings: Standings, seasons: Seasons, names: PlayerNames) -> None:
        super().__init__(bot)
        self._standings, self._seasons, self._names = standings, seasons, names

    @app_commands.command(description=localised(msg("Show this server's standings")))
    @app_commands.guild_only()
    @answers(public=True)
    async def leaderboard(self, reply: Reply) -> None:
        usual = await self._standings.usual_board(reply.caller)
        chosen = Selection(reply.user_id, ALL, usual.opponents or usual.measure)
        await reply.send(await self._board(reply, chosen, reply.server_lang), public=True)

    @handles(routes.CHOICE)
    async def choose(self, reply: Reply, _: str) -> None:
        await self.router.follow_choice(reply)

    @handles(routes.LEADERBOARD)
    async def switch(self, reply: Reply, viewer: int, game: str, kind: str, period: int, page: int, _: str) -> None:
        """The caller's taps change their message. Anyone else gets a private one of their own."""
        if kind not in KINDS or period not in range(len(PERIODS)) or game not in (ALL, *self._plugins):
            raise UnknownControl
        chosen = Selection(reply.user_id, game, kind, PERIODS[period], page)
        if viewer == reply.user_id:
            await reply.update(await self._board(reply, chosen, reply.message_lang))
        else:
            await reply.send(await self._board(reply, chosen, reply.lang))

    async def _board(self, reply: Reply, chosen: Selection, lang: Language) -> Screen:
        await note_names(self._names, reply.interaction)
        page = await self._standings.page(
            reply.caller, chosen.game, chosen.measure, chosen.opponents, chosen.period, chosen.page
        )
        return leaderboard_screen(self._plugins, chosen, page, reply.caller.name, self._spots, lang)

    @app_commands.command(description=localised(msg("Show a player's games, wins, streaks and ratings")))
    @app_commands.describe(player=localised(msg("Whose; your own if left out")))
    @app_commands.guild_only()
    @answers(public=True)
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        await note_names(self._names, reply.interaction)
        whose = player or reply.interaction.user
        lang = reply.server_lang
        sections = [await section(reply.caller.server(), whose.id, lang) for section in self._spots.in_stats]
        more = lines(*(section.text for section in sections))
        buttons = [button for section in sections for button in section.buttons if whose.id == reply.user_id]
        if profile := await self._standings.profile(reply.caller, whose.id):
            await reply.send(
                stats_screen(self._plugins, profile, reply.caller.name, lang, Section(more, buttons)), public=True
            )
        elif more:
            await reply.send(
                screen(heading(dotted(lang.tr("Stats"), escaped(name_of_user(whose)))), more, buttons), public=True
            )
        else:
            name = None if whose.id == reply.user_id else name_of_user(whose)
            await reply.say(no_games(name, reply.lang, this_season=await self._standings.season(reply.caller) > 1))

    @override
    async def admin_pages(self, reply: Reply) -> list[AdminPage]:
        season = await self._standings.season(reply.caller)
        return [AdminPage("season", reply.lang.tr("Season"), self._season_page, str(season))]

    async def _season_page(self, reply: Reply) -> Screen:
        return season_question(await self._seasons.next_season(reply.caller), self._spots, reply.lang)

    @handles(routes.SEASON)
    async def begin_season(self, reply: Reply, season: int) -> None:
        champions = await self._seasons.begin(reply.caller, season)
        told = reply.lang.tr("Season {season} has begun, with an empty leaderboard.", season=season)
        await reply.update(screen(told, self._spots.back_to_admin(reply.lang)))
        if champions:
            await reply.send(season_champions(season - 1, champions, reply.server_lang), public=True)


async def setup(bot: Client) -> None:
    await bot.add_cog(StandingsCog(bot, *set_up_feature(bot.core), bot.core.names))
