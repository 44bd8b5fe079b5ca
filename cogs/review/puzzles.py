"""`Puzzles`, on `/play`."""

from typing_extensions import override

from bot.features.review import routes
from bot.features.review.model.solver import Solver
from bot.features.review.screens.puzzle import puzzle_games, puzzle_screen
from bot.features.review.services.puzzles import Puzzles
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.ui.controls import Button, Show
from bot.ui.route import UnknownControl
from bot.ui.screen import Screen, Section


class PuzzlesCog(Cog):
    def __init__(self, bot: Client, puzzles: Puzzles) -> None:
        super().__init__(bot)
        self._puzzles = puzzles

    @override
    async def play_sections(self, reply: Reply) -> list[Section]:
        button = Button(reply.lang.tr("Puzzles"), routes.PUZZLES())
        return [Section("", [button])] if puzzle_games(self._plugins) else []

    @handles(routes.PUZZLES)
    async def open_puzzles(self, reply: Reply) -> None:
        await reply.show(self._screen(reply, await self._puzzles.next(reply.user_id)))

    @handles(routes.NEXT_PUZZLE)
    async def go_on(self, reply: Reply) -> None:
        await reply.update(self._screen(reply, await self._puzzles.next(reply.user_id)))

    @handles(routes.PUZZLES_OF)
    async def choose_game(self, reply: Reply, key: str) -> None:
        if key not in puzzle_games(self._plugins):
            raise UnknownControl
        await reply.update(self._screen(reply, await self._puzzles.next(reply.user_id, key)))

    @handles(routes.PUZZLE_GAME)
    async def change_game(self, reply: Reply) -> None:
        await self.choose_game(reply, reply.value)

    @handles(routes.PUZZLE_MOVE)
    async def try_move(self, reply: Reply, step: int, action: str) -> None:
        """A tap on an outdated message only brings it up to date."""
        solver, page = await self._puzzles.solver(reply.user_id), ""
        if solver.step == step and (attempt := solver.open_attempt):
            plugin = self._plugins[attempt.position.game]
            meant = plugin.panel.resolve(attempt.view(plugin.game, attempt.moves), action, reply.values)
            if isinstance(meant, Show):
                page = meant.page
            else:
                solver = await self._puzzles.play(reply.user_id, step, meant.moves)
        await reply.update(self._screen(reply, solver, page))

    @handles(routes.PUZZLE_ANSWER)
    async def show_answer(self, reply: Reply, step: int) -> None:
        await reply.update(self._screen(reply, await self._puzzles.give_up(reply.user_id, step)))

    def _screen(self, reply: Reply, solver: Solver, page: str = "") -> Screen:
        return puzzle_screen(self._plugins, solver, page, self._spots, reply.lang)
