"""Cups played on paper: no table, database or Discord."""

from itertools import count

from bot.features.cups.model import consent, entries, matches, rounds
from bot.features.cups.model.cup import Cup, LiveGame, Member, Plan
from bot.tables.model.people import Person

ORGANISER = Person(9999, "Olga")
_table_ids = count(1)


def opened(people, name="P{}".format, **plan):
    """Person n has the id n."""
    cup = Cup(id=1, guild_id=1, channel_id=2, organiser=Member(9999, "Olga"), plan=Plan(**{"game": "5211"} | plan))
    for number in range(1, people + 1):
        entries.enter(cup, Person(number, name(number)), consent.hash_of(cup.plan))
    return cup


def started(people, **plan):
    """Person n is seed n."""
    cup = opened(people, **plan)
    entries.start(cup, {number: -number for number in range(1, people + 1)}, 0)
    return moved_on(cup)


def moved_on(cup, now=0):
    rounds.follow_change(cup, now)
    rounds.advance(cup, now)
    return cup


def all_ready(cup, but=()):
    for user_id in {user_id for match in cup.undecided for user_id in cup.awaited(match)} - set(but):
        matches.ready(cup, user_id)
    matches.close_calls(cup)
    moved_on(cup)


def deal(cup, match):
    match.live = LiveGame(next(_table_ids), 10**18, matches.next_seating(cup, match))
    return match.live


def play(cup, match, place=lambda seed: seed, now=0):
    record(cup, match, place)
    moved_on(cup, now)


def record(cup, match, place):
    """One game, in which a lower `place` is better."""
    game = match.live or deal(cup, match)
    scores = {seed: place(seed) for seed in game.seeds}
    places = {seed: 1 + sum(other < own for other in scores.values()) for seed, own in scores.items()}
    matches.record(cup, game.table_id, places)
    for seed in places:
        cup.entrant(seed).came = True


def play_round(cup, place=lambda seed: seed, absent=()):
    number = cup.round
    all_ready(cup, but=absent)
    while cup.round == number and cup.undecided:
        for match in cup.undecided:
            record(cup, match, place)
        moved_on(cup)
