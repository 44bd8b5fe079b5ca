"""The slash commands of Rummy 51."""

from discord.app_commands import Range

from bot.engine.computer import Level
from bot.messaging.client import Client
from bot.messaging.cog import answers
from bot.messaging.reply import Reply
from bot.tables.model.table import Pace
from cogs.game_cog import GameCog, group_of, move_command, play_command
from cogs.rummy import PLUGIN


class RummyCog(GameCog):
    key = PLUGIN.game.key
    group = group_of(PLUGIN)

    @play_command(group, PLUGIN)
    @answers(public=True)
    async def play(
        self,
        reply: Reply,
        bots: Range[int, 0, 5] | None = None,
        level: Level | None = None,
        pace: Pace | None = None,
        rules: str | None = None,
        deals: Range[int, 1, 12] | None = None,
        opening: Range[int, 30, 101] | None = None,
        use_taken: bool | None = None,
        double_hand: bool | None = None,
    ) -> None:
        await self.open_lobby(
            reply,
            bots,
            level,
            pace,
            rules=rules,
            deals=deals,
            opening=opening,
            use_taken=use_taken,
            double_hand=double_hand,
        )

    move = move_command(group, PLUGIN)


async def setup(bot: Client) -> None:
    await bot.add_cog(RummyCog(bot))
