"""What the steps of a turn do to the mover's hand and to the table."""

from collections.abc import Iterable
from dataclasses import replace

from bot.engine.cards import JOKER, in_order
from bot.engine.deck import Cards, without
from bot.games.rummy.rules.legal import checked
from bot.games.rummy.rules.melds import Meld, added, swapped
from bot.games.rummy.rules.moves import TAKE, Add, Lay, Laying, Step, Swap
from bot.games.rummy.rules.view import View


def laid_out(hand: Cards, melds: tuple[Meld, ...], seat: int, steps: Iterable[Step]) -> tuple[Cards, tuple[Meld, ...]]:
    """Returns the hand and the melds after those `checked` steps that lay cards."""
    held, table = list(hand), list(melds)
    for step in steps:
        if isinstance(step, Lay):
            table.append(Meld(step.cards, seat))
            for card in step.cards:
                held.remove(card)
        elif isinstance(step, Add | Swap):
            meld = table[step.number - 1]
            held.remove(step.card)
            if isinstance(step, Add):
                table[step.number - 1] = Meld(added(meld.cards, step.card, step.end), meld.owner)
            else:
                table[step.number - 1] = Meld(swapped(meld.cards, step.card), meld.owner)
                held.append(JOKER)
    return in_order(held), tuple(table)


def still_shown(shown: Cards, taken: str | None, laid: Iterable[Laying], discarded: Cards) -> Cards:
    """Returns what everyone knows to be in a hand after they have been told of its turn."""
    shown = (*shown, taken) if taken else shown
    for step in laid:
        shown = _less(shown, step.cards if isinstance(step, Lay) else (step.card,))
        if isinstance(step, Swap):
            shown = (*shown, JOKER)
    return _less(shown, discarded)


def _less(shown: Cards, cards: Cards) -> Cards:
    for card in cards:
        if card in shown:
            shown = without(shown, card)
    return shown


def after_taking(view: View) -> View:
    """Returns the mover's view if it took the discard."""
    *under, top = view.pile
    return replace(view, hand=in_order((*view.hand, top)), pile=tuple(under), steps=(TAKE,), drawn=top)


def after_laying(view: View, moves: Iterable[Laying]) -> View:
    """Returns the mover's view if it made these moves. Raises a `Refusal`."""
    assert view.seat is not None
    seat = view.seat
    for move in moves:
        step = checked(view, move)
        assert isinstance(step, Laying)
        hand, melds = laid_out(view.hand, view.melds, seat, (step,))
        view = replace(view, hand=hand, melds=melds, steps=(*view.steps, step))
    return view
