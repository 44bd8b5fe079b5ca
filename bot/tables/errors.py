"""Refusals that are not a game's own. Each holds its sentence as data, to be worded for whoever asked."""

from typing_extensions import override

from bot.engine.base import Names
from bot.engine.errors import Refusal
from bot.engine.wording import explain
from bot.i18n import ENGLISH, Language, Message, msg


class Refused(Refusal):
    def __init__(self, message: Message) -> None:
        super().__init__()
        self.message = message

    @override
    def __str__(self) -> str:
        return ENGLISH.say(self.message)


@explain.register
def _explain(refusal: Refused, lang: Language, names: Names = ()) -> str:
    return lang.say(refusal.message)


class NoSuchTable(Refused):
    def __init__(self) -> None:
        super().__init__(msg("That table no longer exists."))


class Restarting(Refused):
    def __init__(self) -> None:
        super().__init__(msg("I am restarting, so nothing changed. Please try again in a moment."))


class Stale(Refused):
    def __init__(self) -> None:
        super().__init__(msg("That control was for an earlier move, so nothing changed. Your panel is up to date now."))


class UnknownControl(Refused):
    def __init__(self) -> None:
        super().__init__(msg("I do not know that control. `/hand` brings a fresh panel, and `/play` a new game."))
