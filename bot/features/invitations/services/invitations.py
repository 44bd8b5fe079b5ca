"""What every kind of invitation shares: its message, `Decline`, `Cancel`, and its waiting."""

from asyncio import Lock
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.engine.errors import Refusal
from bot.features.invitations import store as stored
from bot.features.invitations.model.invitation import REMEMBERED, Invitation, InvitationClosed, Kind
from bot.features.invitations.services.limits import InvitationLimits
from bot.store.database import Database, Sql
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Caller, Person
from bot.tables.model.table import Table
from bot.tables.model.wrong_clock import is_ahead
from bot.tables.services.admission import Admission
from bot.tables.services.posts import Posts
from bot.tables.services.repository import Hook
from bot.tables.services.scheduler import Scheduler

KIND = "invitation"

Amendment = Callable[[Invitation, float], object]
"""Changes an invitation, given the time, or raises a `Refusal`."""


class Invitations:
    def __init__(
        self, database: Database, posts: Posts, admission: Admission, scheduler: Scheduler, clock: Clock
    ) -> None:
        self._admission = admission
        self._database, self._posts, self._scheduler, self._clock = database, posts, scheduler, clock
        self._locks: WeakValueDictionary[int, Lock] = WeakValueDictionary()
        self._conclusions: dict[Kind, Callable[[Invitation], Awaitable[object]]] = {}
        scheduler.register(self)

    def on_due(self, kind: Kind, conclude: Callable[[Invitation], Awaitable[object]]) -> None:
        """Register what closes an invitation of this kind that somebody has accepted, once all have answered or its
        time is up.
        """
        self._conclusions[kind] = conclude

    def lock(self, guild_id: int) -> Lock:
        """Hold this lock while a table opens for an invitation.

        The transaction alone would stop a second game, but only after Discord had made that game's thread.
        """
        return self._locks.setdefault(guild_id, Lock())

    async def find(self, invitation_id: int) -> Invitation | None:
        return await stored.load(self._database.read, invitation_id)

    async def get(self, caller: Caller, invitation_id: int, *kinds: Kind) -> Invitation:
        """Returns an open invitation of the caller's server, which must be of one of these kinds if any are given."""
        invitation = await self.find(invitation_id)
        if invitation is None or invitation.guild_id != caller.guild_id or (kinds and invitation.kind not in kinds):
            raise InvitationClosed
        invitation.require_open()
        return invitation

    async def waiting_for(self, caller: Caller) -> list[Invitation]:
        """Returns what the caller could accept in this server: those sent to them, then the open challenges."""
        read, guild_id = self._database.read, caller.server()
        own = [
            each
            for each in await stored.involving(read, caller.user_id)
            if each.state == "open" and each.guild_id == guild_id and each.guest(caller.user_id) in each.who("waiting")
        ]
        anyones = [
            each for each in await stored.open_challenges(read, guild_id) if each.sender.user_id != caller.user_id
        ]
        return [each for each in (*own, *anyones) if not await self.objection(each.guild_id, caller, each.people)]

    async def objection(self, guild_id: int, caller: Caller, people: Collection[int]) -> Refusal | None:
        """Returns why a bar or a block keeps the caller from playing with these people, if one does."""
        return await self._admission.objection(self._database.read, guild_id, caller.user_id, people)

    async def limits_of(self, sql: Sql, guild_id: int, sender_id: int) -> InvitationLimits:
        return await InvitationLimits.of(sql, self._admission, guild_id, sender_id, self._clock())

    async def send(self, sql: Sql, invitation: Invitation) -> None:
        invitation.due_at = invitation.expires_at
        await self.save(sql, invitation)
        await self._posts.open(sql, KIND, invitation.id, invitation.guild_id, invitation.channel_id)

    async def save(self, sql: Sql, invitation: Invitation) -> None:
        """Store an invitation. `wake` then sets its timer, from what was really committed."""
        await stored.save(sql, invitation)
        await self._posts.changed(sql, KIND, invitation.id)
        self._scheduler.set(self, invitation.id, self._clock())

    async def change(self, invitation_id: int, amendment: Amendment) -> Invitation:
        async with self._database.transaction() as sql:
            return await self.amend(sql, invitation_id, amendment)

    async def amend(self, sql: Sql, invitation_id: int, amendment: Amendment) -> Invitation:
        if (invitation := await stored.load(sql, invitation_id)) is None:
            raise InvitationClosed
        amendment(invitation, self._clock())
        await self.save(sql, invitation)
        return invitation

    def accepting(self, invitation_id: int, by: Person | None = None) -> Hook:
        """Closes the invitation in the transaction of the table that comes of it, or stops that transaction."""

        async def hook(sql: Sql, table: Table, _: float) -> None:
            def accept(invitation: Invitation, now: float) -> None:
                if by:
                    invitation.answer(by, "yes", now)
                invitation.close("accepted" if table.status == "live" else "in a lobby", now, table.acted_by)
                invitation.opened_id, invitation.opened_in = table.id, table.channel_id

            await self.amend(sql, invitation_id, accept)

        return hook

    async def decline(self, caller: Caller, invitation_id: int) -> None:
        async with self.lock((await self.get(caller, invitation_id)).guild_id):
            await self.change(invitation_id, lambda invitation, now: invitation.answer(caller, "no", now))

    async def cancel(self, caller: Caller, invitation_id: int) -> None:
        async with self.lock((invitation := await self.get(caller, invitation_id)).guild_id):
            invitation.require_sender(caller.user_id)
            await self.change(invitation_id, lambda invitation, now: invitation.close("cancelled", now, caller.user_id))

    async def withdraw_live_offers(self, sql: Sql, table: Table, user_ids: list[int]) -> None:
        """Withdraw the live challenges of those who sit down to a live game, so that nobody is dealt into a second."""
        for user_id in () if table.is_slow else user_ids:
            for invitation in await stored.involving(sql, user_id):
                if invitation.deals_live_game and invitation.take_back(user_id, self._clock()):
                    await self.save(sql, invitation)

    async def withdraw(self, user_id: int) -> None:
        """Withdraw the invitations of someone who is to be forgotten."""
        async with self._database.transaction() as sql:
            for invitation in await stored.involving(sql, user_id):
                await self._take_out(sql, invitation, user_id)

    async def withdraw_barred(self, sql: Sql, moderator: Caller, user_id: int) -> None:
        for invitation in await stored.involving(sql, user_id):
            if invitation.state == "open" and invitation.guild_id == moderator.guild_id:
                await self._take_out(sql, invitation, user_id)

    async def _take_out(self, sql: Sql, invitation: Invitation, user_id: int) -> None:
        invitation.guests = [guest for guest in invitation.guests if guest.user_id != user_id]
        if invitation.state == "open" and (invitation.sender.user_id == user_id or not invitation.guests):
            invitation.close("cancelled", self._clock())
        elif invitation.state == "open" and not invitation.who("waiting"):
            invitation.due_at = self._clock()
        await self.save(sql, invitation)

    async def deadlines(self) -> list[tuple[int, float]]:
        return await stored.deadlines(self._database.read)

    async def wake(self, invitation_id: int) -> None:
        async with self._database.transaction() as sql:
            invitation = await stored.load(sql, invitation_id)
            if invitation and is_ahead(invitation.sent_at, now := self._clock()):
                invitation.sent_at, invitation.due_at = now, now + max(0, invitation.due_at - invitation.sent_at)
                await self.save(sql, invitation)
            elif invitation and invitation.state != "open" and is_ahead(invitation.due_at, self._clock() + REMEMBERED):
                invitation.due_at = self._clock()
            if invitation and invitation.due_at > self._clock() + 1:
                return self._scheduler.set(self, invitation_id, invitation.due_at)
            if invitation is None or invitation.state != "open":
                await self._posts.changed(sql, KIND, invitation_id)
                return await stored.delete(sql, invitation_id)
        with suppress(InvitationClosed):
            if invitation.who("yes") and (conclude := self._conclusions.get(invitation.kind)):
                await conclude(invitation)
            else:
                await self.change(invitation_id, lambda invitation, now: invitation.close("expired", now))
        return None
