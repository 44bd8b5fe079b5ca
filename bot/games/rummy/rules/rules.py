"""Dealing, seeing and moving."""

from dataclasses import replace

from bot.engine.base import Setup
from bot.engine.cards import in_order
from bot.engine.deck import Cards, deal, first_shuffle, shuffle, without
from bot.engine.errors import NotYourTurn
from bot.games.rummy.rules.events import Turn
from bot.games.rummy.rules.legal import checked
from bot.games.rummy.rules.moves import DRAW, TAKE, Discard, Laying, Move, Step, Undo
from bot.games.rummy.rules.scoring import TURNS_EACH, DealResult, tally
from bot.games.rummy.rules.state import Seat, State
from bot.games.rummy.rules.turn import laid_out, still_shown
from bot.games.rummy.rules.view import FinalTable, Player, Rules, View


def start(setup: Setup, rules: Rules) -> State:
    seats, stock = _dealt(first_shuffle(rules.rule_set.pack, setup.seed, setup.stack), rules, setup.players, first=0)
    return State(setup.seed, rules, 1, seats, stock)


def _dealt(pack: Cards, rules: Rules, players: int, first: int) -> tuple[tuple[Seat, ...], Cards]:
    hands, stock = deal(pack, [rules.rule_set.hand + 1] + [rules.rule_set.hand] * (players - 1))
    return tuple(Seat(in_order(hands[(index - first) % players])) for index in range(players)), stock


def view_of(state: State, seat: int | None) -> View:
    mover = state.mover
    players = tuple([Player(len(each.hand), each.opened, each.shown) for each in state.seats])
    hand = () if seat is None else state.seats[seat - 1].hand
    melds, pile, stock, drawn = state.melds, state.pile, state.stock, None
    steps = state.steps if seat == mover else ()
    if seat is not None and steps:
        drawn, pile, stock = _picked_up(state)
        hand, melds = laid_out((*hand, drawn) if drawn else hand, melds, seat, steps)
    table = (state.turns, state.results, melds, pile, len(stock))
    return View(seat, state.rules, players, mover, *table, hand, steps, drawn, state.last_table)


def is_new_deal(view: View) -> bool:
    """Says whether a deal has followed another, and the seat has yet to move in it; for a spectator, anyone."""
    before_seat = 0 if view.seat is None else (view.seat - view.deal) % len(view.players)
    return bool(view.results) and not view.over and view.turns <= before_seat and not view.steps


def recap(view: View) -> View | None:
    if not (is_new_deal(view) and (last := view.last_table)):
        return None
    tallies = view.results[-1].tallies
    players = tuple(Player(len(each.left), each.opened, ()) for each in tallies)
    return View(view.seat, view.rules, players, None, 0, view.results, last.melds, last.pile, last.stock)


def _picked_up(state: State) -> tuple[str | None, Cards, Cards]:
    """Returns the card that this turn's first step brought, if any, and the pile and stock that it left."""
    pile, stock = state.pile, state.stock
    if not state.turns:
        return None, pile, stock
    if state.steps[0] == TAKE:
        return pile[-1], pile[:-1], stock
    if not stock:
        pile, stock = pile[-1:], shuffle(pile[:-1], state.seed, state.shuffles)
    return stock[0], pile, stock[1:]


def apply(state: State, seat: int, move: Move) -> tuple[State, Turn | None]:
    if seat != state.mover:
        raise NotYourTurn(state.mover or 0)
    view = view_of(state, seat)
    move = checked(view, move)
    if isinstance(move, Discard):
        return _end_turn(state, view, seat, move.cards)
    steps: tuple[Step, ...] = state.steps[:-1] if isinstance(move, Undo) else (*state.steps, move)
    return replace(state, steps=steps), None


def _end_turn(state: State, view: View, seat: int, discarded: Cards) -> tuple[State, Turn]:
    before = state.seats[seat - 1]
    taken = view.drawn if view.took else None
    reshuffled = DRAW in state.steps[:1] and not state.stock
    laid = tuple(step for step in state.steps if isinstance(step, Laying))
    opens = bool(laid) and not before.opened
    shown = still_shown(before.shown, taken, laid, discarded)
    after = Seat(without(view.hand, *discarded), before.opened or opens, shown)
    state = replace(
        state,
        shuffles=state.shuffles + reshuffled,
        seats=(*state.seats[: seat - 1], after, *state.seats[seat:]),
        stock=_picked_up(state)[2] if state.steps else state.stock,
        pile=view.pile + discarded,
        melds=view.melds,
        steps=(),
        turns=state.turns + 1,
        last_table=state.last_table if state.turns + 1 < len(state.seats) else None,
    )
    result = None
    if not after.hand or state.turns == TURNS_EACH * len(state.seats):
        doubled = state.rules.double_hand and opens and not after.hand
        result = DealResult(
            tuple(tally(each.hand, view.rule_set, opened=each.opened, doubled=doubled) for each in state.seats), doubled
        )
        state = _next_deal(replace(state, results=(*state.results, result)))
    return state, Turn(seat, view.deal, taken, reshuffled, laid, opens, discarded, result, state.rules.name)


def _next_deal(state: State) -> State:
    """Returns a fresh table, unless that was the last deal: its table stays on show."""
    if state.mover is None:
        return state
    pack = shuffle(state.rules.rule_set.pack, state.seed, state.shuffles)
    seats, stock = _dealt(pack, state.rules, len(state.seats), first=len(state.results))
    dealt = State(state.seed, state.rules, state.shuffles + 1, seats, stock, results=state.results)
    last = FinalTable(state.melds, state.pile, len(state.stock))
    return replace(dealt, earlier_turns=state.earlier_turns + state.turns, last_table=last)
