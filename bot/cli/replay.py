"""`parlour replay`: records in, one answer a record out."""

import codecs
import json
import re
import string
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from bot.cli.replay_position import Position, RefusedMove, replay
from bot.engine.computer import Level
from bot.engine.errors import Refusal, Unplayable
from bot.engine.marks import Marks
from bot.engine.record import read_record
from bot.engine.wording import explain
from bot.i18n import ENGLISH

LARGEST_RECORD = 5_000_000

_PLAIN = str.maketrans("♠♥♦♣−–·→", "SHDC--->")


@dataclass(frozen=True, slots=True)
class Request:
    as_json: bool
    seat: int | None
    image: Path | None
    hint: Level | None
    chance: bool


def replay_all(file: str, request: Request) -> bool:
    """Answer each record before reading the next. Returns whether all of them were playable and legal."""
    fine = True
    try:
        for text in _records(file):
            fine &= _answer(text, request)
    except Refusal as refusal:
        _refuse(refusal, request)
        return False
    return fine


def _records(file: str) -> Iterator[str]:
    try:
        with open(0 if file == "-" else file, "rb", closefd=file != "-") as stream:
            chunks = codecs.iterdecode(iter(stream.read1, b""), json.detect_encoding(stream.peek(4)), "replace")
            yield from _lines(chunks) if file == "-" else [_whole(chunks)]
    except OSError as error:
        raise Unplayable(f"Cannot read {file!r}: {error.strerror}.") from None


def _whole(chunks: Iterable[str]) -> str:
    """Reading stops once the text is over the limit."""
    return "".join(islice(chain.from_iterable(chunks), LARGEST_RECORD + 1))


def _lines(chunks: Iterable[str]) -> Iterator[str]:
    """Each line that is not blank, as soon as it has arrived. One over the limit is cut short, but still over it.

    Python's universal newlines would hold back a line that ends in CR, to see whether LF follows.
    """
    line, cut_short = "", False
    for piece in (piece for chunk in chain(chunks, "\n") for piece in re.split("([\r\n])", chunk)):
        ended = piece in ("\r", "\n")
        line += "" if ended or cut_short else piece
        if ended or len(line) > LARGEST_RECORD:
            if line.strip(f"{string.whitespace}\ufeff") or not ended:
                yield line.lstrip("\ufeff")
            line, cut_short = "", not ended


def _answer(text: str, request: Request) -> bool:
    try:
        position = replay(read_record(_checked(text)))
        if request.seat is not None and not 1 <= request.seat <= position.players:
            raise Refusal(f"--seat must be from 1 to {position.players} for this record.")
        if request.image:
            _write_picture(position, request.seat, request.image)
    except Refusal as refusal:
        _refuse(refusal, request)
        return False
    if request.as_json:
        _say(json.dumps(position.summary(request.hint, chance=request.chance)))
    else:
        _say(position.text(request.seat, request.hint, chance=request.chance))
    return True


def _checked(text: str) -> str:
    if len(text) > LARGEST_RECORD:
        raise Unplayable(f"The record is too large: the limit is {LARGEST_RECORD // 1_000_000} MB.")
    if "\N{REPLACEMENT CHARACTER}" in text:
        raise Unplayable("The record is not text in UTF-8 or UTF-16.")
    return text


def _write_picture(position: Position, seat: int | None, path: Path) -> None:
    from bot.games.pictures import PICTURES

    try:
        path.write_bytes(
            PICTURES[position.game.key](position.game.view(position.state, seat), Marks(winners=position.winners))
        )
    except OSError as error:
        raise Refusal(f"Cannot write {str(path)!r}: {error.strerror}.") from None


def _refuse(refusal: Refusal, request: Request) -> None:
    reason = explain(refusal, ENGLISH)
    move = refusal.number if isinstance(refusal, RefusedMove) else 0
    if request.as_json:
        _say(json.dumps({"ok": False, "move": move, "reason": reason}))
    else:
        print(f"Move {move} is refused: {reason}" if move else reason, file=sys.stderr, flush=True)


def _say(text: str) -> None:
    """Print at once. A terminal that lacks our symbols gets suits as letters, and no emoji."""
    encoding = sys.stdout.encoding
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        text = text.translate(_PLAIN).encode(encoding, "ignore").decode(encoding)
    print(text, flush=True)
