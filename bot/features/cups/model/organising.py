"""What an organiser may do to a cup, and what a voided game does to it. Each leaves a note that everyone sees."""

from bot.engine.errors import Refusal
from bot.features.cups.model import consent, deadlines, entries, matches, rounds
from bot.features.cups.model.cup import MOST, Cup, Match, Member, Note, NoteKind, Plan
from bot.i18n import msg
from bot.tables.model.people import Person

OWN_MATCH = msg("Only another organiser can award, replay or stop a match of your own.")


def has_deadline(cup: Cup) -> bool:
    return cup.status == "running" and deadlines.next_wake(cup) is not None


def change_plan(cup: Cup, plan: Plan, by: int | None, now: float) -> None:
    entries.require_open(cup)
    if len(cup.signed_up) > entries.most_people(plan):
        raise Refusal(msg("A cup takes {most} entrants at most.", most=MOST))
    if plan.starts_at != cup.plan.starts_at:
        cup.notes = [note for note in cup.notes if note.by]
        cup.reminded = False
    old, cup.plan = cup.plan, plan
    consent.follow_change(cup, old, by, now)


def extend(cup: Cup, by: Person, now: float) -> None:
    entries.require_active(cup)
    if not has_deadline(cup):
        raise Refusal(msg("This cup has no deadline to extend just now."))
    cup.due = max(cup.due or now, now) + matches.READY_WITHIN
    _note(cup, "extended", now, by, cup.round)


def can_change(cup: Cup, match: Match) -> bool:
    """Whether a match can be awarded or replayed: it is of this round or the last, and no knockout has played on from
    it.
    """
    following = cup.following(match)
    recent = cup.status == "running" and match.round >= cup.round - 1
    return recent and len(match.seeds) > 1 and not (following and following.games)


def has_stake_in(cup: Cup, match: Match, user_id: int) -> bool:
    """Says whether changing this match would change or stop a match of this person's own."""
    return any(each and cup.seed_of(user_id) in each.seeds for each in (match, cup.following(match)))


def is_playing(cup: Cup, user_id: int) -> bool:
    """Says whether cancelling the cup would stop a match of theirs whose cards they have seen."""
    return any(cup.seed_of(user_id) in match.seeds and (match.live or match.games) for match in cup.undecided)


def is_contender(cup: Cup, user_id: int) -> bool:
    """Says whether they could still win the cup, so that removing anyone would clear their own way."""
    return (seed := cup.seed_of(user_id)) is not None and entries.is_in(cup, seed)


def can_play(cup: Cup, seed: int) -> bool:
    """Someone who was withdrawn for their walkovers is back in if one is taken back."""
    return cup.entrant(seed).out in (None, "absent")


def can_replay(cup: Cup, match: Match) -> bool:
    return sum(can_play(cup, seed) for seed in match.seeds) >= 2


def award(cup: Cup, by: Person, number: int, slot: int, seed: int, now: float) -> None:
    match = _changeable(cup, by, number, slot)
    if seed not in match.seeds or not can_play(cup, seed):
        raise Refusal(msg("That entrant has left the cup."))
    if match.winner != seed:
        _drop_following(cup, match)
    matches.stop_game(cup, match)
    match.absent = [each for each in match.absent if each != seed]
    cup.entrant(seed).out, cup.entrant(seed).came = None, True
    others = {each: 1 + match.places.get(each, 1) for each in match.seeds}
    matches.decide(cup, match, "awarded", others | {seed: 1})
    _note(cup, "awarded", now, by, number, *cup.entrant(seed).members)


def replay(cup: Cup, by: Person, number: int, slot: int, now: float) -> None:
    match = _changeable(cup, by, number, slot)
    if not can_replay(cup, match):
        raise Refusal(msg("That entrant has left the cup."))
    _reopen(cup, match, now)
    _note(cup, "replayed", now, by, number, *_players(cup, match))


def remove(cup: Cup, by: Person, user_id: int, now: float) -> None:
    entries.require_active(cup)
    if is_contender(cup, by.user_id):
        raise Refusal(msg("While you are in the cup yourself, only another organiser can remove an entrant."))
    if member := entries.signed_up(cup, user_id):
        cup.signed_up.remove(member)
        _note(cup, "removed", now, by, 0, member)
    elif (seed := cup.seed_of(user_id)) and can_play(cup, seed):
        cup.entrant(seed).out = "removed"
        _note(cup, "removed", now, by, cup.round, *cup.entrant(seed).members)
    else:
        raise Refusal(msg("That entrant has left the cup."))


def cancel(cup: Cup, by: Person | None, now: float) -> None:
    """Cancel the cup and stop its games. `by` is None if its channel is gone."""
    entries.require_active(cup)
    if by and is_playing(cup, by.user_id):
        raise Refusal(OWN_MATCH)
    for match in cup.matches:
        matches.stop_game(cup, match)
        match.calling, match.ready = False, []
    cup.status, cup.due = "cancelled", None
    if by:
        _note(cup, "cancelled", now, by, cup.round)


def match_of(cup: Cup, table_id: int) -> Match | None:
    """Returns the match that a finished game was played for."""
    return next((match for match in cup.matches if any(game.table_id == table_id for game in match.games)), None)


def void(cup: Cup, table_id: int, now: float) -> None:
    """The game is played again if its match can still change. Otherwise a league counts the match without it, and a
    knockout's bracket stands. Voiding the final leaves the cup with no winner."""
    if (match := match_of(cup, table_id)) is None:
        return
    match.games = kept = [game for game in match.games if game.table_id != table_id]
    _note(cup, "voided", now, None, match.round, *_players(cup, match))
    if match.decided in (None, "awarded") or cup.status == "cancelled":
        return
    if can_change(cup, match):
        _reopen(cup, match, now)
        match.games = kept
    elif match.decided == "played" and (not cup.is_knockout or match.round == cup.rounds):
        match.decided, match.places = ("played", matches.places_so_far(match)) if kept else ("void", {})
        was, cup.champion = cup.champion, rounds.champion_of(cup) if cup.status == "over" else None
        cup.title_changes += cup.champion != was


def _changeable(cup: Cup, by: Person, number: int, slot: int) -> Match:
    entries.require_active(cup)
    match = cup.match(number, slot)
    if match is None or not can_change(cup, match):
        raise Refusal(msg("The cup has played on from that match, so it can no longer change."))
    if has_stake_in(cup, match, by.user_id):
        raise Refusal(OWN_MATCH)
    return match


def _reopen(cup: Cup, match: Match, now: float) -> None:
    _drop_following(cup, match)
    for seed in match.absent:
        if can_play(cup, seed):
            cup.entrant(seed).out = None
    matches.begin(cup, match, now)


def _drop_following(cup: Cup, match: Match) -> None:
    if following := cup.following(match):
        matches.stop_game(cup, following)
        cup.matches.remove(following)


def _players(cup: Cup, match: Match) -> list[Member]:
    return [member for seed in match.seeds for member in cup.entrant(seed).members]


def _note(cup: Cup, kind: NoteKind, now: float, by: Person | None, number: int, *about: Member) -> None:
    members = tuple(Member(member.user_id, member.name) for member in about)
    cup.notes.append(Note(kind, now, Member(by.user_id, by.name) if by else None, members, number))
