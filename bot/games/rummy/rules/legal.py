"""What a seat may do, judged from its own view."""

from bot.engine.cards import DECK, JOKER
from bot.engine.deck import Cards
from bot.engine.errors import Illegal
from bot.games.rummy.rules import refusals
from bot.games.rummy.rules.forming import arrange, melds_in
from bot.games.rummy.rules.melds import additions, is_set, replacements
from bot.games.rummy.rules.moves import DRAW, TAKE, UNDO, Add, Discard, Draw, End, Lay, Move, Swap, Take, Undo
from bot.games.rummy.rules.view import View

_DISCARDS = {card: Discard((card,)) for card in DECK}


def legal_moves(view: View) -> list[Move]:
    if not view.my_turn:
        return []
    if view.must_draw:
        return [DRAW, TAKE]
    moves: list[Move] = [*new_melds(view), *adds_and_swaps(view)]
    if not unfinished(view):
        moves += discards(view.hand)
    return [*moves, UNDO] if can_undo(view) else moves


def new_melds(view: View) -> list[Lay]:
    if view.first_round:
        return []
    melds = melds_in(view.hand, len(view.hand) if view.opened else 1)
    return [meld for meld in melds if len(meld.cards) < len(view.hand)]


def adds_and_swaps(view: View) -> list[Add | Swap]:
    """Swaps come first."""
    if view.shortfall:
        return []
    held = set(view.hand)
    swaps: list[Add | Swap] = []
    adds: list[Add | Swap] = []
    for number, meld in enumerate(view.melds, 1):
        swaps += [Swap(number, card) for card in replacements(meld.cards) if card in held]
        for card, end in additions(meld.cards):
            if card in held and (card != JOKER or takes_a_joker(view, number)):
                adds.append(plain_add(meld.cards, number, card, end))
    return swaps + adds if len(view.hand) > 1 else swaps


def plain_add(meld: Cards, number: int, card: str, end: End | None) -> Add:
    """The add, naming its end only where there could be a doubt."""
    doubt = card == JOKER or {(card, "low"), (card, "high")} <= set(additions(meld))
    return Add(number, card, end if doubt else None)


def discards(hand: Cards) -> list[Discard]:
    plain = [_DISCARDS[card] for card in dict.fromkeys(hand) if card != JOKER]
    if not plain:
        return [Discard(hand)]
    return plain + [Discard((JOKER, *move.cards)) for move in plain] if JOKER in hand else plain


def takes_a_joker(view: View, number: int) -> bool:
    return view.opened or JOKER not in view.melds[number - 1].cards or number not in view.new_melds


def can_undo(view: View) -> bool:
    return bool(view.steps) and not isinstance(view.steps[-1], Draw)


def unfinished(view: View) -> Illegal | None:
    """Why the seat's opening does not yet allow a discard, if it does not."""
    if view.opened:
        return None
    laid, needed = view.laid_points, view.rules.opening
    if 0 < laid < needed:
        return refusals.ShortOfOpening(laid, needed)
    if not laid and view.took_to_open:
        return refusals.TookButDidNotOpen(needed)
    return refusals.TakenCardUnused(view.owed) if view.owed else None


def checked(view: View, move: Move) -> Move:
    """The mover's move with nothing left unsaid: a meld in order, an add with its end. Raises a `Refusal`."""
    if isinstance(move, Undo):
        _check_undo(view)
    elif isinstance(move, Draw | Take):
        _check_draw(view)
    elif view.must_draw:
        raise refusals.MustDrawFirst
    elif isinstance(move, Lay):
        return _checked_lay(view, move)
    elif isinstance(move, Add):
        return _checked_add(view, move)
    elif isinstance(move, Swap):
        _check_swap(view, move)
    else:
        _check_discard(view, move.cards)
    return move


def _check_undo(view: View) -> None:
    if not can_undo(view):
        raise refusals.DrawIsFinal if view.steps else refusals.NothingToUndo


def _check_draw(view: View) -> None:
    if not view.turns:
        raise refusals.FirstPlayerDrawsNothing
    if view.steps:
        raise refusals.AlreadyDrawn


def _check_held(view: View, cards: Cards) -> None:
    for card in cards:
        if (held := view.hand.count(card)) < cards.count(card):
            raise refusals.NotHeld(card, held)


def _checked_lay(view: View, move: Lay) -> Lay:
    if view.first_round:
        raise refusals.NoMeldInFirstRound
    _check_held(view, move.cards)
    if not view.opened and move.cards.count(JOKER) > 1:
        raise refusals.OneJokerWhileOpening
    if len(move.cards) == len(view.hand):
        raise refusals.MustKeepACard
    return Lay(arrange(move.cards))


def _target(view: View, move: Add | Swap) -> Cards:
    """The meld that an add or a swap works on."""
    if view.shortfall:
        too_soon = refusals.AddBeforeOpening if isinstance(move, Add) else refusals.SwapBeforeOpening
        raise too_soon(view.laid_points, view.rules.opening)
    if not 1 <= move.number <= len(view.melds):
        raise refusals.NoSuchMeld(len(view.melds))
    _check_held(view, (move.card,))
    return view.melds[move.number - 1].cards


def _checked_add(view: View, move: Add) -> Add:
    meld = _target(view, move)
    ends = [end for card, end in additions(meld) if card == move.card and move.end in (None, end)]
    if not ends:
        raise _misfit(meld, move)
    if move.card == JOKER and not takes_a_joker(view, move.number):
        raise refusals.OneJokerWhileOpening
    if len(view.hand) == 1:
        raise refusals.MustKeepACard
    return Add(move.number, move.card, ends[0])


def _misfit(meld: Cards, move: Add) -> Illegal:
    fitting = tuple(dict.fromkeys(card for card, end in additions(meld) if move.end in (None, end)))
    if not is_set(meld):
        if not fitting:
            return refusals.PastTheAce(move.number, meld)
    elif not additions(meld):
        return refusals.SetIsFull(move.number, meld)
    elif move.card == JOKER:
        return refusals.JokerOnSet(move.number, meld)
    elif move.end:
        return refusals.SetHasNoEnds(move.number, meld)
    return refusals.DoesNotFit(move.number, meld, fitting, move.end)


def _check_swap(view: View, move: Swap) -> None:
    wanted = replacements(_target(view, move))
    if not wanted:
        raise refusals.NoJokerToSwap(move.number)
    if move.card not in wanted:
        raise refusals.WrongSwap(move.number, wanted)


def _check_discard(view: View, cards: Cards) -> None:
    _check_held(view, cards)
    jokers = cards.count(JOKER)
    if jokers == len(cards) != len(view.hand):
        raise refusals.LoneJokerDiscard
    if jokers < len(cards) and (jokers > 1 or len(cards) - jokers > 1):
        raise refusals.TooManyDiscards
    if reason := unfinished(view):
        raise reason
