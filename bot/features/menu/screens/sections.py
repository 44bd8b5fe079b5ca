"""What `/play` lists above the games: turns, invitations, lobbies and games to watch."""

from collections.abc import Sequence

from bot.i18n import Language
from bot.tables.model.view import TableView
from bot.tables.screens import routes as table_routes
from bot.tables.screens.names import link, short_name
from bot.ui.controls import Button
from bot.ui.plugin import Plugins
from bot.ui.screen import Section
from bot.ui.text import dotted, escaped, lines

LISTED = 2


def turns_section(plugins: Plugins, tables: Sequence[TableView], lang: Language) -> Section | None:
    """`tables` all wait for the reader."""
    if not tables:
        return None
    buttons = [
        Button(_title(plugins, table, lang), table_routes.HAND(table.id), "primary") for table in tables[:LISTED]
    ]
    more = len(tables) - LISTED
    rest = lang.ntr("{n} more in `/games`", "{n} more in `/games`", more) if more > 0 else ""
    return Section(dotted(lang.tr("**Your turn**"), rest), buttons, waits_for_reader=True)


def tables_section(
    plugins: Plugins, lobbies: Sequence[TableView], games: Sequence[TableView], lang: Language
) -> Section | None:
    def links(tables: Sequence[TableView]) -> str:
        """Discord shows a link as raw text if a name between its brackets has an emoji or an escape."""
        return dotted(
            *(
                lang.tr(
                    "{game} with {name}",
                    game=f"[{plugins.title(table.game.key, lang, table.chosen)}]({link(table)})",
                    name=escaped(_rival(table)),
                )
                for table in tables
            )
        )

    text = lines(
        lang.tr("**Join:** {tables}", tables=links(lobbies)) if lobbies else "",
        lang.tr("**Watch:** {tables}", tables=links(games)) if games else "",
    )
    return Section(text) if text else None


def _title(plugins: Plugins, table: TableView, lang: Language) -> str:
    return lang.tr("{game} with {name}", game=plugins.title(table.game.key, lang, table.chosen), name=_rival(table))


def _rival(table: TableView) -> str:
    """A table is named after a person other than the reader, if there is one."""
    others = [seat for number, seat in table.numbered() if number != table.viewer]
    return short_name(min(others, key=lambda seat: (not seat.host, seat.is_computer)).name)
