"""What an organiser may choose for a game."""

from dataclasses import replace

from bot.engine.base import AnyGame
from bot.engine.options import PER_PLAYER, HouseRule, Options, Switch
from bot.features.cups.model import pairing
from bot.features.cups.model.cup import Plan

GAMES = (1, 3, 5)
MOST_ROUNDS = 20
_TEAMS = "teams"


def has_teams(game: AnyGame) -> bool:
    return any(rule.key == _TEAMS for rule in game.house_rules)


def house_rules(game: AnyGame) -> list[HouseRule]:
    """Returns the house rules that an organiser may choose. The cup itself decides on teams."""
    return [rule for rule in game.house_rules if rule.key != _TEAMS]


def seat_counts(plan: Plan, game: AnyGame) -> list[int]:
    if plan.format == "knockout" or has_teams(game):
        return [2]
    return [seats for seats in game.player_counts if 2 <= seats <= 5]


def round_counts(plan: Plan) -> range:
    """An odd field cannot all have just one opponent at once."""
    return range(2 if plan.is_slow and plan.seats == 2 else 1, MOST_ROUNDS + 1)


def fitted(plan: Plan, game: AnyGame) -> Plan:
    """Returns the plan without whatever its game, format or size of table rules out."""
    seats = plan.seats if plan.seats in seat_counts(plan, game) else 2
    rules = {rule.key: plan.rules[rule.key] for rule in house_rules(game) if rule.key in plan.rules}
    return replace(
        plan,
        pace="daily" if plan.pace == "untimed" else plan.pace,
        seats=seats,
        rounds=max(plan.rounds, round_counts(replace(plan, seats=seats))[0]),
        games=plan.games if seats == 2 else 1,
        pairs=plan.pairs and has_teams(game),
        rules=rules,
    )


def with_length_for_pace(plan: Plan, game: AnyGame, usual: Options) -> Plan:
    """A slow cup begins with the rules that shorten its game, and any other as the server usually plays."""
    keys = [rule.key for rule in game.house_rules if isinstance(rule, Switch) and rule.shortens]
    return replace(plan, rules=plan.rules | {key: plan.is_slow or bool(usual.get(key)) for key in keys})


def usual_days(plan: Plan, game: AnyGame, entrants: int) -> int:
    """Returns how long a slow cup takes if everyone moves once a day in each of their games."""
    players = min(plan.seats, entrants) * (1 + plan.pairs)
    chosen = {key: players if value == PER_PLAYER else value for key, value in table_rules(plan).items()}
    rounds = pairing.knockout_rounds(entrants) if plan.format == "knockout" else 1
    return rounds * plan.games * game.usual_turns(players, game.options(players, chosen))


def table_rules(plan: Plan) -> Options:
    return plan.rules | ({_TEAMS: 2} if plan.pairs else {})
