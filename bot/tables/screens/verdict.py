"""A table's verdict in words, the same on every screen."""

from bot.engine.marks import Marks
from bot.engine.phrases import signed
from bot.i18n import Language
from bot.tables.model import own_play
from bot.tables.model.table import Seat
from bot.tables.model.view import TableView
from bot.tables.screens.common import ENDING_WORDS
from bot.tables.screens.names import name_of, short_name
from bot.ui.text import called, dotted, escaped, lines


def headline(table: TableView, lang: Language) -> str:
    verdict = table.verdict
    if verdict.void:
        return lang.tr("Result void")
    if winners := verdict.winners:
        return lang.ntr("🏆 {names} wins!", "🏆 {names} win!", len(winners), names=_named(table, winners, lang))
    if not verdict.counts:
        return lang.tr("Game stopped")
    drawn = verdict.ended is None and len(verdict.left) < len(table.seats)
    return lang.tr("A draw") if drawn else lang.tr("No winner")


def reason(table: TableView, lang: Language) -> str:
    """Why the verdict is not simply what the scores say. Empty if it is."""
    verdict = table.verdict
    if verdict.void:
        return lang.tr("This result was voided, so it does not count.")
    if not verdict.counts:
        return lang.say(ENDING_WORDS[verdict.ended]) if verdict.ended else ""
    missed = tuple(number for number in verdict.away if own_play.missed_too_many(table.seat(number)))
    absent = tuple(number for number in verdict.away if number not in missed)
    removed = tuple(number for number in verdict.resigned if table.seat(number).removed)
    moderated = tuple(number for number in verdict.resigned if table.seat(number).by_moderator)
    gave_up = tuple(number for number in verdict.resigned if number not in removed + moderated)
    resigned, away = _named(table, gave_up, lang), _named(table, absent, lang)
    return lines(
        lang.tr("🏳️ Removed from the cup: {names}.", names=_named(table, removed, lang)) if removed else "",
        lang.tr("🏳️ Forfeited by a moderator: {names}.", names=_named(table, moderated, lang)) if moderated else "",
        resigned and lang.ntr("🏳️ {names} has resigned.", "🏳️ {names} have resigned.", len(gave_up), names=resigned),
        away
        and lang.ntr(
            "💤 {names} was away at the end, and forfeits.",
            "💤 {names} were away at the end, and forfeit.",
            len(absent),
            names=away,
        ),
        *(_missed_turns(table.seat(number), lang) for number in missed),
        *_not_counted(table, lang),
    )


def _missed_turns(seat: Seat, lang: Language) -> str:
    figures = {"name": name_of(seat, lang), "missed": seat.missed_turns, "turns": own_play.turns_held(seat)}
    return lang.tr("💤 {name} forfeits, with {missed} of {turns} turns missed.", **figures)


def _not_counted(table: TableView, lang: Language) -> list[str]:
    uncounted = [seat for seat in table.seats if not seat.counts and not seat.is_computer]
    late = [name_of(seat, lang) for seat in uncounted if seat.came_late]
    early = lang.tr("Nobody gains a rating, a win or a streak until each side has taken three turns.")
    return [
        early if len(late) < len(uncounted) else "",
        lang.tr("Seated too late for this game to count: {names}.", names=lang.all_of(late)) if late else "",
    ]


def rating_change(seat: Seat, lang: Language, *, brief: bool = False) -> str:
    """Returns text such as `📉 rating 1488 (−12)`. It is empty if the game left this seat's rating alone."""
    if seat.rating is None:
        return ""
    change = seat.rating.after - seat.rating.before
    figures = {"rating": seat.rating.after, "change": signed(change)}
    if brief and change:
        text = f"{seat.rating.after}{'?' * seat.rating.provisional} ({signed(change)})"
    elif seat.rating.provisional:
        text = lang.tr("rating {rating} ({change}, provisional)", **figures)
    else:
        text = lang.tr("rating {rating} ({change})", **figures)
    return f"{'📈' if change > 0 else '📉'} {text}" if change else text


def running_score(table: TableView, lang: Language) -> str:
    """Returns text such as `Ana 3–2 Ben`: the wins in a run of rematches, with this game's if it has ended."""
    if not table.earlier_games:
        return ""
    groups: dict[tuple[int, int], list[str]] = {}
    for side, seat in zip(table.sides, table.seats, strict=True):
        if not seat.is_computer:
            name = escaped(short_name(called(seat.name, lang)))
            groups.setdefault((seat.earlier_wins + seat.won, side), []).append(name)
    ranked = [(" & ".join(names), wins) for (wins, _), names in sorted(groups.items(), key=lambda each: -each[0][0])]
    if len(ranked) == 2:
        (first, ahead), (second, behind) = ranked
        return lang.tr("Games won: {score}", score=f"{first} **{ahead}–{behind}** {second}")
    return lang.tr("Games won: {score}", score=dotted(*(f"{names} **{wins}**" for names, wins in ranked)))


def crown(table: TableView) -> Marks:
    """Returns the marks that crown the winners in the picture of a finished table."""
    return Marks(winners=table.verdict.winners)


def _named(table: TableView, seats: tuple[int, ...], lang: Language) -> str:
    return lang.all_of(name_of(table.seat(number), lang) for number in seats)
