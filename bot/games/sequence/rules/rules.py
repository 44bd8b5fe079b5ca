"""A turn of Sequence: play a card, after trading a dead one if you like, or pass."""

from collections.abc import Iterable
from dataclasses import replace

from bot.engine.base import TABLE
from bot.engine.cards import label
from bot.engine.errors import Illegal, NoSuchSeat, NotYourTurn
from bot.games.sequence.rules import strict
from bot.games.sequence.rules.board import CORNERS, FACES, JACKS, ONE_EYED, SQUARES_OF, Five, five_name, square_name
from bot.games.sequence.rules.events import Passed, Placed, Removed, SequenceEvent, Traded
from bot.games.sequence.rules.fives import completed, locked, pairs
from bot.games.sequence.rules.legal import plays, trades, view_of
from bot.games.sequence.rules.moves import Draw, Forfeit, Pass, Penalty, PlayCard, SequenceMove, Trade
from bot.games.sequence.rules.state import SequenceState
from bot.games.sequence.rules.view import LastPlay, Line, team_of
from bot.message import AllOf, msg


def apply(state: SequenceState, seat: int, move: SequenceMove) -> tuple[SequenceState, SequenceEvent | None]:
    _check_mover(state, seat, move)
    match move:
        case PlayCard():
            return _play(state, seat, move)
        case Trade(card):
            return _trade(state, seat, card)
        case Pass():
            return _pass(state, seat)
        case Draw():
            return strict.draw(state, seat)
        case Penalty(team):
            return strict.penalise(state, team)
        case Forfeit(card):
            return strict.forfeit(state, seat, card)


def _check_mover(state: SequenceState, seat: int, move: SequenceMove) -> None:
    if isinstance(move, Penalty):
        if seat != TABLE:
            raise Illegal(msg("Only the table can give a penalty, by a vote."))
    elif not 1 <= seat <= state.players:
        raise NoSuchSeat(state.players)
    if state.forfeiting and not isinstance(move, Forfeit):
        raise Illegal(msg("Nothing else can be done until the penalised team has given up its cards."))
    if isinstance(move, (PlayCard, Trade, Pass)) and seat != state.on_turn:
        raise NotYourTurn(state.on_turn)


def _play(state: SequenceState, seat: int, move: PlayCard) -> tuple[SequenceState, SequenceEvent]:
    card, square, team = move.card, move.square, team_of(seat, state.teams)
    piles = state.piles.after_discard(seat, card)
    event = _removal(state, seat, move) if card in ONE_EYED else _placing(state, seat, move)
    chip, made = (team, event.sequences) if isinstance(event, Placed) else (0, ())
    wins = bool(made) and state.score(team) + len(made) == state.needed
    after = SequenceState(
        state.seed,
        state.teams,
        state.strict,
        piles if wins or state.strict else piles.after_draw(seat, state.seed),
        chips=(*state.chips[:square], chip, *state.chips[square + 1 :]),
        lines=(*state.lines, *[Line(team, five) for five in made]),
        last=LastPlay(seat, card, square, removed=state.chips[square]),
        turns=state.turns + 1,
        owed=strict.owed_after_play(state, seat),
        one_sequence=state.one_sequence,
    )
    return after, event


def _placing(state: SequenceState, seat: int, move: PlayCard) -> Placed:
    team = team_of(seat, state.teams)
    if move.square in CORNERS:
        raise Illegal(
            msg(
                "{square} is a corner: it counts for every team and never holds a chip.",
                square=square_name(move.square),
            )
        )
    if move.card not in JACKS and FACES[move.square] != move.card:
        raise Illegal(
            msg(
                "{square} shows {face}; {card} is on {squares}.",
                square=square_name(move.square),
                face=label(FACES[move.square]),
                card=label(move.card),
                squares=_named(SQUARES_OF[move.card]),
            )
        )
    if state.chips[move.square]:
        raise Illegal(msg("{square} already has a chip on it.", square=square_name(move.square)))
    return Placed(seat, team, move.card, move.square, _sequences_made(state, team, move))


def _removal(state: SequenceState, seat: int, move: PlayCard) -> Removed:
    team = team_of(seat, state.teams)
    if not state.chips[move.square]:
        raise Illegal(
            msg(
                "{card} removes a chip, and there is none on {square}.",
                card=label(move.card),
                square=square_name(move.square),
            )
        )
    if state.chips[move.square] == team:
        raise Illegal(
            msg(
                "The chip on {square} is your own team's; {card} removes another team's.",
                card=label(move.card),
                square=square_name(move.square),
            )
        )
    if move.square in locked(state.lines):
        raise Illegal(
            msg(
                "The chip on {square} is part of a sequence, which can never be broken.",
                square=square_name(move.square),
            )
        )
    if move.ends:
        raise Illegal(msg("Removing a chip completes no sequence, so there are no ends to name."))
    return Removed(seat, team, move.card, move.square, owner=state.chips[move.square])


def _sequences_made(state: SequenceState, team: int, move: PlayCard) -> tuple[Five, ...]:
    fives = completed(state.chips, state.lines, team, move.square)
    named = [five for five in fives if (five[0], five[-1]) == move.ends]
    if move.ends and not named:
        raise Illegal(msg("{five} is not a sequence that this play completes.", five=five_name(move.ends)))
    if len(fives) > 1 and state.needed - state.score(team) == 2 and (both := pairs(fives)):
        return next((pair for pair in both if named and named[0] in pair), both[0])
    return tuple((named or fives)[:1])


def _trade(state: SequenceState, seat: int, card: str) -> tuple[SequenceState, SequenceEvent]:
    piles = state.piles.after_discard(seat, card)
    if card in JACKS:
        raise Illegal(msg("A jack is never dead, so it cannot be traded."))
    if free := tuple(square for square in SQUARES_OF[card] if not state.chips[square]):
        raise Illegal(
            msg("{card} is not dead: it can still be played on {squares}.", card=label(card), squares=_named(free))
        )
    if state.traded:
        raise Illegal(msg("You can trade only one dead card a turn."))
    return replace(state, piles=piles.after_draw(seat, state.seed), traded=True), Traded(seat, card)


def _pass(state: SequenceState, seat: int) -> tuple[SequenceState, SequenceEvent]:
    view = view_of(state, seat)
    if plays(view):
        raise Illegal(msg("You cannot pass while you have a card to play."))
    if trades(view):
        raise Illegal(msg("You cannot pass while you can trade a dead card."))
    owed = strict.less(state.owed, seat)
    return replace(state, turns=state.turns + 1, traded=False, passes=state.passes + 1, owed=owed), Passed(seat)


def _named(squares: Iterable[int]) -> AllOf:
    return AllOf([square_name(square) for square in squares])
