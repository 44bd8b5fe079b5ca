"""What `/play` lists above the games: turns, invitations, lobbies and games to watch."""

from collections.abc import Sequence

from bot.i18n import Language
from bot.screens import routes
from bot.screens.controls import Button
from bot.screens.invitation import accept_route, what_it_asks
from bot.screens.lobby import offer_line
from bot.screens.plugin import Plugins
from bot.screens.text import clip, dotted, escaped, lines, link, small
from bot.screens.welcome import Section
from bot.tables.invitations import Invitation
from bot.tables.view import TableView

LISTED = 2
LONGEST_NAME = 12


def turns_section(plugins: Plugins, tables: Sequence[TableView], lang: Language) -> Section | None:
    """`tables` all wait for the reader."""
    if not tables:
        return None
    buttons = [Button(_title(plugins, table, lang), routes.HAND(table.id), "primary") for table in tables[:LISTED]]
    more = len(tables) - LISTED
    rest = lang.ntr("{n} more in `/games`", "{n} more in `/games`", more) if more > 0 else ""
    return Section(dotted(lang.tr("**Your turn**"), rest), buttons)


def invitations_section(plugins: Plugins, invitations: Sequence[Invitation], lang: Language) -> Section | None:
    told, buttons = [], []
    for each in invitations[:LISTED]:
        plugin = plugins[each.offer.game]
        told += [what_it_asks(plugin, each, lang), small(offer_line(plugin, each.offer, lang))]
        label = lang.tr("Accept") if len(invitations) == 1 else dotted(lang.tr("Accept"), _short(each.sender.name))
        buttons.append(Button(label, accept_route(each), "primary"))
    return Section(lines(*told), buttons) if told else None


def tables_section(
    plugins: Plugins, lobbies: Sequence[TableView], games: Sequence[TableView], lang: Language
) -> Section | None:
    def links(tables: Sequence[TableView]) -> str:
        """Discord shows a link as raw text if a name between its brackets has an emoji or an escape."""
        return dotted(
            *(
                lang.tr(
                    "{game} with {name}",
                    game=f"[{plugins.title(table.game.key, lang)}]({link(table)})",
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
    return lang.tr("{game} with {name}", game=plugins.title(table.game.key, lang), name=_rival(table))


def _rival(table: TableView) -> str:
    """A table is named after a person other than the reader, if there is one."""
    others = [seat for number, seat in table.numbered() if number != table.viewer]
    return _short(min(others, key=lambda seat: (not seat.host, seat.is_computer)).name)


def _short(name: str) -> str:
    return clip(name, LONGEST_NAME)
