"""`/challenge`, the role for games, and the controls of invitations."""

from bot.features.invitations.setup import setup as set_up_feature
from bot.messaging.client import Client
from cogs.invitations.challenges import ChallengesCog
from cogs.invitations.games_role import GamesRoleCog
from cogs.invitations.invitations import InvitationsCog
from cogs.invitations.rematch import RematchCog


async def setup(bot: Client) -> None:
    services = set_up_feature(bot.core)
    await bot.add_cog(InvitationsCog(bot, services.invitations, services.to_tables))
    await bot.add_cog(ChallengesCog(bot, services.challenges))
    await bot.add_cog(RematchCog(bot, services.rematches))
    await bot.add_cog(GamesRoleCog(bot, services.role))
