"""The refusals that a table's callers catch by kind."""

from bot.engine.errors import Refusal
from bot.i18n import msg


class NoSuchTable(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("That table no longer exists."))


class Restarting(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("I am restarting, so nothing changed. Please try again in a moment."))


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("That control was for an earlier move, so nothing changed. Your panel is up to date now."))
