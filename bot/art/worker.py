"""The process that draws for a busy bot. It ends when its standard input closes, as it does after a `kill -9`.

Each request is a pickled function with its arguments, and each answer a PNG file; both come after their length. An
empty answer comes first, to say that it is ready.
"""

import gc
import os
import pickle
import signal
import struct
import sys
from contextlib import suppress

LENGTH = struct.Struct(">I")


def framed(data: bytes) -> bytes:
    return LENGTH.pack(len(data)) + data


def _serve() -> None:
    requests, answers, png = sys.stdin.buffer, sys.stdout.buffer, b""
    while True:
        answers.write(framed(png))
        answers.flush()
        png = _drawn(requests.read(LENGTH.unpack(requests.read(LENGTH.size))[0]))


def _drawn(request: bytes) -> bytes:
    """Empty if it fails: the bot then tries for itself, and logs the fault."""
    with suppress(Exception):
        draw, subject, marks = pickle.loads(request)
        return bytes(draw(subject, marks))
    return b""


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from bot.art.registry import usual_tiles  # Only now, or Ctrl-C could break into its imports.

    list(usual_tiles())
    gc.freeze()
    gc.set_threshold(50_000)
    with suppress(struct.error, BrokenPipeError):
        _serve()
    os._exit(0)
