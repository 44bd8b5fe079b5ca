"""After a start: finding the tables whose messages are wrong."""

import asyncio
import unicodedata
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress

from bot.messaging import errors
from bot.messaging.sync.boards import Boards
from bot.messaging.sync.sender import MessageSender
from bot.store.database import Database, SaveFailed
from bot.tables.model.errors import NoSuchTable
from bot.tables.store import messages as stored

RETRY_SECONDS = 10


async def wrong_boards(database: Database, sender: MessageSender, boards: Boards) -> AsyncIterator[stored.StoredBoard]:
    """Yield each board that was deleted while the bot was down, or that a restore has outdated.

    It costs one request a table. They go one at a time, after all other work.
    """
    for board in await stored.open_boards(database.read):
        with suppress(NoSuchTable, SaveFailed):
            if await _is_wrong(sender, boards, board):
                yield board


async def _is_wrong(sender: MessageSender, boards: Boards, board: stored.StoredBoard) -> bool:
    try:
        shown = await sender.read_text(board)
    except errors.RequestError as error:
        if isinstance(error, errors.TransientError):
            await asyncio.sleep(RETRY_SECONDS)
        return error.code == errors.UNKNOWN_MESSAGE or isinstance(error, errors.ChannelGone | errors.TransientError)
    wanted = await boards.draw(board.table_id)
    return _words(shown) != _words(block for block in wanted.blocks if isinstance(block, str))


def _words(texts: Iterable[str]) -> list[str]:
    """Split texts into words that compare equal even if Discord has changed their spaces or letter forms."""
    return unicodedata.normalize("NFKC", " ".join(texts)).split()
