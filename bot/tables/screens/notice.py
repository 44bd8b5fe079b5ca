"""The plain messages that notify a player. Their first line is all that a phone shows."""

from collections.abc import Mapping

from bot.i18n import Language, Message, nmsg
from bot.tables.model.table import Seat
from bot.tables.model.view import TableView
from bot.tables.screens import common
from bot.tables.screens.names import name_of
from bot.ui.plugin import AnyPlugin
from bot.ui.post import Notification
from bot.ui.text import dotted, escaped, lines


def direct(plugin: AnyPlugin, table: TableView, others: int, lang: Language) -> Notification:
    """Returns a DM, which then becomes the panel. `others` is how many more games wait for its reader."""
    rivals = [name_of(seat, lang) for number, seat in table.numbered() if number != table.viewer]
    what = _what(table, table.viewer or 0, plugin.words(lang).title_under(table.chosen), lang)
    more = others_waiting(others)
    text = lines(dotted(what, lang.all_of(rivals), escaped(table.server_name)), lang.say(more) if more else "")
    return Notification(text, buttons=(common.hand_button(table, lang),))


def mention(
    plugin: AnyPlugin, table: TableView, named: set[int], pinged: Mapping[int, int], lang: Language
) -> Notification:
    """In the channel. `pinged` are those whom it notifies, each with how many more games wait for them.

    The rest are named in plain text, since a phone shows a mention that did not notify as a number.
    """
    game = plugin.words(lang).title_under(table.chosen)

    def line(number: int, seat: Seat) -> str:
        more = others_waiting(pinged.get(seat.user_id or 0, 0))
        person = f"<@{seat.user_id}>" if seat.user_id in pinged else f"**{name_of(seat, lang)}**"
        return dotted(person, _what(table, number, game, lang), lang.say(more) if more else "")

    seats = [(number, seat) for number, seat in table.numbered() if seat.user_id in named]
    seats.sort(key=lambda each: each[1].user_id not in pinged)
    text = lines(*(line(number, seat) for number, seat in seats)) or game
    return Notification(text, tuple(sorted(pinged)), buttons=(common.hand_button(table, lang),), silent=not pinged)


def others_waiting(count: int) -> Message | None:
    if not count:
        return None
    return nmsg("{n} more game waits for you: `/games`", "{n} more games wait for you: `/games`", count)


def _what(table: TableView, number: int, game: str, lang: Language) -> str:
    seat = table.seat(number)
    if not table.is_open:
        return lang.tr("Your game of {game} is over", game=game)
    if seat.presence == "forfeited":
        return lang.tr("You did not answer the last call, so you forfeit {game}", game=game)
    if seat.notice == "last_call" and seat.deadline is not None:
        return lang.tr("Last call: come back to {game}, or you forfeit", game=game)
    if seat.presence == "away":
        return lang.tr("A computer is standing in for you in {game}", game=game)
    if seat.notice == "timed_out":
        return lang.tr("Your time ran out in {game}, so I moved for you", game=game)
    if number not in table.waiting or seat.left:
        return lang.tr("Your hand in {game}", game=game)
    if seat.notice == "reminder":
        return lang.tr("Your turn in {game}, and time is nearly up", game=game)
    return lang.tr("Your turn in {game}", game=game)
