"""Sequence in teams under `strict`, where players draw for themselves and call table talk at any moment."""

from loopback.chaos.players import ChaosGroup
from loopback.messages import controls_of
from loopback.seen import Tap

CALLING = 0.05


class Strict(ChaosGroup):
    games = ("sequence",)
    seatings = ((2, 2), (3, 1))

    async def open_table(self) -> None:
        options = {"bots": self.computers, "level": "normal", "strict": True}
        await self.discord.slash(self.people[0], self.channel, "sequence play", **options).shown()

    async def before_step(self) -> None:
        person = self.rng.choice(self.people)
        for panel in self.panels(person)[:1]:
            if ballots := controls_of(panel, "vote"):
                await self.discord.tap(person, panel, Tap(self.rng.choice(ballots)["custom_id"])).shown()
            elif self.rng.random() < CALLING:
                await self.press(person, panel, "call", f"penalty {self.rng.randint(1, 2)}")


KIND = Strict
