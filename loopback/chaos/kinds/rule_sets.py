"""Rummy under the rule sets that a lobby does not start with."""

from bot.games.rummy.rules.rule_sets import RULE_SETS, USUAL
from loopback.chaos.players import ChaosGroup


class OtherRuleSets(ChaosGroup):
    games = ("rummy",)
    seatings = ((2, 1), (1, 1))

    async def open_table(self) -> None:
        rules = self.rng.choice([name for name in RULE_SETS if name != USUAL])
        options = {"bots": self.computers, "level": "normal", "rules": rules}
        await self.discord.slash(self.people[0], self.channel, "rummy play", **options).shown()


KIND = OtherRuleSets
