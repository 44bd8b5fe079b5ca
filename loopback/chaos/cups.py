"""Three people who play one cup after another, and what a cup promises them."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import ClassVar

from bot.features.cups import store as stored
from bot.features.cups.model import rounds
from bot.features.cups.model.cup import Cup
from bot.features.cups.screens import notices, words
from bot.i18n import ENGLISH
from bot.tables.model.table import Table
from bot.tables.screens.result import ResultExtras
from bot.ui.plugin import Plugins
from loopback.chaos.ledger import PLUGIN_OF, StoredGame, reading
from loopback.chaos.players import ChaosGroup
from loopback.messages import controls_of, offers
from loopback.model import Message, User
from loopback.seen import Tap

MANAGE_EVENTS = 1 << 33
RESIGNING = 0.15
"""Often, so that a run sees many cups to their end."""


class CupGroup(ChaosGroup):
    seatings = ((3, 0),)
    format: ClassVar[str]
    pace: ClassVar[str] = "live"
    _groups: ClassVar[dict[int, "CupGroup"]] = {}
    _cups_asked_for = 0

    async def open_table(self) -> None:
        """They see their oldest cup through first: a command that seemed to fail may have opened a second."""
        self.channel, self._groups[self.guild.id] = self.channel.parent or self.channel, self
        self.people[0].permissions |= MANAGE_EVENTS
        active = min(self._showing("cup-organise"), key=_cup_of, default=None)
        if calls := self._showing("cup-ready"):
            await asyncio.gather(*(self._tap(person, calls[-1], "cup-ready") for person in self.people))
        elif active is None:
            self._cups_asked_for += 1
            options = {
                "game": self.game,
                "format": self.format,
                "pace": self.pace,
                "name": f"No {self._cups_asked_for}",
            }
            if not await self.discord.slash(self.people[0], self.channel, "cup create", **options).shown():
                return
        elif offers(active, "cup-enter"):
            await asyncio.gather(*(self._tap(person, active, "cup-enter") for person in self.people))
            await self._tap(self.people[0], active, "cup-start")
        self._asked_at = float("-inf")

    async def before_step(self) -> None:
        for person, panel in self.on_turn()[:1] if self.rng.random() < RESIGNING else ():
            self.ledger.resigning.add((self.table_id, person.id))
            await self.resign(person, panel)

    def _showing(self, route: str) -> list[Message]:
        return [message for message in self._posts() if offers(message, route)]

    def _posts(self) -> list[Message]:
        return [m for m in self.channel.messages.values() if not m.viewer and m not in self.discord.world.stranded]

    async def _tap(self, person: User, message: Message, route: str) -> None:
        for control in controls_of(message, route):
            await self.discord.tap(person, message, Tap(control["custom_id"])).shown()

    @classmethod
    def note(cls, table: Table) -> str:
        return notices.table_note(Plugins(PLUGIN_OF), table, ENGLISH)

    @classmethod
    def result_extras(cls, table: Table) -> ResultExtras | None:
        return notices.result_extras(table, ENGLISH) if table.policy.cup else None

    @classmethod
    async def breaches(cls, database: Path, games: Sequence[StoredGame]) -> Iterable[str]:
        found, cups = [], []
        async with reading(database) as sql:
            damaged = {
                table_id
                for table_id, guild_id in await sql.rows("SELECT id, guild_id FROM tables")
                if isinstance(cls._groups.get(guild_id), cls)
            } - {game.table.id for game in games}
            for cup_id in sorted({game.table.policy.cup for game in games} - {0}):
                cups.append(cup := await stored.load(sql, cup_id))
                assert cup
                tables = [game.table for game in games if game.table.policy.cup == cup_id]
                faults = (*_miscounted(cup, tables, damaged), *cls._groups[cup.guild_id]._misshown(cup))
                found += [f"cup {cup_id}: {fault}" for fault in faults]
        if max(Counter(game.table.guild_id for game in games).values(), default=0) > 8:
            found += [] if any(cup and cup.status == "over" for cup in cups) else ["no cup was played to its end"]
        return found

    def _misshown(self, cup: Cup) -> Iterator[str]:
        """One set of standings, and one message that ends it."""
        if not self.discord.shown.reaches(cup.channel_id):
            return
        shown = [m for m in self._posts() if m.components and f"🏆 {cup.plan.name}\n" in m.seen.text]
        standings = [m for m in shown if offers(m, "cup-results")]
        if len(standings) != 1 or len(shown) != 1 + (not cup.is_active):
            yield f"{len(standings)} standings and {len(shown) - len(standings)} endings, when it is {cup.status}"
        if any(words.state(cup, ENGLISH) not in message.seen.text for message in shown):
            yield "a stale message"


def _cup_of(message: Message) -> int:
    return int(controls_of(message, "cup-organise")[0]["custom_id"].partition(":")[2])


def _miscounted(cup: Cup, tables: Sequence[Table], damaged: set[int]) -> Iterator[str]:
    """Each game is dealt once, and counted once, for whoever won it. The run cannot read a table that it damaged."""
    counted = sorted(
        (game.table_id, sorted((cup.entrant(seed).people[0], place) for seed, place in game.places.items()))
        for match in cup.matches
        for game in match.games
        if game.table_id not in damaged
    )
    played = [(t.id, sorted((s.user_id, s.place) for s in t.seats)) for t in tables if all(s.place for s in t.seats)]
    # A game whose cup has been cancelled can still end by itself, before it is stopped.
    cut_short = sum(not match.decided for match in cup.matches) if cup.status == "cancelled" else 0
    if any(game not in played for game in counted) or not 0 <= len(played) - len(counted) <= cut_short:
        yield f"it counts {counted}, but the tables say {played}"
    on = {*cup.to_stop, *(match.live.table_id for match in cup.matches if match.live)} - damaged
    if on != (live := {table.id for table in tables if table.is_open}):
        yield f"it waits for tables {on}, but {live} are live"
    if any(match.wins(seed) > 1 for match in cup.matches for seed in match.seeds):
        yield "a match was played twice"
    if cup.status == "over" and cup.champion != rounds.champion_of(cup):
        yield "its champion is not its winner"
