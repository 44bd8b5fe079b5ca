"""Plugs rules and lessons into the core."""

from bot.features.learning.screens import learn_button, rules_button
from bot.tables.core import Core


def setup(core: Core) -> None:
    core.spots.rules.add(rules_button)
    core.spots.learn.add(learn_button)
