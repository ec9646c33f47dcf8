"""`monstertable demo`: the real bot against a simulated server, in a local browser."""

import argparse
import asyncio
import logging
import signal
import tempfile
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from engine.errors import Refused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help="default: any free port")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> None:
    if find_spec("simcord") is None:
        raise Refused('The demo needs the extra called demo: pip install ".[demo]"')
    if args.port is not None and not 0 <= args.port <= 65535:
        raise Refused("A port is a number from 0 to 65535.")
    logging.basicConfig(level=logging.WARNING)
    logging.getLogger("discord").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="monstertable-demo-") as folder:
        asyncio.run(_serve(Path(folder), args.port, browse=not args.no_browser))


async def _serve(folder: Path, port: int | None, *, browse: bool) -> None:
    from bot.demo.server import demo  # Here, because simcord is optional.

    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no handlers; Ctrl+C works there anyway.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with demo(folder, port) as url:
        print(f"The demo is at {url}\nNothing is kept. Press Ctrl+C to stop.", flush=True)
        if browse:
            await asyncio.to_thread(webbrowser.open, url)
        await stop.wait()
