"""What an organiser may choose for a game, and reading a typed start time."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.games.options import PER_PLAYER, HouseRule, Switch
from bot.games.registry import AnyGame
from bot.i18n import msg
from bot.tables.clocks import DAY, HOUR, MINUTE
from bot.tables.cups import pairing
from bot.tables.cups.model import Plan
from bot.tables.errors import Refused
from bot.tables.zones import read_zone

GAMES = (1, 3, 5)
MOST_ROUNDS = 20
FURTHEST_START = 90
"""In days."""

_TEAMS = "teams"
_UNITS = {"d": DAY, "h": HOUR, "m": MINUTE}
_WAIT = re.compile(r"(?:in )?((?:\d{1,4} ?(?:d(?:ays?)?|h(?:ours?)?|m(?:in(?:utes?|s)?)?) ?)+)")
_CLOCK = re.compile(r"(?:(\d{4}-\d\d-\d\d)[ t])?(\d\d?)(?:[:.h](\d\d)|(?= ?[ap]m\b))(?: ?([ap])m\b)? ?(.*)")
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")


def has_teams(game: AnyGame) -> bool:
    return any(rule.key == _TEAMS for rule in game.house_rules)


def house_rules(game: AnyGame) -> list[HouseRule]:
    """The cup itself decides on teams."""
    return [rule for rule in game.house_rules if rule.key != _TEAMS]


def seat_counts(plan: Plan, game: AnyGame) -> list[int]:
    if plan.format == "knockout" or has_teams(game):
        return [2]
    return [seats for seats in game.player_counts if 2 <= seats <= 5]


def round_counts(plan: Plan) -> range:
    """An odd field cannot all have just one opponent at once."""
    return range(2 if plan.is_slow and plan.seats == 2 else 1, MOST_ROUNDS + 1)


def fitted(plan: Plan, game: AnyGame) -> Plan:
    """Without whatever its game, format or size of table rules out."""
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


def with_length_for_pace(plan: Plan, game: AnyGame, usual: Mapping[str, int]) -> Plan:
    """A slow cup begins with the rules that shorten its game, and any other as the server usually plays."""
    keys = [rule.key for rule in game.house_rules if isinstance(rule, Switch) and rule.shortens]
    return replace(plan, rules=plan.rules | {key: plan.is_slow or bool(usual.get(key)) for key in keys})


def usual_days(plan: Plan, game: AnyGame, entrants: int) -> int:
    """How long a slow cup takes if everyone moves once a day in each of their games."""
    players = min(plan.seats, entrants) * (1 + plan.pairs)
    chosen = {key: players if value == PER_PLAYER else value for key, value in table_rules(plan).items()}
    rounds = pairing.knockout_rounds(entrants) if plan.format == "knockout" else 1
    return rounds * plan.games * game.usual_turns(players, game.options(players, chosen))


def table_rules(plan: Plan) -> Mapping[str, int]:
    return plan.rules | ({_TEAMS: 2} if plan.pairs else {})


def read_start(text: str, zone: str | None, now: float) -> float:
    """`2h 30m`, `20:00`, `8pm Paris`, `2027-01-31 20:00`, or one of Discord's timestamps. Raises `Refused`."""
    typed = " ".join(text[:100].lower().split())
    if found := _TIMESTAMP.fullmatch(typed):
        start = float(found[1])
    elif found := _WAIT.fullmatch(typed):
        start = now + sum(int(count) * _UNITS[unit] for count, unit in re.findall(r"(\d+) ?([dhm])", found[1]))
    else:
        start = _read_clock(typed, zone, now)
    if not now < start <= now + FURTHEST_START * DAY:
        raise Refused(msg("The start must be in the next {days} days.", days=FURTHEST_START))
    return start


def _read_clock(typed: str, zone: str | None, now: float) -> float:
    unreadable = Refused(msg("I cannot read that start time. Type it as `2h`, `20:00` or `2030-01-31 20:00 Paris`."))
    if not (found := _CLOCK.fullmatch(typed)):
        raise unreadable
    day, hour, minute, half, place = found.groups()
    try:
        at = time(int(hour) % 12 + 12 * (half == "p") if half and int(hour) <= 12 else int(hour), int(minute or 0))
        chosen = date.fromisoformat(day) if day else None
    except ValueError:
        raise unreadable from None
    if not (zone := read_zone(place) if place else zone):
        raise Refused(msg("I do not know your time zone. Add a city, as in `20:00 Paris`, or set it in `/settings`."))
    today = datetime.fromtimestamp(now, ZoneInfo(zone)).date()
    days = [chosen] if chosen else [today, today + timedelta(days=1)]
    starts = [datetime.combine(each, at, ZoneInfo(zone)).timestamp() for each in days]
    return next((start for start in starts if start > now), starts[0])
