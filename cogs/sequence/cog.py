"""The slash commands of Sequence."""

from discord.app_commands import Range

from bot.engine.computer import Level
from bot.messaging.client import Client
from bot.messaging.cog import answers
from bot.messaging.reply import Reply
from bot.tables.model.table import Pace
from cogs.game_cog import GameCog, group_of, move_command, play_command
from cogs.sequence import PLUGIN


class SequenceCog(GameCog):
    key = PLUGIN.game.key
    group = group_of(PLUGIN)

    @play_command(group, PLUGIN)
    @answers(public=True)
    async def play(
        self,
        reply: Reply,
        bots: Range[int, 0, 11] | None = None,
        level: Level | None = None,
        pace: Pace | None = None,
        teams: Range[int, 2, 3] | None = None,
        strict: bool | None = None,
        one_sequence: bool | None = None,
    ) -> None:
        await self.open_lobby(reply, bots, level, pace, teams=teams, strict=strict, one_sequence=one_sequence)

    move = move_command(group, PLUGIN)


async def setup(bot: Client) -> None:
    await bot.add_cog(SequenceCog(bot))
