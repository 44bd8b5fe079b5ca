"""Coming and going: by a tap, by a lesson, and by the end of a game."""

from collections.abc import Collection, Sequence

from bot.engine.errors import Refusal
from bot.features.nights.model import scores, seating
from bot.features.nights.model.night import LONGEST_WAIT, LOOK, MOST_PEOPLE, Game, Index, Night, Player, Status
from bot.i18n import msg
from bot.tables.model.table import Seat, TableInfo


def join(night: Night, user_id: int, played: Sequence[str], keys: Sequence[str], now: float) -> None:
    """`played` has the games that the person has been dealt before, anywhere."""
    night.require_open()
    if (index := night.index_of(user_id)) is None:
        index = len(night.players)
        night.players.append(Player(user_id))
    player = night.players[index]
    if not player.is_present and is_full(night):
        raise Refusal(msg("This game night is full: it seats {most}.", most=MOST_PEOPLE))
    player.knows = sorted({*player.knows, *played})
    if player.status != "in" and index not in night.seated:
        _wait(player, seating.next_game(night, keys), now)
    player.status = "in" if night.confirming else "booked"


def is_full(night: Night) -> bool:
    return len(night.who("booked", "in")) >= MOST_PEOPLE


def sit_out(night: Night, user_id: int) -> None:
    if (index := night.index_of(user_id)) is not None:
        leave(night, index, "out")


def leave(night: Night, index: Index, status: Status) -> None:
    """A game that has been dealt goes on."""
    night.players[index].status = status
    seating.unseat(night, index)


def note_elsewhere(night: Night, user_ids: Collection[int]) -> None:
    for index, player in enumerate(night.players):
        player.is_elsewhere = player.user_id in user_ids
        if player.is_elsewhere:
            seating.unseat(night, index)


def ask_to_confirm(night: Night, indexes: Sequence[Index]) -> None:
    """Mention these players, and deal them in only after another tap."""
    for index in indexes:
        leave(night, index, "booked")
    night.calls += bool(indexes)


def pass_lesson(night: Night, user_id: int, key: str, now: float) -> None:
    """Note that a person has done a game's lesson, or skipped it."""
    if (index := night.index_of(user_id)) is not None and key not in (player := night.players[index]).knows:
        player.knows = sorted([*player.knows, key])
        if player.next_game == key:
            player.seat_by = now + LONGEST_WAIT


def forget(night: Night, user_id: int) -> None:
    sit_out(night, user_id)
    night.host = None if night.host == user_id else night.host
    night.players = [Player(None) if player.user_id == user_id else player for player in night.players]


def record(night: Night, table: TableInfo, keys: Sequence[str], now: float) -> None:
    """Score a game that has ended, and free its players. Whoever had stopped answering is not dealt in again."""
    if (game := night.game_at(table.id)) is None or game.ended_at is not None:
        return
    game.made_way = table.ended == "cancelled" and game in seating.making_way(night)
    for index in game.players:
        if number := table.number_of(night.players[index].user_id or 0):
            if table.seat(number).place:
                game.points[index] = scores.earned(table, number)
            if night.players[index].status == "in" and _is_absent(table.seat(number)):
                leave(night, index, "away")
    if table.ended == "gone":
        night.threads = [each for each in night.threads if each != game.thread_id]
    free_players(night, game, keys, now)


def _is_absent(seat: Seat) -> bool:
    return seat.presence in ("away", "forfeited") or seat.timeouts > 0 or seat.by_moderator


def free_players(night: Night, game: Game, keys: Sequence[str], now: float) -> None:
    """End a game, and tell its players their next one, unless they have a table already."""
    game.ended_at = now
    key = seating.next_game(night, keys, game)
    for index in set(game.players) - night.seated:
        _wait(night.players[index], key, now, LOOK)


def void(night: Night, table_id: int) -> None:
    if game := night.game_at(table_id):
        game.points = {}


def _wait(player: Player, key: str, now: float, look: float = 0) -> None:
    player.next_game, player.seat_from, player.seat_by = key, now + look, now + LONGEST_WAIT
