"""A message in a channel that tells people, once, of something that was done to them."""

from dataclasses import dataclass
from typing import Literal

TableNews = Literal["removed from a lobby", "lobby closed", "game over", "game voided"]
CupNews = Literal[
    "cup cancelled",
    "cup changed",
    "cup postponed",
    "cup starts soon",
    "removed from a cup",
    "left out of a cup",
    "partner left",
    "partner withdrew",
    "match missed",
    "match awarded",
    "match replayed",
]


@dataclass(frozen=True)
class Announcement:
    kind: TableNews | CupNews
    guild_id: int
    subject_id: int
    """The table or the cup that it is about."""
    user_ids: tuple[int, ...]
    detail: int = 0
    """For an awarded match, the winner's seed."""
