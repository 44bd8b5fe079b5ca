"""Whether a game is rated."""

from bot.store.database import Sql
from bot.tables.model.agreement import TermsChanged
from bot.tables.model.clocks import DAY
from bot.tables.model.table import Table
from bot.tables.model.wrong_clock import is_ahead
from bot.tables.store import kept_limits, lookup
from bot.tables.store.kept_limits import KeptLimit, Key

RATED_A_DAY = 3


async def is_rated(sql: Sql, table: Table, now: float, *, besides: int = 0) -> bool:
    """Says whether a game that these seats start now is rated, with `besides` more games to count against the limit."""
    if table.policy.rating == "never" or table.casual or len(table.people) < len(table.seats):
        return False
    if table.policy.rating == "always":
        return True
    return len(await _rated_in_a_day(sql, table, now) - {table.id}) + besides < RATED_A_DAY


async def _rated_in_a_day(sql: Sql, table: Table, now: float) -> set[int]:
    """The rated tables of this game that exactly these people have started in this server in the last 24 hours."""
    key: Key = (table.guild_id, table.game.key, *sorted(table.people))
    games = await lookup.rated_since(sql, table.people[0], now - DAY)
    own = {
        each.table_id
        for each in games
        if (each.guild_id, each.game, *each.people) == key and not is_ahead(each.started_at, now)
    }
    return own.union(await kept_limits.in_force(sql, "rated games", key, now))


async def limits_on(sql: Sql, user_id: int, now: float) -> list[KeptLimit]:
    """Returns a person's rated games of the last day, which count towards the limit even once they are forgotten."""
    return [
        KeptLimit("rated games", (guild_id, game, *people), guild_id, table_id, started_at + DAY)
        for table_id, guild_id, game, started_at, people in await lookup.rated_since(sql, user_id, now - DAY)
    ]


async def decide(sql: Sql, table: Table, now: float) -> None:
    """For `TableRepository.on_seating`. A lobby is dealt as it was shown, or not at all.

    One that said casual deals casual, even if the day's limit has lapsed since. For one that said rated, and has
    reached the limit since, this raises `TermsChanged`.
    """
    was_lobby, said_rated = table.id and table.status == "live", table.could_be_rated
    table.could_be_rated = (said_rated or not was_lobby) and await is_rated(sql, table, now)
    if was_lobby and said_rated and not (table.could_be_rated or table.computers):
        raise TermsChanged
    table.rated = table.could_be_rated and table.status == "live"


async def decide_for_rematch(sql: Sql, table: Table, now: float) -> None:
    """Note on a finished table whether its rematch would be rated."""
    table.could_be_rated = await is_rated(sql, table, now, besides=table.rated)
