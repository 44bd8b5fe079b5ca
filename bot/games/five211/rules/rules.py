"""Dealing, picking and revealing."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from operator import add

from bot.engine.base import Outcome, Setup
from bot.engine.deck import Cards, deal, first_shuffle, without
from bot.engine.errors import Illegal, NoSuchSeat
from bot.engine.scores import ranked
from bot.games.five211.rules.cards import DECK, in_order
from bot.games.five211.rules.scoring import limits_for, standings, tally
from bot.games.five211.rules.state import HAND, PICKS, PUT_AWAY, ROUND_CARDS, Pick, Reveal, Score, State
from bot.games.five211.rules.view import Limits, View
from bot.message import msg, nmsg


def rounds_for(players: int) -> int:
    """Returns the rounds that use up the stock, and one more."""
    stock = len(DECK) - PUT_AWAY[players] - HAND * players
    return stock // (ROUND_CARDS * players) + 1


def start(setup: Setup) -> State:
    cards = first_shuffle(DECK, setup.seed, setup.stack)
    (put_away, *hands), stock = deal(cards, [PUT_AWAY[setup.players], *[HAND] * setup.players])
    nothing = ((),) * setup.players
    return State(
        bust_at_limit=bool(setup.options["bust_at_limit"]),
        put_away=put_away,
        stock=stock,
        hands=tuple(map(in_order, hands)),
        picks=nothing,
        shown=nothing,
        finished=(),
    )


def waiting(state: State) -> tuple[int, ...]:
    return () if _over(state) else tuple(seat for seat, pick in enumerate(state.picks, 1) if not pick)


def turns_ended(state: State) -> int:
    return len(state.finished) * len(PICKS) + _reveals(state)


def apply(state: State, seat: int, move: Pick) -> tuple[State, Reveal | None]:
    _check(state, seat, move)
    picks = (*state.picks[: seat - 1], move.cards, *state.picks[seat:])
    return _reveal(state, picks) if all(picks) else (replace(state, picks=picks), None)


def outcome(state: State) -> Outcome:
    _, totals = standings(state.finished, len(state.hands), _limits(state))
    return ranked(totals) if _over(state) else Outcome(over=False, scores=totals)


def view(state: State, seat: int | None) -> View:
    players, limits, over = len(state.hands), _limits(state), _over(state)
    finished, totals = standings(state.finished, players, limits)
    reveals = _reveals(state)
    lingers = bool(finished) and not reveals
    return View(
        seat=seat,
        players=players,
        limits=limits,
        round=len(finished) if over else len(finished) + 1,
        rounds=rounds_for(players),
        turn=len(PICKS) if over else reveals + 1,
        to_pick=0 if over else PICKS[reveals],
        over=over,
        table=finished[-1] if lingers else tally(state.shown, limits),
        table_round=len(finished) if lingers else len(finished) + 1,
        finished=finished,
        scores=totals,
        winners=ranked(totals).winners if over else (),
        picked=tuple(map(bool, state.picks)),
        hand=state.hands[seat - 1] if seat else (),
        pick=state.picks[seat - 1] if seat else (),
    )


def moves(view: View) -> tuple[Pick, ...]:
    """Returns every distinct pick, also for a seat that has picked already."""
    return _picks(view.hand, view.to_pick) if view.to_pick else ()


def this_round(view: View) -> tuple[Cards, ...]:
    """Returns each seat's shown cards in the round being played, which a lingering scored round is not."""
    return ((),) * view.players if view.table.final else view.table.shown


def own_index(view: View) -> int:
    """The seat's place in tuples that have an entry a seat."""
    assert view.seat is not None
    return view.seat - 1


@lru_cache(maxsize=128)
def _picks(hand: Cards, size: int) -> tuple[Pick, ...]:
    return tuple(map(Pick, dict.fromkeys(combinations(hand, size))))


def _limits(state: State) -> Limits:
    return limits_for(len(state.hands), state.bust_at_limit)


def _over(state: State) -> bool:
    """Only the last round, which has no stock to draw from, leaves a single card in hand."""
    return len(state.hands[0]) == HAND - ROUND_CARDS


def _reveals(state: State) -> int:
    """Returns how many turns of this round have ended: 0, 2 or 3 cards each mean none, one or two."""
    return max(len(state.shown[0]) - 1, 0)


def _check(state: State, seat: int, move: Pick) -> None:
    if not 1 <= seat <= len(state.hands):
        raise NoSuchSeat(len(state.hands))
    needed = PICKS[_reveals(state)]
    if len(move.cards) != needed:
        raise Illegal(
            nmsg(
                "Pick {n} card in this turn: a round is 2 cards, then 1, then 1.",
                "Pick {n} cards in this turn: a round is 2 cards, then 1, then 1.",
                needed,
            )
        )
    hand = state.hands[seat - 1]
    for card in move.cards:
        if card not in hand:
            raise Illegal(msg("You do not hold {card}.", card=card))
        if move.cards.count(card) > hand.count(card):
            raise Illegal(msg("You hold only one {card}.", card=card))


def _reveal(state: State, picks: tuple[Cards, ...]) -> tuple[State, Reveal]:
    """Show every pick and refill the hands. The round's last reveal also scores and clears it."""
    drawn, stock = deal(state.stock, map(len, picks))
    hands = tuple(map(_refilled, state.hands, picks, drawn))
    shown, finished, score = tuple(map(add, state.shown, picks)), state.finished, None
    nothing = ((),) * len(hands)
    if len(shown[0]) == ROUND_CARDS:
        result = tally(shown, _limits(state))
        shown, finished, score = nothing, (*finished, shown), Score(result.scoring, result.gains)
    after = State(state.bust_at_limit, state.put_away, stock, hands, nothing, shown, finished)
    return after, Reveal(len(state.finished) + 1, picks, score)


def _refilled(hand: Cards, pick: Cards, drawn: Cards) -> Cards:
    return in_order(without(hand, *pick) + drawn)
