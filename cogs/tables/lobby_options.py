"""A lobby's `Options`."""

from typing import get_args

from bot.engine.computer import LEVELS
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.tables.model.table import PACES
from bot.tables.model.view import TableView
from bot.tables.screens import routes
from bot.tables.screens.lobby_options import cancel_question, options_screen
from bot.tables.screens.options import rule_choice
from bot.tables.services.lobbies import Lobbies, Switch
from bot.ui.route import UnknownControl, whole_number
from bot.ui.screen import Screen
from cogs.tables.lobby import LobbyChange, show_seat

_SWITCHES: dict[str, Switch] = {name: name for name in get_args(Switch)}


class LobbyOptionsCog(Cog):
    def __init__(self, bot: Client, lobbies: Lobbies) -> None:
        super().__init__(bot)
        self._lobbies = lobbies

    @handles(routes.OPTIONS)
    async def show(self, reply: Reply, table_id: int) -> None:
        await reply.send(self._screen(reply, await self._lobbies.hosted(reply.caller, table_id)))

    @handles(routes.KEEP_LOBBY)
    async def go_back(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, lambda: self._lobbies.hosted(reply.caller, table_id))

    @handles(routes.ADD_BOT)
    async def add_computer(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, lambda: self._lobbies.add_computer(reply.caller, table_id))

    @handles(routes.REMOVE)
    async def remove(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, lambda: self._lobbies.remove(reply.caller, table_id, reply.value))

    @handles(routes.CANCEL)
    async def ask_to_cancel(self, reply: Reply, table_id: int) -> None:
        _require_private(reply)
        await reply.update(cancel_question(await self._lobbies.hosted(reply.caller, table_id), reply.lang))

    @handles(routes.CANCEL_FOR_GOOD)
    async def cancel(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, lambda: self._lobbies.cancel(reply.caller, table_id))

    @handles(routes.SHUFFLE)
    async def shuffle_teams(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, lambda: self._lobbies.shuffle_teams(reply.caller, table_id))

    @handles(routes.PACE)
    async def choose_pace(self, reply: Reply, table_id: int) -> None:
        pace = reply.one_of(PACES)
        await self._change(reply, table_id, lambda: self._lobbies.choose_pace(reply.caller, table_id, pace))

    @handles(routes.LEVEL)
    async def choose_level(self, reply: Reply, table_id: int) -> None:
        level = reply.one_of(LEVELS)
        await self._change(reply, table_id, lambda: self._lobbies.choose_level(reply.caller, table_id, level))

    @handles(routes.SIZE)
    async def choose_size(self, reply: Reply, table_id: int) -> None:
        size = whole_number(reply.value)
        await self._change(reply, table_id, lambda: self._lobbies.choose_size(reply.caller, table_id, size))

    @handles(routes.SWITCH)
    async def switch(self, reply: Reply, table_id: int, name: str, on: int) -> None:
        if (switch := _SWITCHES.get(name)) is None:
            raise UnknownControl
        await self._change(reply, table_id, lambda: self._lobbies.switch(reply.caller, table_id, switch, bool(on)))

    @handles(routes.HOUSE_RULE)
    async def choose_rule(self, reply: Reply, table_id: int, setting: str) -> None:
        key, values = rule_choice(setting, reply.values)
        await self._change(reply, table_id, lambda: self._lobbies.choose_rule(reply.caller, table_id, key, values))

    async def _change(self, reply: Reply, table_id: int, change: LobbyChange) -> None:
        _require_private(reply)
        await reply.update(self._screen(reply, table := await change()))
        await show_seat(self._answers, reply, table)

    def _screen(self, reply: Reply, table: TableView) -> Screen:
        return options_screen(self._plugins[table.game.key], table, reply.lang)


def _require_private(reply: Reply) -> None:
    """The answer replaces the message that was clicked, which must be the host's own."""
    if not reply.message.flags.ephemeral:
        raise UnknownControl
