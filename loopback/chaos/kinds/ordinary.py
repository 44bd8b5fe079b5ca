"""A table from `/GAME play`, through its lobby."""

from loopback.chaos.players import ChaosGroup


class Ordinary(ChaosGroup):
    share = 5
    seatings = ((2, 0), (1, 1), (2, 1), (3, 1))

    async def open_table(self) -> None:
        level, pace = self.rng.choice(("easy", "normal")), self.rng.choice(("live", "live", "relaxed", "daily"))
        options = {"bots": self.computers, "level": level, "pace": pace}
        await self.discord.slash(self.people[0], self.channel, f"{self.game} play", **options).shown()


KIND = Ordinary
