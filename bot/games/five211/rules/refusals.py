"""Why a pick is refused."""

from bot.engine.errors import Illegal, Malformed, cause


@cause
class NotAPick(Malformed): ...


@cause
class WrongPickSize(Illegal):
    needed: int


@cause
class NotHeld(Illegal):
    card: str


@cause
class HeldOnce(Illegal):
    card: str
