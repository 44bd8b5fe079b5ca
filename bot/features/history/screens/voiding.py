"""Choosing a result to void, and confirming."""

from dataclasses import replace

from bot.features.history import routes
from bot.features.history.model import PastGames
from bot.features.history.screens.past_games import games_select, games_text
from bot.i18n import Language
from bot.tables.model.own_play import OWN_LOSS, is_own_loss
from bot.tables.model.view import TableView
from bot.tables.screens.names import names
from bot.tables.screens.spots import Spots, VoidEffects
from bot.ui.controls import Button, EntitySelect
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, page_buttons, screen
from bot.ui.text import heading, lines, small


def void_list_screen(plugins: Plugins, past: PastGames, admin_id: int, spots: Spots, lang: Language) -> Screen:
    allowed = [game for game in past.games if not (game.details and is_own_loss(game.details, admin_id))]
    select = games_select(plugins, replace(past, games=allowed), lang.tr("Void a game"), routes.ASK_TO_VOID(), lang)
    listed = games_text(plugins, past, lang) or lang.tr("There is no finished game to void.")
    whose = (past.user_id,) if past.user_id else ()
    pages = page_buttons(past.page, past.has_older, lambda page: routes.VOID_LIST(past.user_id or 0, page), lang)
    return screen(
        heading(lang.tr("Void a result"), lang.tr("Finished games, newest first · page {page}", page=past.page)),
        lines(listed, small(lang.say(OWN_LOSS)) if allowed != past.games else ""),
        select if allowed else None,
        EntitySelect(lang.tr("List one player's games"), routes.VOID_PLAYER(), least=0, chosen=whose),
        [*spots.back_to_admin(lang), *pages],
    )


def void_question(plugins: Plugins, table: TableView, effects: VoidEffects, lang: Language) -> Screen:
    text = lang.tr(
        "**Void game #{number} of {game}, between {names}?** "
        "Its wins and rating changes are taken back for good. Its replay stays.",
        number=table.id,
        game=plugins.title(table.game.key, lang, table.chosen),
        names=lang.all_of(names(table, lang)),
    )
    return screen(
        lines(text, effects.text),
        [
            Button(lang.tr("Void it"), routes.VOID(table.id, effects.effects_hash), "danger"),
            Button(lang.tr("Cancel"), routes.VOID_LIST(0, 1)),
        ],
    )
