"""What a person says yes to by taking a seat. The yes holds for those terms and no others."""

from dataclasses import dataclass
from zlib import crc32

from bot.engine.computer import Level
from bot.engine.errors import Refusal
from bot.engine.options import RuleValue, stated
from bot.i18n import msg
from bot.tables.model import seating
from bot.tables.model.table import Pace, Seat, TableInfo


class TermsChanged(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("The terms have just changed. Please read them, and tap again."))


@dataclass(frozen=True, kw_only=True)
class Terms:
    """The terms of a game as people are shown them. It is stored with an invitation, so a new field needs a default."""

    game: str
    pace: Pace
    rules: dict[str, RuleValue]
    casual: bool
    rated: bool
    helpers: bool
    level: Level
    has_computers: bool

    @property
    def terms_hash(self) -> str:
        """Names the terms in a control's id, so that a tap is a yes to what its message showed."""
        chosen = (self.game, self.pace, stated(self.rules), self.casual, self.helpers, self.level)
        return f"{crc32(repr(chosen).encode()):x}{'r' if self.rated else 'c'}"

    def covered_by(self, terms_hash: str) -> bool:
        """A computer or the daily limit may make a game casual unasked, but nothing makes it rated unasked."""
        return terms_hash in (self.terms_hash, f"{self.terms_hash[:-1]}r")


def terms_of(table: TableInfo) -> Terms:
    """Returns the terms of a lobby, or of a finished game's rematch."""
    return Terms(
        game=table.game.key,
        pace=table.pace,
        rules=dict(table.chosen),
        casual=table.casual,
        rated=table.could_be_rated,
        helpers=table.helpers,
        level=table.level,
        has_computers=bool(table.computers),
    )


def hash_of(table: TableInfo) -> str:
    """Names a lobby's terms and, after a dot, its teams."""
    teams = seating.team_count(table)
    chosen = [(seat.user_id, seat.team) for seat in table.seats if seating.team_of(seat, teams)]
    return f"{terms_of(table).terms_hash}.{crc32(repr((teams, chosen)).encode()):x}"


def without_teams(terms_hash: str) -> str:
    return terms_hash.partition(".")[0]


def record_consent(table: TableInfo) -> None:
    """Note the terms that everyone has agreed to so far. Call it before the lobby changes."""
    for seat in table.seats:
        if seat.user_id is not None:
            seat.agreed_to = seat.agreed_to or terms_of(table).terms_hash
            seat.agreed_teams = seat.agreed_teams or _teams(seat, seating.team_count(table))


def renew(table: TableInfo, seat: Seat, terms_hash: str) -> None:
    """Record a new yes to what a message showed. Raises `TermsChanged` if the lobby shows something else by now."""
    teams = seating.team_count(table)
    if not _covers(table, without_teams(terms_hash)) or not (
        _has_agreed_teams(seat, teams) or terms_hash == hash_of(table)
    ):
        raise TermsChanged
    seat.agreed_to, seat.agreed_teams = without_teams(terms_hash), None


def follow_growth(table: TableInfo, teams_before: int) -> None:
    """Carry each yes over to the teams that a fuller lobby brings, unless that takes away the team which a person
    chose.
    """
    teams = seating.team_count(table)
    for seat in table.seats:
        if seat.agreed_teams and seat.agreed_teams[0] == teams_before and seat.agreed_teams[1] <= teams:
            seat.agreed_teams = teams, seat.agreed_teams[1]


def undecided(table: TableInfo) -> list[Seat]:
    teams = seating.team_count(table)
    return [
        seat
        for seat in table.seats
        if (seat.agreed_to and not _covers(table, seat.agreed_to)) or not _has_agreed_teams(seat, teams)
    ]


def _covers(table: TableInfo, terms_hash: str) -> bool:
    """Says whether a yes to this hash holds for the lobby as it is now.

    A lobby that deals by itself leaves nobody time to see that it has become casual, so there only an exact match
    holds.
    """
    terms = terms_of(table)
    return (
        terms_hash == terms.terms_hash if table.deals_at and not terms.has_computers else terms.covered_by(terms_hash)
    )


def _teams(seat: Seat, teams: int) -> tuple[int, int]:
    return teams, seating.team_of(seat, teams)


def _has_agreed_teams(seat: Seat, teams: int) -> bool:
    return seat.agreed_teams in (None, (teams, 0), _teams(seat, teams))


def require_everyone(table: TableInfo) -> None:
    if undecided(table):
        raise Refusal(msg("The terms have changed, so the game starts only once everyone seated has tapped **Agree**."))
