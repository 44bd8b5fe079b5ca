"""What a person says yes to by entering a cup. If the organiser changes it, they are asked again."""

from dataclasses import astuple, replace
from zlib import crc32

from bot.engine.options import stated
from bot.features.cups.model.cup import Cup, Member, Plan

ASKED_AFTER = 30
"""Entrants are told of a change once the organiser has made no other for so many seconds."""


def hash_of(plan: Plan) -> str:
    """Names a plan in a control's id: how it is played and, for a live cup, when it starts."""
    rules = dict(stated(plan.rules))
    starts_at, rounds = None if plan.is_slow else plan.starts_at, plan.rounds * (plan.format == "league")
    return f"{crc32(repr(astuple(replace(plan, name='', starts_at=starts_at, rules=rules, rounds=rounds))).encode()):x}"


def covers(terms_hash: str, plan: Plan) -> bool:
    return terms_hash in ("", hash_of(plan))


def undecided(cup: Cup) -> list[Member]:
    return [member for member in cup.signed_up if not covers(member.agreed_to, cup.plan)]


def follow_change(cup: Cup, old: Plan, by: int | None, now: float) -> None:
    """Work out who must agree again after the plan has changed.

    `by` made the change, which counts as their yes. If it is None, the bot cleared a start time that had passed, which
    needs nobody's yes.
    """
    for member in cup.signed_up:
        stays_in = member.user_id == by if by else covers(member.agreed_to, old)
        member.agreed_to = "" if stays_in else member.agreed_to or hash_of(old)
        member.asked = member.asked and not covers(member.agreed_to, cup.plan)
    cup.due = now + ASKED_AFTER if any(not member.asked for member in undecided(cup)) else None
