"""Invitations to a table that is open already: `Invite` in a lobby, and the offer of a seat in a live game."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.features.invitations import store as stored
from bot.features.invitations.model import hand_over
from bot.features.invitations.model.invitation import Guest, Invitation, InvitationClosed, Invitee, Kind
from bot.features.invitations.services.invitations import Invitations
from bot.i18n import Message, msg
from bot.store.database import Database, Sql
from bot.tables.model import agreement, lobby
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Caller
from bot.tables.model.table import Table
from bot.tables.model.view import TableView
from bot.tables.services.admission import Admission
from bot.tables.services.limits import Limits
from bot.tables.services.lobbies import Lobbies
from bot.tables.services.repository import TableRepository
from bot.tables.store import guest_lists, totals


class TableInvitations:
    def __init__(
        self,
        database: Database,
        repository: TableRepository,
        invitations: Invitations,
        lobbies: Lobbies,
        limits: Limits,
        admission: Admission,
        clock: Clock,
    ) -> None:
        self._database, self._repository, self._invitations = database, repository, invitations
        self._lobbies, self._limits, self._clock = lobbies, limits, clock
        self._admission = admission
        for register in (repository.on_seating, repository.on_close, repository.on_end):
            register(self._follow)

    async def lobby_to_invite_to(self, caller: Caller, table_id: int) -> TableView:
        table = await self._repository.get(table_id, caller)
        lobby.own_seat(table, caller.user_id)
        if table.invited_only:
            lobby.require_host(table, caller.user_id)
        return self._repository.view(table, caller.user_id)

    async def invite(self, caller: Caller, table_id: int, invitees: Sequence[Invitee]) -> dict[Invitee, Message | None]:
        """Mention those who may be. Returns each with why they were not. The host's choice lets them in either way."""
        table = await self.lobby_to_invite_to(caller, table_id)
        async with self._database.transaction() as sql:
            limits = await self._invitations.limits_of(sql, table.guild_id, caller.user_id)
            outcome = {
                each: await self._cannot_sit(sql, table, each) or await limits.spend_on(each) for each in invitees
            }
            if guests := [Guest(each.user_id, each.name) for each, objection in outcome.items() if not objection]:
                await self._invitations.send(sql, replace(self._new("lobby", caller, table), guests=guests))
            if table.own_seat.host:
                unmentioned = [each.user_id for each, objection in outcome.items() if objection and not each.is_bot]
                # Someone who has an open invitation already is let in by that one.
                let_in = [each for each in unmentioned if not await stored.is_invited(sql, table_id, each)]
                await guest_lists.put(sql, table_id, let_in, "welcome")
        return outcome

    async def accept(self, caller: Caller, table_id: int, terms_hash: str) -> TableView:
        """Seat a guest of an invitation to a lobby. If they are seated already, they agree to its present terms."""
        table = await self._repository.get(table_id, caller)
        lobby.require_lobby(table)
        if caller.user_id in table.people:
            return await self._lobbies.agree(caller, table_id, terms_hash)
        if not any(each.guest(caller.user_id) for each in await stored.open_about(self._database.read, table_id)):
            raise Refusal(
                msg("No invitation to this table is open for you. If it has room, tap **Join** on the lobby.")
            )
        try:
            return await self._lobbies.join(caller, table_id, terms_hash)
        except lobby.NotInvited:
            raise Refusal(msg("You declined this invitation. The host can invite you again.")) from None

    async def decline(self, caller: Caller, invitation_id: int) -> None:
        """Decline any kind of invitation. A guest who has sat down already leaves the lobby."""
        invitation = await self._invitations.get(caller, invitation_id)
        if invitation.kind == "lobby" and invitation.guest(caller.user_id) in invitation.who("yes"):
            await self._lobbies.leave(caller, invitation.table_id or 0)
        else:
            await self._invitations.decline(caller, invitation_id)

    async def table_to_leave(self, caller: Caller, table_id: int) -> TableView:
        """Raises a `Refusal` unless the caller may hand over their seat there."""
        table = self._repository.view(await self._repository.get(table_id, caller), caller.user_id)
        hand_over.seat_to_give(table, caller.user_id)
        return table

    async def offer_seat(self, caller: Caller, table_id: int) -> Invitation:
        table = await self.table_to_leave(caller, table_id)
        async with self._database.transaction() as sql:
            for invitation in await stored.open_about(sql, table_id):
                if invitation.sender.user_id == caller.user_id:
                    return invitation
            if objection := (await self._invitations.limits_of(sql, table.guild_id, caller.user_id)).spend():
                raise Refusal(objection)
            invitation = self._new("seat", caller, table)
            invitation.terms = replace(invitation.terms, rated=False)
            await self._invitations.send(sql, invitation)
        return invitation

    async def take_over(self, caller: Caller, invitation_id: int) -> int:
        """Returns the table's id. The giver has seen a hand, so they cannot sit down there again."""
        invitation = await self._invitations.get(caller, invitation_id, "seat")
        table_id, giver_id = invitation.table_id or 0, invitation.sender.user_id
        if not hand_over.can_give(await self._repository.get(table_id), giver_id):
            await self._invitations.change(invitation_id, lambda stale, now: stale.close("expired", now))
            raise InvitationClosed

        async def record_hand_over(sql: Sql, table: Table, now: float) -> None:
            await self._admission.admit(sql, table, caller.user_id)
            await guest_lists.put(sql, table_id, [giver_id], "gave up a seat")
            if table.is_between_people:  # Otherwise handing over a lost game would save a streak.
                await totals.end_streak(sql, table.guild_id, giver_id)
            await self._invitations.accepting(invitation_id, caller)(sql, table, now)

        await self._limits.check_person(caller.user_id)
        await self._repository.change(
            table_id, lambda table, now: hand_over.hand_over(table, giver_id, caller, now), record_hand_over
        )
        return table_id

    def _new(self, kind: Kind, caller: Caller, table: TableView) -> Invitation:
        return Invitation(
            kind=kind,
            guild_id=table.guild_id,
            channel_id=table.channel_id,
            sender=caller,
            terms=agreement.terms_of(table),
            table_id=table.id,
            sent_at=self._clock(),
        )

    async def _follow(self, sql: Sql, table: Table, now: float) -> None:
        """An invitation shows its lobby's present terms, is answered by sitting down, and closes with it."""
        for invitation in await stored.open_about(sql, table.id):
            invitation.terms = agreement.terms_of(table)
            for guest in invitation.guests:
                if guest.user_id in table.people:
                    guest.answer = "yes"
                elif guest.answer == "yes":
                    guest.answer = "no"
            if invitation.guests and not invitation.who("waiting"):
                invitation.close("accepted" if invitation.who("yes") else "cancelled", now)
            elif table.status != "lobby":
                invitation.close("expired", now)
            else:
                invitation.due_at = invitation.expires_at
            await self._invitations.save(sql, invitation)

    async def _cannot_sit(self, sql: Sql, table: TableView, invitee: Invitee) -> Message | None:
        if invitee.user_id in table.people:
            return msg("That person is seated already.")
        others = set(table.people) - {table.own_seat.user_id or 0}
        if await self._admission.block_between(sql, invitee.user_id, others):
            return msg("That person and someone who is seated do not play together.")
        if not (invitee.is_bot or table.own_seat.host) and await self._admission.not_listed(
            sql, table, invitee.user_id
        ):
            return msg("Only the host can invite that person.")
        return None
