"""The `parlour` program. Worker processes import this module again, so it imports nothing until it is run."""

import gc


def main() -> None:
    # At Python's own threshold of 700 new objects, every click would start a garbage collection.
    gc.set_threshold(2000)
    from bot.cli.commands import app

    app()
