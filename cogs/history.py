"""`/history`, and the private replay that it and a result open."""

import discord
from discord import app_commands

from bot.i18n import msg
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply, name_of_user
from bot.screens import routes
from bot.screens.history import history_screen, no_games
from bot.screens.plugin import Plugins
from bot.screens.replay import replay_screen
from bot.screens.route import whole_number
from bot.screens.screen import Screen
from bot.services.history import History
from bot.services.names import PlayerNames
from cogs.names import note_names


class HistoryCog(Cog):
    def __init__(self, history: History, names: PlayerNames, plugins: Plugins) -> None:
        self._history, self._names, self._plugins = history, names, plugins

    @app_commands.command(description=localised(msg("List a player's finished games, to replay or download")))
    @app_commands.describe(player=localised(msg("Whose; your own if left out")))
    @app_commands.guild_only()
    @answers()
    async def history(self, reply: Reply, player: discord.User | None = None) -> None:
        await note_names(self._names, reply.interaction)
        whose = player or reply.interaction.user
        past = await self._history.page(reply.caller.server(), whose.id, 1)
        if past.games:
            await reply.send(history_screen(self._plugins, past, reply.lang))
        else:
            await reply.say(no_games(None if whose.id == reply.user_id else name_of_user(whose), reply.lang))

    @handles(routes.HISTORY)
    async def turn_page(self, reply: Reply, user_id: int, page: int) -> None:
        past = await self._history.page(reply.caller.server(), user_id, page)
        await reply.update(history_screen(self._plugins, past, reply.lang))

    @handles(routes.REPLAY_CHOSEN)
    async def open_chosen(self, reply: Reply) -> None:
        await self.open_replay(reply, whole_number(reply.value))

    @handles(routes.REPLAY)
    async def open_replay(self, reply: Reply, table_id: int) -> None:
        await reply.send(await self._replay(reply, table_id, 0))

    @handles(routes.STEP)
    async def step(self, reply: Reply, table_id: int, number: int, _: str) -> None:
        await reply.update(await self._replay(reply, table_id, number))

    @handles(routes.STEP_CHOSEN)
    async def jump(self, reply: Reply, table_id: int) -> None:
        await reply.update(await self._replay(reply, table_id, whole_number(reply.value)))

    async def _replay(self, reply: Reply, table_id: int, number: int) -> Screen:
        replay = await self._history.replay(reply.caller, table_id)
        return replay_screen(self._plugins[replay.table.game.key], replay, number, reply.lang)
