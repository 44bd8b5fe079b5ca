"""`Review`, its turning points, and `Try again`."""

from collections.abc import Awaitable, Callable
from time import monotonic

from bot.features.review import routes
from bot.features.review.model.progress import commonest_mistake
from bot.features.review.screens.summary import progress_screen, review_screen
from bot.features.review.screens.turning_point import TurningPointScreens
from bot.features.review.services.progress import PlayerProgress
from bot.features.review.services.reviews import Reviews
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply, Token
from bot.ui.screen import Screen

PROGRESS_SECONDS = 1.5


class _Message:
    def __init__(self, reply: Reply, first: Callable[[Screen], Awaitable[Token]]) -> None:
        self._reply, self._first = reply, first
        self._token: Token | None = None
        self._shown_at = 0.0

    async def show(self, screen: Screen) -> None:
        if self._token is None:
            self._token = await self._first(screen)
        else:
            await self._reply.edit(self._token, screen)
        self._shown_at = monotonic()

    async def progress(self, done: float) -> None:
        if self._token is None or monotonic() - self._shown_at >= PROGRESS_SECONDS:
            await self.show(progress_screen(done, self._reply.lang))


class ReviewCog(Cog):
    def __init__(self, bot: Client, reviews: Reviews, progress: PlayerProgress) -> None:
        super().__init__(bot)
        self._reviews, self._progress = reviews, progress

    @handles(routes.REVIEW)
    async def open_review(self, reply: Reply, table_id: int) -> None:
        await self._answer(reply, _Message(reply, reply.send), table_id)

    @handles(routes.REVIEW_SUMMARY)
    async def back_to_graph(self, reply: Reply, table_id: int) -> None:
        await self._answer(reply, _Message(reply, reply.update), table_id)

    @handles(routes.MOMENT)
    async def turning_point(self, reply: Reply, table_id: int, index: int) -> None:
        await self._answer(reply, _Message(reply, reply.update), table_id, index, TurningPointScreens.answer)

    @handles(routes.TRY_AGAIN)
    async def try_again(self, reply: Reply, table_id: int, index: int) -> None:
        await self._answer(reply, _Message(reply, reply.update), table_id, index, TurningPointScreens.puzzle)

    @handles(routes.TRY_MOVE)
    async def try_move(self, reply: Reply, table_id: int, index: int) -> None:
        await self._answer(reply, _Message(reply, reply.update), table_id, index, lambda at: at.puzzle(reply.value))

    @handles(routes.SHOW_ANSWER)
    async def show_answer(self, reply: Reply, table_id: int, index: int) -> None:
        await self._answer(reply, _Message(reply, reply.update), table_id, index, TurningPointScreens.solution)

    @handles(routes.PRACTISE_FAULT)
    async def practise_fault(self, reply: Reply) -> None:
        """Anyone in the channel can tap it, and gets their own commonest mistake."""
        if worst := commonest_mistake(await self._progress.latest(reply.caller.server(), reply.user_id)):
            message = _Message(reply, reply.send)
            await self._answer(reply, message, worst.table_id, worst.point, TurningPointScreens.puzzle)
        else:
            await reply.say(reply.lang.tr("I have found no mistake of yours to practise. `/play` has **Puzzles**."))

    async def _answer(
        self,
        reply: Reply,
        message: _Message,
        table_id: int,
        index: int = 0,
        page: Callable[[TurningPointScreens], Screen] | None = None,
    ) -> None:
        """An index past either end stands for that end."""
        reviewed = await self._reviews.review(reply.caller, table_id, message.progress)
        plugin = self._plugins[reviewed.game]
        if page and (points := reviewed.review.turning_points):
            index = max(0, min(index, len(points) - 1))
            mistake = await self._reviews.mistake(reply.caller, table_id, points[index])
            await message.show(page(TurningPointScreens(plugin, reviewed, index, mistake, reply.lang)))
        else:
            await message.show(review_screen(plugin, reviewed, reply.lang))
