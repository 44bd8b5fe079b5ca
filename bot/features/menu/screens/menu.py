"""What `/play` and `/help` show."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from bot.features.menu import routes
from bot.i18n import Language
from bot.tables.screens.common import table_buttons
from bot.tables.screens.operator import Operator
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, Choice, Link, Select
from bot.ui.plugin import AnyPlugin, Plugins
from bot.ui.screen import Block, Screen, Section, screen
from bot.ui.text import dotted, heading, lines, small

ROOM_FOR_SECTIONS = 5
"""This is how many lines fit a phone together with all the games. A row of buttons is as tall as two."""


def menu_screen(
    plugins: Plugins,
    titles: Mapping[str, str],
    sections: Sequence[Section],
    key: str | None,
    elsewhere: str,
    spots: Spots,
    lang: Language,
) -> Screen:
    """A crowded menu shows one game at a time: that of `key`, or the first. Those with no text share the last row.

    `titles` names each game as the server plays it. `elsewhere` says where to play with people, if that cannot be
    done here.
    """
    with_people = not elsewhere
    sections = _without_repeats(sections)
    news = [block for section in sections if section.text for block in (section.text, section.buttons)]
    last_row = [button for section in sections if not section.text for button in section.buttons]
    height = sum(len(each.text.splitlines()) + 2 * bool(each.buttons) for each in sections if each.text)
    if height + 2 * bool(last_row) > ROOM_FOR_SECTIONS:
        games = _one_game(plugins, titles, key or next(iter(plugins)), with_people, spots, lang)
    else:
        games = [block for each in plugins for block in _game(plugins[each], titles[each], with_people, spots, lang)]
    return screen(*news, *games, last_row, small(elsewhere))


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


def _game(plugin: AnyPlugin, title: str, with_people: bool, spots: Spots, lang: Language) -> list[Block]:
    words = plugin.words(lang)
    about = lines(f"**{title}**", small(f"{words.pitch} {_size(plugin, lang)}"))
    return [about, *_game_buttons(plugin.game.key, with_people, spots, lang)]


def _one_game(
    plugins: Plugins, titles: Mapping[str, str], key: str, with_people: bool, spots: Spots, lang: Language
) -> list[Block]:
    choices = [Choice(titles[each], each, _size(plugins[each], lang), each == key) for each in plugins]
    select = Select(lang.tr("Game"), routes.MENU_GAME(), choices)
    return [select, small(plugins[key].words(lang).pitch), *_game_buttons(key, with_people, spots, lang)]


def _size(plugin: AnyPlugin, lang: Language) -> str:
    counts = plugin.game.player_counts
    players = lang.tr("{fewest} to {most} players", fewest=min(counts), most=max(counts))
    return dotted(players, plugin.words(lang).length)


def _game_buttons(key: str, with_people: bool, spots: Spots, lang: Language) -> list[list[Button]]:
    practise, table = table_buttons(key, lang)
    return [[practise, *spots.learn(key, lang)], [*spots.find_rival(key, lang), table] if with_people else []]


def play_button(lang: Language) -> Button:
    return Button(lang.tr("Play"), routes.MENU(), "success")


def help_screen(plugins: Plugins, commands: Collection[str], operator: Operator, lang: Language) -> Screen:
    """`commands` has the names of the bot's commands. No other is listed."""

    def listed(**about: str) -> list[str]:
        return [text for name, text in about.items() if name in commands]

    own = lang.any_of(f"`/{key}`" for key in plugins)
    text = lines(
        heading("Parlour"),
        lang.tr(
            "Card games with friends, or against the computer. "
            "The board stays in the channel; your cards come to you privately."
        ),
        f"**{lang.tr('Play')}**",
        *listed(
            play=lang.tr("`/play` start here: pick a game"),
            challenge=lang.tr("`/challenge` ask someone for a game"),
            daily=lang.tr("`/daily` today's deal, the same for everyone"),
            night=lang.tr("`/night` a game night: drop in, and keep playing"),
            cup=lang.tr("`/cup` cups and leagues"),
            rules=lang.tr("`/rules` how it is played"),
            settings=lang.tr("`/settings` notifications, quiet hours and holidays"),
        ),
        dotted(*listed(hand=lang.tr("`/hand` your cards"), games=lang.tr("`/games` your tables"))),
        small(
            lang.tr("{commands}: shortcuts to a table, or to type a move if you would rather not tap.", commands=own)
        ),
        f"**{lang.tr('Afterwards')}**",
        dotted(*listed(leaderboard="`/leaderboard`", stats="`/stats`", history="`/history`")),
        small(lang.tr("`/privacy` your data · `/end` for moderators · `/admin` for admins")),
        operator.lines(lang),
    )
    return screen(text, [play_button(lang)])
