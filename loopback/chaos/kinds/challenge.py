"""A table from a challenge, to a person or to anyone, which everybody accepts at once, and twice."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, ClassVar

from loopback.chaos.ledger import StoredGame
from loopback.chaos.players import STRANGER, ChaosGroup
from loopback.messages import controls_of
from loopback.model import Message
from loopback.seen import Tap


class Challenge(ChaosGroup):
    share = 2
    accepted: ClassVar[dict[int, set[str]]] = defaultdict(set)
    """By server, the controls that were tapped."""

    async def open_table(self) -> None:
        sender, rival = self.people
        if all(_accept(message) in self.accepted[self.guild.id] for message in self._waiting()):
            options: dict[str, Any] = {"game": self.game, "pace": self.rng.choice(("live", "daily"))}
            options |= {"player": rival} if self.rng.random() < 0.5 else {}
            await self.discord.slash(sender, self.channel, "challenge", **options).shown()
            await asyncio.sleep(self.rng.uniform(0.2, 1))
        for message in self._waiting()[-1:]:
            tap = Tap(_accept(message))
            self.accepted[self.guild.id].add(tap.custom_id)
            await asyncio.gather(*(self.discord.tap(person, message, tap).shown() for person in (rival, rival, sender)))

    def _waiting(self) -> list[Message]:
        return [message for message in self.channel.messages.values() if controls_of(message, "accept")]

    @classmethod
    async def breaches(cls, database: Path, games: Sequence[StoredGame]) -> Iterable[str]:
        started = Counter(game.table.guild_id for game in games if STRANGER not in {s.name for s in game.table.seats})
        return [
            f"server {guild_id}: {number} games from {len(cls.accepted[guild_id])} challenges"
            for guild_id, number in started.items()
            if number > len(cls.accepted[guild_id])
        ]


def _accept(message: Message) -> str:
    return str(controls_of(message, "accept")[0]["custom_id"])


KIND = Challenge
