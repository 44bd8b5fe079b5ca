"""A table before the deal. Like `turns` and `presence`, these functions change a draft, or raise a `Refusal`."""

from collections.abc import Sequence
from random import Random

from bot.engine.base import AnyGame, Setup
from bot.engine.errors import Refusal
from bot.engine.options import Number, Options, RuleSets, RuleValue, Switch, overridden
from bot.i18n import msg, nmsg
from bot.tables.model import agreement, endings, seating, teams
from bot.tables.model.table import Seat, Table, TableInfo

ANYONE_STARTS_AFTER = 120
_PLANTS = "Acorn Bramble Clover Daisy Elder Fennel Ginger Holly Juniper Maple Nutmeg Pepper"
COMPUTER_NAMES = tuple(f"🤖 {plant}" for plant in _PLANTS.split())


class NotInvited(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("The seats at this table are kept for those who were invited."))


def is_ready(table: TableInfo) -> bool:
    """Says whether the lobby can be dealt just as it is shown."""
    return seating.is_playable(table) and not seating.crowded_team(table) and not agreement.undecided(table)


def deals_by_itself(table: TableInfo) -> bool:
    return table.status == "lobby" and 0 < table.deals_at <= len(table.seats) and is_ready(table)


def is_full(table: TableInfo) -> bool:
    return len(table.seats) >= max(table.game.player_counts)


def require_lobby(table: TableInfo) -> None:
    if table.status != "lobby":
        raise Refusal(
            msg("This game has already started.") if table.status == "live" else msg("This table has closed.")
        )


def require_dealt(table: TableInfo) -> None:
    if table.started_at is None:
        raise Refusal(msg("No cards have been dealt at this table."))


def own_seat(table: TableInfo, user_id: int) -> Seat:
    require_lobby(table)
    number = table.number_of(user_id)
    if number is None:
        raise Refusal(msg("You are not seated at this table. Tap **Join** first."))
    return table.seat(number)


def require_host(table: TableInfo, user_id: int) -> None:
    require_lobby(table)
    if not any(seat.host and seat.user_id == user_id for seat in table.seats):
        raise Refusal(msg("Only the host can do that."))


def note_host(table: Table, now: float) -> None:
    """The host has just acted, which is their yes to the terms."""
    table.host_seen_at = now
    for seat in table.seats:
        if seat.host:
            seat.agreed_to, seat.agreed_teams, seat.lobby_call = "", None, "none"


def join(table: Table, user_id: int, name: str, terms_hash: str) -> None:
    """Take a seat on the terms of this hash or, if seated, agree to them."""
    require_lobby(table)
    if user_id in table.people:
        agree(table, user_id, terms_hash)
    else:
        _add_person(table, user_id, name).agreed_to = agreement.without_teams(terms_hash)
        _give_host_news(table)


def agree(table: Table, user_id: int, terms_hash: str) -> None:
    seat = own_seat(table, user_id)
    if seat not in agreement.undecided(table):
        raise Refusal(msg("You are already seated at this table."))
    agreement.renew(table, seat, terms_hash)
    seat.lobby_call = "none"
    _give_host_news(table)


def _give_host_news(table: Table) -> None:
    for host in table.seats:
        if host.host and host.lobby_call == "none":
            host.lobby_call = "due"


def _add_person(table: Table, user_id: int, name: str) -> Seat:
    """At a full table, a person takes a computer's place."""
    if not table.policy.admits(user_id):
        raise NotInvited
    if is_full(table):
        if not table.computers:
            raise Refusal(msg("This table is full: it seats {most}.", most=len(table.seats)))
        del table.seats[table.computers[-1] - 1]
    table.seats.append(seat := Seat(name, user_id))
    return seat


def add_computers(table: Table, number: int) -> None:
    most = max(table.game.player_counts)
    if len(table.seats) + number > most:
        raise Refusal(
            nmsg(
                "This game seats {most}, which leaves room for {n} computer player.",
                "This game seats {most}, which leaves room for {n} computer players.",
                most - len(table.seats),
                most=most,
            )
        )
    taken = {seat.name for seat in table.seats}
    free = [name for name in COMPUTER_NAMES if name not in taken]
    table.seats += [Seat(name) for name in free[:number]]


def leave(table: Table, user_id: int, now: float) -> None:
    table.seats.remove(own_seat(table, user_id))
    people = [seat for seat in table.seats if seat.user_id is not None]
    if not people:
        endings.stop(table, "cancelled", now)
    elif not any(seat.host for seat in people):
        people[0].host = True


def handle_of(seat: Seat) -> str:
    """Names a seat in a lobby, where its number may change between a click and its arrival."""
    return str(seat.user_id or seat.name)


def remove(table: Table, handle: str) -> None:
    seat = next((seat for seat in table.seats if handle_of(seat) == handle and not seat.host), None)
    if seat is None:
        raise Refusal(msg("That player has already left."))
    table.seats.remove(seat)


def changed_rules(game: AnyGame, chosen: Options, key: str, values: Sequence[str]) -> dict[str, RuleValue]:
    """The house rules after a choice for one rule or, with no key, of the switches that are on.

    Choosing the same value again unsets a rule that has no default.
    """
    rules = dict(chosen)
    for rule in game.house_rules:
        if isinstance(rule, Switch) and not key:
            rules[rule.key] = rule.key in values
        elif isinstance(rule, RuleSets) and rule.key == key:
            for name in (name for name in rule.sets if name in values):
                rules = overridden(game.house_rules, rules, {key: name})
        elif isinstance(rule, Number) and rule.key == key:
            for offered in (offered for offered in rule.offers if str(offered) in values):
                if rules.pop(key, None) != offered or rule.default is not None:
                    rules[key] = offered
    return rules


def require_starter(table: Table, user_id: int, now: float) -> None:
    if not own_seat(table, user_id).host and now < table.opened_at + ANYONE_STARTS_AFTER:
        raise Refusal(msg("Only the host can start for now. After two minutes, anyone who is seated can."))


def fill(table: Table) -> None:
    """Add as few computers as make a game."""
    add_computers(table, (seating.next_playable_size(table) or 0) - len(table.seats))


def require_ready(table: TableInfo) -> None:
    seating.options_for(table, len(table.seats))
    agreement.require_everyone(table)
    if seating.crowded_team(table):
        raise Refusal(
            msg("One team has too many players. Someone must choose another, or the host can shuffle the teams.")
        )


def deal(table: Table, seed: str, rng: Random, now: float) -> None:
    require_ready(table)
    players = len(table.seats)
    table.options = dict(seating.options_for(table, players))
    teams.seat_players(table, seating.team_count(table), rng)
    table.state = table.game.start(Setup(players, table.options, seed))
    table.status, table.seed, table.started_at = "live", seed, now
