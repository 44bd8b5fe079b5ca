"""Whom a change to a cup affects, and so who is told of it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from bot.features.cups.model import consent, entries
from bot.features.cups.model.cup import Cup, Match, Member, Note, NoteKind
from bot.tables.model.announcements import Announcement

CupNews = Literal[
    "cup cancelled",
    "cup changed",
    "cup postponed",
    "cup starts soon",
    "removed from a cup",
    "left out of a cup",
    "partner left",
    "partner withdrew",
    "match missed",
    "match awarded",
    "match replayed",
]

News = tuple[Announcement, int]
"""This is an announcement, and the channel or thread that it goes in."""

_TOLD_TO_THOSE_NAMED: dict[NoteKind, CupNews] = {
    "removed": "removed from a cup",
    "unpaired": "left out of a cup",
    "unagreed": "left out of a cup",
}


def news_of(before: Cup, cup: Cup) -> Iterator[News]:
    notes = _new_notes(before, cup)
    actors = {note.by.user_id for note in notes if note.by}
    for kind, members, channel_id, detail in (
        *_of_entries(before, cup, notes),
        *_of_partners(before, cup),
        *_of_matches(before, cup),
    ):
        told = tuple(member.user_id for member in members if member.user_id and member.user_id not in actors)
        yield Announcement(kind, cup.guild_id, cup.id, told, detail), channel_id or cup.channel_id


class _Item(NamedTuple):
    kind: CupNews
    members: Sequence[Member]
    thread_id: int = 0
    detail: int = 0


def _new_notes(before: Cup, cup: Cup) -> list[Note]:
    """Being forgotten changes the names in earlier notes, so a note is known by its kind and time."""
    notes = list(cup.notes)
    for old in before.notes:
        if same := next((note for note in notes if (note.kind, note.at) == (old.kind, old.at)), None):
            notes.remove(same)
    return notes


def _of_entries(before: Cup, cup: Cup, notes: Sequence[Note]) -> Iterator[_Item]:
    for note in notes:
        if note.kind in _TOLD_TO_THOSE_NAMED:
            yield _Item(_TOLD_TO_THOSE_NAMED[note.kind], note.about)
        elif note.kind in ("too_few", "offline"):
            yield _Item("cup postponed", [cup.organiser, *cup.signed_up])
        elif note.kind == "lapsed":
            yield _Item("cup cancelled", [cup.organiser, *cup.signed_up])
        elif note.kind == "cancelled":
            still_in = [seed for seed in cup.seeds if entries.is_in(cup, seed)]
            yield _Item("cup cancelled", [*cup.signed_up, *_members(cup, still_in)])
    if cup.reminded and not before.reminded:
        undecided = consent.undecided(cup)
        yield _Item("cup starts soon", [member for member in cup.signed_up if member not in undecided])
        yield _Item("cup changed", undecided)
    was_asked = {member.user_id for member in before.signed_up if member.asked}
    yield _Item("cup changed", [member for member in cup.signed_up if member.asked and member.user_id not in was_asked])


def _of_partners(before: Cup, cup: Cup) -> Iterator[_Item]:
    for pair in entries.pairs_and_singles(before)[0] if cup.status == "open" else ():
        if len(staying := [member for member in pair if entries.signed_up(cup, member.user_id or 0)]) == 1:
            yield _Item("partner left", staying)
    for seed in before.seeds:
        if (entrant := cup.entrant(seed)).out == "withdrew" and entries.is_in(before, seed) and cup.plan.pairs:
            actor = None if entrant.withdrawn_by is None else entrant.members[entrant.withdrawn_by].user_id
            yield _Item("partner withdrew", [member for member in entrant.members if member.user_id != actor])


def _of_matches(before: Cup, cup: Cup) -> Iterator[_Item]:
    now = {(match.round, match.slot): match for match in cup.matches}
    late: list[int] = []
    for old in before.matches if cup.status != "cancelled" else ():
        new = now.get((old.round, old.slot))
        if new and new.decided == "awarded" and (old.decided, old.winner) != ("awarded", new.winner):
            yield _Item("match awarded", _members(cup, old.seeds), _thread_of(old), new.winner or 0)
        elif _is_undone(old, new, cup):
            yield _Item("match replayed", _members(cup, old.seeds), _thread_of(old))
        elif new and old.calling:
            late += [seed for seed in new.absent if seed not in old.absent]
    yield _Item("match missed", _members(cup, late))


def _is_undone(old: Match, new: Match | None, cup: Cup) -> bool:
    if new is None or set(new.seeds) != set(old.seeds):
        return True
    return bool(old.decided and not new.decided) or bool(old.live and old.live.table_id in cup.to_stop)


def _thread_of(match: Match) -> int:
    """Returns the thread of a match's latest game, or 0 if it has had none."""
    latest = match.live or (match.games[-1] if match.games else None)
    return latest.channel_id if latest else 0


def _members(cup: Cup, seeds: Iterable[int]) -> list[Member]:
    return [member for seed in seeds for member in cup.entrant(seed).members]
