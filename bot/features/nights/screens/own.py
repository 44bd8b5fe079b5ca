"""Where one person stands at a night, and their next tap. It is shown privately, and on their results."""

from dataclasses import dataclass, replace

from bot.features.nights import routes
from bot.features.nights.model import attendance, scores, seating
from bot.features.nights.model.night import MOON, REMINDER, Game, Night, Player
from bot.features.nights.screens import words
from bot.features.nights.services.players import PostedNight
from bot.i18n import Language
from bot.tables.model.clocks import MINUTE, Clock
from bot.tables.model.table import TableInfo
from bot.tables.model.view import TableView
from bot.tables.screens.names import short_name
from bot.tables.screens.result import ResultExtras
from bot.tables.screens.spots import NextStep, Spots
from bot.ui.controls import Button, Link
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, Section, screen
from bot.ui.text import called, dotted, escaped, lines, small, when


def in_button(night: Night, panel: int, lang: Language) -> Button:
    return Button(lang.tr("I'm in"), routes.NIGHT_IN(night.id, panel), "success")


def out_button(night: Night, panel: int, lang: Language) -> Button:
    return Button(lang.tr("Sit out"), routes.NIGHT_OUT(night.id, panel))


def table_button(night: Night, panel: int, lang: Language) -> Button:
    return Button(lang.tr("My table"), routes.NIGHT_TABLE(night.id, panel), "primary")


def options_button(night: Night, lang: Language) -> Button:
    return Button(lang.tr("Options"), routes.NIGHT_OPTIONS(night.id))


@dataclass(frozen=True)
class OwnScreens:
    plugins: Plugins
    spots: Spots
    clock: Clock

    def next_step(self, night: Night, user_id: int, lang: Language, panel: int = 0) -> NextStep:
        """`panel` is the table whose result will show this, if any."""
        index = night.index_of(user_id)
        player = Player(user_id) if index is None else night.players[index]
        join = [in_button(night, panel, lang)] if player.is_present or not attendance.is_full(night) else []
        leave, table = out_button(night, panel, lang), table_button(night, panel, lang)
        if (game := night.game_of(index)) and game not in seating.making_way(night):
            if night.closed or player.status == "in":
                is_on = lang.tr("Your game of {game} is on.", game=self.plugins.title(game.key, lang))
                return NextStep(is_on, [table] if night.closed else [table, leave])
            return NextStep(
                lang.tr("You sit out after this game."), [table, *(replace(b, style="secondary") for b in join)]
            )
        if night.closed:
            return NextStep(words.state(night, self.clock(), lang), [])
        if player.status == "in":
            return self._while_in(night, player, panel, lang)
        if player.status == "booked" and night.confirming:
            return NextStep(confirm(lang), [*join, leave])
        if player.status == "booked":
            text = lang.tr(
                "**You are in.** I will ask you to confirm {minutes} minutes before it starts.",
                minutes=REMINDER // MINUTE,
            )
            return NextStep(text, [leave])
        away = lang.tr("You stopped answering, so you are sitting out.")
        return NextStep(away if player.status == "away" else lang.tr("You are sitting out."), join)

    def _while_in(self, night: Night, player: Player, panel: int, lang: Language) -> NextStep:
        game, leave = self.plugins.title(key := player.next_game, lang), out_button(night, panel, lang)
        if player.needs_lesson:
            learn = [replace(each, style="success") for each in self.spots.learn(key, lang)]
            skip = Button(lang.tr("Skip"), routes.NIGHT_SKIP(night.id, panel, key))
            text = lang.tr("**Next: {game}, which is new to you.** I deal you in once you learn it or skip.", game=game)
            # `Skip` is first, so that a second tap on it lands on `My table` and not on `Sit out`.
            return NextStep(text, [skip, *learn, leave])
        if player.is_elsewhere and night.started_at:
            timing = lang.tr("I seat you when your other game ends.")
        elif night.started_at is None:
            timing = words.state(night, self.clock(), lang)
        else:
            timing = lang.tr("Dealt {when} at the latest.", when=when(player.seat_by))
        text = f"{lang.tr('**You are in.** Next: {game}.', game=game)} {timing}"
        text = lines(text, small(lang.tr("Once it is dealt, **My table** shows your hand.")))
        return NextStep(text, [table_button(night, panel, lang), leave])

    def status(self, night: Night, user_id: int, lang: Language) -> Screen:
        step = self.next_step(night, user_id, lang)
        return screen(lines(small(dotted(words.title(lang), _standing(night, user_id, lang))), step.text), step.buttons)

    def channel_has_one(self, night: Night, user_id: int, may_host: bool, lang: Language) -> Screen:
        text = lines(lang.tr("This channel already has a game night."), words.state(night, self.clock(), lang))
        buttons = [*self.next_step(night, user_id, lang).buttons, *([options_button(night, lang)] if may_host else [])]
        return screen(lines(text, small(words.terms(self.plugins, night, lang)), small(words.by_dm(lang))), buttons)

    def on_panel(self, night: Night, table: TableView, lang: Language) -> ResultExtras:
        """A result that has shrunk keeps only its player's way on, since they may have no other message in view."""
        if not ((game := night.game_at(table.id)) and (user_id := table.own_seat.user_id)):
            return ResultExtras()
        step = self.next_step(night, user_id, lang, table.id)
        if night.game_of(night.index_of(user_id)) not in (None, game):
            step = NextStep(lang.tr("**Your next game is dealt.**"), step.buttons[:1])
        scored = "" if table.shrunk else dotted(_own_points(game, table, lang), _standing(night, user_id, lang))
        return ResultExtras(lines(scored and f"{MOON} {scored}", step.text), step.buttons)

    def on_play(self, posted: PostedNight, user_id: int, lang: Language) -> Section:
        night = posted.night
        step, index = self.next_step(night, user_id, lang), night.index_of(user_id)
        count = lang.ntr("{n} is in", "{n} are in", len(night.who("booked", "in")))
        text = dotted(
            f"**{words.title(lang)}**", count, when(night.starts_at) if night.starts_at > self.clock() else ""
        )
        link = Link(lang.tr("Go to the night"), posted.link)
        return Section(text, [link] if index is None else [*step.buttons[:1], link])


def confirm(lang: Language) -> str:
    return lang.tr("Tap **I'm in** to confirm that you are here.")


def board_extras(table: TableInfo, lang: Language) -> ResultExtras:
    """A board is not edited when the night changes, so this depends on the table alone."""
    if table.shrunk:
        return ResultExtras()
    earned = [
        f"{escaped(short_name(called(seat.name, lang)))} +{scores.earned(table, number)}"
        for number, seat in table.numbered()
        if seat.place and not seat.is_computer
    ]
    onward = Button(lang.tr("My table"), routes.NIGHT_TABLE_AFTER(table.id), "primary")
    return ResultExtras(f"{MOON} {dotted(*earned)}" if earned else "", [onward])


def table_note(table: TableView, lang: Language) -> str:
    note = ""
    if table.is_open and table.viewer and table.own_seat.gave_up:
        note = lang.tr("you are seated again when this game ends")
    elif table.is_open and len(table.computers) == len(table.seats) - 1:
        note = lang.tr("against the computer until someone is free")
    return dotted(words.title(lang), note)


def _own_points(game: Game, table: TableView, lang: Language) -> str:
    number, seat = table.viewer or 0, table.own_seat
    if game.made_way:
        return lang.tr("People came free, so you move to their table")
    if seat.place is None:
        return ""
    points, in_full = scores.earned(table, number), scores.points_for_place(table, number)
    less = lang.tr(
        "{full}, less {missed} of {turns} turns missed", full=in_full, missed=seat.missed_turns, turns=seat.turns
    )
    return f"**+{words.points(points, lang)}**" + (f" ({less})" if points < in_full else "")


def _standing(night: Night, user_id: int, lang: Language) -> str:
    line = scores.with_points(night).get(user_id)
    return lang.tr("#{rank} tonight, with {points}", rank=line.rank, points=line.points) if line else ""


def wins_line(wins: int, lang: Language) -> str:
    return lang.ntr("🌙 **{n} game night won**", "🌙 **{n} game nights won**", wins) if wins else ""
