"""A panel's `More`, and `Moves`, `Describe` and `Check the deal` on a board or a result."""

from dataclasses import replace
from functools import partial

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.tables.model import lobby
from bot.tables.screens import reading, routes
from bot.tables.screens.panel_state import PanelState
from bot.tables.services.finder import TableFinder
from bot.tables.services.preferences import PreferenceStore
from bot.tables.services.reader import TableReader
from bot.tables.services.seats import Seats
from bot.ui.controls import Show
from bot.ui.route import UnknownControl
from bot.ui.screen import Screen, screen


class MoreCog(Cog):
    def __init__(
        self, bot: Client, reader: TableReader, finder: TableFinder, seats: Seats, preferences: PreferenceStore
    ) -> None:
        super().__init__(bot)
        self._reader, self._finder, self._seats, self._preferences = reader, finder, seats, preferences

    @handles(routes.MORE)
    async def more(self, reply: Reply, table_id: int, menu: str, page: int) -> None:
        async def turn_to() -> PanelState:
            match menu:
                case "moves":
                    _, moves = await self._reader.moves(reply.caller, table_id)
                    return PanelState(menu="moves", moves=moves, moves_page=page)
                case "menu" | "describe" | "deal":
                    return PanelState(menu=menu)
            return PanelState()

        await self._answers.show_panel(reply, table_id, after=turn_to)

    @handles(routes.MORE_CHOSEN)
    async def choose(self, reply: Reply, table_id: int) -> None:
        """An entry that opens a message of its own leaves the panel as it is, so its list is cleared first."""

        async def clear_list() -> PanelState:
            return PanelState(menu="menu", list_edition=1)

        if reply.value.partition(":")[0] not in (routes.MORE.name, routes.EXTRA.name):
            await self._answers.show_panel(reply, table_id, after=clear_list)
        await self.router.follow_choice(reply)

    @handles(routes.EXTRA)
    async def extra(self, reply: Reply, table_id: int, action: str) -> None:
        async def tap() -> PanelState:
            table = await self._seats.own_table(reply.caller, table_id)
            meant = self._plugins[table.game.key].panel.resolve(table.position, action, reply.values)
            if not isinstance(meant, Show):
                raise UnknownControl
            if sort := meant.sort:
                await self._preferences.change(reply.user_id, lambda chosen: replace(chosen, hand_sort=sort))
            return replace(PanelState.at(table, meant.page), menu="menu", list_edition=1)

        await self._answers.show_panel(reply, table_id, after=tap)

    @handles(routes.MOVES)
    async def moves(self, reply: Reply, table_id: int) -> None:
        await reply.send(await self._move_list(reply, table_id, 0))

    @handles(routes.MOVES_PAGE)
    async def turn_page(self, reply: Reply, table_id: int, page: int) -> None:
        await reply.update(await self._move_list(reply, table_id, page))

    async def _move_list(self, reply: Reply, table_id: int, page: int) -> Screen:
        table, moves = await self._reader.moves(reply.caller, table_id)
        plugin, route = self._plugins[table.game.key], partial(routes.MOVES_PAGE, table_id)
        return screen(*reading.move_list(plugin, table, moves, page, route, reply.lang))

    @handles(routes.DESCRIBE)
    async def describe(self, reply: Reply, table_id: int) -> None:
        table = await self._reader.position(reply.caller, table_id)
        if table.position is None:
            raise Refusal(msg("I could not read this saved game. I am sorry."))
        await reply.send(screen(reading.description(self._plugins[table.game.key], table, table.position, reply.lang)))

    @handles(routes.CHECK_DEAL)
    async def check_deal(self, reply: Reply, table_id: int) -> None:
        lobby.require_dealt(table := await self._finder.get(reply.caller, table_id))
        await reply.send(screen(reading.deal_proof(table, reply.lang)))
