"""What has happened at a table of Sequence, in words."""

from bot.engine.base import Names
from bot.engine.common_words import pretty
from bot.games.sequence.rules.board import five_name, square_name
from bot.games.sequence.rules.events import (
    CardLost,
    Forfeited,
    Passed,
    Penalised,
    Placed,
    Removed,
    SequenceEvent,
    Traded,
)
from bot.games.sequence.words.teams import TEAM_EMOJI, team_title
from bot.i18n import Language

Deed = Placed | Removed | Traded | Passed | CardLost | Forfeited
"""An event of one seat."""


def event(event: SequenceEvent, names: Names, reader: int | None, lang: Language) -> str:
    if isinstance(event, Penalised):
        return lang.tr("Table talk! Each player of {team} gives up a card.", team=team_title(event.team, lang))
    told = _own(event, lang) if event.seat == reader else _anothers(event, names[event.seat - 1], lang)
    return f"{TEAM_EMOJI[event.team]} {told}" if isinstance(event, Placed | Removed) else told


def _own(event: Deed, lang: Language) -> str:
    places = _places(event, lang)
    match event:
        case Placed(sequences=[]):
            return lang.tr("You played {card} on {square}.", **places)
        case Placed(sequences=[_]):
            return lang.tr("You played {card} on {square}: **a sequence**, {fives}!", **places)
        case Placed():
            return lang.tr("You played {card} on {square}: **two sequences**, {fives}!", **places)
        case Removed():
            return lang.tr("You removed the {team} chip from {square} with {card}.", **places)
        case Traded():
            return lang.tr("You traded a dead {card}.", **places)
        case Passed():
            return lang.tr("You had nothing to play, and passed.")
        case CardLost():
            return lang.tr("You did not draw in time, and lost a card.")
        case Forfeited():
            return lang.tr("You gave up {card}.", **places)


def _anothers(event: Deed, name: str, lang: Language) -> str:
    places = {"name": name, **_places(event, lang)}
    match event:
        case Placed(sequences=[]):
            return lang.tr("{name} played {card} on {square}.", **places)
        case Placed(sequences=[_]):
            return lang.tr("{name} played {card} on {square}: **a sequence**, {fives}!", **places)
        case Placed():
            return lang.tr("{name} played {card} on {square}: **two sequences**, {fives}!", **places)
        case Removed():
            return lang.tr("{name} removed the {team} chip from {square} with {card}.", **places)
        case Traded():
            return lang.tr("{name} traded a dead {card}.", **places)
        case Passed():
            return lang.tr("{name} had nothing to play, and passed.", **places)
        case CardLost():
            return lang.tr("{name} did not draw in time, and lost a card.", **places)
        case Forfeited():
            return lang.tr("{name} gave up {card}.", **places)


def _places(event: Deed, lang: Language) -> dict[str, str]:
    """Returns what the sentences of this event may name."""
    if isinstance(event, Passed | CardLost):
        return {}
    places = {"card": pretty(event.card, lang)}
    if isinstance(event, Placed):
        return places | {"square": square_name(event.square), "fives": lang.all_of(map(five_name, event.sequences))}
    if isinstance(event, Removed):
        return places | {"square": square_name(event.square), "team": TEAM_EMOJI[event.owner]}
    return places
