"""Slow tables whose players keep changing their quiet hours, and take holidays."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from bot.tables.model.zones import COMMON
from loopback.chaos.ledger import StoredGame
from loopback.chaos.players import ChaosGroup

CHANGING_HOURS, TAKING_A_HOLIDAY = 0.05, 0.01


class Slow(ChaosGroup):
    seatings = ((2, 0), (2, 1))

    async def open_table(self) -> None:
        options = {"bots": self.computers, "level": "easy", "pace": self.rng.choice(("daily", "three-day"))}
        if self.game == "sequence":
            options["one_sequence"] = self.rng.random() < 0.5
        await self.discord.slash(self.people[0], self.channel, f"{self.game} play", **options).shown()

    async def before_step(self) -> None:
        person, chance, hour = self.rng.choice(self.people), self.rng.random(), self.rng.randrange(24)
        if chance < TAKING_A_HOLIDAY:
            await self.discord.slash(person, self.channel, "settings", holiday=1).shown()
        elif chance < TAKING_A_HOLIDAY + CHANGING_HOURS:
            options = {"zone": self.rng.choice(COMMON), "quiet_from": hour, "quiet_until": (hour + 10) % 24}
            await self.discord.slash(person, self.channel, "settings", **options).shown()

    @classmethod
    async def breaches(cls, database: Path, games: Sequence[StoredGame]) -> Iterable[str]:
        return [
            f"table {game.table.id}: seat {number} has neither a clock nor a holiday"
            for game in games
            for number in game.table.waiting
            if not (seat := game.table.seat(number)).by_computer and not (seat.deadline or seat.holiday_until)
        ]


KIND = Slow
