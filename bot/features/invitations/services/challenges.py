"""Challenges: to one person, or to anyone. Accepting one deals at once."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.engine.base import AnyGame
from bot.engine.errors import Refusal
from bot.features.invitations import store as stored
from bot.features.invitations.model.invitation import REMEMBERED, Guest, Invitation, Invitee
from bot.features.invitations.model.role import RoleSettings
from bot.features.invitations.services.invitations import Invitations
from bot.i18n import msg
from bot.store.database import Database, Sql
from bot.tables.model import agreement, seating
from bot.tables.model.agreement import Terms, TermsChanged
from bot.tables.model.clocks import MINUTE, Clock
from bot.tables.model.people import Caller
from bot.tables.model.table import Pace, Seat, Table
from bot.tables.model.view import TableView
from bot.tables.services import rated
from bot.tables.services.opener import FindVenue, TableOpener, TableRequest, Venue, request_for
from bot.tables.store import lookup, servers

ROLE_RESTS = 15 * MINUTE

Visible = Callable[[int], bool]
"""Whether the caller can see a channel."""


@dataclass(frozen=True)
class Challenge:
    """What someone asks for. With no game it is the one that they played last, and with no pace the server's."""

    caller: Caller
    venue: Venue
    visible: Visible
    game: str | None = None
    pace: Pace | None = None


class AlreadyOpen(Refusal):
    def __init__(self, challenge: Invitation) -> None:
        super().__init__(msg("You have an open challenge on these terms already."))
        self.challenge = challenge


class Challenges:
    def __init__(
        self,
        database: Database,
        invitations: Invitations,
        opener: TableOpener,
        games: Mapping[str, AnyGame],
        find_venue: FindVenue,
        clock: Clock,
    ) -> None:
        self._database, self._invitations, self._opener = database, invitations, opener
        self._games, self._find_venue, self._clock = games, find_venue, clock

    async def send(self, challenge: Challenge, rival: Invitee | None) -> Invitation | TableView:
        """Post a challenge and return it. If it meets an open one on the same terms, return their game instead."""
        async with self._invitations.lock(challenge.venue.guild_id):
            terms = await self._terms(challenge, rival.user_id if rival else None)
            if rival is None and (table := await self._pair(challenge, terms)):
                return table
            invitation = Invitation(
                kind="challenge" if rival else "open",
                guild_id=challenge.venue.guild_id,
                channel_id=challenge.venue.channel_id,
                sender=challenge.caller,
                guests=[Guest(rival.user_id, rival.name)] if rival else [],
                terms=terms,
                sent_at=self._clock(),
            )
            async with self._database.transaction() as sql:
                limits = await self._invitations.limits_of(sql, invitation.guild_id, challenge.caller.user_id)
                if objection := await limits.spend_on(rival) if rival else limits.spend():
                    raise Refusal(objection)
                invitation.role_id = None if rival else await self._role_to_mention(sql, invitation)
                await self._invitations.send(sql, invitation)
            return invitation

    async def own(self, caller: Caller, invitation_id: int) -> Invitation:
        invitation = await self._invitations.get(caller, invitation_id, "challenge", "open")
        invitation.require_sender(caller.user_id)
        return invitation

    async def change_terms(self, challenge: Challenge, invitation_id: int) -> Invitation | TableView:
        async with self._invitations.lock(challenge.venue.guild_id):
            old = await self.own(challenge.caller, invitation_id)
            challenge = replace(challenge, game=challenge.game or old.terms.game, pace=challenge.pace or old.terms.pace)
            terms = await self._terms(challenge, old.guests[0].user_id if old.guests else None)
            if old.kind == "open" and (table := await self._pair(challenge, terms, invitation_id)):
                return table

            def change(invitation: Invitation, now: float) -> None:
                invitation.require_open()
                invitation.terms, invitation.sent_at = terms, now
                invitation.due_at = invitation.expires_at

            return await self._invitations.change(invitation_id, change)

    async def accept(self, caller: Caller, invitation_id: int, terms_hash: str, here: Venue) -> TableView:
        async with self._invitations.lock(here.guild_id):
            invitation = await self._invitations.get(caller, invitation_id, "challenge", "open")
            # This answers a copy, so that a refusal comes before any table is opened.
            invitation.answer(caller, "yes", self._clock())
            if not invitation.terms.covered_by(terms_hash):
                raise TermsChanged
            return await self._deal(caller, invitation, here)

    async def _terms(self, challenge: Challenge, rival_id: int | None) -> Terms:
        """Raises a `Refusal` if the challenger could not open a table here."""
        read = self._database.read
        key = challenge.game or await lookup.last_game(read, challenge.caller.user_id)
        game = self._games.get(key or "") or next(iter(self._games.values()))
        table = await self._opener.draft(
            TableRequest(game=game, people=[challenge.caller], pace=challenge.pace), challenge.venue
        )
        # A server's default, such as three teams, may need more than two players.
        table.chosen = {key: value for key, value in table.chosen.items() if seating.suits(game, 2, key, value)}
        table.seats += [Seat("", rival_id)] if rival_id else []
        await rated.decide(read, table, self._clock())
        return agreement.terms_of(table)

    async def _pair(self, challenge: Challenge, terms: Terms, own_id: int = 0) -> TableView | None:
        """`own_id` is the caller's challenge, if they have posted it already."""
        waiting = await stored.open_challenges(self._database.read, challenge.venue.guild_id)
        for other in (each for each in waiting if each.terms.terms_hash == terms.terms_hash and each.id != own_id):
            if other.sender.user_id == challenge.caller.user_id:
                raise AlreadyOpen(other)
            if challenge.visible(other.channel_id):
                with suppress(Refusal):
                    return await self._deal(challenge.caller, other, challenge.venue, own_id)
        return None

    async def _deal(self, caller: Caller, invitation: Invitation, here: Venue, own_id: int = 0) -> TableView:
        async def close(sql: Sql, table: Table, now: float) -> None:
            await self._invitations.accepting(invitation.id, caller)(sql, table, now)
            if own_id:
                await self._invitations.amend(sql, own_id, lambda own, now: own.close("cancelled", now))

        same = here.channel_id == invitation.channel_id
        venue = here if same else self._find_venue(invitation.guild_id, invitation.channel_id)
        request = request_for(self._games[invitation.terms.game], invitation.terms, [invitation.sender, caller])
        request = replace(request, deal_at_once=True, asked_by=caller.user_id, host_called_for=REMEMBERED)
        return await self._opener.open(request, venue, close)

    async def _role_to_mention(self, sql: Sql, invitation: Invitation) -> int | None:
        rested = not await stored.role_mentioned_since(sql, invitation.guild_id, invitation.sent_at - ROLE_RESTS)
        return (await servers.settings_of(sql, invitation.guild_id, RoleSettings)).role_id if rested else None
