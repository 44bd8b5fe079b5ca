"""A group that plays properly, and notes how long each answer takes."""

import asyncio
import time
from dataclasses import dataclass, field
from random import Random

from loopback.group import Group
from loopback.interactions import Interaction
from loopback.messages import asks_for_a_move, is_lobby, next_tap, table_of
from loopback.model import Message, User

PATIENCE_SECONDS = 60


class Declined(Exception):
    """The bot would not open a table, or did not answer."""


@dataclass(eq=False, kw_only=True)
class Players(Group):
    rng: Random
    clicks: list[Interaction] = field(default_factory=list)
    """Those on a panel's moves."""
    moves: int = 0
    turn_ends: list[float] = field(default_factory=list)
    """When the click was made that ended each turn."""
    called_at: float = 0
    """When the last click was made that may have put someone on turn."""
    _answered: set[tuple[int, User]] = field(default_factory=set)

    async def open_lobby(self, **options: str | int) -> Message:
        answer = await self.discord.slash(self.people[0], self.channel, f"{self.game} play", **options).shown()
        if answer is None or not is_lobby(answer):
            raise Declined(answer.seen.text if answer else "No answer.")
        self.table_id = table_of(answer)
        return answer

    async def deal(self, *, steady: bool = True, **options: str | int) -> None:
        """Open a lobby, fill it and start. Returns when someone can move."""
        lobby = await self.open_lobby(**options)
        await self.join(lobby)
        self.called_at = time.monotonic()
        await self.start(lobby)
        if steady:
            self.discord.faults.expire_tokens_of(lobby)
        await self.mover()

    async def mover(self) -> tuple[User, Message] | None:
        """Whoever is on turn, as soon as their panel says so. None if the game is over."""
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while not (on_turn := self.on_turn()):
            if self.finished:
                return None
            if time.monotonic() > give_up_at:
                raise Declined(f"Nobody has been called to move at table {self.table_id}.")
            if not await self._answer_a_mention():
                await self.discord.shown.change(self.table_id, 1)
        return on_turn[0]

    async def _answer_a_mention(self) -> bool:
        """Whoever is mentioned in the channel, and has no panel that offers a move, taps `My hand` there, once."""
        for message in self.discord.shown.of(self.table_id):
            for person in self.people:
                if f"<@{person.id}>" in message.content and (message.id, person) not in self._answered:
                    self._answered.add((message.id, person))
                    await self.press(person, message, "hand")
                    return True
        return False

    async def click(self, person: User, panel: Message) -> bool:
        """Whether their turn goes on. In 5211 one pick is a turn, though the last to pick is at once on turn again."""
        tap, self.called_at = next_tap(panel, self.rng), time.monotonic()
        self.clicks.append(click := self.discord.tap(person, panel, tap))
        if await click.shown() is None or click.answer is not panel:
            return False
        self.moves += ":show:" not in tap.custom_id
        if goes_on := asks_for_a_move(panel) and self.game != "5211":
            return goes_on
        self.turn_ends.append(click.sent_at)
        return False

    async def take_turn(self, between_clicks: float) -> None:
        if mover := await self.mover():
            while await self.click(*mover):
                await asyncio.sleep(between_clicks)
                if not mover[1].exists:
                    return

    async def give_up(self) -> None:
        """Resign until the game is over."""
        while mover := await self.mover():
            await self.resign(*mover)
            await asyncio.sleep(0.1)
