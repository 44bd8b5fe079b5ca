"""Why a move of Rummy is refused."""

from bot.engine.deck import Cards
from bot.engine.errors import Ambiguous, Illegal, Malformed, cause
from bot.games.rummy.rules.moves import End


@cause
class NotAMove(Malformed):
    verb: str
    """The verb that the text starts with, in upper case, or ""."""


@cause
class MustDrawFirst(Illegal): ...


@cause
class FirstPlayerDrawsNothing(Illegal): ...


@cause
class AlreadyDrawn(Illegal): ...


@cause
class NothingToUndo(Illegal): ...


@cause
class DrawIsFinal(Illegal): ...


@cause
class NotHeld(Illegal):
    card: str
    held: int
    """Fewer copies than the move needs."""


@cause
class MustKeepACard(Illegal): ...


@cause
class LoneJokerDiscard(Illegal): ...


@cause
class TooManyDiscards(Illegal): ...


@cause
class NoMeldInFirstRound(Illegal): ...


@cause
class OneJokerWhileOpening(Illegal): ...


@cause
class ShortOfOpening(Illegal):
    points: int
    needed: int


@cause
class CannotOpen(Illegal):
    best: int
    needed: int


@cause
class TookButDidNotOpen(Illegal):
    needed: int


@cause
class TakenCardUnused(Illegal):
    card: str


@cause
class NoOpeningWithTaken(Illegal):
    card: str


@cause
class AddBeforeOpening(Illegal):
    points: int
    needed: int


@cause
class SwapBeforeOpening(Illegal):
    points: int
    needed: int


@cause
class MeldTooShort(Illegal):
    cards: int


@cause
class OnlyJokers(Illegal): ...


@cause
class SetTooLong(Illegal):
    cards: int


@cause
class TwiceInSet(Illegal):
    card: str


@cause
class TwiceInRun(Illegal):
    card: str


@cause
class NeitherSetNorRun(Illegal): ...


@cause
class AceInTheMiddle(Illegal): ...


@cause
class GapInRun(Illegal): ...


@cause
class SeveralRuns(Ambiguous):
    runs: tuple[Cards, ...]


@cause
class NoSuchMeld(Illegal):
    melds: int


@cause
class DoesNotFit(Illegal):
    number: int
    meld: Cards
    fitting: Cards
    end: End | None


@cause
class PastTheAce(Illegal):
    number: int
    meld: Cards


@cause
class SetIsFull(Illegal):
    number: int
    meld: Cards


@cause
class JokerOnSet(Illegal):
    number: int
    meld: Cards


@cause
class SetHasNoEnds(Illegal):
    number: int
    meld: Cards


@cause
class NoJokerToSwap(Illegal):
    number: int


@cause
class WrongSwap(Illegal):
    number: int
    wanted: Cards
