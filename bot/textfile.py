"""Text as people's editors and shells save it: UTF-8 or UTF-16, with or without a byte-order mark, any line ends."""

import string
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper

_MARK = "\ufeff"


def decode(data: bytes) -> str:
    """A file's text, with plain newlines. Raises `UnicodeDecodeError`."""
    text = data.decode(_wide_encoding(data) or "utf-8")
    return text.lstrip(_MARK).replace("\r\n", "\n").replace("\r", "\n")


def lines(stream: BufferedReader, longest: int) -> Iterator[bytes]:
    """Each line for `decode`, as soon as it has arrived. One over `longest` is cut short, but still over it."""
    wide = _wide_encoding(stream.peek(4))
    # Latin-1 passes bytes through unchanged, so a line that is not UTF-8 spoils no other.
    text = TextIOWrapper(stream, wide or "latin-1", errors="replace", newline="\n")
    while line := text.readline(longest + 1):
        yield line.removesuffix("\n").encode("utf-8" if wide else "latin-1")
        while line and not line.endswith("\n"):
            line = text.readline(longest)


def _wide_encoding(data: bytes) -> str | None:
    """The UTF-16 in which the data starts with an ASCII character, as all JSON and TOML do."""
    for encoding in ("utf-16-le", "utf-16-be"):
        start = data[:4].decode(encoding, "replace")
        first = start.removeprefix(_MARK)[:1]
        if start and first in string.printable:
            return encoding
    return None
