"""Two people at one game night after another, and what a night promises them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bot.features.nights import store as stored
from bot.features.nights.model import scores
from bot.features.nights.model.night import KIND as NIGHT
from bot.features.nights.model.night import Night
from bot.features.nights.screens import own
from bot.i18n import ENGLISH
from bot.tables.model.table import Table
from bot.tables.model.view import view_of
from bot.tables.screens.result import ResultExtras
from loopback.chaos.ledger import StoredGame, reading
from loopback.chaos.players import ChaosGroup
from loopback.messages import controls_of, offers
from loopback.model import Message, User
from loopback.seen import Tap

RESIGNING = 0.03


class GameNight(ChaosGroup):
    async def open_table(self) -> None:
        self.channel = self.channel.parent or self.channel
        if not self._post:
            await self.discord.slash(self.people[0], self.channel, "night", game=self.game).shown()
        for person in self.people:
            await self._tap(person, "night-in", 0)
            await self._tap(person, "night-skip", 0, self.game)

    async def before_step(self) -> None:
        for person, panel in self.on_turn()[:1] if self.moves_shown and self.rng.random() < RESIGNING else ():
            self.ledger.resigning.add((self.table_id, person.id))
            await self.resign(person, panel)

    async def wind_down(self) -> None:
        for person in self.people if self._can_use_channel else ():
            await self._tap(person, "night-out", 0)

    @property
    def _post(self) -> Message | None:
        return next(
            (m for m in reversed(self.channel.messages.values()) if not m.viewer and offers(m, "night-in")), None
        )

    async def _tap(self, person: User, route: str, *arguments: object) -> None:
        if post := self._post:
            night_id = controls_of(post, "night-in")[0]["custom_id"].split(":")[1]
            await self.discord.tap(person, post, Tap(":".join(map(str, (route, night_id, *arguments))))).shown()

    @classmethod
    def note(cls, table: Table) -> str:
        return own.table_note(view_of(table, None, 0), ENGLISH) if table.policy.kind == NIGHT else ""

    @classmethod
    def result_extras(cls, table: Table) -> ResultExtras | None:
        return own.board_extras(table, ENGLISH) if table.policy.kind == NIGHT else None

    @classmethod
    async def breaches(cls, database: Path, games: Sequence[StoredGame]) -> Iterable[str]:
        tables = [game.table for game in games if game.table.policy.kind == NIGHT]
        seated = Counter(user_id for table in tables if table.is_open for user_id in table.people)
        found = [f"{times} live tables at once for one person" for times in seated.values() if times > 1]
        async with reading(database) as sql:
            for table in tables:
                night = await stored.load(sql, await stored.night_of(sql, table.id))
                found += [f"table {table.id}: {fault}" for fault in _miscounted(night, table)]
        return found


def _miscounted(night: Night | None, table: Table) -> Iterator[str]:
    """Each table is in its night once, and is scored in the commit that ends it."""
    games = [game for game in night.games if game.table_id == table.id] if night else []
    if night is None or len(games) != 1:
        yield f"its night has it {len(games)} times"
        return
    counted = {night.players[index].user_id: points for index, points in games[0].points.items()}
    earned = {seat.user_id: scores.earned(table, n) for n, seat in table.numbered() if seat.user_id and seat.place}
    if (games[0].ended_at is None, counted) != (table.is_open, earned):
        yield f"it is {table.status} and earned {earned}, but its night counts {counted}"


KIND = GameNight
