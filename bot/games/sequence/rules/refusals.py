"""Why a move of Sequence, or a table for it, is refused."""

from bot.engine.errors import Illegal, Malformed, Unplayable, cause


@cause
class NotAMove(Malformed):
    verb: str
    """The verb that the text starts with, in upper case, or ""."""


@cause
class UnevenTeams(Unplayable):
    teams: int
    allowed: tuple[int, ...]


@cause
class NotHeld(Illegal):
    card: str


@cause
class OnACorner(Illegal):
    square: int


@cause
class WrongSquare(Illegal):
    card: str
    square: int


@cause
class SquareTaken(Illegal):
    square: int


@cause
class NoChipToRemove(Illegal):
    card: str
    square: int


@cause
class OwnChip(Illegal):
    card: str
    square: int


@cause
class ChipLocked(Illegal):
    square: int


@cause
class RemovalWithEnds(Illegal): ...


@cause
class NotCompleted(Illegal):
    ends: tuple[int, int]


@cause
class JackNeverDead(Illegal): ...


@cause
class NotDead(Illegal):
    card: str
    free: tuple[int, ...]


@cause
class AlreadyTraded(Illegal): ...


@cause
class MustPlay(Illegal): ...


@cause
class MustTrade(Illegal): ...


@cause
class DrawnForYou(Illegal): ...


@cause
class NoCardOwed(Illegal): ...


@cause
class PenaltyNeedsVote(Illegal): ...


@cause
class PenaltyNeedsStrict(Illegal): ...


@cause
class PenaltyNeedsTeammates(Illegal): ...


@cause
class NoSuchTeam(Illegal):
    team: int
    teams: int


@cause
class PenaltyUnpaid(Illegal): ...


@cause
class NoPenaltyToPay(Illegal): ...
