"""An invitation: one message in a channel that asks people to play, and waits for their answers."""

from dataclasses import dataclass, field
from typing import Literal

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.tables.model.agreement import Terms
from bot.tables.model.clocks import DAY, HOUR, MINUTE
from bot.tables.model.people import Person
from bot.tables.model.table import is_slow

Kind = Literal["challenge", "open", "rematch", "lobby", "seat"]
"""`open` is a challenge to anyone, and `seat` offers anyone the sender's seat at a live table."""
State = Literal["open", "accepted", "in a lobby", "declined", "cancelled", "expired"]
"""`in a lobby` was accepted, but its table could not be dealt at once."""
Answer = Literal["waiting", "yes", "no"]

LIVE_WAIT, SLOW_WAIT = 15 * MINUTE, 3 * DAY
REMEMBERED = HOUR
"""This is how long a closed invitation is kept, which is how far back the limits on sending look."""


class InvitationClosed(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("That invitation is no longer open. `/play` shows what is."))


@dataclass(frozen=True)
class Invitee(Person):
    """Someone who was picked from Discord's list of members."""

    is_bot: bool = False
    sees_channel: bool = True


@dataclass
class Guest:
    user_id: int
    name: str
    answer: Answer = "waiting"
    answered_at: float = 0.0
    mentioned: bool = True


@dataclass(kw_only=True)
class Invitation:
    id: int = 0
    kind: Kind
    guild_id: int
    channel_id: int
    sender: Person
    guests: list[Guest] = field(default_factory=list)
    terms: Terms
    table_id: int | None = None
    """This is the lobby, the live table, or the game that it is a rematch of."""
    role_id: int | None = None
    """This is the role that it mentions."""
    state: State = "open"
    sent_at: float
    due_at: float = 0.0
    """This is when it expires or, once closed, is deleted."""
    opened_id: int | None = None
    """This is the table that came of it, and `opened_in` its channel."""
    opened_in: int | None = None
    closer: int | None = None
    """This says whose tap closed it: 0 for the sender, then each guest in turn. They need not be told."""

    @property
    def people(self) -> list[int]:
        return [self.sender.user_id, *(guest.user_id for guest in self.guests)]

    @property
    def closed_by(self) -> int | None:
        return None if self.closer is None else dict(enumerate(self.people)).get(self.closer)

    @property
    def expires_at(self) -> float:
        return self.sent_at + (SLOW_WAIT if is_slow(self.terms.pace) else LIVE_WAIT)

    @property
    def deals_live_game(self) -> bool:
        """Says whether somebody else's tap could yet deal its people into a game that they must stay at."""
        return self.state == "open" and self.kind in ("challenge", "open", "rematch") and not is_slow(self.terms.pace)

    def take_back(self, user_id: int, now: float) -> bool:
        """Withdraw a person's invitation, or their yes to it. Returns whether there was one."""
        if user_id == self.sender.user_id:
            self.close("cancelled", now, user_id)
            return True
        if (guest := self.guest(user_id)) and guest.answer == "yes":
            guest.answer, self.due_at = "waiting", self.expires_at
            return True
        return False

    def who(self, answer: Answer) -> list[Guest]:
        return [guest for guest in self.guests if guest.answer == answer]

    def guest(self, user_id: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.user_id == user_id), None)

    def require_open(self) -> None:
        if self.state != "open":
            raise InvitationClosed

    def require_sender(self, user_id: int) -> None:
        self.require_open()
        if user_id != self.sender.user_id:
            raise Refusal(msg("Only whoever sent this can do that."))

    def answer(self, person: Person, answer: Answer, now: float) -> None:
        self.require_open()
        if person.user_id == self.sender.user_id:
            raise Refusal(msg("This is your own invitation. **Cancel** withdraws it."))
        if self.kind in ("open", "seat") and answer == "yes":
            self.guests.append(Guest(person.user_id, person.name, mentioned=False))
        if (guest := self.guest(person.user_id)) is None:
            raise Refusal(msg("This invitation is for someone else. `/challenge` sends one of your own."))
        guest.name, guest.answer, guest.answered_at = person.name, answer, now
        if not self.who("waiting") and not self.who("yes"):
            self.close("declined", now)
        elif not self.who("waiting"):
            self.due_at = now

    def close(self, state: State, now: float, by: int | None = None) -> None:
        self.require_open()
        self.state, self.due_at = state, now + REMEMBERED
        self.closer = self.people.index(by) if by in self.people else None
