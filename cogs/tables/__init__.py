"""The commands and controls that every table has, whatever its game."""

from bot.messaging.client import Client
from cogs.tables.lobby import LobbyCog
from cogs.tables.lobby_options import LobbyOptionsCog
from cogs.tables.more import MoreCog
from cogs.tables.moves import MovesCog
from cogs.tables.my_tables import MyTablesCog
from cogs.tables.names import NamesCog
from cogs.tables.posts import TablePostsCog
from cogs.tables.practice import PracticeCog
from cogs.tables.seats import SeatsCog
from cogs.tables.votes import VotesCog


async def setup(bot: Client) -> None:
    core = bot.core
    await bot.add_cog(TablePostsCog(bot, core.announcements, core.finder))
    await bot.add_cog(LobbyCog(bot, core.lobbies))
    await bot.add_cog(LobbyOptionsCog(bot, core.lobbies))
    await bot.add_cog(PracticeCog(bot, core.practice))
    await bot.add_cog(MovesCog(bot, core.moves, core.finder))
    await bot.add_cog(MoreCog(bot, core.reader, core.finder, core.seats, core.preferences))
    await bot.add_cog(SeatsCog(bot, core.seats))
    await bot.add_cog(VotesCog(bot, core.votes))
    await bot.add_cog(MyTablesCog(bot, core.finder, core.closer))
    await bot.add_cog(NamesCog(bot, core.names))
