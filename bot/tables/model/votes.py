"""Motions: one player calls for a move of the table's, and a majority of its voters upholds it."""

from dataclasses import replace
from typing import Any

from bot.engine.base import TABLE, Motion
from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.tables.model import presence, turns
from bot.tables.model.table import Table, Vote

ROUNDS_OPEN = 2


def motions(table: Table, spectators_position: Any = None) -> dict[str, Motion[Any]]:
    """Returns what may be voted on now, by notation.

    A motion passes once a turn at most, so a doubled call counts once.
    """
    if table.status != "live":
        return {}
    passed = {move.notation for move in table.recent if move.made_by == "vote" and move.turn == table.turn}
    people = [number for number, seat in table.numbered() if not seat.by_computer]
    return {
        notation: motion
        for motion in table.game.motions(spectators_position or table.view(None), people)
        if (notation := table.game.write(motion.move)) not in passed
    }


def needed(motion: Motion[Any]) -> int:
    return len(motion.voters) // 2 + 1


def call(table: Table, user_id: int, notation: str, now: float) -> None:
    if all(vote.move != notation for vote in table.votes):
        table.votes += (Vote(notation, table.turn),)
    cast(table, user_id, notation, True, now)


def cast(table: Table, user_id: int, notation: str, aye: bool, now: float) -> None:
    number = presence.playing_seat(table, user_id)
    motion = motions(table).get(notation)
    vote = next((vote for vote in table.votes if vote.move == notation), None)
    if motion is None or vote is None:
        raise Refusal(msg("That call has already been settled."))
    if number not in motion.voters:
        raise Refusal(msg("This call is about you, so you have no say in it."))
    if number in vote.ayes + vote.noes:
        raise Refusal(msg("You have already voted on this call."))
    voted = replace(vote, ayes=(*vote.ayes, number)) if aye else replace(vote, noes=(*vote.noes, number))
    table.votes = tuple(voted if other is vote else other for other in table.votes)
    presence.heard_from(table, user_id, now)


def tally(table: Table) -> None:
    """Carry out what has a majority, and drop what can no longer get one or has been ignored."""
    for vote in table.votes:
        motion = motions(table).get(vote.move)
        upheld = motion is not None and len(set(vote.ayes) & set(motion.voters)) >= needed(motion)
        hopeless = motion is not None and len(set(motion.voters) - set(vote.noes)) < needed(motion)
        if upheld or hopeless or table.turn > vote.turn + ROUNDS_OPEN * len(table.seats):
            table.votes = tuple(other for other in table.votes if other is not vote)
        if upheld and motion is not None:
            turns.make(table, TABLE, motion.move, "vote")
