"""The start of a process that thinks for computer players."""

import multiprocessing
import os
import signal
import threading


def start_worker() -> None:
    """Yield to the bot for the processor, leave Ctrl-C to it, and end when it ends, even by `kill -9`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
