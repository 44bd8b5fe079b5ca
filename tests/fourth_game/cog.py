"""The slash commands of Higher."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.computer import Level
from bot.messaging.cog import answers
from bot.messaging.reply import Reply
from bot.tables.model import Pace
from cogs.game_cog import GameCog, GameHost, group_of, move_command, play_command
from tests.fourth_game.panel import PLUGIN


class HigherCog(GameCog):
    key = PLUGIN.game.key
    group = group_of(PLUGIN)

    @play_command(group, PLUGIN)
    @answers(public=True)
    async def play(
        self,
        reply: Reply,
        bots: Range[int, 0, 1] | None = None,
        level: Level | None = None,
        pace: Pace | None = None,
    ) -> None:
        await self.open_lobby(reply, bots, level, pace)

    @move_command(group, PLUGIN)
    @answers()
    async def move(self, reply: Reply, move: str) -> None:
        await self.type_move(reply, move)

    @move.autocomplete("move")
    async def complete_move(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest_moves(interaction, typed)


async def setup(bot: GameHost) -> None:
    await bot.add_game(HigherCog)
