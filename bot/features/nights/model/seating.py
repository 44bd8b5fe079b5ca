"""Who sits with whom, and when.

People are seated only with others who were told the same next game. Someone who is left alone plays computers, and
leaves that game as soon as there is company, since otherwise they would never again be free when the others are.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import combinations, permutations

from bot.engine.base import AnyGame
from bot.features.nights.model.night import LOOK, Game, Index, Night
from bot.tables.model.timeouts import is_due

Blocks = Collection[tuple[int, int]]
"""These are the user ids of who has blocked whom."""
Pair = tuple[Index, Index]


def computers_for(people: int, best: Sequence[int]) -> int:
    return max(0, min(best) - people)


@cache
def table_sizes(people: int, best: tuple[int, ...]) -> tuple[int, ...]:
    """Returns how many people sit at each table: with the fewest computers, and then with most at the best sizes."""

    def cost(sizes: tuple[int, ...]) -> tuple[int, int]:
        lacking = sum(computers_for(size, best) for size in sizes)
        return lacking, sum(size * best.index(size) ** 2 for size in sizes if size in best)

    firsts = range(min(people, max(best)), 0, -1)
    return min(((first, *table_sizes(people - first, best)) for first in firsts), key=cost, default=())


def split(people: Sequence[Index], best: tuple[int, ...], met: Counter[Pair], apart: set[Pair]) -> list[list[Index]]:
    """Fill one table after another, each seat with whoever has met those at that table least.

    `met` and `apart` have each pair in both orders. Those with most blocks are seated first, while there is a choice,
    and of those whoever has had least company.
    """
    left = sorted(
        people, key=lambda i: (-sum((i, other) in apart for other in people), sum(met[i, other] for other in people))
    )
    tables = []
    while left:
        size, table = table_sizes(len(left), best)[0], [left.pop(0)]
        while len(table) < size and (free := [i for i in left if not any((i, other) in apart for other in table)]):
            table.append(min(free, key=lambda index: sum(met[index, other] for other in table)))
            left.remove(table[-1])
        tables.append(table)
    return tables


def seat(night: Night, games: Mapping[str, AnyGame], blocks: Blocks, now: float) -> None:
    """Add the games that are due. One that a new block forbids is broken up first."""
    indexes = {player.user_id: index for index, player in enumerate(night.players)}
    apart = {(indexes[one], indexes[other]) for pair in blocks for one, other in permutations(pair)}
    night.games = [each for each in night.games if each.table_id or apart.isdisjoint(combinations(each.players, 2))]
    for key, game in games.items():
        expected = [index for index in night.unseated if night.players[index].next_game == key]
        ready = [index for index in expected if _is_ready(night, index, now)]
        alone = [index for index in playing_alone(night) if night.players[index].next_game == key]
        if ready and _is_time(night, ready, alone, game.best_sizes, more_expected=ready != expected, now=now):
            tables = split([*ready, *alone], game.best_sizes, _meetings(night), apart)
            night.games += [Game(key, table) for table in tables if len(table) > 1 or table[0] in ready]


def _is_ready(night: Night, index: Index, now: float) -> bool:
    player = night.players[index]
    return is_due(player.seat_from, now) and not (player.needs_lesson or player.is_elsewhere)


def _is_time(
    night: Night, ready: list[Index], alone: list[Index], best: Sequence[int], *, more_expected: bool, now: float
) -> bool:
    """Says whether waiting any longer would bring these people no better table, or is not allowed."""
    people = {*ready, *alone}
    nobody_to_wait_for = not more_expected and all(game.is_solo for game in night.in_play)
    is_mixed = len(people) >= best[0] and not any(people <= set(game.players) for game in night.games)
    return nobody_to_wait_for or is_mixed or any(is_due(night.players[index].seat_by, now) for index in ready)


def _meetings(night: Night) -> Counter[Pair]:
    return Counter(pair for game in night.games for pair in permutations(game.players, 2))


def playing_alone(night: Night) -> list[Index]:
    """Returns those who play only computers, and could be given a table with people."""
    taken = {index for game in night.undealt for index in game.players}
    solo = (game.players[0] for game in night.in_play if game.is_solo)
    return [index for index in solo if index not in taken and night.players[index].status == "in"]


def making_way(night: Night) -> list[Game]:
    """Returns the games against computers that must stop, because their player has a table with people."""
    taken = {index for game in night.undealt for index in game.players}
    return [game for game in night.in_play if taken.intersection(game.players)]


def unseat(night: Night, index: Index) -> None:
    """Take a player from a table that has yet to be dealt."""
    for game in night.undealt:
        game.players = [each for each in game.players if each != index]
    night.games = [game for game in night.games if game.players]


def next_game(night: Night, keys: Sequence[str], after: Game | None = None) -> str:
    """Returns the game for those who come free: the one that others are waiting for, or else the next in turn.

    `after` is the game that they have just finished. For the sake of company they may play it twice running.
    """
    if night.game:
        return night.game
    played, coming_free = (after.key, after.players) if after else ("", [])
    others = [night.players[index] for index in (*night.unseated, *playing_alone(night)) if index not in coming_free]
    wanted = Counter(each.next_game for each in others if each.next_game != played or not each.needs_lesson)
    has_had_enough = any(_last_two(night, index) == [played, played] for index in coming_free)
    for key, people in wanted.most_common():
        if key != played or people == 1 or not has_had_enough:
            return key
    last = played or next((game.key for game in (*night.in_play, *reversed(night.games))), "")
    return keys[(keys.index(last) + 1) % len(keys)] if last in keys else keys[0]


def _last_two(night: Night, index: Index) -> list[str]:
    return [game.key for game in night.games if index in game.players and not game.is_solo][-2:]


def free_thread(night: Night, game: Game, now: float) -> int | None:
    """Returns a thread whose result has been looked at: if possible, the one in which these people last played."""
    latest = {each.thread_id: each for each in night.games}
    free = [each for each in night.threads if each not in latest or _has_been_seen(latest[each], now)]
    shared = {each: len(set(latest[each].players) & set(game.players)) if each in latest else 0 for each in free}
    return max(free, key=shared.__getitem__, default=None)


def _has_been_seen(game: Game, now: float) -> bool:
    return game.ended_at is not None and (game.made_way or is_due(game.ended_at + LOOK, now))
