"""The `parlour` program. Worker processes import this module again, so it imports nothing until it is run."""


def main() -> None:
    from bot.cli.commands import app

    app()
