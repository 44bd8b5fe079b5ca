"""How many players and teams a lobby's house rules allow, and what it would deal as it stands."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from bot.engine.base import AnyGame
from bot.engine.errors import Unplayable
from bot.engine.options import PER_PLAYER, Options, RuleValue
from bot.tables.model.table import Seat, TableInfo


def chosen_for(table: TableInfo, players: int) -> Options:
    return _for_players(table.chosen.items(), players)


def _for_players(chosen: Iterable[tuple[str, RuleValue]], players: int) -> Options:
    return {key: players if value == PER_PLAYER else value for key, value in chosen}


def rules_in_force(table: TableInfo) -> Options:
    """Returns the house rules as they were dealt or, in a lobby, as they have been chosen so far."""
    return table.options or chosen_for(table, max(len(table.seats), min(table.game.player_counts)))


def options_for(table: TableInfo, players: int) -> Options:
    """Returns the house rules that this lobby would play with. Raises `Unplayable`, which says what is missing."""
    return table.game.options(players, chosen_for(table, players))


def next_playable_size(table: TableInfo) -> int | None:
    return next((players for players in sizes(table) if players >= len(table.seats)), None)


def planned_size(table: TableInfo) -> int:
    """Returns how many players the lobby is waiting for, or 0 if its rules allow no game of so many."""
    later = (players for players in sizes(table) if players >= max(len(table.seats), table.deals_at))
    return next(later, next_playable_size(table) or 0)


def team_count(table: TableInfo) -> int:
    """Returns how many teams there are to choose from, or 0 if everyone would play alone."""
    if not (players := planned_size(table)):
        return 0
    sides = max(table.game.sides(players, options_for(table, players)))
    return sides if sides < players else 0


def team_of(seat: Seat, teams: int) -> int:
    """Returns the team that a seat will play for, or 0 if that is left to the draw."""
    return seat.team if seat.team <= teams else 0


def crowded_team(table: TableInfo) -> int | None:
    """Returns a team that more people have chosen than it has seats for. That can happen when someone leaves."""
    teams = team_count(table)
    chosen = Counter(team_of(seat, teams) for seat in table.seats)
    return next((team for team in range(1, teams + 1) if chosen[team] > planned_size(table) // teams), None)


def is_playable(table: TableInfo) -> bool:
    return next_playable_size(table) == len(table.seats)


def sizes(table: TableInfo) -> tuple[int, ...]:
    """Returns how many players these house rules allow."""
    return sizes_under(table.game, table.chosen)


def sizes_under(game: AnyGame, chosen: Options) -> tuple[int, ...]:
    return _sizes(game, tuple(chosen.items()))


@lru_cache(256)
def _sizes(game: AnyGame, chosen: tuple[tuple[str, RuleValue], ...]) -> tuple[int, ...]:
    return tuple(players for players in game.player_counts if allows(game, players, _for_players(chosen, players)))


def suits(game: AnyGame, players: int, key: str, value: RuleValue) -> bool:
    """Says whether one house rule allows a table of this size."""
    return allows(game, players, _for_players([(key, value)], players))


def allows(game: AnyGame, players: int, chosen: Options) -> bool:
    try:
        game.options(players, chosen)
    except Unplayable:
        return False
    return True
