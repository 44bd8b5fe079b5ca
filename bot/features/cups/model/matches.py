"""One match: calling its players, counting its games, and deciding it."""

from collections.abc import Collection

from bot.engine.errors import Refusal
from bot.features.cups.model.cup import FORFEIT, Cup, Decided, Match, PlayedGame
from bot.i18n import msg
from bot.tables.model.clocks import MINUTE

READY_WITHIN = 5 * MINUTE
WALKOVERS_UNTIL_OUT = 2


def begin(cup: Cup, match: Match, now: float) -> None:
    """Start a match, or start it afresh."""
    stop_game(cup, match)
    match.decided, match.places, match.games, match.absent, match.ready = None, {}, [], [], []
    if not cup.plan.is_slow and len(cup.present(match)) > 1:
        match.calling = True
        call(cup, now)


def call(cup: Cup, now: float) -> None:
    """Notify whoever is awaited, and give them their whole time."""
    cup.calls, cup.called_at, cup.due = cup.calls + 1, now, max(cup.due or 0, now + READY_WITHIN)


def stop_game(cup: Cup, match: Match) -> None:
    if match.live:
        cup.to_stop.append(match.live.table_id)
        match.live = None


def ready(cup: Cup, user_id: int) -> None:
    seed = cup.seed_of(user_id)
    waiting = [match for match in cup.undecided if match.calling and seed in cup.present(match)]
    if seed is None or not waiting:
        raise Refusal(msg("No match of this cup is waiting for you."))
    cup.entrant(seed).came = True
    for match in waiting:
        if user_id not in match.ready:
            match.ready.append(user_id)


def close_calls(cup: Cup) -> None:
    """Time is up for whoever is not ready."""
    for match in cup.undecided:
        late = set(cup.awaited(match))
        match.absent += [seed for seed in cup.present(match) if late.intersection(cup.entrant(seed).people)]


def next_seating(cup: Cup, match: Match) -> list[int]:
    """Returns the seeds in the order of their seats for the next game. The first move passes on with each game."""
    present = cup.present(match)
    first = len(match.games) % len(present)
    return present[first:] + present[:first]


def record(cup: Cup, table_id: int, places: dict[int, int], absent: Collection[int] = ()) -> None:
    """Record a table's result in its match. If there are no places, it had no result, and the game is dealt again."""
    if table_id in cup.to_stop:
        cup.to_stop.remove(table_id)
    for match in cup.matches:
        if match.live and match.live.table_id == table_id:
            match.games += [PlayedGame(table_id, places, match.live.channel_id)] if places else []
            match.live = None
            match.absent += absent


def decide_finished(cup: Cup) -> None:
    """Decide every match that can be. One whose game is still on never is."""
    for match in cup.undecided:
        present = cup.present(match)
        if match.calling and (len(present) < 2 or not cup.awaited(match)):
            match.calling, match.ready = False, []
        if match.live:
            continue
        if len(present) < 2:
            had_no_opponent = len(match.seeds) == 1 and (match.round == 1 or not cup.is_knockout)
            decide(cup, match, "bye" if had_no_opponent else "walkover", dict.fromkeys(present, 1))
        elif places := _places_by_games(cup, match):
            decide(cup, match, "played", places)


def decide(cup: Cup, match: Match, how: Decided, places: dict[int, int]) -> None:
    present = cup.present(match)
    match.decided, match.calling, match.ready = how, False, []
    match.places = {seed: places.get(seed, FORFEIT) if seed in present else FORFEIT for seed in match.seeds}
    # Missed matches count as a run only if they are played in rounds, and not all at once.
    for seed in () if cup.is_all_at_once else match.absent:
        own = [each for each in cup.matches if seed in each.seeds and each.decided and len(each.seeds) > 1]
        # A match that the opponent had left was never called, so it says nothing of who is there.
        called = [seed in each.absent for each in own if each.absent or each.decided != "walkover"]
        if called[-WALKOVERS_UNTIL_OUT:] == [True] * WALKOVERS_UNTIL_OUT:
            cup.entrant(seed).out = cup.entrant(seed).out or "absent"


def places_so_far(match: Match) -> dict[int, int]:
    if len(match.games) == 1:
        return match.games[0].places
    return {seed: 1 + sum(match.wins(other) > match.wins(seed) for other in match.seeds) for seed in match.seeds}


def _places_by_games(cup: Cup, match: Match) -> dict[int, int] | None:
    if not match.games:
        return None
    best, second, *_ = sorted(map(match.wins, match.seeds), reverse=True)
    to_play = max(0, cup.plan.games - len(match.games))
    return places_so_far(match) if best - second > to_play or not (to_play or cup.is_knockout) else None
