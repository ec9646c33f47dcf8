"""The bot's time online: from its login to the signal that stops it."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress
from importlib import import_module
from importlib.metadata import version

from bot.client import COGS, Monstertable, create_bot
from bot.hosting import logins
from bot.hosting.doctor.machine import NO_FRIBIDI
from bot.hosting.status import Monitor
from bot.settings import Settings
from bot.workers import fork_server, memory, processes
from rendering.common.lettering import can_shape

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def load_cogs() -> None:
    import_module(COGS)
    gc.freeze()  # Or each full collection stops the bot to look through all the code it has loaded.


def serve(settings: Settings, token: str) -> None:
    if not can_shape():
        log.warning("%s", NO_FRIBIDI)
    if processes.FORKS:
        fork_server.start()
    memory.keep_little()
    with logins.explained():
        asyncio.run(_serve(settings, token))


async def _serve(settings: Settings, token: str) -> None:
    """Until a signal comes or Discord turns us away."""
    async with create_bot(settings, shards=None, workers=True) as bot:
        online = asyncio.create_task(_stay_online(bot, token))
        with suppress(NotImplementedError):  # Windows has no handlers; Ctrl+C works there anyway.
            for number in STOP_SIGNALS:
                asyncio.get_running_loop().add_signal_handler(number, _stop, online)
        with suppress(asyncio.CancelledError):
            await online


def _stop(online: asyncio.Task[None]) -> None:
    for number in STOP_SIGNALS:  # A second signal must not cut the shutdown short.
        online.get_loop().remove_signal_handler(number)
        signal.signal(number, signal.SIG_IGN)
    log.info("stopping")
    online.cancel()


async def _stay_online(bot: Monstertable, token: str) -> None:
    await bot.login(token)
    folder = bot.settings.data_dir.absolute()
    log.info("Monstertable %s, with its data in %s", version("monstertable"), folder)
    await logins.wait_for_allowance(bot)
    monitor = asyncio.create_task(Monitor(bot).run())
    try:
        await asyncio.gather(bot.connect(), bot.render_pool.start())
    finally:
        monitor.cancel()
