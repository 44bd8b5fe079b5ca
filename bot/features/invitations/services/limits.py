"""Nobody can be pestered: whom a person may invite just now."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.features.invitations import store as stored
from bot.features.invitations.model.invitation import REMEMBERED, Guest, Invitation, Invitee
from bot.i18n import Message, msg
from bot.store.database import Sql
from bot.tables.services.admission import Admission
from bot.tables.store import kept_limits, preferences
from bot.tables.store.kept_limits import KeptLimit, Key, Kind

AN_HOUR = 20
"""One person may send so many invitations an hour. Each person mentioned is one, and none that was accepted counts."""
AN_HOUR_TO_ONE_PERSON = 3


@dataclass
class InvitationLimits:
    """Counts one sender's invitations against their limits, inside the transaction that sends."""

    sql: Sql
    admission: Admission
    guild_id: int
    sender_id: int
    history: list[Invitation]
    since: float
    used: int = 0

    @classmethod
    async def of(cls, sql: Sql, admission: Admission, guild_id: int, sender_id: int, now: float) -> "InvitationLimits":
        limits = cls(sql, admission, guild_id, sender_id, await stored.involving(sql, sender_id), now - REMEMBERED)
        limits.used = sum(_uses(each) for each in limits._sent if each.sent_at > limits.since)
        limits.used += await limits._kept("invitations")
        return limits

    def spend(self) -> Message | None:
        """Count one more, or say why not."""
        if self.used >= AN_HOUR:
            return msg("You can send {most} invitations an hour. Please try again later.", most=AN_HOUR)
        self.used += 1
        return None

    async def spend_on(self, invitee: Invitee) -> Message | None:
        """Count a mention of this person, or say why there can be none."""
        if invitee.user_id == self.sender_id:
            return msg("You cannot invite yourself. **Practise now**, on `/play`, is a game against the computer.")
        if invitee.is_bot:
            return msg("You cannot invite a bot. **Practise now**, on `/play`, is a game against the computer.")
        if not invitee.sees_channel:
            return msg("That person cannot see this channel.")
        if await self.admission.bar_on(self.guild_id, invitee.user_id, self.sql):
            return msg("That person is barred from playing in this server.")
        if blocks := await self.admission.blocks_among(self.sql, (self.sender_id, invitee.user_id)):
            if (self.sender_id, invitee.user_id) in blocks:
                return msg("You have blocked that person. `/settings` can undo that.")
            return msg("That person takes no invitations from you.")
        if not (await preferences.load(self.sql, invitee.user_id)).invitations:
            return msg("That person has turned invitations off.")
        return await self._from_history(invitee.user_id) or self.spend()

    async def declined_by(self, user_id: int) -> Message | None:
        declined = any(guest.answer == "no" and guest.answered_at > self.since for _, guest in self._sent_to(user_id))
        if declined or await self._kept("declined", user_id):
            return msg("That person declined your invitation, so you can ask again only after an hour.")
        return None

    async def _from_history(self, user_id: int) -> Message | None:
        received = [(each, each.guest(self.sender_id)) for each in self.history if each.sender.user_id == user_id]
        sent = self._sent_to(user_id)
        if any(each.state == "open" and guest and guest.answer == "waiting" for each, guest in (*sent, *received)):
            return msg("An invitation between the two of you is open already.")
        recent = sum(_unaccepted(guest) for each, guest in sent if each.sent_at > self.since)
        if recent + await self._kept("invitations to one", user_id) >= AN_HOUR_TO_ONE_PERSON:
            return msg("You can invite one person {most} times an hour. Please try later.", most=AN_HOUR_TO_ONE_PERSON)
        return await self.declined_by(user_id)

    async def _kept(self, kind: Kind, *guest_id: int) -> int:
        """Returns how many invitations still count although their sender or their guest has been forgotten."""
        kept = await kept_limits.in_force(self.sql, kind, (self.sender_id, *guest_id), self.since + REMEMBERED)
        return sum(kept.values())

    @property
    def _sent(self) -> list[Invitation]:
        return [each for each in self.history if each.sender.user_id == self.sender_id]

    def _sent_to(self, user_id: int) -> list[tuple[Invitation, Guest]]:
        return [(each, guest) for each in self._sent if (guest := each.guest(user_id))]


async def limits_on(sql: Sql, user_id: int, now: float) -> list[KeptLimit]:
    """Returns the limits on inviting that forgetting a person must not lift, whether they were the sender or the
    guest.
    """
    found = [limit for each in await stored.involving(sql, user_id) for limit in _limits_from(each, user_id)]
    return [limit for limit in found if limit.uses and (limit.ends_at or 0) > now]


def _limits_from(invitation: Invitation, user_id: int) -> Iterator[KeptLimit]:
    sender_id = invitation.sender.user_id

    def limit(kind: Kind, key: Key, since: float, uses: int) -> KeptLimit:
        return KeptLimit(kind, key, invitation.guild_id, invitation.id, since + REMEMBERED, uses)

    if sender_id == user_id:
        yield limit("invitations", (sender_id,), invitation.sent_at, _uses(invitation))
    for guest in invitation.guests:
        if user_id in (sender_id, guest.user_id):
            yield limit("invitations to one", (sender_id, guest.user_id), invitation.sent_at, _unaccepted(guest))
            yield limit("declined", (sender_id, guest.user_id), guest.answered_at, guest.answer == "no")


def _uses(invitation: Invitation) -> int:
    return sum(map(_unaccepted, invitation.guests)) if invitation.guests else 1


def _unaccepted(guest: Guest) -> bool:
    return guest.mentioned and guest.answer != "yes"
