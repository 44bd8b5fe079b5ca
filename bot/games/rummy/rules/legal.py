"""What a seat may do, judged from its own view."""

from bot.engine.cards import DECK, JOKER, label, labels
from bot.engine.deck import Cards
from bot.engine.errors import Illegal
from bot.games.rummy.rules.forming import arrange, melds_in
from bot.games.rummy.rules.melds import additions, is_set, replacements
from bot.games.rummy.rules.moves import DRAW, TAKE, UNDO, Add, Discard, Draw, End, Lay, Move, Swap, Take, Undo
from bot.games.rummy.rules.rule_sets import RuleSet
from bot.games.rummy.rules.view import View
from bot.message import AnyOf, Message, msg, nmsg

_DISCARDS = {card: Discard((card,)) for card in (*DECK, JOKER)}

_TOO_MANY_JOKERS = {
    "one while opening": msg("In the turn in which you open, a new meld can hold only one joker."),
    "one": msg("A meld can hold only one joker."),
    "minority": msg("A meld must hold more real cards than jokers."),
}
NEEDS_PURE_RUN = msg("To open, one of your melds must be a pure run: three real cards in a row.")
_KEEP_A_CARD = msg("You must keep a card to discard, so that cannot be laid.")


def legal_moves(view: View) -> list[Move]:
    if not view.my_turn:
        return []
    if view.must_draw:
        return [DRAW] if view.too_early_to_take else [DRAW, TAKE]
    moves: list[Move] = [*new_melds(view), *adds_and_swaps(view)]
    if not unfinished(view):
        moves += discards(view.hand, view.rule_set)
    return [*moves, UNDO] if can_undo(view) else moves


def new_melds(view: View) -> list[Lay]:
    if view.too_early_to_lay:
        return []
    melds = melds_in(view.hand, view.rule_set, opening=not view.opened)
    return [meld for meld in melds if len(meld.cards) < len(view.hand)]


def adds_and_swaps(view: View) -> list[Add | Swap]:
    """Returns the legal swaps, and then the legal adds."""
    if view.is_short:
        return []
    held = set(view.hand)
    swaps: list[Add | Swap] = []
    adds: list[Add | Swap] = []
    for number, meld in enumerate(view.melds, 1):
        swaps += [Swap(number, card) for card in replacements(meld.cards, view.rule_set) if card in held]
        for card, end in additions(meld.cards):
            if card in held and (card != JOKER or takes_a_joker(view, number)):
                adds.append(plain_add(meld.cards, number, card, end))
    return swaps + adds if len(view.hand) > 1 else swaps


def plain_add(meld: Cards, number: int, card: str, end: End | None) -> Add:
    """Returns the add, naming its end only where there could be a doubt."""
    doubt = card == JOKER or {(card, "low"), (card, "high")} <= set(additions(meld))
    return Add(number, card, end if doubt else None)


def discards(hand: Cards, rule_set: RuleSet) -> list[Discard]:
    if not rule_set.covering:
        return [_DISCARDS[card] for card in dict.fromkeys(hand)]
    plain = [_DISCARDS[card] for card in dict.fromkeys(hand) if card != JOKER]
    if not plain:
        return [Discard(hand)]
    return plain + [Discard((JOKER, *move.cards)) for move in plain] if JOKER in hand else plain


def takes_a_joker(view: View, number: int) -> bool:
    opening = not view.opened and number in view.new_melds
    return view.rule_set.allows_jokers((*view.melds[number - 1].cards, JOKER), opening=opening)


def can_undo(view: View) -> bool:
    return bool(view.steps) and not isinstance(view.steps[-1], Draw)


def unfinished(view: View) -> Illegal | None:
    """Returns why the seat may not discard yet, if its opening or the card that it took stands in the way."""
    if view.opened:
        return (
            Illegal(msg("You took {card}, so you must lay it in this turn, or undo.", card=label(view.owed)))
            if view.owed
            else None
        )
    laid, needed = view.laid_points, view.rules.opening
    if 0 < laid < needed:
        return Illegal(msg("Those melds make {points}; you need {needed} to open.", points=laid, needed=needed))
    if not laid and view.took_to_open:
        return Illegal(
            msg("You took the discard, so you must open with {needed} in this turn, or undo.", needed=needed)
        )
    if laid and view.lacks_pure_run:
        return Illegal(NEEDS_PURE_RUN)
    if view.owed:
        return Illegal(
            msg("You took {card} to open, so at this table it must go in a new meld.", card=label(view.owed))
        )
    return None


def checked(view: View, move: Move) -> Move:
    """Returns the mover's move in full, with a meld in order and an add with its end. Raises a `Refusal`."""
    if isinstance(move, Undo):
        _check_undo(view)
    elif isinstance(move, Draw | Take):
        _check_draw(view, move)
    elif view.must_draw:
        raise Illegal(msg("Draw a card or take the discard first."))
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
        raise Illegal(
            msg("A draw is final, so there is nothing to undo.") if view.steps else msg("There is nothing to undo.")
        )


def _check_draw(view: View, move: Draw | Take) -> None:
    if not view.turns:
        cards = view.rule_set.hand + 1
        raise Illegal(
            msg("The deal's first player starts with {cards} cards, and discards without drawing.", cards=cards)
        )
    if view.steps:
        raise Illegal(msg("You get one card a turn, and you have had it."))
    if move == TAKE and view.too_early_to_take:
        raise Illegal(msg("Nobody can take the discard in the first round, so draw."))


def _check_held(view: View, cards: Cards) -> None:
    for card in cards:
        if (held := view.hand.count(card)) < cards.count(card):
            name = msg("joker") if card == JOKER else label(card)
            if held:
                raise Illegal(msg("You hold only {held} of the {card}.", held=held, card=name))
            raise Illegal(msg("You hold no {card}.", card=name))


def _checked_lay(view: View, move: Lay) -> Lay:
    if view.too_early_to_lay:
        raise Illegal(msg("Nobody can meld in the first round: wait for your second turn."))
    _check_held(view, move.cards)
    if move.cards.count(JOKER) > 1 and not view.rule_set.allows_jokers(move.cards, opening=not view.opened):
        raise Illegal(_TOO_MANY_JOKERS[view.rule_set.meld_jokers])
    if len(move.cards) == len(view.hand):
        raise Illegal(_KEEP_A_CARD)
    return Lay(arrange(move.cards))


def _target(view: View, move: Add | Swap) -> Cards:
    """Returns the meld that an add or a swap works on."""
    if view.shortfall:
        figures = {"points": view.laid_points, "needed": view.rules.opening}
        raise Illegal(
            msg("You can add only once you have opened: your melds make {points}, and you need {needed}.", **figures)
            if isinstance(move, Add)
            else msg(
                "You can swap only once you have opened: your melds make {points}, and you need {needed}.", **figures
            )
        )
    if view.lacks_pure_run:
        raise Illegal(NEEDS_PURE_RUN)
    if not 1 <= move.number <= len(view.melds):
        raise Illegal(
            nmsg(
                "There is no meld with that number; the table has {n} meld.",
                "There is no meld with that number; the table has {n} melds.",
                len(view.melds),
            )
        )
    _check_held(view, (move.card,))
    return view.melds[move.number - 1].cards


def _checked_add(view: View, move: Add) -> Add:
    meld = _target(view, move)
    ends = [end for card, end in additions(meld) if card == move.card and move.end in (None, end)]
    if not ends:
        raise Illegal(_misfit(meld, move))
    if move.card == JOKER and not takes_a_joker(view, move.number):
        raise Illegal(_TOO_MANY_JOKERS[view.rule_set.meld_jokers])
    if len(view.hand) == 1:
        raise Illegal(_KEEP_A_CARD)
    return Add(move.number, move.card, ends[0])


def _misfit(meld: Cards, move: Add) -> Message:
    fitting = dict.fromkeys(card for card, end in additions(meld) if move.end in (None, end))
    named = msg("Meld {number} ({cards})", number=move.number, cards=labels(meld))
    if not is_set(meld):
        if not fitting:
            return msg("{meld} cannot go past the ace.", meld=named)
    elif not additions(meld):
        return msg("{meld} is full: a set takes no fifth card.", meld=named)
    elif move.card == JOKER:
        return msg("{meld} is a set, and a joker can be added only to a run.", meld=named)
    elif move.end:
        return msg("{meld} is a set, and only a run has a low or a high end.", meld=named)
    cards = AnyOf(list(map(label, fitting)))
    return {
        None: msg("{meld} takes only {cards}.", meld=named, cards=cards),
        "low": msg("{meld} takes only {cards} at its low end.", meld=named, cards=cards),
        "high": msg("{meld} takes only {cards} at its high end.", meld=named, cards=cards),
    }[move.end]


def _check_swap(view: View, move: Swap) -> None:
    wanted = replacements(meld := _target(view, move), view.rule_set)
    if not wanted and JOKER in meld:
        raise Illegal(msg("A set's joker can be swapped only once the set has three real cards."))
    if not wanted:
        raise Illegal(msg("Meld {number} has no joker to swap.", number=move.number))
    if move.card not in wanted:
        raise Illegal(
            msg(
                "Only {cards} can replace a joker in meld {number}.",
                cards=AnyOf(list(map(label, wanted))),
                number=move.number,
            )
        )


def _check_discard(view: View, cards: Cards) -> None:
    _check_held(view, cards)
    jokers = cards.count(JOKER)
    if len(cards) > 1 and not view.rule_set.covering:
        raise Illegal(msg("Discard just one card, which may be a joker."))
    if view.rule_set.covering and jokers == len(cards) != len(view.hand):
        raise Illegal(
            msg("Jokers are discarded alone only when they are your whole hand; one can go under another card.")
        )
    if jokers < len(cards) and (jokers > 1 or len(cards) - jokers > 1):
        raise Illegal(msg("Discard one card, or one joker under one other card."))
    if reason := unfinished(view):
        raise reason
