"""Opening a lobby from a button, and the lobby's own controls."""

from collections.abc import Awaitable, Callable

from bot.messaging.answers import Answers
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.tables.model.view import TableView
from bot.tables.screens import routes
from bot.tables.screens.lobby import opened_screen, seated_screen
from bot.tables.services.lobbies import Lobbies
from bot.tables.services.opener import TableRequest
from bot.ui.route import whole_number

LobbyChange = Callable[[], Awaitable[TableView]]


async def change_on_board(answers: Answers, reply: Reply, table_id: int, change: LobbyChange) -> None:
    changed: list[TableView] = []

    async def after() -> None:
        changed.append(await change())

    await answers.show_board(reply, table_id, after)
    await show_seat(answers, reply, changed[0])


async def show_seat(answers: Answers, reply: Reply, table: TableView) -> None:
    """Answer someone whose tap may have dealt, or seated them in another channel."""
    if table.channel_id != reply.caller.channel_id and (reply.caller.guild_id or table.status == "lobby"):
        await reply.send(seated_screen(table, reply.lang))
    if table.status == "live" and table.viewer:
        await answers.show_panel_if_no_dm(reply, table.id)


async def show_accepted(answers: Answers, reply: Reply, table: TableView) -> None:
    """Do as `show_seat`, but replace the clicked message if it is `/play`, which would otherwise go on offering the
    control.
    """
    if not reply.message.flags.ephemeral:
        await show_seat(answers, reply, table)
        return
    await reply.update(seated_screen(table, reply.lang))
    if table.status == "live":
        await answers.show_panel_if_no_dm(reply, table.id)


class LobbyCog(Cog):
    def __init__(self, bot: Client, lobbies: Lobbies) -> None:
        super().__init__(bot)
        self._lobbies = lobbies

    @handles(routes.OPEN)
    async def open_a_table(self, reply: Reply, key: str) -> None:
        plugin, rules = self._plugins.with_rules(key)
        request = TableRequest(game=plugin.game, people=[reply.caller], rules=rules)
        table = await self._lobbies.open(request, self._venues.of(reply))
        await reply.update(opened_screen(plugin, table, reply.caller.channel_id, reply.lang))

    @handles(routes.AGREE_FROM_POST)
    async def agree_from_post(self, reply: Reply, table_id: int, terms_hash: str) -> None:
        await show_seat(self._answers, reply, await self._lobbies.agree(reply.caller, table_id, terms_hash))

    @handles(routes.AGREE)
    async def agree(self, reply: Reply, table_id: int, terms_hash: str) -> None:
        await self._change(reply, table_id, lambda: self._lobbies.agree(reply.caller, table_id, terms_hash))

    @handles(routes.JOIN)
    async def join(self, reply: Reply, table_id: int, terms_hash: str) -> None:
        await self._change(reply, table_id, lambda: self._lobbies.join(reply.caller, table_id, terms_hash))

    @handles(routes.LEAVE)
    async def leave(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, lambda: self._lobbies.leave(reply.caller, table_id))

    @handles(routes.TEAM_CHOSEN)
    async def choose_team(self, reply: Reply, table_id: int) -> None:
        team = whole_number(reply.value)
        await self._change(reply, table_id, lambda: self._lobbies.choose_team(reply.caller, table_id, team))

    @handles(routes.START)
    async def start(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, lambda: self._lobbies.start(reply.caller, table_id))

    @handles(routes.FILL)
    async def fill_and_start(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, lambda: self._lobbies.start(reply.caller, table_id, fill=True))

    @handles(routes.START_FROM_POST)
    async def start_from_post(self, reply: Reply, table_id: int) -> None:
        await show_seat(self._answers, reply, await self._lobbies.start(reply.caller, table_id))

    async def _change(self, reply: Reply, table_id: int, change: LobbyChange) -> None:
        await change_on_board(self._answers, reply, table_id, change)
