"""`python -m bot.cli.healthcheck` exits 0 if the bot that has these settings is healthy, and 1 if it is not."""

import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from bot.config import BadSettings, load_settings

_OWN_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def complaint() -> str | None:
    try:
        settings = load_settings()
        if not settings.metrics_port:
            return "The health check needs `metrics_port`, which is off."
        host = _OWN_ADDRESS.get(settings.metrics_host, settings.metrics_host)
        with closing(HTTPConnection(host, settings.metrics_port, timeout=5)) as connection:
            connection.request("GET", "/health")
            return None if connection.getresponse().status == 200 else "Parlour is not connected to Discord."
    except BadSettings as fault:
        return str(fault)
    except (OSError, HTTPException) as error:
        return f"Parlour does not answer: {error}"


if __name__ == "__main__":
    sys.exit(complaint())
