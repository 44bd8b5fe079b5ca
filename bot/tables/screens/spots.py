"""The places on screens where features add their buttons and lines, so that no screen has to import a feature."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVarTuple

from bot.i18n import Language, Message
from bot.tables.model.people import Caller
from bot.tables.model.view import TableView
from bot.ui.controls import Button
from bot.ui.route import GameKey, TableId, UserId
from bot.ui.screen import Section

Arguments = TypeVarTuple("Arguments")
GuildId = int


class Spot(Generic[*Arguments]):
    """Calling a spot returns the buttons that features have added to it. There are none if no feature has."""

    def __init__(self) -> None:
        self._makers: list[Callable[[*Arguments], Button | None]] = []

    def add(self, make: Callable[[*Arguments], Button | None]) -> None:
        self._makers.append(make)

    def __call__(self, *arguments: *Arguments) -> list[Button]:
        return [button for make in self._makers if (button := make(*arguments))]


class VoidEffects(NamedTuple):
    """This is what else follows from voiding a game, in words and as a hash that the confirming button carries."""

    text: str = ""
    effects_hash: str = ""


class NextStep(NamedTuple):
    """This says where someone stands, and what they can do about it."""

    text: str
    buttons: Sequence[Button]


class DailyPost(Protocol):
    """`Set up` turns this post on and off."""

    async def has_post(self, caller: Caller) -> bool: ...

    async def choose_channel(self, caller: Caller, channel_id: int | None) -> None: ...


class Spots:
    def __init__(self) -> None:
        self.in_lobby = Spot[TableView, Language]()
        self.in_more = Spot[TableView, Language]()
        self.rules = Spot[TableView, Language]()
        self.rematch = Spot[TableView, Language]()
        self.replay = Spot[TableId, Language]()
        self.review = Spot[TableId, Language]()
        self.learn = Spot[GameKey, Language]()
        self.find_rival = Spot[GameKey, Language]()
        self.start_playing = Spot[Language]()
        self.todays_deal = Spot[Language]()
        self.learn_a_game = Spot[Language]()
        self.in_settings = Spot[Language]()
        self.back_to_settings = Spot[Language]()
        self.back_to_admin = Spot[Language]()
        self.daily_post: DailyPost | None = None
        self.main_leaderboard = Spot[UserId, Language]()
        self.other_leaderboards = Spot[UserId, Language]()
        self.in_stats: list[Callable[[GuildId, UserId, Language], Awaitable[Section]]] = []
        """Each may add to a person's `/stats`. Its buttons are shown only if they asked for their own."""
        self.void_effects: list[Callable[[TableView, Language], Awaitable[VoidEffects | None]]] = []
        self.after_lesson: list[Callable[[UserId, GameKey, Language], Awaitable[NextStep | None]]] = []
        """Each is told that someone has finished a lesson, and may say what they do next."""
        self.private_kinds: dict[str, Message] = {}
        """A list of tables shows one of these names, by the table's kind, in place of a private table's channel."""
