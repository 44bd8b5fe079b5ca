"""What anyone may do: find a cup, enter it, say that they are ready, and withdraw."""

from dataclasses import dataclass

from bot.features.cups import store as stored
from bot.features.cups.model import entries, matches
from bot.features.cups.model.cup import Cup, Trophy
from bot.features.cups.services.repository import STANDINGS, Change, CupRepository
from bot.store.database import Database, Sql
from bot.tables.model.people import Caller
from bot.tables.services.admission import Admission
from bot.tables.services.names import PlayerNames
from bot.tables.services.posts import Posts
from bot.tables.store import kept_limits, names
from bot.tables.store.kept_limits import KeptLimit

OPEN_AT_ONCE, ENDED_LISTED = 10, 3


@dataclass(frozen=True)
class PostedCup:
    cup: Cup
    message_id: int | None
    """This is the message that shows the cup's standings."""


class CupEntrants:
    def __init__(
        self, database: Database, cups: CupRepository, posts: Posts, admission: Admission, names: PlayerNames
    ) -> None:
        self._admission, self._names = admission, names
        self._database, self._cups, self._posts = database, cups, posts

    async def get(self, caller: Caller, cup_id: int) -> Cup:
        return await self._cups.get(caller, cup_id)

    async def posted(self, cup_id: int) -> PostedCup | None:
        cup = await self._cups.find(cup_id)
        return await self._with_message(cup) if cup else None

    async def usernames(self, cup: Cup) -> dict[int, str]:
        """Returns the entrants' usernames, which a picture draws if its font lacks the letters of a name."""
        people = [user_id for entrant in cup.entrants for user_id in entrant.people]
        return await names.usernames(self._database.read, cup.guild_id, people)

    async def in_server(self, caller: Caller) -> list[PostedCup]:
        """Returns a server's cups that are open or running, and then the latest that have ended."""
        read, guild_id = self._database.read, caller.server()
        found = await stored.in_server(read, guild_id, active=True, limit=OPEN_AT_ONCE)
        found += await stored.in_server(read, guild_id, active=False, limit=ENDED_LISTED)
        return [await self._with_message(cup) for cup in found]

    async def trophies(self, guild_id: int, user_id: int) -> list[Trophy]:
        return await stored.trophies(self._database.read, guild_id, user_id)

    async def enter(self, caller: Caller, cup_id: int, terms_hash: str) -> None:
        await self._enter(caller, cup_id, lambda cup, _: entries.enter(cup, caller, terms_hash))

    async def agree(self, caller: Caller, cup_id: int, terms_hash: str) -> None:
        await self._change(caller, cup_id, lambda cup, _: entries.agree(cup, caller, terms_hash))

    async def choose_partner(self, caller: Caller, cup_id: int, partner: int | None, terms_hash: str) -> None:
        await self._enter(caller, cup_id, lambda cup, _: entries.choose_partner(cup, caller, partner, terms_hash))

    async def withdraw_entry(self, caller: Caller, cup_id: int) -> None:
        """Refuses once the cup has started, so that a late tap is never taken for leaving it for good."""

        def withdraw(cup: Cup, _: float) -> None:
            entries.require_open(cup)
            entries.withdraw(cup, caller.user_id)

        await self._change(caller, cup_id, withdraw)

    async def check_withdrawal(self, caller: Caller, cup_id: int) -> None:
        entries.withdraw(await self._cups.get(caller, cup_id), caller.user_id)

    async def withdraw(self, caller: Caller, cup_id: int) -> None:
        await self._change(caller, cup_id, lambda cup, _: entries.withdraw(cup, caller.user_id))

    async def ready(self, caller: Caller, cup_id: int) -> None:
        await self._change(caller, cup_id, lambda cup, _: matches.ready(cup, caller.user_id))

    async def _enter(self, caller: Caller, cup_id: int, enter: Change) -> None:
        cup = await self._cups.get(caller, cup_id)
        async with self._database.transaction() as sql:
            if bar := await self._admission.bar_on(cup.guild_id, caller.user_id, sql):
                raise bar
            # The cup itself no longer names someone who was removed and then forgotten.
            if await kept_limits.in_force(sql, "cup", (cup_id, caller.user_id)):
                raise entries.Removed
            await self._cups.change_in(sql, cup_id, enter)
            await self._names.add_person(sql, cup.guild_id, caller)

    async def _change(self, caller: Caller, cup_id: int, change: Change) -> None:
        await self._cups.get(caller, cup_id)
        await self._cups.change(cup_id, change)

    async def _with_message(self, cup: Cup) -> PostedCup:
        return PostedCup(cup, await self._posts.message_id(STANDINGS, cup.id))


async def limits_on(sql: Sql, user_id: int, _: float) -> list[KeptLimit]:
    """Returns the cups that have removed a person, which being forgotten must not reopen to them."""
    cups = [cup for cup_id in await stored.naming(sql, user_id) if (cup := await stored.load(sql, cup_id))]
    removed = [cup for cup in cups if cup.status == "open" and entries.was_removed(cup, user_id)]
    return [KeptLimit("cup", (cup.id, user_id), cup.guild_id, cup.id) for cup in removed]
