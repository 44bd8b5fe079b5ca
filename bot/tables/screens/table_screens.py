"""A table's board and panels, with what they need from outside the table."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from cachetools import LRUCache

from bot.i18n import Language, Message
from bot.tables.model.view import TableView
from bot.tables.screens.board import board_screen
from bot.tables.screens.games import next_game_button
from bot.tables.screens.panel import PanelRequest, panel_screen, place_line
from bot.tables.screens.panel_state import PanelState
from bot.tables.screens.result import ResultExtras, result_screen
from bot.tables.screens.spots import Spots
from bot.tables.services.finder import TableFinder
from bot.tables.services.preferences import PreferenceStore
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, screen
from bot.ui.text import dotted

DrawExtras = Callable[[TableView, Language], Awaitable[ResultExtras]]
DrawNote = Callable[[TableView, Language], str]

SCREENS_KEPT = 500


class TableScreens:
    def __init__(self, plugins: Plugins, preferences: PreferenceStore, finder: TableFinder, spots: Spots) -> None:
        self._spots = spots
        self._plugins, self._preferences, self._finder = plugins, preferences, finder
        self._extras: dict[str, DrawExtras] = {}
        self._notes: dict[str, DrawNote] = {}
        self._latest = LRUCache[tuple[int, int | None], tuple[object, Screen]](SCREENS_KEPT)

    def register_result(self, kind: str, draw: DrawExtras) -> None:
        """Add to the result of each table of this kind.

        `draw` gets a spectator's view for the board, and a seat's for a panel.
        """
        self._extras[kind] = draw

    def register_note(self, kind: str, draw: DrawNote) -> None:
        """Add one short line to the board and the panels of each table of this kind."""
        self._notes[kind] = draw

    async def board(self, table: TableView, lang: Language) -> Screen:
        return self._draw(
            board_screen, table, self._spots, lang, await self._result_extras(table, lang), self._note(table, lang)
        )

    async def panel(
        self, table: TableView, state: PanelState, board_link: str, trouble: Message | None, lang: Language
    ) -> Screen:
        if table.viewer is None or table.own_seat.user_id is None:
            return screen(lang.tr("You no longer have a seat at this table."))
        waiting = not table.wants_viewer and await self._finder.next_waiting(table.own_seat.user_id, table.id)
        if table.status != "live":
            plugin, extras = self._plugins[table.game.key], await self._result_extras(table, lang)
            if extras and extras.needs_server and state.guild_id != table.guild_id:
                extras = replace(extras, buttons=())
            subtitle = dotted(self._note(table, lang), place_line(table, board_link, lang))
            onward = [next_game_button(table, lang)] if waiting else []
            return result_screen(
                plugin, table, subtitle, self._spots, lang, extras, top_row=onward, swap_rows=state.moved_from_last_row
            )
        preferences = await self._preferences.of(table.own_seat.user_id)
        request = PanelRequest(state, preferences, board_link, trouble, bool(waiting), self._note(table, lang))
        return self._draw(panel_screen, table, request, self._spots, lang)

    def _note(self, table: TableView, lang: Language) -> str:
        return draw(table, lang) if (draw := self._notes.get(table.policy.kind)) else ""

    def _draw(self, draw: Callable[..., Screen], table: TableView, *rest: object) -> Screen:
        """A screen follows from its arguments alone, and most are asked for again only to see if they have changed."""
        key, arguments = (table.id, table.viewer), (draw, table, rest)
        if (latest := self._latest.get(key)) is None or latest[0] != arguments:
            latest = self._latest[key] = arguments, draw(self._plugins[table.game.key], table, *rest)
        return latest[1]

    async def _result_extras(self, table: TableView, lang: Language) -> ResultExtras | None:
        draw = self._extras.get(table.policy.kind)
        return await draw(table, lang) if draw and table.status == "over" else None
