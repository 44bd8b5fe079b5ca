"""What `/play` and `/help` show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.i18n import Language
from bot.screens import routes
from bot.screens.common import heading
from bot.screens.controls import Button, Choice, Link, Select
from bot.screens.operator import Operator
from bot.screens.plugin import AnyPlugin, Plugins
from bot.screens.screen import Block, Screen, screen
from bot.screens.text import dotted, lines, link, small
from bot.tables.view import TableView

ROOM_FOR_SECTIONS = 5
"""How many lines fit a phone together with all the games. A row of buttons is as tall as two."""


@dataclass(frozen=True)
class Section:
    """A feature's part of `/play`. To fit a phone with the others: one line, and two short buttons at most."""

    text: str
    buttons: Sequence[Button | Link] = ()


def menu_screen(
    plugins: Plugins, sections: Sequence[Section], key: str | None, in_server: bool, lang: Language
) -> Screen:
    """A crowded menu shows one game at a time: that of `key`, or the first. Sections with no text come last."""
    sections = _without_repeats(sections)
    news = [block for section in sections if section.text for block in (section.text, section.buttons)]
    switches = [section.buttons for section in sections if not section.text]
    if sum(len(each.text.splitlines()) + 2 * bool(each.buttons) for each in sections) > ROOM_FOR_SECTIONS:
        games = _one_game(plugins, key or next(iter(plugins)), in_server, lang)
    else:
        games = [block for each in plugins.values() for block in _game(each, in_server, lang)]
    elsewhere = "" if in_server else small(lang.tr("To play with people, type `/play` in a server's channel."))
    return screen(*news, *games, *switches, elsewhere)


def _without_repeats(sections: Sequence[Section]) -> list[Section]:
    """Two features may lead to the same table, and Discord refuses a message that has one id twice."""
    first = {
        each.action: each for section in reversed(sections) for each in section.buttons if isinstance(each, Button)
    }
    return [
        replace(
            section, buttons=[each for each in section.buttons if isinstance(each, Link) or first[each.action] is each]
        )
        for section in sections
    ]


def _game(plugin: AnyPlugin, in_server: bool, lang: Language) -> list[Block]:
    words = plugin.words(lang)
    about = lines(f"**{words.title}**", small(f"{words.pitch} {_size(plugin, lang)}"))
    return [about, *_game_buttons(plugin.game.key, in_server, lang)]


def _one_game(plugins: Plugins, key: str, in_server: bool, lang: Language) -> list[Block]:
    choices = [Choice(plugins.title(each, lang), each, _size(plugins[each], lang), each == key) for each in plugins]
    select = Select(lang.tr("Game"), routes.MENU_GAME(), choices)
    return [select, small(plugins[key].words(lang).pitch), *_game_buttons(key, in_server, lang)]


def _size(plugin: AnyPlugin, lang: Language) -> str:
    counts = plugin.game.player_counts
    players = lang.tr("{fewest} to {most} players", fewest=min(counts), most=max(counts))
    return dotted(players, plugin.words(lang).length)


def _game_buttons(key: str, in_server: bool, lang: Language) -> list[list[Button]]:
    practise, table = table_buttons(key, lang)
    with_people = [Button(lang.tr("Find a rival"), routes.FIND_A_RIVAL(key)), table] if in_server else []
    return [[practise, learn_button(key, lang)], with_people]


def learn_button(key: str, lang: Language) -> Button:
    return Button(lang.tr("Learn"), routes.LEARN(key))


def table_buttons(key: str, lang: Language) -> list[Button]:
    return [
        Button(lang.tr("Practise now"), routes.PRACTISE(key), "success"),
        Button(lang.tr("Open a table"), routes.OPEN(key)),
    ]


def opened_screen(plugin: AnyPlugin, table: TableView, channel_id: int, lang: Language) -> Screen:
    """`channel_id` is where the host is."""
    game = plugin.words(lang).title
    if table.channel_id == channel_id:
        return screen(lang.tr("Your table of {game} is open, just below.", game=game))
    there = Link(lang.tr("Go to the table"), link(table))
    return screen(lang.tr("Your table of {game} is open, in a thread.", game=game), [there])


def help_screen(plugins: Plugins, operator: Operator, lang: Language) -> Screen:
    own = lang.any_of(f"`/{key}`" for key in plugins)
    text = lines(
        heading("Parlour"),
        lang.tr(
            "Card games with friends, or against the computer. "
            "The board stays in the channel; your cards come to you privately."
        ),
        f"**{lang.tr('Play')}**",
        lang.tr("`/play` start here: pick a game"),
        lang.tr("`/challenge` ask someone for a game"),
        lang.tr("`/daily` today's deal, the same for everyone"),
        lang.tr("`/cup` cups and leagues"),
        lang.tr("`/rules` how it is played"),
        lang.tr("`/hand` your cards"),
        lang.tr("`/games` your tables"),
        lang.tr("`/settings` notifications, quiet hours and holidays"),
        small(
            lang.tr("{commands}: shortcuts to a table, or to type a move if you would rather not tap.", commands=own)
        ),
        f"**{lang.tr('Afterwards')}**",
        "`/leaderboard` · `/stats` · `/history`",
        small(lang.tr("`/privacy` your data · `/end` for moderators · `/admin` for admins")),
        operator.lines(lang),
    )
    return screen(text, [Button(lang.tr("Play"), routes.MENU(), "success")])
