"""`Accuracy`, on `/leaderboard`."""

from bot.features.review import routes
from bot.features.review.screens.progress import board_screen, ranked_games
from bot.features.review.services.progress import PlayerProgress
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.ui.route import UnknownControl


class AccuracyCog(Cog):
    def __init__(self, bot: Client, progress: PlayerProgress) -> None:
        super().__init__(bot)
        self._progress = progress

    @handles(routes.ACCURACY)
    async def show(self, reply: Reply, viewer: int, game: str, number: int, _: str) -> None:
        """The caller's taps change their message. Anyone else gets a private one of their own."""
        if game not in ranked_games(self._plugins):
            raise UnknownControl
        page = await self._progress.board(reply.caller, game, number)
        answer, lang = (reply.update, reply.message_lang) if viewer == reply.user_id else (reply.send, reply.lang)
        await answer(board_screen(self._plugins, page, reply.user_id, self._spots, lang))
