"""What a person says yes to by entering a cup. If the organiser changes it, they are asked again."""

from dataclasses import astuple, replace
from zlib import crc32

from bot.tables.cups.model import Cup, Member, Plan

ASKED_AFTER = 30
"""Entrants are told of a change once the organiser has made no other for so many seconds."""


def stamp_of(plan: Plan) -> str:
    """Names a plan in a control's id: how it is played and, after a dot, when a live cup starts."""
    rules = {key: int(value) for key, value in sorted(plan.rules.items()) if value}
    played = replace(plan, name="", starts_at=None, rules=rules, rounds=plan.rounds * (plan.format == "league"))
    return f"{crc32(repr(astuple(played)).encode()):x}.{0 if plan.is_slow else int(plan.starts_at or 0)}"


def covers(stamp: str, plan: Plan) -> bool:
    """Setting or clearing a start time needs no new yes, but moving it does."""
    (played, start), (played_now, start_now) = (each.partition(".")[::2] for each in (stamp, stamp_of(plan)))
    return not stamp or (played == played_now and (start == start_now or "0" in (start, start_now)))


def undecided(cup: Cup) -> list[Member]:
    return [member for member in cup.signed_up if not covers(member.agreed_to, cup.plan)]


def follow_change(cup: Cup, old: Plan, by: int | None, now: float) -> None:
    """`by` made the change, which is their own yes to it."""
    for member in cup.signed_up:
        member.agreed_to = "" if member.user_id == by else member.agreed_to or stamp_of(old)
        member.asked = member.asked and not covers(member.agreed_to, cup.plan)
    cup.due = now + ASKED_AFTER if any(not member.asked for member in undecided(cup)) else None
