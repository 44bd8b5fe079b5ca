"""The `parlour` program. Worker processes import this module again, so it imports nothing until it is run."""

import gc


def main() -> None:
    # By default the collector runs several times in each click, and takes a sixth of the time of the imports.
    gc.set_threshold(50_000, 5, 5)
    from bot.cli.commands import app

    app()
