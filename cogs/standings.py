"""`/leaderboard` and `/stats`."""

import discord
from discord import app_commands

from bot.i18n import Language, msg
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply, name_of_user
from bot.screens import routes
from bot.screens.common import heading
from bot.screens.cups.notices import trophy_line
from bot.screens.daily.today import streak_line
from bot.screens.history import no_games
from bot.screens.leaderboard import KINDS, PERIODS, Selection, leaderboard_screen
from bot.screens.plugin import Plugins
from bot.screens.screen import Screen, screen
from bot.screens.stats import stats_screen
from bot.screens.text import dotted, escaped, lines
from bot.services.cups.entrants import CupEntrants
from bot.services.daily.results import DailyResults
from bot.services.names import PlayerNames
from bot.services.standings import Standings
from bot.tables.errors import UnknownControl
from bot.tables.standings import ALL
from cogs.names import note_names


class StandingsCog(Cog):
    def __init__(
        self, standings: Standings, names: PlayerNames, cups: CupEntrants, daily: DailyResults, plugins: Plugins
    ) -> None:
        self._standings, self._names, self._cups, self._plugins = standings, names, cups, plugins
        self._daily = daily

    @app_commands.command(description=localised(msg("Show this server's standings")))
    @app_commands.guild_only()
    @answers(public=True)
    async def leaderboard(self, reply: Reply) -> None:
        usual = await self._standings.usual_board(reply.caller)
        chosen = Selection(reply.user_id, ALL, usual.opponents or usual.measure)
        await reply.send(await self._board(reply, chosen, reply.server_lang), public=True)

    @handles(routes.LEADERBOARD)
    async def switch(self, reply: Reply, viewer: int, game: str, kind: str, period: int, page: int, _: str) -> None:
        """The caller's taps change their message. Anyone else gets a private one of their own."""
        game = next(iter(reply.values), game)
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
        return leaderboard_screen(self._plugins, chosen, page, reply.caller.name, lang)

    @app_commands.command(description=localised(msg("Show a player's games, wins, streaks and ratings")))
    @app_commands.describe(player=localised(msg("Whose; your own if left out")))
    @app_commands.guild_only()
    @answers(public=True)
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        await note_names(self._names, reply.interaction)
        whose = player or reply.interaction.user
        lang = reply.server_lang
        trophies = trophy_line(self._plugins, await self._cups.trophies(reply.caller.server(), whose.id), lang)
        more = lines(trophies, streak_line(await self._daily.streak(reply.caller.server(), whose.id), lang))
        if profile := await self._standings.profile(reply.caller, whose.id):
            await reply.send(stats_screen(self._plugins, profile, reply.caller.name, lang, [more]), public=True)
        elif more:
            await reply.send(screen(heading(dotted(lang.tr("Stats"), escaped(name_of_user(whose)))), more), public=True)
        else:
            name = None if whose.id == reply.user_id else name_of_user(whose)
            await reply.say(no_games(name, reply.lang, this_season=await self._standings.season(reply.caller) > 1))
