"""What must hold at the end. Each check yields a line for each breach."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile

from bot.i18n import ENGLISH
from bot.messaging.components import render
from bot.tables.model import clocks
from bot.tables.model.table import Table
from bot.tables.model.view import view_of
from bot.tables.screens.board import board_screen
from loopback.calls import Request, pixel_checksum
from loopback.chaos.ledger import PLUGIN_OF, StoredGame
from loopback.chaos.players import ChaosGroup
from loopback.messages import Shown, is_board, is_panel, offers
from loopback.model import Message
from loopback.registered import SPOTS
from loopback.world import World, created_at

REFUSALS, REFUSAL_SECONDS = 5, 10
"""One process may be turned away from a channel so often in so long: there are several messages to try."""
INVALID_IN_TEN_MINUTES = 10_000


def stale_boards(
    tables: Iterable[Table], shown: Shown, now: float, kind_in: Mapping[int, type[ChaosGroup]]
) -> list[str]:
    """A board's text, controls and picture are those of the stored table."""
    faults = []
    for table in (table for table in tables if shown.reaches(table.channel_id)):
        kind, view = kind_in[table.guild_id], view_of(table, None, now)
        board = board_screen(
            PLUGIN_OF[table.game.key], view, SPOTS, ENGLISH, kind.result_extras(table), kind.note(table)
        )
        payload = render(board)
        wanted = payload.to_send()["view"].to_components(), [pixel_checksum(payload.png)] if payload.png else []
        boards = [(m.components, [upload.crc for upload in m.uploads]) for m in shown.of(table.id) if not m.reader]
        if wanted not in boards and (boards or not table.shrunk):  # A line that is deleted is not posted again.
            faults.append(f"table {table.id} ({table.status}): {'a stale' if boards else 'no'} board")
    return faults


def stranded(world: World, interruptions: Sequence[tuple[float, float]]) -> set[Message]:
    """No bot can delete a message whose id never reached it, once Discord has stopped telling.

    That excuses only one that went out in an interruption, and that the bot did ask after.
    """
    left = (message for message in world.stranded if message.exists)
    return {m for m in left if any(first <= created_at(m.id) <= last for first, last in interruptions)}


def duplicates(tables: Iterable[Table], shown: Shown, excused: set[Message]) -> Iterator[str]:
    """Each board, panel and mention may leave one stranded message behind, and no more."""
    for table in tables:
        kinds: dict[tuple[int, str], list[Message]] = defaultdict(list)
        for message in shown.of(table.id):
            if message.viewer is None and shown.reaches(message.channel.id):
                kinds[message.channel.id, _kind(message)].append(message)
        for (_, kind), messages in kinds.items():
            if len(messages) > 1 + any(message in excused for message in messages):
                yield f"table {table.id} ({table.status}): {len(messages)} {kind}s"


def _kind(message: Message) -> str:
    return "panel" if is_panel(message) else "board" if is_board(message) or not message.controls else "mention"


def lost_highlights(world: World, shown: Shown) -> Iterator[str]:
    """An invitation that is still open keeps the mentions with which it notified."""
    for channel in filter(lambda channel: shown.reaches(channel.id), world.channels.values()):
        for message in channel.messages.values():
            if offers(message, "accept", "again") and message.pinged - message.highlights:
                yield f"message {message.id}: {message.seen.text}"


def far_deadlines(games: Iterable[StoredGame], now: float) -> Iterator[str]:
    """The longest wait of any table is the silence that ends an untimed one."""
    for game in games:
        if (clocks.next_wake(game.table) or 0) > now + clocks.SILENCE + clocks.DAY:
            yield f"table {game.table.id}"


def bare_notices(world: World, excused: set[Message]) -> Iterator[str]:
    """A notice goes out as plain text, for the sake of the notification, and must then become a panel."""
    for user in world.users.values():
        for message in user.dm.messages.values() if user.dm and not user.dm_refusal else ():
            if not (message.viewer or message.components) and message not in excused:
                yield f"message {message.id}: {message.content!r}"


def logged_seeds(tables: Iterable[Table], log: Sequence[str], more: Iterable[str]) -> list[str]:
    seeds = {*more, *(table.seed for table in tables)} - {""}
    return [f"log line {n}" for n, line in enumerate(log, 1) if not seeds.isdisjoint(re.findall(r"[0-9a-f]{32}", line))]


def tables_out_of_reach(tables: Iterable[Table], world: World) -> Iterator[str]:
    """A server that has removed the bot keeps no table, even if the bot was never told."""
    joined = {guild.id for guild in world.guilds}
    yield from (f"table {t.id} ({t.status})" for t in tables if t.is_open and t.guild_id not in joined)


def tracebacks(log: Sequence[str]) -> Iterator[str]:
    """Python itself prints one from a worker whose parent is killed before it has said what to run.

    That is left out.
    """
    for index, line in enumerate(log):
        if "Traceback (most recent call last)" in line:
            frames = list(takewhile(lambda later: later.startswith(" "), log[index + 1 :]))
            raised = next((later for later in log[index + 1 :] if re.match(r"[\w.]+(:|$)", later)), "")
            if not (raised.startswith("EOFError") and any("pickle.load(from_parent)" in each for each in frames)):
                yield f"log line {index + 1}: {raised}"


def repeated_refusals(requests: Sequence[Request]) -> Iterator[str]:
    refusals: dict[tuple[int, int, int], list[Request]] = defaultdict(list)
    starts = 0
    for request in requests:
        starts += request.route == "GET /users/@me"
        if request.channel_id and (request.status in (401, 403) or request.code == 10003):
            refusals[request.channel_id, request.login + starts, request.updates].append(request)
    for (channel_id, *_), refused in refusals.items():
        if _more_than(REFUSALS, REFUSAL_SECONDS, [r.at + r.clock_ahead for r in refused]):
            told = ", ".join(f"{r.route.split()[0]} {r.code} at {r.at - refused[0].at:.1f} s" for r in refused)
            yield f"channel {channel_id}: turned away {len(refused)} times with nothing changed: {told}"
    if _more_than(INVALID_IN_TEN_MINUTES, 600, [r.at for r in requests if r.status in (401, 403, 429)]):
        yield "Discord would have blocked the host"


def _more_than(most: int, seconds: float, times: Sequence[float]) -> bool:
    return any(last - first < seconds for first, last in zip(times, times[most:], strict=False))


def malformed_requests(requests: Sequence[Request]) -> list[str]:
    return sorted({f"{request.route}: {request.reason}" for request in requests if request.code == 50035})


def lost_turns(games: Iterable[StoredGame], deserted: set[int], played_until: Mapping[int, int]) -> Iterator[str]:
    """Until they stop for the checks, players never dawdle: the clock moves only where they have gone for good."""
    for game in games:
        moves = game.moves[: played_until.get(game.table.id, 0)]
        by_clock = [move.number for move in moves if move.made_by == "clock"]
        if by_clock and game.table.guild_id not in deserted:
            yield f"table {game.table.id}: the clock made move {by_clock[0]} for someone who was playing"
