"""What a seat sees, and the moves that it can make from there."""

from functools import cache

from bot.engine.cards import in_order
from bot.games.sequence.rules.board import CARD_SQUARES, FACES, JACKS, SQUARES_OF, TWO_EYED, Five
from bot.games.sequence.rules.fives import completed, gaps, held, locked, pairs, squares_in
from bot.games.sequence.rules.moves import Draw, Forfeit, Pass, PlayCard, SequenceMove, Trade
from bot.games.sequence.rules.state import SequenceState
from bot.games.sequence.rules.view import SequenceView

# There are only 480 plays that name no ends, and looking one up is quicker than making it.
_play = cache(PlayCard)


def view_of(state: SequenceState, seat: int | None) -> SequenceView:
    hand = () if seat is None else in_order(state.piles.hands[seat - 1])
    chips, over = state.chips, state.over
    playable: list[int] = []
    dead: list[str] = []
    for card in dict.fromkeys(hand):
        free = [square for square in SQUARES_OF[card] if not chips[square]]
        playable += free
        if SQUARES_OF[card] and not free:
            dead.append(card)
    return SequenceView(
        seat=seat,
        hand=hand,
        playable=() if over else tuple(sorted(playable)),
        dead=tuple(dead),
        teams=state.teams,
        needed=state.needed,
        strict=state.strict,
        chips=chips,
        lines=state.lines,
        last=state.last,
        hand_sizes=tuple(map(len, state.piles.hands)),
        discards=state.piles.discards,
        stock=len(state.piles.stock),
        on_turn=state.on_turn,
        traded=state.traded,
        passes=state.passes,
        owed=state.owed,
        forfeiting=state.forfeiting,
        over=over,
        winner=state.winner,
    )


def legal_moves(view: SequenceView) -> list[SequenceMove]:
    """A play that leaves a choice of fives is listed once for each, with its ends."""
    if view.over:
        return []
    if view.forfeiting:
        return [Forfeit(card) for card in dict.fromkeys(view.hand)] if view.seat in view.forfeiting else []
    draws: list[SequenceMove] = [Draw()] if view.may_draw else []
    if not view.my_turn:
        return draws
    return draws + ([*trades(view), *plays(view)] or [Pass()])


def trades(view: SequenceView) -> list[Trade]:
    return [] if view.traded else [Trade(card) for card in view.dead]


def plays(view: SequenceView) -> list[PlayCard]:
    """Returns the legal plays: ordinary cards in board order, and then jacks."""
    found = [_play(FACES[square], square) for square in view.playable]
    for jack in JACKS:
        if jack in view.hand:
            found += [_play(jack, square) for square in jack_targets(view, jack)]
    choices = _five_choices(view)
    if not choices:
        return found
    return [each for play in found for each in _with_ends(play, choices.get(play.square, []))]


def _with_ends(play: PlayCard, fives: list[Five]) -> list[PlayCard]:
    return [PlayCard(play.card, play.square, (five[0], five[-1])) for five in fives] or [play]


def jack_targets(view: SequenceView, jack: str) -> list[int]:
    chips = view.chips
    if jack in TWO_EYED:
        return [square for square in CARD_SQUARES if not chips[square]]
    spared, safe = (0, view.team), locked(view.lines)
    return [square for square in CARD_SQUARES if chips[square] not in spared and square not in safe]


def _five_choices(view: SequenceView) -> dict[int, list[Five]]:
    """Returns the open squares on which a chip would leave the seat a choice of fives, with those fives."""
    team = view.team
    if view.needed - view.score(team) < 2:
        return {}
    near = [square for square in squares_in(gaps(held(view.chips, team))) if not view.chips[square]]
    made = {square: completed(view.chips, view.lines, team, square) for square in near}
    return {square: fives for square, fives in made.items() if len(fives) > 1 and not pairs(fives)}
