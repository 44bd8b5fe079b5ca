"""Which rows are about a person or a server. The export and both erasures work from these lists.

A test fails if a table has a `user_id` or a `guild_id` and is not listed, or has no index to find the person by.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.store.database import Sql


@dataclass(frozen=True)
class PersonalRows:
    table: str
    key: str = ""
    """The export lists the rows under this name.

    It is empty if the export has them in another form, or they are as much someone else's.
    """
    columns: str = ""
    """This is what the export shows, which must name nobody else."""
    person: str = "user_id"
    joined: str = ""
    """This is where the export finds the columns that the table lacks."""


OF_A_PERSON = (
    PersonalRows("people", "contact", "dm_channel_id"),
    PersonalRows("preferences"),
    PersonalRows("players", "players", "guild_id, name, username, streak, best_streak"),
    PersonalRows("ratings", "ratings", "guild_id, game, shown, mu, variance, games"),
    PersonalRows("standings", "standings", "guild_id, game, opponents, month, games, wins, rating"),
    PersonalRows("rivalries"),
    PersonalRows("rivalries", person="other_id"),
    PersonalRows(
        "results",
        "results",
        "table_id, season, status, side, place, won, counts, mu_change, variance_change",
        joined="CROSS JOIN finishes ON id = finish_id",
    ),
    PersonalRows(
        "messages", "panels", "table_id, channel_id, message_id, in_channel, dm_closed, told_at", person="owner"
    ),
    PersonalRows("guest_lists", "guest_lists", "table_id, welcome, removed"),
    PersonalRows(
        "announcement_people",
        "announcements",
        "kind, guild_id, made_at",
        joined="CROSS JOIN announcements ON id = announcement_id",
    ),
    PersonalRows("seats"),
)

OF_A_SERVER = ("standings", "ratings", "rivalries", "players", "announcements", "kept_limits", "posts", "servers")
"""These tables have a `guild_id`. `tables` is erased apart, as is whatever a foreign key deletes with another row."""


@dataclass
class Owned:
    """Each feature adds its own tables here, so that the export and both erasures cover them."""

    of_a_person: list[PersonalRows] = field(default_factory=lambda: list(OF_A_PERSON))
    features_of_a_server: list[str] = field(default_factory=list)
    withdrawals: list[Callable[[int], Awaitable[object]]] = field(default_factory=list)
    """Each is given a person's id before they are forgotten, and winds up what they have under way."""
    copies_of_a_server: list[Callable[[Sql], Awaitable[object]]] = field(default_factory=list)
    """Each runs once a server's tables are gone, and deletes what was copied from them into people's own rows."""

    @property
    def of_a_server(self) -> list[str]:
        return [*self.features_of_a_server, *OF_A_SERVER]
