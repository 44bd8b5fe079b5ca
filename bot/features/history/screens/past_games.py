"""A list of finished games, from which one can be chosen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.engine.phrases import signed
from bot.features.history import routes
from bot.features.history.model import PastGame, PastGames
from bot.i18n import Language
from bot.tables.model.table import Seat
from bot.ui.controls import Choice, Select
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, page_buttons, screen
from bot.ui.text import called, dotted, escaped, heading, lines, when

NAMES_LISTED = 3

Spell = Callable[[str], str]
"""This makes a name fit for where it goes, by escaping it or not."""


@dataclass(frozen=True)
class _Entry:
    """A past game as it went for one person, or with no `user_id` for the table."""

    title: str
    game: PastGame
    user_id: int | None
    lang: Language
    sides: int

    def line(self) -> str:
        ended = when(self.game.details.ended_at or 0) if self.game.details else ""
        name = f"`#{self.game.finish.table_id}` **{self.title}**"
        return dotted(name, self._outcome(escaped), self._company(escaped), ended)

    def choice(self) -> Choice:
        """It has no date: Discord shows a time in its reader's zone only in a message's text."""
        table_id = self.game.finish.table_id
        return Choice(dotted(f"#{table_id} {self.title}", self._outcome(str)), str(table_id), self._company(str))

    @property
    def _seats(self) -> list[Seat]:
        return self.game.details.seats if self.game.details else []

    @property
    def own_seat(self) -> Seat | None:
        return next((seat for seat in self._seats if self.user_id and seat.user_id == self.user_id), None)

    def _outcome(self, spell: Spell) -> str:
        lang = self.lang
        if self.game.finish.status != "counted" or not self._seats:
            return lang.tr("voided") if self.game.finish.status == "voided" else lang.tr("stopped early")
        winners, own = [seat for seat in self._seats if seat.won], self.own_seat
        if own is None:
            return lang.tr("{names} won", names=self._some(winners, spell)) if winners else lang.tr("no winner")
        change = f" ({signed(own.rating.after - own.rating.before)})" if own.rating else ""
        return dotted(self._own_outcome(own) + change, "" if own.counts else lang.tr("not counted"))

    def _own_outcome(self, own: Seat) -> str:
        lang = self.lang
        if own.removed:
            return lang.tr("removed from the cup")
        if own.left:
            return lang.tr("resigned") if own.presence == "resigned" and not own.by_moderator else lang.tr("forfeited")
        if own.place == 1:
            return lang.tr("won") if own.won else lang.tr("drew")
        if self.sides <= 2:
            return lang.tr("lost")
        return lang.tr("place {place} of {sides}", place=own.place, sides=self.sides)

    def _company(self, spell: Spell) -> str:
        others = [seat for seat in self._seats if seat is not self.own_seat]
        return self.lang.tr("with {names}", names=self._some(others, spell)) if others else ""

    def _some(self, seats: Sequence[Seat], spell: Spell) -> str:
        if len(seats) <= NAMES_LISTED:
            return self.lang.all_of(spell(called(seat.name, self.lang)) for seat in seats)
        first = [spell(called(seat.name, self.lang)) for seat in seats[: NAMES_LISTED - 1]]
        return self.lang.all_of([*first, self.lang.ntr("{n} other", "{n} others", len(seats) - len(first))])


def _entries(plugins: Plugins, past: PastGames, lang: Language) -> list[_Entry]:
    return [
        _Entry(
            plugins.title(game.finish.game, lang, game.details.chosen if game.details else None),
            game,
            past.user_id,
            lang,
            _sides(plugins, game),
        )
        for game in past.games
    ]


def _sides(plugins: Plugins, game: PastGame) -> int:
    if game.details is None or game.finish.game not in plugins:
        return 0
    return max(plugins[game.finish.game].game.sides(len(game.details.seats), game.details.options))


def games_text(plugins: Plugins, past: PastGames, lang: Language) -> str:
    return lines(*(entry.line() for entry in _entries(plugins, past, lang)))


def games_select(plugins: Plugins, past: PastGames, placeholder: str, custom_id: str, lang: Language) -> Select:
    return Select(placeholder, custom_id, [entry.choice() for entry in _entries(plugins, past, lang)])


def history_screen(plugins: Plugins, past: PastGames, lang: Language) -> Screen:
    if not past.games:
        return screen(lang.tr("Those games are gone."))
    name = next((seat.name for entry in _entries(plugins, past, lang) if (seat := entry.own_seat)), "")
    return screen(
        heading(
            dotted(lang.tr("History"), escaped(name)),
            lang.tr("Finished games in this server, newest first · page {page}", page=past.page),
        ),
        games_text(plugins, past, lang),
        games_select(plugins, past, lang.tr("Replay a game"), routes.REPLAY_CHOSEN(), lang),
        page_buttons(past.page, past.has_older, lambda page: routes.HISTORY(past.user_id or 0, page), lang),
    )
