"""What a message is, told by its controls' ids. Those never change their meaning, whereas its wording does."""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress
from random import Random

from loopback.model import Json, Message
from loopback.seen import BUTTON, DANGER, PRIMARY, SUCCESS, Seen, Tap
from loopback.world import World

LOBBY_ROUTES = {"join", "start"}
RESULT_ROUTES = {"rematch", "review", "replay", "daily"}
TABLE_ROUTES = LOBBY_ROUTES | RESULT_ROUTES | {"hand", "move", "resign", "back", "more", "deal", r"rules:\w+"}
"""Those whose first argument is a table's id. Every board, panel and mention must have one of them."""
_NAMES_A_TABLE = re.compile(rf"(?:{'|'.join(TABLE_ROUTES)}):(\d+)(?::|$)")


def controls_of(message: Message, route: str) -> list[Json]:
    return [control for control in message.controls if control["custom_id"].partition(":")[0] == route]


def offers(message: Message, *routes: str) -> bool:
    return any(control["custom_id"].partition(":")[0] in routes for control in message.controls)


def table_of(message: Message) -> int | None:
    found = (_NAMES_A_TABLE.match(control["custom_id"]) for control in message.controls)
    return next((int(match[1]) for match in found if match), None)


def is_lobby(message: Message) -> bool:
    return message.reader is None and offers(message, *LOBBY_ROUTES)


def is_result(message: Message) -> bool:
    return offers(message, *RESULT_ROUTES)


def _shows_a_game(message: Message) -> bool:
    return table_of(message) is not None and (bool(message.uploads) or is_result(message))


def is_board(message: Message) -> bool:
    """A lobby and a result are boards too."""
    return message.reader is None and (_shows_a_game(message) or is_lobby(message))


def is_panel(message: Message) -> bool:
    return message.reader is not None and _shows_a_game(message)


def asks_for_a_move(panel: Message) -> bool:
    """A button that only turns a page does not, unless it is coloured; nor does a select that has its choice."""
    return any(
        control["style"] in (PRIMARY, SUCCESS, DANGER) or ":show:" not in control["custom_id"]
        if control["type"] == BUTTON
        else not any(option.get("default") for option in control["options"])
        for control in controls_of(panel, "move")
    )


def decision_of(panel: Message) -> int | None:
    return next((int(control["custom_id"].split(":")[2]) for control in controls_of(panel, "move")), None)


def next_tap(panel: Message, rng: Random) -> Tap:
    return Seen(panel.id, panel.channel.id, controls_of(panel, "move")).next_tap(rng)


class Shown:
    """The messages of each table. A closed lobby no longer names its table, so they are noted as they appear."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._by_table: dict[int, set[Message]] = defaultdict(set)
        self.tables_in: dict[object, set[int]] = defaultdict(set)
        """The tables that have been shown in a server, or privately to a user."""
        self._changed: dict[int | None, asyncio.Event] = {}
        world.watchers.append(self._note)

    def _note(self, message: Message) -> None:
        if table_id := table_of(message):
            self._by_table[table_id].add(message)
            self.tables_in[message.reader or message.channel.guild].add(table_id)
            if changed := self._changed.pop(table_id, None):
                changed.set()

    async def change(self, table_id: int | None, seconds: float) -> None:
        """Wait until a message of this table is posted or edited, or for so long."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.setdefault(table_id, asyncio.Event()).wait()

    def of(self, table_id: int | None) -> list[Message]:
        """Those that are still there, oldest first."""
        messages = self._by_table[table_id or 0]
        messages -= {message for message in messages if not message.exists}
        return sorted((m for m in messages if m.channel.id in self._world.channels), key=lambda message: message.id)

    def reaches(self, channel_id: int) -> bool:
        """Whether the bot can."""
        channel = self._world.channels.get(channel_id)
        return channel is not None and channel.guild in (None, *self._world.guilds)
