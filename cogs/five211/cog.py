"""The slash commands of 5211."""

from discord.app_commands import Range

from bot.engine.computer import Level
from bot.messaging.client import Client
from bot.messaging.cog import answers
from bot.messaging.reply import Reply
from bot.tables.model.table import Pace
from cogs.five211 import PLUGIN
from cogs.game_cog import GameCog, group_of, move_command, play_command


class Five211Cog(GameCog):
    key = PLUGIN.game.key
    group = group_of(PLUGIN)

    @play_command(group, PLUGIN)
    @answers(public=True)
    async def play(
        self,
        reply: Reply,
        bots: Range[int, 0, 4] | None = None,
        level: Level | None = None,
        pace: Pace | None = None,
        bust_at_limit: bool | None = None,
    ) -> None:
        await self.open_lobby(reply, bots, level, pace, bust_at_limit=bust_at_limit)

    move = move_command(group, PLUGIN)


async def setup(bot: Client) -> None:
    await bot.add_cog(Five211Cog(bot))
