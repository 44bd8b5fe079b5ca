"""Plugs rules and lessons into the core."""

from bot.features.learning import routes
from bot.features.learning.screens import learn_button, rules_button
from bot.features.learning.services import note_newcomers
from bot.tables.core import Core
from bot.ui.controls import Button


def setup(core: Core) -> None:
    core.spots.rules.add(rules_button)
    core.spots.learn.add(learn_button)
    core.spots.learn_a_game.add(lambda lang: Button(lang.tr("Learn"), routes.WHICH_LESSON()))
    core.repository.on_seating(note_newcomers)
