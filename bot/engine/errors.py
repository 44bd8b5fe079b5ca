"""Why something was refused. A refusal holds its sentence as data, which `wording.explain` words for its reader."""

from typing_extensions import override

from bot.message import Message, msg


class Refusal(Exception):
    """A request was refused, and changed nothing.

    The message is a plain string only for faults of records and of the command line, which are told in English.
    """

    def __init__(self, message: Message | str) -> None:
        self.message = message

    @override
    def __str__(self) -> str:
        """Returns the sentence without its values, so that no card of a hand can reach a log."""
        return self.message if isinstance(self.message, str) else self.message.template

    @override
    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class Malformed(Refusal):
    """The text is not a move of this game."""


class Illegal(Refusal):
    """The rules do not allow this move now."""


class Ambiguous(Refusal):
    """The text could mean several moves."""


class Unplayable(Refusal):
    """These players, options or cards do not make a game."""


class NotYourTurn(Illegal):
    def __init__(self, mover: int, name: str = "") -> None:
        """The rules know no names, so `wording.explain` adds the mover's."""
        super().__init__(msg("It is not your turn: {name} is to play.", name=name or msg("seat {seat}", seat=mover)))
        self.mover = mover


class NoSuchSeat(Illegal):
    def __init__(self, players: int) -> None:
        super().__init__(msg("This table has seats 1 to {last} only.", last=players))
