"""Reviews, the board by accuracy, and puzzles."""

from bot.features.review.setup import setup as set_up_feature
from bot.messaging.client import Client
from cogs.review.accuracy import AccuracyCog
from cogs.review.puzzles import PuzzlesCog
from cogs.review.reviews import ReviewCog


async def setup(bot: Client) -> None:
    services = set_up_feature(bot.core)
    await bot.add_cog(ReviewCog(bot, services.reviews, services.progress))
    await bot.add_cog(AccuracyCog(bot, services.progress))
    await bot.add_cog(PuzzlesCog(bot, services.puzzles))
