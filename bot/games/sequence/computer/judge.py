"""The hard player: it makes the play after which its chance of winning is highest."""

from dataclasses import replace

from bot.engine.computer import Judgement
from bot.engine.deck import without
from bot.games.sequence.computer.faults import threats
from bot.games.sequence.computer.network import Network
from bot.games.sequence.computer.values import chances, holding
from bot.games.sequence.rules.board import JACKS, ONE_EYED, TWO_EYED
from bot.games.sequence.rules.legal import plays
from bot.games.sequence.rules.moves import Forfeit, PlayCard, SequenceMove
from bot.games.sequence.rules.view import SequenceView

_JACK_PLAYS = 6
"""So many of the best squares for a two-eyed jack are worth trying, besides any that stop a win."""


def judge(view: SequenceView, first: SequenceMove | None, played: SequenceMove | None) -> Judgement[SequenceMove]:
    """`first` is a move that comes before any play, or in its place."""
    if view.forfeiting:
        return _forfeiting(view, played)
    options = plays(view)
    values = chances(view, options) if options else {}
    tried = _worth_trying(view, values)
    chance = values[tried[0]] if tried else holding(view)
    if first and not isinstance(played, PlayCard):
        return Judgement(first, chance, dict.fromkeys((first, played or first), 0))
    losses: dict[SequenceMove, float] = {play: chance - values[play] for play in tried}
    if isinstance(played, PlayCard):
        # A play that names its five where there is no choice, or names none where there is, is not listed.
        value = values[played] if played in values else chances(view, [*options, played])[played]
        losses[played] = max(chance - value, 0)
    return Judgement(tried[0], chance, losses)


def best_play(view: SequenceView, network: Network) -> PlayCard:
    """Returns the play that `judge` would choose if this network were the shipped one."""
    return _worth_trying(view, chances(view, plays(view), network))[0]


def _worth_trying(view: SequenceView, values: dict[PlayCard, float]) -> list[PlayCard]:
    """Returns the plays worth trying, best first.

    Only one of two equal jacks is tried, and none where an ordinary card would do.
    """
    wild, remover = (next((card for card in view.hand if card in kind), None) for kind in (TWO_EYED, ONE_EYED))
    ranked = sorted(values, key=lambda play: -values[play])
    wild_plays = [play for play in ranked if play.card == wild and play.square not in view.playable]
    blocks = threats(view, view.chips)
    wild_plays = [play for place, play in enumerate(wild_plays) if place < _JACK_PLAYS or play.square in blocks]
    return [play for play in ranked if play.card not in JACKS or play.card == remover or play in wild_plays]


def _forfeiting(view: SequenceView, played: SequenceMove | None) -> Judgement[SequenceMove]:
    """Judges which card to forfeit.

    A forfeit that was made is never faulted, since teammates' forfeits change the position meanwhile.
    """
    values = {card: holding(replace(view, hand=without(view.hand, card))) for card in view.hand}
    best = max(values, key=values.__getitem__)
    losses: dict[SequenceMove, float] = {Forfeit(card): values[best] - value for card, value in values.items()}
    return Judgement(Forfeit(best), values[best], losses | ({played: 0} if played else {}))


def lost_card(view: SequenceView) -> float:
    """Returns the chance that is lost by missing a draw, as the mean of going without each card of the hand."""
    owed = tuple(seat for seat in view.owed if seat != view.seat)
    shorter = [replace(view, hand=without(view.hand, card), owed=owed) for card in view.hand]
    now, *then = map(holding, (view, *shorter))
    return max(now - sum(then) / len(then), 0) if then else now
