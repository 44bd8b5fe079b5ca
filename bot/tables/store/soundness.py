"""Telling a damaged game from a sound one, where its JSON is well formed."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from bot.engine.base import AnyGame
from bot.tables.model.table import Table

_CARD_FIELDS = ("card", "taken")


def has_real_cards(game: AnyGame, stored: object) -> bool:
    """Says whether every card in a stored state or event is one of the game's."""
    return not game.cards or game.cards.issuperset(_cards_in(stored))


def _cards_in(value: object, *, is_card: bool = False) -> Iterator[str]:
    if isinstance(value, str) and is_card:
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _cards_in(item, is_card=True)
    elif is_dataclass(value):
        for field in fields(value):
            yield from _cards_in(getattr(value, field.name), is_card=field.name in _CARD_FIELDS)


def is_playable(table: Table) -> bool:
    """Says whether the rules can read the table's state, for each of its seats."""
    try:
        for number in (None, *range(1, len(table.sides) + 1)):
            table.view(number)
        seats = len(table.game.outcome(table.state).scores)
    # The error is never logged, since it may quote a card.
    except (LookupError, ValueError, TypeError, ArithmeticError):
        return False
    return seats == len(table.seats) and has_real_cards(table.game, table.state)
