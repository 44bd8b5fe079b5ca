"""A private game against the computer, whose one panel nobody can repost."""

from loopback.chaos.players import ChaosGroup
from loopback.seen import Tap


class Practice(ChaosGroup):
    seatings = ((1, 1),)
    has_board = False

    async def open_table(self) -> None:
        """The first panel may have been lost, so they ask for it first."""
        (person,) = self.people
        answer = await self.discord.slash(person, self.channel, "hand").shown()
        if answer and not answer.controls:
            await self.discord.tap(person, answer, Tap(f"practise:{self.game}")).shown()


KIND = Practice
