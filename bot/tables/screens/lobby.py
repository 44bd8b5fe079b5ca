"""The lobby: its terms, who is seated, and what it waits for."""

from bot.engine.errors import Unplayable
from bot.engine.wording import explain
from bot.i18n import Language, msg
from bot.tables.model import agreement, lobby, lobby_calls, seating
from bot.tables.model.agreement import Terms
from bot.tables.model.table import Seat
from bot.tables.model.view import TableView
from bot.tables.screens import routes
from bot.tables.screens.common import ENDING_WORDS, LEVEL_WORDS, PACE_WORDS, house_rules
from bot.tables.screens.names import link, name_of
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, Choice, Link, Select
from bot.ui.plugin import AnyPlugin, with_rule_set
from bot.ui.post import Notification, Post
from bot.ui.screen import Screen, screen
from bot.ui.text import dotted, heading, lines, mentions, small

MOST_CONTROLS = 7
BY_DM = msg("Cards come by DM, if you allow DMs.")


def terms_line(plugin: AnyPlugin, terms: Terms, lang: Language) -> str:
    """Returns text such as `Rated · 90 seconds a turn`."""
    return dotted(
        lang.tr("Rated") if terms.rated else lang.tr("Casual"),
        lang.say(PACE_WORDS[terms.pace]),
        lang.say(LEVEL_WORDS[terms.level]) if terms.has_computers else "",
        *house_rules(plugin, terms.rules, lang),
        "" if terms.helpers else lang.tr("no helpers"),
    )


def lobby_screen(plugin: AnyPlugin, table: TableView, spots: Spots, lang: Language) -> Screen:
    words, terms = plugin.words(lang), agreement.terms_of(table)
    about = f"{words.pitch} {lang.tr('Takes {length}.', length=words.length)}"
    text = lines(
        heading(lang.tr("{game} · who's in?", game=words.title_under(table.chosen)), about),
        dotted(
            terms_line(plugin, terms, lang),
            _teams_words(table, lang),
            lang.tr("invited only") if table.invited_only else "",
        ),
        *(_seat_line(plugin, table, seat, lang) for seat in table.seats),
    )
    ready = lobby.is_ready(table)
    main = [
        Button(lang.tr("Join"), routes.JOIN(table.id, agreement.hash_of(table)), "primary"),
        Button(lang.tr("Start"), routes.START(table.id), "success" if ready else "secondary"),
        Button(lang.tr("Leave"), routes.LEAVE(table.id)),
    ]
    others = [*spots.in_lobby(table, lang), Button(lang.tr("Options"), routes.OPTIONS(table.id))]
    teams = _team_select(plugin, table, lang)
    newcomers = lang.all_of(name_of(seat, lang) for seat in table.seats if seat.is_new_to_the_game)
    learn = spots.learn(with_rule_set(table.game, table.chosen), lang) if newcomers else []
    room = MOST_CONTROLS - len(main) - len(others) - bool(teams)
    others += [*_towards_start(table, lang), *learn, *spots.rules(table, lang)][:room]
    is_offered = any(button in others for button in learn)
    offer = lang.tr("🌱 New to this game: {names}. **Learn** takes a few taps.", names=newcomers) if is_offered else ""
    return screen(
        text,
        lines(_status(plugin, table, lang), small(lines(offer, lang.say(BY_DM)))),
        main,
        others,
        teams,
    )


def closed_screen(plugin: AnyPlugin, table: TableView, lang: Language) -> Screen:
    why = lang.say(ENDING_WORDS[table.ended or "cancelled"])
    return screen(heading(plugin.words(lang).title_under(table.chosen), f"{why} {lang.tr('`/play` opens another.')}"))


def call_post(plugin: AnyPlugin, table: TableView, lang: Language) -> Post | None:
    """Returns the post that mentions those whom the lobby waits for, or None once they have answered."""
    called = tuple(seat.user_id or 0 for seat in lobby_calls.waited_for(table) if seat.lobby_call == "made")
    if not called:
        return None
    people, game, terms = mentions(called), plugin.words(lang).title_under(table.chosen), agreement.terms_of(table)
    if agreement.undecided(table):
        text = lang.tr("{people} the terms of your table of {game} have changed.", people=people, game=game)
        button = Button(lang.tr("Agree"), routes.AGREE_FROM_POST(table.id, agreement.hash_of(table)), "success")
    else:
        text = lang.tr("{people} your table of {game} can start.", people=people, game=game)
        button = Button(lang.tr("Start"), routes.START_FROM_POST(table.id), "success")
    teams = [_seat_line(plugin, table, seat, lang) for seat in table.seats if seating.team_count(table)]
    shown = screen(lines(text, dotted(terms_line(plugin, terms, lang), _teams_words(table, lang)), *teams), [button])
    return Post(shown, Notification(text, called, can_wait=table.is_slow), table.lobby_calls)


def _teams_words(table: TableView, lang: Language) -> str:
    if teams := seating.team_count(table):
        return lang.tr("{teams} teams of {size}", teams=teams, size=seating.planned_size(table) // teams)
    had_teams = any(seat.agreed_teams and seat.agreed_teams[0] for seat in table.seats)
    return lang.tr("no teams") if had_teams else ""


def _seat_line(plugin: AnyPlugin, table: TableView, seat: Seat, lang: Language) -> str:
    return dotted(
        f"- **{name_of(seat, lang)}**",
        lang.tr("host") if seat.host else "",
        plugin.words(lang).team(seat.team) if 0 < seat.team <= seating.team_count(table) else "",
    )


def _status(plugin: AnyPlugin, table: TableView, lang: Language) -> str:
    if undecided := agreement.undecided(table):
        who = lang.all_of(name_of(seat, lang) for seat in undecided)
        return lang.tr("⏳ The terms have changed. Yet to **Agree**: {names}.", names=who)
    if team := seating.crowded_team(table):
        return lang.tr(
            "⏳ {team} has too many players. One must choose another team.", team=plugin.words(lang).team(team)
        )
    if table.deals_at > len(table.seats):
        return lang.ntr("⏳ It deals by itself at {n} player.", "⏳ It deals by itself at {n} players.", table.deals_at)
    try:
        seating.options_for(table, len(table.seats))
    except Unplayable as refusal:
        return f"⏳ {explain(refusal, lang)}"
    return lang.tr("✅ Ready. The host taps **Start**.")


def _towards_start(table: TableView, lang: Language) -> list[Button]:
    """Returns the button for what the lobby lacks, which is somebody's agreement or more players."""
    if agreement.undecided(table):
        return [Button(lang.tr("Agree"), routes.AGREE(table.id, agreement.hash_of(table)), "success")]
    if short := (seating.next_playable_size(table) or len(table.seats)) - len(table.seats):
        label = lang.ntr("Fill with {n} computer and start", "Fill with {n} computers and start", short)
        casual = lang.tr("{label} (casual)", label=label) if table.could_be_rated else label
        return [Button(casual, routes.FILL(table.id))]
    return []


def _team_select(plugin: AnyPlugin, table: TableView, lang: Language) -> Select | None:
    teams = [Choice(plugin.words(lang).team(team + 1), str(team + 1)) for team in range(seating.team_count(table))]
    choices = [*teams, Choice(lang.tr("Any team"), "0")]
    return Select(lang.tr("Choose your team"), routes.TEAM_CHOSEN(table.id), choices) if teams else None


def opened_screen(plugin: AnyPlugin, table: TableView, channel_id: int, lang: Language) -> Screen:
    """`channel_id` is where the host is."""
    game = plugin.words(lang).title_under(table.chosen)
    if table.channel_id == channel_id:
        return screen(lang.tr("Your table of {game} is open, just below.", game=game))
    there = Link(lang.tr("Go to the table"), link(table))
    return screen(lang.tr("Your table of {game} is open, in a thread.", game=game), [there])


def seated_screen(table: TableView, lang: Language) -> Screen:
    return screen(lang.tr("You are seated."), [Link(lang.tr("Go to the table"), link(table))])
