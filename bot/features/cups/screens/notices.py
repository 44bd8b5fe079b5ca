"""A cup's other messages: the call to play, the champion, and its lines on other screens."""

from collections.abc import Sequence

from bot.features.cups import routes
from bot.features.cups.model.cup import Cup, Match, Trophy
from bot.features.cups.model.league_table import standings
from bot.features.cups.screens import words
from bot.features.cups.screens.words import Detail
from bot.features.cups.services.entrants import PostedCup
from bot.i18n import Language
from bot.tables.model.table import TableInfo
from bot.tables.screens import routes as table_routes
from bot.tables.screens.result import ResultExtras
from bot.ui.controls import Button, Link
from bot.ui.plugin import Plugins
from bot.ui.post import Notification, Post
from bot.ui.screen import Screen, Section, screen, stacked_question
from bot.ui.text import dotted, lines, small, when

TROPHIES_NAMED = 5


def call_post(plugins: Plugins, posted: PostedCup, part: int, lang: Language) -> Post | None:
    """It stays while its matches are on, as the way to their threads."""
    cup = posted.cup
    if not (matches := cup.called_in(part)):
        return None
    title = dotted(f"🏆 {words.title(plugins, cup.plan, lang)}", words.rounds_in_play(cup, lang))
    awaited = tuple(dict.fromkeys(user_id for match in matches for user_id in cup.awaited(match)))
    buttons = [Button(lang.tr("Ready"), routes.CUP_READY(cup.id, part), "success")] if awaited else []
    foot = lang.tr("Tap **Ready**, or you lose the match. Time is up {when}.", when=when(cup.due or 0))
    body = words.fitting(
        lambda detail: lines(*(_called(cup, match, detail, lang) for match in matches)), f"### {title}", foot
    )
    shown = screen(f"### {title}", body, foot if awaited else "", [*buttons, words.standings_link(posted, lang)])
    mentions = " ".join(f"<@{user_id}>" for user_id in awaited)
    ping = Notification(lines(title, foot, mentions), awaited, buttons=tuple(buttons)) if awaited else None
    return Post(shown, ping, edition=max(1, cup.calls), in_use=True)


def _called(cup: Cup, match: Match, detail: Detail, lang: Language) -> str:
    if not match.calling:
        return words.match_line(cup, match, detail, lang)
    return " – ".join(
        " & ".join(
            f"{'✅' if member.user_id in match.ready else '⏳'} {detail.names([member], lang)}"
            for member in cup.entrant(seed).members
        )
        for seed in cup.present(match)
    )


def ending_post(plugins: Plugins, posted: PostedCup, lang: Language) -> Post:
    cup, link = posted.cup, [words.standings_link(posted, lang)]
    title, state = f"🏆 {words.title(plugins, cup.plan, lang)}", words.state(cup, lang)
    if cup.champion is None:
        return Post(screen(lines(f"### {title}", f"**{state}**"), link))
    order = cup.in_round(cup.rounds)[0].seeds if cup.is_knockout else [line.seed for line in standings(cup)]
    placed = [cup.entrant(seed) for seed in order if seed != cup.champion]
    medals = [
        f"{medal} {words.FULL.names(entrant.members, lang)}"
        for medal, entrant in zip("🥈🥉", placed, strict=False)
        if entrant.came and not entrant.out
    ]
    people = tuple(cup.entrant(cup.champion).people)
    text = dotted(title, state, " ".join(f"<@{user_id}>" for user_id in people))
    ping = Notification(text, people, can_wait=cup.plan.is_slow)
    return Post(
        screen(lines(f"### {title}", f"## {state}", dotted(*medals)), link), ping, edition=1 + cup.title_changes
    )


def result_extras(table: TableInfo, lang: Language) -> ResultExtras:
    """A cup game's result links to the end of the cup's channel, which has whatever comes next."""
    return ResultExtras(buttons=[Link(lang.tr("Go to the cup"), words.channel_url(table.guild_id, table.parent_id))])


def table_note(plugins: Plugins, table: TableInfo, lang: Language) -> str:
    """The cup and the round that a game is played for."""
    if (stage := table.policy.stage) is None:
        return ""
    title = words.title(
        plugins, Trophy(stage.name, table.game.key, "knockout" if stage.is_knockout else "league", table.chosen), lang
    )
    return dotted(f"🏆 {title}", words.stage_name(stage, lang))


def play_section(plugins: Plugins, cups: Sequence[PostedCup], lang: Language) -> Section:
    first = cups[0]
    text = dotted(f"🏆 **{words.title(plugins, first.cup.plan, lang)}**", words.state(first.cup, lang))
    others = [Button(lang.tr("All cups"), routes.CUP_LIST())] if len(cups) > 1 else []
    return Section(text, [Link(lang.tr("Go to the cup"), words.url_of(first)), *others])


def cup_lines(plugins: Plugins, cups: Sequence[PostedCup], lang: Language) -> str:
    return lines(
        *(
            dotted(
                f"🏆 **{words.title(plugins, posted.cup.plan, lang)}**",
                words.state(posted.cup, lang),
                f"[{lang.tr('Go to the cup')}]({words.url_of(posted)})",
            )
            for posted in cups
        )
    )


def list_screen(plugins: Plugins, cups: Sequence[PostedCup], lang: Language) -> Screen:
    how = lang.tr("`/cup create` opens a knockout or a league.")
    if not cups:
        return screen(lines(lang.tr("This server has no cup yet."), how))
    return screen(words.fitting(lambda _: cup_lines(plugins, cups, lang), small(how)), small(how))


def trophy_line(plugins: Plugins, trophies: Sequence[Trophy], lang: Language) -> str:
    if not trophies:
        return ""
    names = [words.title(plugins, trophy, lang) for trophy in trophies[:TROPHIES_NAMED]]
    return dotted(lang.ntr("🏆 **{n} trophy**", "🏆 **{n} trophies**", len(trophies)), *names)


def withdrawal_question(cup_id: int, lang: Language) -> Screen:
    return stacked_question(
        lang.tr(
            "Withdraw for good? You resign any game that is on, a partner leaves with you, and you cannot enter again."
        ),
        Button(lang.tr("Withdraw for good"), routes.CUP_WITHDRAW(cup_id), "danger"),
        Button(lang.tr("Keep playing"), table_routes.KEEP_PLAYING()),
    )
