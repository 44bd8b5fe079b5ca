"""`/hand`, `/games` and `/end`: reaching a table without its buttons."""

from discord import app_commands

from bot.i18n import msg
from bot.messaging.client import Client
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply
from bot.tables.screens import routes
from bot.tables.screens.games import games_screen
from bot.tables.screens.questions import end_question, which_hand_screen
from bot.tables.services.closer import TableCloser
from bot.tables.services.finder import TableFinder
from bot.ui.route import whole_number
from bot.ui.screen import screen


class MyTablesCog(Cog):
    def __init__(self, bot: Client, finder: TableFinder, closer: TableCloser) -> None:
        super().__init__(bot)
        self._finder, self._closer = finder, closer

    @app_commands.command(description=localised(msg("Show your panel, where only you can see it")))
    @answers()
    async def hand(self, reply: Reply) -> None:
        tables = await self._finder.meant_by(reply.caller)
        if not tables:
            await reply.say(reply.lang.tr("You are not seated at a live game here. `/play` opens one."))
        elif len(tables) == 1:
            await self._answers.show_panel(reply, tables[0].id)
        else:
            await reply.send(
                which_hand_screen(self._plugins, tables, self._venues.channel_name, self._spots, reply.lang)
            )

    @handles(routes.HAND_AT)
    async def chosen_hand(self, reply: Reply) -> None:
        await self._answers.show_panel(reply, whole_number(reply.value))

    @app_commands.command(description=localised(msg("List your tables, those that wait for you first")))
    @answers()
    async def games(self, reply: Reply) -> None:
        tables = await self._finder.with_scores(reply.user_id)
        await reply.send(games_screen(self._plugins, tables, reply.caller.guild_id, self._spots, reply.lang))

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

    @handles(routes.UNCHANGED)
    async def cancel(self, reply: Reply) -> None:
        await reply.update(screen(reply.lang.tr("Nothing has changed.")))
