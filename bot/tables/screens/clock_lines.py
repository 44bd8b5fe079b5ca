"""What the clocks have done and will do, in words."""

from bot.i18n import Language
from bot.tables.model import clocks, own_play
from bot.tables.model.presence import FORFEITED_BY_MODERATOR
from bot.tables.model.view import TableView
from bot.tables.screens.names import name_of, names
from bot.ui.plugin import AnyPlugin
from bot.ui.text import date_and_time, lines, when


def own_clock(plugin: AnyPlugin, table: TableView, lang: Language) -> str:
    """Returns a live panel's lines on what a timeout played and what is at stake now. There are often none."""
    seat = table.own_seat
    if seat.presence == "resigned":
        return lang.say(FORFEITED_BY_MODERATOR) if seat.by_moderator else ""
    if seat.gave_up:
        return lang.tr("You did not answer the last call, so you have forfeited this game.")
    holiday = lang.tr("Moving ends your holiday.") if seat.holiday_until and table.my_turn else ""
    return lines(_missed(plugin, table, lang), _at_stake(table, lang), _missed_turns(table, lang), holiday)


def clock_remarks(table: TableView, lang: Language) -> str:
    told = []
    for number, seat in table.numbered():
        name = name_of(seat, lang)
        if seat.holiday_until:
            until = date_and_time(seat.holiday_until)
            told.append(lang.tr("🌴 {name} is on holiday until {when}.", name=name, when=until))
        elif seat.presence == "forfeited" or seat.by_moderator:
            told.append(lang.tr("🏳️ {name} has forfeited, so a computer plays.", name=name))
        elif seat.notice == "last_call" and seat.deadline and number != table.viewer:
            told.append(lang.tr("⚠️ {name} forfeits {when}, unless they play.", name=name, when=when(seat.deadline)))
    if table.computers_wait_until:
        told.append(lang.tr("⏳ The computer plays {when}.", when=when(table.computers_wait_until)))
    return lines(*told)


def _missed(plugin: AnyPlugin, table: TableView, lang: Language) -> str:
    turn, words = table.own_seat.missed_turn, plugin.words(lang)
    if turn is None:
        return ""
    if table.missed_move:
        played = [words.move(table.position, table.game.read(table.missed_move))]
    else:
        own = (move for move in table.recent if (move.turn, move.seat, move.made_by) == (turn, table.viewer, "clock"))
        played = [words.event(move.event, names(table, lang), table.viewer) for move in own]
    if not played:
        return lang.tr("⏰ Your time ran out, so I moved for you.")
    return lang.tr("⏰ Your time ran out, so I moved for you: {move}", move=" ".join(played))


def _at_stake(table: TableView, lang: Language) -> str:
    seat = table.own_seat
    if seat.notice == "last_call" and seat.deadline:
        if seat.left:
            return lang.tr("⚠️ **Last call:** tap **I'm back**, or you forfeit {when}.", when=when(seat.deadline))
        return lang.tr("⚠️ **Last call:** move, or you forfeit {when}.", when=when(seat.deadline))
    if clocks.stand_in_waits(table, seat):
        return lang.tr("A computer stands in for you. Tap **I'm back** within two turns, or you forfeit.")
    if seat.left:
        return lang.tr("A computer is playing for you. Tap **I'm back** before the game ends, or you forfeit.")
    if not seat.timeouts:
        return ""
    if table.is_slow or any(other is not seat and not other.by_computer for other in table.seats):
        return lang.tr("If it runs out again, a computer takes your seat until you are back.")
    return lang.tr("If it runs out again, the game ends.")


def _missed_turns(table: TableView, lang: Language) -> str:
    if not own_play.needs_warning(seat := table.own_seat):
        return ""
    return lang.tr(
        "⚠️ Turns missed: {missed} of {turns}. "
        "You forfeit if the game ends with over a third missed, and at least three.",
        missed=seat.missed_turns,
        turns=own_play.turns_held(seat),
    )
