"""Entering, withdrawing, and the start, which seeds whoever has entered."""

from collections.abc import Mapping
from statistics import fmean

from bot.engine.errors import Refusal
from bot.features.cups.model import consent, rounds
from bot.features.cups.model.cup import FEWEST, MOST, Cup, Entrant, Member, Note, Plan
from bot.i18n import msg
from bot.tables.model.agreement import TermsChanged
from bot.tables.model.clocks import MINUTE
from bot.tables.model.people import Person
from bot.ui.text import NOBODY

LATEST_LIVE_START = 10 * MINUTE
"""A live cup does not start by itself later than this, since those who came on time will have gone."""


class Removed(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("The organiser removed you from this cup."))


def most_people(plan: Plan) -> int:
    return MOST * (1 + plan.pairs)


def require_active(cup: Cup) -> None:
    if not cup.is_active:
        raise Refusal(msg("This cup is over."))


def require_open(cup: Cup) -> None:
    require_active(cup)
    if cup.status != "open":
        raise Refusal(msg("This cup has already started."))


def signed_up(cup: Cup, user_id: int) -> Member | None:
    return next((member for member in cup.signed_up if member.user_id == user_id), None)


def was_removed(cup: Cup, user_id: int) -> bool:
    return any(note.kind == "removed" and note.about[0].user_id == user_id for note in cup.notes)


def enter(cup: Cup, person: Person, terms_hash: str) -> Member:
    """Enter on the plan of this hash or, for someone who has entered already, agree to it."""
    require_open(cup)
    if terms_hash != consent.hash_of(cup.plan):
        raise TermsChanged
    if member := signed_up(cup, person.user_id):
        if member not in consent.undecided(cup):
            raise Refusal(msg("You have already entered this cup."))
        member.agreed_to, member.asked = "", False
        return member
    if was_removed(cup, person.user_id):
        raise Removed
    if len(cup.signed_up) >= most_people(cup.plan):
        raise Refusal(msg("A cup takes {most} entrants at most.", most=MOST))
    cup.signed_up.append(member := Member(person.user_id, person.name))
    return member


def agree(cup: Cup, person: Person, terms_hash: str) -> None:
    """Record an entrant's yes to a changed plan. Unlike `enter`, it enters nobody."""
    require_open(cup)
    if not signed_up(cup, person.user_id):
        raise Refusal(msg("You are not in this cup."))
    enter(cup, person, terms_hash)


def choose_partner(cup: Cup, person: Person, partner: int | None, terms_hash: str) -> None:
    """It enters the one who asks, and never the other. Two who name each other are a pair."""
    require_open(cup)
    if not cup.plan.pairs:
        raise Refusal(msg("This cup is not played in pairs."))
    if partner in (None, person.user_id):
        raise Refusal(msg("Choose another person as your partner."))
    (signed_up(cup, person.user_id) or enter(cup, person, terms_hash)).partner = partner


def withdraw(cup: Cup, user_id: int) -> None:
    """Take a person out of the cup. After the start that is for good, and takes their partner out too."""
    require_active(cup)
    if member := signed_up(cup, user_id):
        cup.signed_up.remove(member)
    elif (seed := cup.seed_of(user_id)) and is_in(cup, seed):
        cup.entrant(seed).out = "withdrew"
        cup.entrant(seed).withdrawn_by = [member.user_id for member in cup.entrant(seed).members].index(user_id)
    else:
        raise Refusal(msg("You are not in this cup."))


def is_in(cup: Cup, seed: int) -> bool:
    beaten = (match for match in cup.matches if match.decided and seed in match.seeds and match.winner != seed)
    return not cup.entrant(seed).out and not (cup.is_knockout and any(beaten))


def leave(cup: Cup, user_id: int) -> None:
    """Withdraw a person from the cup, if they are in it."""
    if cup.is_active and (member := signed_up(cup, user_id)):
        cup.signed_up.remove(member)
    elif cup.is_active and (seed := cup.seed_of(user_id)):
        cup.entrant(seed).out = "withdrew" if cup.entrant(seed).out != "removed" else "removed"


def anonymise(cup: Cup, user_id: int) -> None:
    for member in cup.members():
        if member.user_id == user_id:
            member.user_id, member.name, member.partner = None, NOBODY, None
        if member.partner == user_id:
            member.partner = None
    for match in cup.matches:
        match.ready = [each for each in match.ready if each != user_id]


def pairs_and_singles(cup: Cup) -> tuple[list[list[Member]], list[Member]]:
    """Returns the pairs who have chosen each other, and everyone else, each in the order of entry."""
    pairs, singles = [], list(cup.signed_up)
    for member in cup.signed_up if cup.plan.pairs else ():
        other = signed_up(cup, member.partner or 0)
        if other and other.partner == member.user_id and member in singles:
            pairs.append([member, other])
            singles = [each for each in singles if each not in (member, other)]
    return pairs, singles


def left_out(cup: Cup) -> list[Member]:
    """Returns those who would not play if the cup started now: whoever has yet to agree to a change, and their
    partner.
    """
    undecided = consent.undecided(cup)
    partners = [
        member for pair in pairs_and_singles(cup)[0] if any(each in undecided for each in pair) for member in pair
    ]
    return [member for member in cup.signed_up if member in undecided or member in partners]


def entrant_count(cup: Cup) -> int:
    return (len(cup.signed_up) - len(left_out(cup))) // (1 + cup.plan.pairs)


def require_enough(cup: Cup) -> None:
    require_open(cup)
    if entrant_count(cup) >= FEWEST:
        return
    if consent.undecided(cup):
        raise Refusal(msg("A cup needs at least {fewest} entrants who have agreed to its terms.", fewest=FEWEST))
    raise Refusal(msg("A cup needs at least {fewest} entrants. A pair counts as one.", fewest=FEWEST))


def start(cup: Cup, ratings: Mapping[int | None, float], now: float) -> None:
    """Equal ratings are seeded in the order of entry. Whoever has not agreed to the plan is left out."""
    require_enough(cup)
    if out := left_out(cup):
        cup.signed_up = [member for member in cup.signed_up if member not in out]
        cup.notes.append(Note("unagreed", now, about=tuple(Member(each.user_id, each.name) for each in out)))
    sides, singles = pairs_and_singles(cup)
    size = 1 + cup.plan.pairs
    if len(singles) % size:
        odd = singles.pop()
        cup.notes.append(Note("unpaired", now, about=(Member(odd.user_id, odd.name),)))
    sides += [singles[at : at + size] for at in range(0, len(singles), size)]
    sides.sort(key=lambda side: -fmean(ratings[member.user_id] for member in side))
    cup.entrants = [Entrant([Member(member.user_id, member.name) for member in side]) for side in sides]
    cup.status, cup.signed_up = "running", []
    cup.notes = [note for note in cup.notes if note.kind not in ("too_few", "offline")]
    cup.rounds = rounds.round_count(cup)


def why_not_on_time(cup: Cup, now: float) -> Note | None:
    """Why a cup whose time has come waits for its organiser instead."""
    if entrant_count(cup) < FEWEST:
        return Note("too_few", now)
    late = not cup.plan.is_slow and now - (cup.plan.starts_at or now) > LATEST_LIVE_START
    return Note("offline", now) if late else None
