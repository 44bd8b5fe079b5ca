"""What people are called."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.tables.model.table import Seat
from bot.ui.text import LONGEST_NAME

_LONGEST_TAG = 20


@dataclass(frozen=True)
class Name:
    display: str
    username: str = ""
    """A username is unique in Discord. It is empty here if it is not known."""

    def told_apart(self, user_id: int) -> str:
        """Returns text such as `Ana (ana_b)`, or with the end of their id where the username would not do."""
        tag = self.username if 0 < len(self.username) <= _LONGEST_TAG else f"…{user_id % 10**4:04}"
        room = 2 * (LONGEST_NAME - len(tag) - 3)
        return f"{self.display.encode('utf-16-le')[:room].decode('utf-16-le', 'ignore')} ({tag})"


def told_apart(names: Mapping[int, Name]) -> dict[int, str]:
    """Returns names by user id, with a tag on each that another of these people has too."""
    uses = Counter(name.display.casefold() for name in names.values())
    return {
        user_id: name.told_apart(user_id) if uses[name.display.casefold()] > 1 else name.display
        for user_id, name in names.items()
    }


def renamed(seats: Sequence[Seat], names: Mapping[int, str], usernames: Mapping[int, str]) -> list[Seat]:
    return [
        replace(
            seat, name=names.get(seat.user_id or 0, seat.name), username=usernames.get(seat.user_id or 0, seat.username)
        )
        for seat in seats
    ]
