"""Tables, their snapshots and their moves."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from bot.engine.adapters import adapter
from bot.engine.base import AnyGame
from bot.store.database import Sql
from bot.tables.model.table import RECENT_EVENTS, Details, MadeMove, PublicDetails, Table
from bot.tables.store import soundness


class Unreadable(Exception):
    """Not even the table's seats can be read."""


def _dump(kind: Any, value: object) -> str | None:
    return None if value is None else adapter(kind).dump_json(value, by_alias=True).decode()


def _parse(kind: Any, text: str | None) -> Any:
    """Returns None for JSON that cannot be read. The error is dropped, since it quotes the cards."""
    try:
        return None if text is None else adapter(kind).validate_json(text)
    except ValidationError:
        return None


def _event(game: AnyGame, text: str | None) -> Any:
    event = _parse(game.event_type, text)
    return event if soundness.has_real_cards(game, event) else None


def public_details(text: str) -> PublicDetails | None:
    details: PublicDetails | None = _parse(PublicDetails, text)
    return details


async def insert(sql: Sql, table: Table, wake_at: float | None) -> int:
    table_id: int = await sql.value(
        "INSERT INTO tables"
        " (guild_id, channel_id, game, status, rated, started_at, version, wake_at, details, snapshot)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *(table.guild_id, table.channel_id, table.game.key, table.status, table.rated, table.started_at),
        *(table.version, wake_at, _dump(Details, table), _dump(table.game.state_type, table.state)),
    )
    await _index_seats(sql, table_id, table)
    return table_id


async def update(sql: Sql, before: Table, table: Table, wake_at: float | None) -> None:
    """Write the next version, with its moves. The commit raises `NoRowChanged` if the stored table is not `before`."""
    await sql.change_row(
        "UPDATE tables SET version = ?, wake_at = ?, details = ?, snapshot = coalesce(?, snapshot)"
        " WHERE id = ? AND version = ?",
        *(table.version, wake_at, _dump(Details, table)),
        None if table.state is before.state else _dump(table.game.state_type, table.state),
        *(table.id, before.version),
    )
    standing = table.status, table.rated, table.started_at
    if standing != (before.status, before.rated, before.started_at):  # SQLite rewrites the indexes on all that is set.
        await sql.run("UPDATE tables SET status = ?, rated = ?, started_at = ? WHERE id = ?", *standing, table.id)
    if table.unsaved:
        await sql.run_many("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)", _move_rows(table))
    if (table.people, table.status) != (before.people, before.status):
        await _index_seats(sql, table.id, table)


def _move_rows(table: Table) -> list[tuple[object, ...]]:
    kind = table.game.event_type
    return [
        (table.id, move.number, move.turn, move.seat, move.notation, _dump(kind, move.event), move.made_by)
        for move in table.unsaved
    ]


async def _index_seats(sql: Sql, table_id: int, table: Table) -> None:
    await sql.run("DELETE FROM seats WHERE table_id = ?", table_id)
    row = table.is_open, table_id, table.started_at if table.rated else None
    await sql.run_many("INSERT INTO seats VALUES (?, ?, ?, ?)", [(user_id, *row) for user_id in table.people])


async def load(sql: Sql, table_id: int, games: Mapping[str, AnyGame]) -> Table | None:
    """Returns the table from its snapshot. Loading never replays: a corrected rule may refuse an old game."""
    rows = await sql.rows("SELECT game, version, details, snapshot FROM tables WHERE id = ?", table_id)
    if not rows:
        return None
    key, version, details_text, snapshot = rows[0]
    details = _parse(Details, details_text)
    if details is None or key not in games:
        raise Unreadable
    game = games[key]
    recent = await _moves(sql, game, "AND event IS NOT NULL ORDER BY number DESC LIMIT ?", table_id, RECENT_EVENTS)
    table = Table(
        **vars(details),
        id=table_id,
        version=version,
        game=game,
        state=_parse(game.state_type, snapshot),
        recent=tuple(move for move in reversed(recent) if move.event is not None),
    )
    if table.state is not None and not soundness.is_playable(table):
        table.state = None
    return table


async def moves_of(sql: Sql, table: Table) -> list[MadeMove]:
    return await _moves(sql, table.game, "ORDER BY number", table.id)


async def _moves(sql: Sql, game: AnyGame, clause: str, *parameters: object) -> list[MadeMove]:
    query = f"SELECT number, turn, seat, notation, event, made_by FROM moves WHERE table_id = ? {clause}"
    return [
        MadeMove(number, turn, seat, _event(game, event), made_by, notation)
        for number, turn, seat, notation, event, made_by in await sql.rows(query, *parameters)
    ]


async def close_unreadable(sql: Sql, table_id: int) -> None:
    """Free the channel and the seats of a table that cannot be read."""
    await sql.run(
        "UPDATE tables SET status = 'closed', wake_at = NULL, synced_version = version WHERE id = ?", table_id
    )
    await sql.run("UPDATE seats SET open = 0 WHERE table_id = ?", table_id)
