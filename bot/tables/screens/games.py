"""`/games`: a person's open tables, each a tap away."""

from collections.abc import Sequence

from bot.i18n import Language
from bot.tables.model.view import TableView
from bot.tables.screens import routes
from bot.tables.screens.common import private_words
from bot.tables.screens.names import link
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, Link, in_rows
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, screen
from bot.ui.text import MESSAGE_LENGTH, called, clip, dotted, escaped, heading, length, lines, small, when

MOST_TABLES = 25
NAME_LENGTH = 16
RIVALS_NAMED = (11, 3, 1, 0)
"""Each table names the most of these numbers of rivals that lets the list fit in one message."""


def games_screen(
    plugins: Plugins, tables: Sequence[TableView], guild_id: int | None, spots: Spots, lang: Language
) -> Screen:
    """Lists the reader's tables. `guild_id` is the server that they are in, or None in a DM."""
    if not tables:
        return screen(lang.tr("You are not at any table. `/play` opens one."), spots.start_playing(lang))
    shown = list(enumerate(tables[:MOST_TABLES], 1))
    more = lang.ntr("And {n} more.", "And {n} more.", len(tables) - len(shown)) if tables[MOST_TABLES:] else ""
    for named in RIVALS_NAMED:
        entries = (_entry(plugins, place, table, guild_id, named, spots, lang) for place, table in shown)
        if length(text := lines(heading(lang.tr("Your tables")), *entries, more)) <= MESSAGE_LENGTH:
            break
    return screen(text, *in_rows([_button(plugins, place, table, lang) for place, table in shown]))


def next_game_button(table: TableView, lang: Language) -> Button:
    return Button(lang.tr("Next game"), routes.NEXT_GAME(table.id), "primary")


def _button(plugins: Plugins, place: int, table: TableView, lang: Language) -> Button | Link:
    label = f"{place}. {plugins.title(table.game.key, lang, table.chosen)}"
    if table.status == "lobby":
        return Link(label, link(table))
    return Button(label, routes.HAND(table.id), "primary" if table.wants_viewer else "secondary")


def _entry(
    plugins: Plugins, place: int, table: TableView, guild_id: int | None, named: int, spots: Spots, lang: Language
) -> str:
    first = dotted(f"**{place}. {plugins.title(table.game.key, lang, table.chosen)}**", _state(table, lang))
    where = private_words(table, spots, lang) if table.is_private else f"<#{table.channel_id}>"
    server = "" if table.is_private or guild_id == table.guild_id else escaped(table.server_name)
    place_told = dotted(where, server) if named > 1 else ""
    return lines(first, small(dotted(_players(table, named, lang), place_told)) if named else "")


def _players(table: TableView, named: int, lang: Language) -> str:
    """Returns text such as `You 2 · Ben and Cy 1`: the reader's side first."""
    sides = table.sides if table.scores else range(len(table.seats))
    members: dict[int, list[str]] = {sides[(table.viewer or 1) - 1]: [lang.tr("You")]}
    rivals = [(side, seat) for side, seat in zip(sides, table.seats, strict=True) if seat is not table.own_seat]
    for side, seat in rivals[:named]:
        members.setdefault(side, []).append(escaped(clip(called(seat.name, lang), NAME_LENGTH)))
    scores = {side: f" **{lang.number(score)}**" for side, score in zip(sides, table.scores, strict=False)}
    told = [lang.all_of(names) + scores.get(side, "") for side, names in members.items()]
    return dotted(*told, "…" if rivals[named:] else "")


def _state(table: TableView, lang: Language) -> str:
    seat = table.own_seat
    if table.status == "lobby":
        return lang.tr("in the lobby")
    if seat.gave_up:
        return lang.tr("resigned") if seat.presence == "resigned" else lang.tr("forfeited")
    if seat.notice == "last_call" and seat.deadline:
        return lang.tr("**last call**, you forfeit {when}", when=when(seat.deadline))
    if seat.left:
        return f"**{lang.tr('away')}**"
    waited_for = [seat] if table.my_turn else [table.seat(number) for number in table.waiting]
    deadline = min((each.deadline for each in waited_for if each.deadline), default=None)
    who = f"**{lang.tr('your turn')}**" if table.my_turn else lang.tr("waiting for others")
    if deadline:
        return dotted(who, lang.tr("time is up {when}", when=when(deadline)))
    return dotted(who, lang.tr("on holiday") if any(each.holiday_until for each in waited_for) else "")


def no_games(name: str | None, lang: Language, *, this_season: bool = False) -> str:
    """`name` is None for the reader."""
    if name is None and this_season:
        return lang.tr("You have not finished a game in this server this season. `/play` opens a table.")
    if name is None:
        return lang.tr("You have not finished a game in this server yet. `/play` opens a table.")
    name = escaped(name)
    if this_season:
        return lang.tr("{name} has not finished a game in this server this season. `/play` opens a table.", name=name)
    return lang.tr("{name} has not finished a game in this server yet. `/play` opens a table.", name=name)
