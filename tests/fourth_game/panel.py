from bot.engine.common_words import pretty
from bot.ui.controls import Button, Controls, Panel, Play, in_rows
from bot.ui.plugin import register
from tests.fourth_game.art import picture
from tests.fourth_game.rules import HIGHER
from tests.fourth_game.words import HigherWording


class HigherPanel(Panel):
    def controls(self, view, page, lang, display=None):
        buttons = [Button(pretty(card, lang), HIGHER.write(card), "primary") for card in HIGHER.moves(view)]
        return Controls(lang.tr("Tap a card.") if buttons else "", in_rows(buttons))

    def resolve(self, view, action, values):
        return Play((HIGHER.read(action),))


PLUGIN = register(HIGHER, HigherWording, picture, HigherPanel(), "tests.fourth_game.cog")
