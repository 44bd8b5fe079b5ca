"""Taking a person who is to be forgotten out of an open table."""

from dataclasses import replace

from bot.tables.model import agreement, lobby, presence
from bot.tables.model.table import Table
from bot.ui.text import NOBODY


def withdraw(table: Table, user_id: int, now: float) -> None:
    """Leave a lobby, or resign a game."""
    number = table.number_of(user_id)
    if number is not None and table.status == "lobby":
        agreement.record_consent(table)
        lobby.leave(table, user_id, now)
    elif number is not None and table.status == "live" and not table.seat(number).gave_up:
        presence.resign(table, user_id, now)


def anonymise(table: Table, user_id: int) -> None:
    if table.policy.only_for:
        table.policy = replace(table.policy, only_for=tuple(each for each in table.policy.only_for if each != user_id))
    for seat in table.seats:
        if seat.user_id == user_id:
            seat.user_id, seat.name, seat.username, seat.rating = None, NOBODY, "", None
            table.could_be_rated = False
