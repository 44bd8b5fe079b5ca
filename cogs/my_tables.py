"""`/hand`, `/games` and `/end`: reaching a table without its buttons."""

from discord import app_commands

from bot.i18n import msg
from bot.messaging.answers import Answers
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply
from bot.messaging.venues import Venues
from bot.screens import routes
from bot.screens.games import games_screen
from bot.screens.my_tables import which_hand_screen
from bot.screens.plugin import Plugins
from bot.screens.questions import end_question
from bot.screens.route import whole_number
from bot.screens.screen import screen
from bot.services.closer import TableCloser
from bot.services.finder import TableFinder


class MyTablesCog(Cog):
    def __init__(
        self, finder: TableFinder, closer: TableCloser, venues: Venues, plugins: Plugins, answers: Answers
    ) -> None:
        self._finder, self._closer, self._venues, self._plugins, self._answers = (
            finder,
            closer,
            venues,
            plugins,
            answers,
        )

    @app_commands.command(description=localised(msg("Show your panel, where only you can see it")))
    @answers()
    async def hand(self, reply: Reply) -> None:
        tables = await self._finder.meant_by(reply.caller)
        if not tables:
            await reply.say(reply.lang.tr("You are not seated at a live game here. `/play` opens one."))
        elif len(tables) == 1:
            await self._answers.show_panel(reply, tables[0].id)
        else:
            await reply.send(which_hand_screen(self._plugins, tables, self._venues.channel_name, reply.lang))

    @handles(routes.HAND_AT)
    async def chosen_hand(self, reply: Reply) -> None:
        await self._answers.show_panel(reply, whole_number(reply.value))

    @app_commands.command(description=localised(msg("List your tables, those that wait for you first")))
    @answers()
    async def games(self, reply: Reply) -> None:
        tables = await self._finder.with_scores(reply.user_id)
        await reply.send(games_screen(self._plugins, tables, reply.caller.guild_id, reply.lang))

    @handles(routes.NEXT_GAME)
    async def next_game(self, reply: Reply, table_id: int) -> None:
        if waiting := await self._finder.next_waiting(reply.user_id, table_id):
            await self._answers.show_panel(reply, waiting)
        else:
            await reply.say(reply.lang.tr("No other game is waiting for you."))

    @app_commands.command(description=localised(msg("End this channel's table, unrated (needs Manage Messages)")))
    @app_commands.guild_only()
    @answers()
    async def end(self, reply: Reply) -> None:
        table = await self._closer.to_end(reply.caller)
        await reply.send(end_question(self._plugins[table.game.key], table, reply.lang))

    @handles(routes.END)
    async def end_for_good(self, reply: Reply, table_id: int) -> None:
        await self._closer.end_as_moderator(reply.caller, table_id)
        await reply.update(screen(reply.lang.tr("The table is ended, unrated.")))
