"""`/play` and `/help`: the front door."""

import discord
from discord import app_commands

from bot.games.phrases import either
from bot.games.registry import AnyGame
from bot.ui.controls import Button, Link
from bot.ui.frames.guide import learn_button, table_buttons
from bot.ui.house import HouseCog, route
from bot.ui.opening import Venue, Wish, open_table
from bot.ui.reply import Reply
from bot.ui.screen import Block, Screen, action, screen
from bot.ui.text import lines, link, small

HELP = """### Parlour
Card games with friends, or against the computer. The board stays in the channel; your cards come to you privately.

**Play**
`/play` start here: pick a game
`/rules` how it is played
`/hand` your cards
`/games` your tables
-# {own}: shortcuts to a table, or to type a move if you would rather not tap.

**Afterwards**
`/leaderboard` · `/stats` · `/history`

-# `/privacy` your data · `/end` for moderators · `/admin` for admins"""


class Welcome(HouseCog):
    @app_commands.command(description="Pick a game: open a table, practise or learn")
    async def play(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, lambda reply: reply.send(self._menu(reply)))

    @route("menu")
    async def show_menu(self, reply: Reply) -> None:
        await reply.update(self._menu(reply))

    def _menu(self, reply: Reply) -> Screen:
        in_server = reply.interaction.guild_id is not None
        blocks: list[Block] = []
        for kit in self.house.kits.values():
            blocks += [_pitch(kit.game), [*(table_buttons(kit.game) if in_server else ()), learn_button(kit.game)]]
        ways = "**Learn** in two minutes, **practise** against the computer, or **open a table** for friends."
        return screen(ways if in_server else "To open a table, type `/play` in a server's channel.", *blocks)

    @route("open")
    async def open_a_table(self, reply: Reply, key: str) -> None:
        table = await open_table(self.house, reply, Venue.of(reply), Wish(self.house.kit(key).game))
        opened = f"Your table of {table.game.title} is open"
        if table.channel_id == reply.interaction.channel_id:
            await reply.update(screen(f"{opened}, just below."))
        else:
            await reply.update(screen(f"{opened}, in a thread.", [Link("Go to the table", link(table))]))

    @route("practise")
    async def practise(self, reply: Reply, key: str) -> None:
        game = self.house.kit(key).game
        wish = Wish(game, game.practice_players - 1, "easy", "untimed", deal_at_once=True)
        table = await open_table(self.house, reply, Venue.of(reply), wish)
        await self.house.answers.with_first_panel(reply, table)

    @app_commands.command(description="What Parlour can do")
    async def help(self, interaction: discord.Interaction) -> None:
        text = HELP.format(own=either(f"`/{key}`" for key in self.house.kits))
        await self.answer(
            interaction, lambda reply: reply.send(screen(text, [Button("Play", action("menu"), "success")]))
        )


def _pitch(game: AnyGame) -> str:
    players = f"{min(game.player_counts)} to {max(game.player_counts)} players"
    return lines(f"### {game.title}", game.pitch, small(f"{players} · {game.length}"))
