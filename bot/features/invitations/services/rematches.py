"""A rematch is an invitation to the same people. With everyone back it deals; with only some, it opens a lobby."""

from contextlib import suppress
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.features.invitations import store as stored
from bot.features.invitations.model.invitation import Guest, Invitation, Invitee
from bot.features.invitations.services.invitations import Invitations
from bot.i18n import msg
from bot.store.database import Database, SaveFailed, Sql
from bot.tables.model import agreement, teams
from bot.tables.model.agreement import Terms
from bot.tables.model.clocks import Clock
from bot.tables.model.errors import NoSuchTable
from bot.tables.model.people import Caller, Person
from bot.tables.model.table import Table
from bot.tables.model.view import TableView
from bot.tables.services.limits import Limits
from bot.tables.services.lobbies import Lobbies
from bot.tables.services.opener import FindVenue, TableOpener, Venue, request_for
from bot.tables.services.repository import Hook, TableRepository
from bot.tables.store import guest_lists


class Rematches:
    def __init__(
        self,
        database: Database,
        repository: TableRepository,
        invitations: Invitations,
        lobbies: Lobbies,
        opener: TableOpener,
        limits: Limits,
        find_venue: FindVenue,
        clock: Clock,
    ) -> None:
        self._database, self._repository, self._invitations, self._lobbies = database, repository, invitations, lobbies
        self._opener, self._limits, self._find_venue, self._clock = opener, limits, find_venue, clock
        invitations.on_due("rematch", self._go_on_unasked)

    async def ask(self, caller: Caller, table_id: int, here: Venue | None) -> Invitation | TableView:
        """Send the invitation, or accept it. `here` is where the caller is, unless that is a DM."""
        async with self._invitations.lock((await self._repository.get(table_id, caller)).guild_id):
            _require_rematch(old := await self._repository.get(table_id), caller)
            with suppress(NoSuchTable):
                if old.rematch_id and (await self._repository.get(old.rematch_id)).is_open:
                    return await self._join(caller, old)
            await self._limits.check_person(caller.user_id)
            for invitation in await stored.open_about(self._database.read, old.id):
                asked_already = invitation.sender.user_id == caller.user_id
                return invitation if asked_already else await self._accept(caller, invitation, here)
            venue = self._venue(old, old.channel_id, here)
            if len(old.people) == 1:
                return await self._open(old, agreement.terms_of(old), [caller], venue, caller.user_id)
            return await self._invite(caller, old, venue)

    async def accept(self, caller: Caller, invitation_id: int, here: Venue) -> Invitation | TableView:
        """Accept a rematch. Unlike `ask`, a late tap never sends a new invitation."""
        async with self._invitations.lock(here.guild_id):
            invitation = await self._invitations.get(caller, invitation_id, "rematch")
            await self._limits.check_person(caller.user_id)
            return await self._accept(caller, invitation, here)

    async def go_on(self, caller: Caller, invitation_id: int, here: Venue) -> TableView:
        """Stop waiting for those who have not answered."""
        async with self._invitations.lock(here.guild_id):
            invitation = await self._invitations.get(caller, invitation_id, "rematch")
            invitation.require_sender(caller.user_id)
            return await self._conclude(invitation, here, caller.user_id)

    async def _join(self, caller: Caller, old: Table) -> TableView:
        table = await self._repository.get(old.rematch_id or 0)
        if caller.user_id in table.people:
            return self._repository.view(table, caller.user_id)
        return await self._lobbies.join(
            replace(caller, guild_id=old.guild_id), table.id, agreement.terms_of(old).terms_hash
        )

    async def _invite(self, caller: Caller, old: Table, venue: Venue) -> Invitation:
        """Whoever may not be mentioned is still asked, in silence: they may want a rematch too."""
        if objection := await self._invitations.objection(old.guild_id, caller, old.people):
            raise objection
        terms = agreement.terms_of(old)
        await self._opener.draft(request_for(old.game, terms, [caller]), venue)
        others = [
            Invitee(seat.user_id, seat.name) for seat in old.seats if seat.user_id and seat.user_id != caller.user_id
        ]
        async with self._database.transaction() as sql:
            limits = await self._invitations.limits_of(sql, old.guild_id, caller.user_id)
            declined = [await limits.declined_by(each.user_id) for each in others]
            if all(declined) and declined[0]:
                raise Refusal(declined[0])
            invitation = Invitation(
                kind="rematch",
                guild_id=old.guild_id,
                channel_id=venue.channel_id,
                sender=caller,
                guests=[Guest(each.user_id, each.name, mentioned=not await limits.spend_on(each)) for each in others],
                terms=terms,
                table_id=old.id,
                sent_at=self._clock(),
            )
            await self._invitations.send(sql, invitation)
        return invitation

    async def _accept(self, caller: Caller, invitation: Invitation, here: Venue | None) -> Invitation | TableView:
        coming = [invitation.sender.user_id, *(guest.user_id for guest in invitation.who("yes"))]
        if objection := await self._invitations.objection(invitation.guild_id, caller, coming):
            raise objection
        invitation = await self._invitations.change(invitation.id, lambda each, now: each.answer(caller, "yes", now))
        return invitation if invitation.who("waiting") else await self._conclude(invitation, here, caller.user_id)

    async def _go_on_unasked(self, due: Invitation) -> None:
        async with self._invitations.lock(due.guild_id):
            try:
                if (invitation := await self._invitations.find(due.id)) and invitation.state == "open":
                    await self._conclude(invitation, None, None)
            except SaveFailed:
                raise
            except Refusal:
                await self._invitations.change(due.id, lambda each, now: each.close("cancelled", now))

    async def _conclude(self, invitation: Invitation, here: Venue | None, asked_by: int | None) -> TableView:
        old = await self._repository.get(invitation.table_id or 0)
        people = [invitation.sender, *(Person(guest.user_id, guest.name) for guest in invitation.who("yes"))]
        venue, close = self._venue(old, invitation.channel_id, here), self._invitations.accepting(invitation.id)
        return await self._open(old, invitation.terms, people, venue, asked_by, close)

    async def _open(
        self,
        old: Table,
        terms: Terms,
        people: list[Person],
        venue: Venue,
        asked_by: int | None,
        also: Hook | None = None,
    ) -> TableView:
        """The seat of someone who is missing, or has been forgotten, stays free."""
        request = replace(
            request_for(old.game, terms, people),
            rematch_of=old.id,
            bots=len(old.computers),
            latecomers=old.latecomers,
            teams=teams.kept(old),
            team_count=max(old.sides) if max(old.sides) < len(old.seats) else 0,
            invited_only=old.invited_only,
            deal_at_once=len(people) + len(old.computers) == len(old.seats),
            asked_by=asked_by,
        )

        async def carry_over(sql: Sql, table: Table, now: float) -> None:
            await guest_lists.put(sql, table.id, old.people if old.invited_only else (), "welcome")
            await guest_lists.copy_removals(sql, old.id, table.id)
            await stored.note_rematch(sql, old.id, table.id)
            if also:
                await also(sql, table, now)

        table = await self._opener.open(request, venue, carry_over)
        with suppress(SaveFailed):
            await self._repository.change(old.id, lambda draft, _: setattr(draft, "rematch_id", table.id))
        return table

    def _venue(self, old: Table, channel_id: int, here: Venue | None) -> Venue:
        """Returns the game's own channel, which its players can see."""
        gone = old.ended == "gone" and channel_id == old.channel_id
        if here and here.guild_id == old.guild_id and (gone or here.channel_id == channel_id):
            return here
        if gone:
            raise Refusal(msg("That table's channel is gone. `/play` opens a table in another."))
        return self._find_venue(old.guild_id, channel_id)


async def count_wins(sql: Sql, table: Table, _: float) -> None:
    """Note the running score on a rematch as it is dealt. It is counted afresh, so that a voided game drops out."""
    if table.rematch_of and table.status == "live" and table.is_between_people:
        table.earlier_games, wins = await stored.wins_so_far(sql, table.rematch_of)
        for seat in table.seats:
            seat.earlier_wins = wins.get(seat.user_id or 0, 0)


def _require_rematch(old: Table, caller: Caller) -> None:
    if caller.user_id not in old.people:
        raise Refusal(msg("A rematch is for this game's players. `/play` opens a table of your own."))
    if old.is_open:
        raise Refusal(msg("This game is not over yet."))
    if old.status != "over" or old.is_private or not old.policy.may_rematch:
        raise Refusal(msg("This game has no rematch. `/play` opens another."))
