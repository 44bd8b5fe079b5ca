"""A panel's moves and hints."""

from collections.abc import Sequence
from typing import Any

from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.tables.model.people import Caller
from bot.tables.model.view import TableView
from bot.tables.screens import routes
from bot.tables.screens.panel_state import PanelState
from bot.tables.services.finder import TableFinder
from bot.tables.services.moves import Moves
from bot.ui.controls import Show
from bot.ui.route import whole_number


async def choose(service: Moves, caller: Caller, table: TableView, moves: Sequence[Any]) -> PanelState:
    """Make the moves, or leave the panel asking for `Confirm`."""
    played = await service.choose(caller, table.id, table.decision, moves)
    return PanelState() if played else PanelState.at(table, to_confirm=moves[0])


class MovesCog(Cog):
    def __init__(self, bot: Client, moves: Moves, finder: TableFinder) -> None:
        super().__init__(bot)
        self._moves, self._finder = moves, finder

    @handles(routes.MOVE)
    async def move(self, reply: Reply, table_id: int, decision: int, action: str) -> None:
        async def tap() -> PanelState:
            table = await self._moves.deciding(reply.caller, table_id, decision)
            meant = self._plugins[table.game.key].panel.resolve(table.position, action, reply.values)
            if not isinstance(meant, Show):
                return await choose(self._moves, reply.caller, table, meant.moves)
            return PanelState(deals_seen=meant.seen) if meant.seen else PanelState.at(table, meant.page)

        await self._answers.show_panel(reply, table_id, after=tap)

    @handles(routes.WHICH_TABLE)
    async def move_at_chosen_table(self, reply: Reply, notation: str) -> None:
        table_id, _, decision = reply.value.partition(":")

        async def play() -> PanelState:
            table = await self._moves.deciding(reply.caller, whole_number(table_id), whole_number(decision))
            return await choose(self._moves, reply.caller, table, [table.game.read(notation)])

        await self._answers.show_panel(reply, whole_number(table_id), after=play)

    @handles(routes.CONFIRM)
    async def confirm(self, reply: Reply, table_id: int, decision: int, notation: str) -> None:
        async def play() -> PanelState:
            move = (await self._finder.get(reply.caller, table_id)).game.read(notation)
            await self._moves.play(reply.caller, table_id, decision, [move])
            return PanelState(moved_from_last_row=True)

        await self._answers.show_panel(reply, table_id, after=play)

    @handles(routes.FOLLOW_HINT)
    async def follow_hint(self, reply: Reply, table_id: int, decision: int, notation: str) -> None:
        """The panel has named and marked this move already, so the tap is its confirmation."""
        await self.confirm(reply, table_id, decision, notation)

    @handles(routes.HAND)
    async def hand(self, reply: Reply, table_id: int) -> None:
        await self._answers.show_panel(reply, table_id)

    @handles(routes.HINT)
    async def hint(self, reply: Reply, table_id: int, decision: int) -> None:
        async def ask() -> PanelState:
            table, hint = await self._moves.hint(reply.caller, table_id, decision)
            return PanelState.at(table, hint=hint)

        await self._answers.show_panel(reply, table_id, after=ask)
