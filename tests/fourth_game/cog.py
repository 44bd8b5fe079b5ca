from bot.games.cards import pretty
from bot.ui.controls import Button, Controls, Panel, Play, in_rows
from bot.ui.kit import register
from tests.fourth_game.art import picture
from tests.fourth_game.rules import HIGHER


class HigherPanel(Panel):
    def controls(self, view, page):
        buttons = [Button(pretty(card), HIGHER.write(card), "primary") for card in HIGHER.moves(view)]
        return Controls("Tap a card." if buttons else "", in_rows(buttons))

    def resolve(self, view, action, values):
        return Play((HIGHER.read(action),))


KIT = register(HIGHER, picture, HigherPanel())
