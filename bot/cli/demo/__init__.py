"""`parlour demo`: the real bot, played in a browser, with simcord in Discord's place."""

import asyncio
import signal
import sys
import threading
import webbrowser
from importlib.util import find_spec


def run_demo(port: int | None, open_browser: bool) -> None:
    """Serve the page on loopback until Ctrl-C or SIGTERM. Exits with 2 if it cannot start."""
    if find_spec("simcord") is None:
        _fail("The demo needs Parlour's demo extra. In the checkout, run: pip install '.[demo]'")
    asyncio.run(_serve(port, open_browser))


async def _serve(port: int | None, open_browser: bool) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, lambda *_: loop.call_soon_threadsafe(stop.set))

    from bot.cli.demo.server import open_demo
    from bot.cli.demo.simulator import PortUnavailable

    try:
        async with open_demo(port) as demo:
            print(f"Play Parlour at {demo.page.url}\nCtrl-C ends the demo, and nothing is kept.", flush=True)
            if open_browser:
                # A terminal's browser returns only when it is closed, and needs the page to be served meanwhile.
                threading.Thread(target=webbrowser.open, args=(demo.page.url,), daemon=True).start()
            endings = map(asyncio.create_task, (stop.wait(), demo.page.wait_closed()))
            await asyncio.wait(list(endings), return_when=asyncio.FIRST_COMPLETED)
    except PortUnavailable as error:
        _fail(str(error))


def _fail(reason: str) -> None:
    print(reason, file=sys.stderr)
    raise SystemExit(2)
