"""`/history`, the private replay that it and a result open, and voiding a result from `/admin`."""

import discord
from discord import app_commands
from typing_extensions import override

from bot.features.history import routes
from bot.features.history.screens.past_games import history_screen
from bot.features.history.screens.replay import replay_screen
from bot.features.history.screens.voiding import void_list_screen, void_question
from bot.features.history.services import History
from bot.features.history.setup import setup as set_up_feature
from bot.i18n import msg
from bot.messaging.client import Client
from bot.messaging.cog import AdminPage, Cog, answers, handles, localised
from bot.messaging.reply import Reply, name_of_user
from bot.tables.screens.games import no_games
from bot.tables.screens.spots import VoidEffects
from bot.tables.services.names import PlayerNames
from bot.tables.services.voids import Voids
from bot.ui.route import whole_number
from bot.ui.screen import Screen, screen
from cogs.tables.names import note_names


class HistoryCog(Cog):
    def __init__(self, bot: Client, history: History, voids: Voids, names: PlayerNames) -> None:
        super().__init__(bot)
        self._history, self._voids, self._names = history, voids, names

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
        return replay_screen(self._plugins[replay.table.game.key], replay, number, self._spots, reply.lang)

    @override
    async def admin_pages(self, reply: Reply) -> list[AdminPage]:
        return [AdminPage("void", reply.lang.tr("Void a result"), self._void_list)]

    @handles(routes.VOID_PLAYER)
    async def choose_player(self, reply: Reply) -> None:
        await reply.update(await self._void_list(reply, next(iter(reply.ids), 0)))

    @handles(routes.VOID_LIST)
    async def turn_void_list(self, reply: Reply, user_id: int, page: int) -> None:
        await reply.update(await self._void_list(reply, user_id, page))

    async def _void_list(self, reply: Reply, user_id: int = 0, page: int = 1) -> Screen:
        past = await self._history.page(reply.caller.managed_server(), user_id or None, page, voidable=True)
        return void_list_screen(self._plugins, past, reply.user_id, self._spots, reply.lang)

    @handles(routes.ASK_TO_VOID)
    async def ask_to_void(self, reply: Reply) -> None:
        await reply.update((await self._void_question(reply, whole_number(reply.value)))[0])

    async def _void_question(self, reply: Reply, table_id: int) -> tuple[Screen, str]:
        """Returns the question before a void, and the hash of what else it says will follow."""
        table = await self._voids.voidable(reply.caller, table_id)
        found = [await find(table, reply.lang) for find in self._spots.void_effects]
        effects = next(filter(None, found), VoidEffects())
        return void_question(self._plugins, table, effects, reply.lang), effects.effects_hash

    @handles(routes.VOID)
    async def void_result(self, reply: Reply, table_id: int, shown: str) -> None:
        question, effects_hash = await self._void_question(reply, table_id)
        if effects_hash != shown:
            await reply.update(question)
            return
        await self._voids.void(reply.caller, table_id)
        told = reply.lang.tr("Game #{number} is void: its wins and rating changes are taken back.", number=table_id)
        await reply.update(screen(told, self._spots.back_to_admin(reply.lang)))


async def setup(bot: Client) -> None:
    await bot.add_cog(HistoryCog(bot, set_up_feature(bot.core), bot.core.voids, bot.core.names))
