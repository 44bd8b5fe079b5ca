"""Positions for Rummy's tests."""

from collections import Counter
from random import Random

from bot.engine.base import Setup
from bot.engine.cards import RANKS, SUITS, in_order
from bot.engine.deck import shuffle, without
from bot.engine.positions import after
from bot.games.rummy.game import RUMMY
from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.melds import Meld
from bot.games.rummy.rules.moves import DRAW, Laying
from bot.games.rummy.rules.state import Seat, State
from bot.games.rummy.rules.turn import after_laying
from bot.games.rummy.rules.view import Rules

RUMMY51 = Rules().rule_set
PACK = RUMMY51.pack


def cards(text):
    return tuple(text.split())


def table(hand, *, melds=(), opened=False, top=None, rival="2C 7D", turns=2, **rules):
    """Seat 1's turn in a deal of two. It has drawn the hand's last card, unless `top` gives it a discard to take."""
    held, pile = cards(hand), cards(top or "4C")
    laid = tuple(Meld(cards(meld), 2) for meld in melds)
    placed = Counter((*held, *pile, *cards(rival), *cards(" ".join(melds))))
    rest = shuffle((Counter(Rules(**rules).rule_set.pack) - placed).elements(), "test", 0)
    drawn = () if top else held[-1:]
    seats = (Seat(in_order(without(held, *drawn)), opened), Seat(in_order(cards(rival)), bool(melds)))
    return State("test", Rules(**rules), 1, seats, drawn + rest, pile, laid, () if top else (DRAW,), turns)


def play(state, *moves):
    """Each move is made by whoever's turn it is."""
    for move in moves:
        state = after(RUMMY, state, [(state.mover, move)])
    return state


def seen(state, seat=1):
    return RUMMY.view(state, seat)


def new_game(players, seed, **options):
    return RUMMY.start(Setup(players, RUMMY.options(players, options), str(seed)))


def wander(players, seed, **options):
    """Each state of a game in which easy players often make a random move instead."""
    rng = Random(seed)
    state = new_game(players, seed, **options)
    while state.mover:
        yield state
        view = seen(state, state.mover)
        move = rng.choice(RUMMY.moves(view)) if rng.random() < 0.4 else RUMMY.computer.choose(view, "easy", rng)
        state, _ = RUMMY.play(state, state.mover, move)
    yield state


def crowded_hand(rng, jokers, size=15):
    """A hand from a few neighbouring ranks, so that melds overlap and equal cards are common."""
    ranks = (RANKS * 2)[rng.randrange(len(RANKS)) :][: rng.choice((4, 5, 7))]
    suits = rng.sample(SUITS, rng.choice((2, 3, 4)))
    naturals = rng.sample([rank + suit for rank in ranks for suit in suits] * 2, size - jokers)
    return in_order(naturals + ["JK"] * jokers)


def can_finish(view, seen_before):
    """Tries every sequence of melds, adds and swaps."""
    if not unfinished(view):
        return True
    later = (after_laying(view, [move]) for move in RUMMY.moves(view) if isinstance(move, Laying))
    fresh = (
        each
        for each in later
        if (key := (each.hand, frozenset(each.melds))) not in seen_before and not seen_before.add(key)
    )
    return any(can_finish(each, seen_before) for each in fresh)
