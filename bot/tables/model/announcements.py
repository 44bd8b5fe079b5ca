"""A message in a channel that tells people, once, of something that was done to them."""

from dataclasses import dataclass
from typing import Literal

TableNews = Literal["removed from a lobby", "lobby closed", "game over", "game voided"]


@dataclass(frozen=True)
class Announcement:
    kind: str
    """This is one of `TableNews`, or one of a feature's own kinds."""
    guild_id: int
    subject_id: int
    """This is the id of the table that it is about, or of a feature's own subject."""
    user_ids: tuple[int, ...]
    detail: int = 0
    """A feature may store one more number with its announcement."""
