"""Every tap on a move's control, and whether the database agrees with what the players were shown."""

from collections import defaultdict
from collections.abc import AsyncIterator, Container, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import aiosqlite

from bot.app import PLUGINS
from bot.engine.base import TABLE, Setup
from bot.engine.errors import Refusal
from bot.games.registry import GAMES
from bot.messaging.components import chosen_value
from bot.store.database import Sql
from bot.tables.model.table import MadeMove, Table
from bot.tables.store import tables as stored
from bot.ui.controls import Play
from loopback.interactions import Interaction
from loopback.messages import decision_of, is_panel, is_result, offers
from loopback.seen import Tap

WARNING_SIGN = "⚠"
PLUGIN_OF = {plugin.game.key: plugin for plugin in PLUGINS}


@dataclass(frozen=True)
class StoredGame:
    table: Table
    moves: list[MadeMove]


@asynccontextmanager
async def reading(database: Path) -> AsyncIterator[Sql]:
    """One consistent reading. It is read-only, so that recovering from a kill is left to the bot."""
    async with aiosqlite.connect(f"{database.as_uri()}?mode=ro", uri=True, isolation_level=None) as connection:
        await connection.execute("BEGIN")
        yield Sql(connection)


async def stored_games(
    database: Path, table_ids: Sequence[int] | None = None, *, but: Container[int] = ()
) -> dict[int, StoredGame]:
    games = {}
    async with reading(database) as sql:
        for table_id in await sql.column("SELECT id FROM tables") if table_ids is None else table_ids:
            if table_id not in but and (table := await stored.load(sql, table_id, GAMES)):
                games[table_id] = StoredGame(table, await stored.moves_of(sql, table))
    return games


@dataclass(frozen=True)
class Attempt:
    decision: int
    action: str
    values: tuple[str, ...]
    interaction: Interaction
    after_resigning: bool
    """Its maker had tried to resign before."""

    @property
    def acknowledged(self) -> bool:
        """Its answer was a panel that had moved on from this decision, with no word of a refusal."""
        panel = self.interaction.first_shown
        if panel is None or self.interaction.followups or not is_panel(panel) or WARNING_SIGN in panel.seen.text:
            return False
        return decision_of(panel) != self.decision and not offers(panel, "back")

    def promised(self, table: Table | None) -> bool:
        """A kill can swallow a refusal, so a panel of a resigned seat or a stopped game promises nothing."""
        if not self.acknowledged or table is None:
            return self.acknowledged
        resigned = any(s.user_id == self.interaction.user.id and s.presence == "resigned" for s in table.seats)
        return not ((self.after_resigning and resigned) or (table.ended and is_result(self.interaction.first_shown)))


class Ledger:
    def __init__(self) -> None:
        self.attempts: dict[int, dict[tuple[int, int], list[Attempt]]] = defaultdict(lambda: defaultdict(list))
        """By table, then by user and decision."""
        self.resigning: set[tuple[int | None, int]] = set()
        """Tables, with a user who has tried to resign there."""
        self._unaudited: set[int] = set()

    def note(self, tap: Tap, interaction: Interaction) -> Attempt:
        _, table_id, decision, action = tap.custom_id.split(":", 3)
        values, resigning = (
            tuple(map(chosen_value, tap.values or ())),
            (int(table_id), interaction.user.id) in self.resigning,
        )
        attempt = Attempt(int(decision), action, values, interaction, resigning)
        self.attempts[int(table_id)][interaction.user.id, attempt.decision].append(attempt)
        self._unaudited.add(int(table_id))
        return attempt

    def acknowledged(self, table_id: int, table: Table | None = None) -> set[tuple[int, int]]:
        return {key for key, attempts in self.attempts[table_id].items() if any(a.promised(table) for a in attempts)}

    async def audit_latest(self, database: Path, damaged: set[int]) -> list[str]:
        """For the moment after a kill, when a lost move cannot yet have been made again."""
        table_ids, self._unaudited = sorted(self._unaudited - damaged), set()
        games = await stored_games(database, table_ids)
        return [fault for table_id in table_ids for fault in self.faults(table_id, games.get(table_id))]

    def faults(self, table_id: int, game: StoredGame | None) -> Iterator[str]:
        """Each acknowledged decision has its stored moves, and each of a person's stored moves has its own tap."""
        unstored, accounted_until = self.acknowledged(table_id, game and game.table), 0
        for move, decision, view in replay(game) if game else ():
            assert game
            index = move.number - 1
            if move.made_by != "person" or index < accounted_until:
                continue
            key = game.table.seat(move.seat).user_id or 0, decision
            rest = [later.notation for later in game.moves[index:] if later.seat == move.seat]
            meanings = [_meaning(game.table, view, attempt) for attempt in self.attempts[table_id].get(key, ())]
            if made := max((len(meant) for meant in meanings if meant == rest[: len(meant)]), default=0):
                accounted_until = index + made
                unstored.discard(key)
            else:
                yield f"table {table_id}: move {move.number} is stored, but nobody asked for it"
        for key in sorted(unstored):
            tap = next(attempt for attempt in self.attempts[table_id][key] if attempt.acknowledged)
            told = f"{tap.action} {tap.values} was answered with {tap.interaction.first_shown.seen.text!r}"
            yield f"table {table_id}: a move was acknowledged at decision {tap.decision}, and is not stored: {told}"


def _meaning(table: Table, view: object, attempt: Attempt) -> list[str]:
    try:
        meant = PLUGIN_OF[table.game.key].panel.resolve(view, attempt.action, attempt.values)
    except Refusal:
        return []
    return [table.game.write(move) for move in meant.moves] if isinstance(meant, Play) else []


def _dealt(table: Table) -> object:
    return table.game.start(Setup(len(table.seats), table.options, table.seed))


def replay(game: StoredGame) -> Iterator[tuple[MadeMove, int, object]]:
    """Each move, with its maker's decision and view, as far as the rules accept them."""
    if game.table.started_at is None:
        return
    table = game.table.draft()
    table.state = _dealt(table)
    for seat in table.seats:
        seat.moves = 0
    for move in game.moves:
        if move.seat != TABLE:
            yield move, table.decision(move.seat), table.view(move.seat)
            table.seat(move.seat).moves += 1
        try:
            table.state, _ = table.game.play(table.state, move.seat, table.game.read(move.notation))
        except Refusal:
            return


def replay_faults(game: StoredGame) -> Iterator[str]:
    table = game.table
    if table.started_at is None:
        return
    if [move.number for move in game.moves] != list(range(1, table.move_count + 1)):
        yield f"table {table.id}: it counts {table.move_count} moves, and {len(game.moves)} are stored"
    state = _dealt(table)
    for move in game.moves:
        try:
            state, event = table.game.play(state, move.seat, table.game.read(move.notation))
        except Refusal:
            yield f"table {table.id}: the rules refuse move {move.number}"
            return
        if event != move.event:
            yield f"table {table.id}: move {move.number} replays to another event"
    if state != table.state:
        yield f"table {table.id}: its moves do not lead to its snapshot"
