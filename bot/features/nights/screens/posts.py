"""A night's two messages in its channel: the one that runs all evening, and its ending."""

from itertools import pairwise

from bot.art.ranking import Points, RankedRow, ranking_picture
from bot.engine.marks import Marks
from bot.features.nights.model import scores, weekly
from bot.features.nights.model.night import MOST_PEOPLE, Index, Night
from bot.features.nights.model.scores import BEST_GAMES, FIRST_PLACE, Line
from bot.features.nights.screens import own, words
from bot.features.nights.services.players import PostedNight
from bot.i18n import Language
from bot.tables.screens.names import short_name, spellings
from bot.ui.controls import Button, Link
from bot.ui.plugin import Plugins
from bot.ui.post import Notification, Post
from bot.ui.screen import Picture, screen
from bot.ui.text import NOBODY, called, date_and_time, dotted, escaped, heading, labelled, lines, mentions, small

NAMED = 12
GAMES_DRAWN, ROWS_WITH_GAMES = 8, 16
"""The scoreboard has room for so many of each person's games, and for none if it has more rows than this."""


def night_post(plugins: Plugins, posted: PostedNight, now: float, lang: Language) -> Post:
    night, state = posted.night, words.state(posted.night, now, lang)
    head, scoreboard = heading(words.title(lang), words.terms(plugins, night, lang)), _scoreboard(posted, lang)
    rule = small(_rule(lang)) if scoreboard else ""
    called_ids = tuple(night.ids_of(night.who("booked")) if night.calls else ())
    if night.ended_at is not None:
        last_words = lines(state if night.started_at else _why_not(night, lang), _what_next(posted, lang))
        told = called_ids if night.excused and not night.started_at else ()
        news = Notification(lines(dotted(words.title(lang), last_words), mentions(told)), told, can_wait=True)
        shown = screen(head, scoreboard, rule, lines(last_words, mentions(told)), _next_options(posted, lang))
        return Post(shown, news if told else None, edition=1 + night.calls if told else 1)
    table, options = own.table_button(night, 0, lang), own.options_button(night, lang)
    if night.closed:
        return Post(screen(head, scoreboard, rule, state, [table]), in_use=True)
    join = own.in_button(night, 0, lang)
    to_confirm = f"{own.confirm(lang)} {mentions(called_ids)}" if called_ids and night.confirming else ""
    stuck = lang.tr("⚠️ I cannot open a table here just now, and will keep trying.") if night.retry_at else ""
    shown = screen(
        head,
        scoreboard,
        rule,
        lines(state, stuck, _who_is_in(posted, lang), _tables(night, lang), to_confirm, small(words.by_dm(lang))),
        [join, own.out_button(night, 0, lang), *([table] if night.started_at else [])],
        [options],
    )
    text = lines(
        dotted(words.title(lang), *_chosen_game(plugins, night, lang), state), to_confirm or mentions(called_ids)
    )
    call = Notification(text, called_ids, buttons=(join,)) if called_ids else None
    return Post(shown, call, edition=1 + night.calls, in_use=True)


def _chosen_game(plugins: Plugins, night: Night, lang: Language) -> list[str]:
    return [plugins.title(night.game, lang)] if night.game else []


def _tables(night: Night, lang: Language) -> str:
    threads = " ".join(f"<#{game.thread_id}>" for game in night.in_play[:NAMED])
    return threads and lang.tr("To watch: {threads}", threads=threads)


def _rule(lang: Language) -> str:
    return lang.tr(
        "First place earns {most}, last 0, and the rest evenly between. Your best {games} games count.",
        most=FIRST_PLACE,
        games=BEST_GAMES,
    )


def _why_not(night: Night, lang: Language) -> str:
    return lang.tr("It was called off.") if night.excused else lang.tr("Fewer than two came, so nothing was dealt.")


def _what_next(posted: PostedNight, lang: Language) -> str:
    if posted.next_week:
        return lang.tr("The next one is on {date}.", date=date_and_time(posted.next_week.starts_at))
    if posted.night.weekly and not posted.night.next_id:
        return lang.tr("It rests, after {weeks} empty weeks. `/night` starts another.", weeks=weekly.EMPTY_WEEKS)
    return ""


def _next_options(posted: PostedNight, lang: Language) -> list[Button]:
    """Next week's night has no message yet, so its host reaches it from here."""
    return [own.options_button(posted.next_week, lang)] if posted.next_week else []


def _name(posted: PostedNight, index: Index) -> str:
    return posted.names.get(posted.night.players[index].user_id or 0, NOBODY)


def _names(posted: PostedNight, indexes: list[Index], lang: Language) -> str:
    named = [escaped(called(_name(posted, index), lang)) for index in indexes[:NAMED]]
    more = len(indexes) - len(named)
    return lang.all_of([*named, *([lang.ntr("{n} more", "{n} more", more)] if more else [])])


def _who_is_in(posted: PostedNight, lang: Language) -> str:
    night = posted.night
    if not (present := night.who("in" if night.confirming else "booked")):
        return lang.tr("Nobody is in yet. Tap **I'm in** to play.") if not night.started_at else ""
    count = lang.ntr("{n} is in", "{n} are in", len(present))
    return labelled(f"**{count}**", _names(posted, present, lang), lang)


def _scoreboard(posted: PostedNight, lang: Language) -> Picture | None:
    night = posted.night
    if not any(game.points for game in night.games):
        return None
    ranked = scores.standings(night)[:MOST_PEOPLE]
    winners, drawn = scores.winners(night), GAMES_DRAWN if len(ranked) <= ROWS_WITH_GAMES else 0
    rows = [
        RankedRow((at,), line.points, _games(line)[:drawn], champion=line.player in winners, rank=line.rank)
        for at, line in enumerate(ranked)
    ]
    names = [(_name(posted, line.player), night.players[line.player].user_id or 0) for line in ranked]
    marks = Marks(names=tuple(spellings(name, posted.usernames.get(user_id, "")) for name, user_id in names))
    ranks = (f"{line.rank}. {short_name(called(_name(posted, line.player), lang))} ({line.points})" for line in ranked)
    return Picture(
        ranking_picture, rows, lang.tr("The scoreboard, with points: {ranks}.", ranks=", ".join(ranks)), marks
    )


def _games(line: Line) -> tuple[Points, ...]:
    return tuple(Points(points, counts=at < BEST_GAMES) for at, points in enumerate(line.games))


def ending_post(posted: PostedNight, lang: Language) -> Post:
    night, ranked = posted.night, scores.standings(posted.night)
    winners, placed = scores.winners(night), []
    if winners:
        names = _names(posted, winners, lang)
        headline = (
            lang.tr("🏆 **{names}** share the night!", names=names)
            if winners[1:]
            else lang.tr("🏆 **{name}** wins the night!", name=names)
        )
        placed = [_places(posted, ranked, lang)]
    else:
        headline = lang.tr("This game night is over.")
    is_close = winners and any(a.rank <= 3 and a.rank < b.rank and a.points == b.points for a, b in pairwise(ranked))
    tie = small(lang.tr("Of those level on points, the higher average comes first.")) if is_close else ""
    shown = screen(
        lines(f"### {words.title(lang)}", headline, *placed, tie, _company(posted, lang), _what_next(posted, lang)),
        [Link(lang.tr("Scoreboard"), posted.link)],
    )
    return Post(shown)


def _places(posted: PostedNight, ranked: list[Line], lang: Language) -> str:
    places = []
    for rank, medal in enumerate("🥇🥈🥉", 1):
        if level := [line for line in ranked if line.rank == rank and line.points]:
            names = _names(posted, [line.player for line in level], lang)
            places.append(dotted(f"{medal} {names}", words.points(level[0].points, lang)))
    return lines(*places)


def _company(posted: PostedNight, lang: Language) -> str:
    if (closest := scores.closest_company(posted.night)) is None:
        return ""
    *pair, games = closest
    return lang.ntr(
        "{names} played together most: {n} game.",
        "{names} played together most: {n} games.",
        games,
        names=_names(posted, pair, lang),
    )
