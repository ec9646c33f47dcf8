"""`monstertable run`: the bot, on Discord."""

import argparse
import asyncio
import logging
import signal
from contextlib import suppress
from importlib.metadata import version

from bot.client import Monstertable, create_bot
from bot.hosting import folder, logins
from bot.hosting.logs import start_logging
from bot.settings import Settings, load_settings
from bot.store import schema
from engine.errors import Refused
from engine.games import GAMES
from rendering.artists import artist_for
from rendering.picture import Scene

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Its settings all come from the environment."""


def run(args: argparse.Namespace) -> int:
    settings = load_settings()
    token = settings.required_token()
    start_logging(settings.log_level, token)
    with folder.claimed(settings.data_dir):
        # Before the login, so that a fault on this machine costs nothing on Discord.
        if settings.database.exists():
            schema.verify(settings.database)
        schema.migrate(settings.database)
        if warning := folder.wipe_warning(settings.data_dir):
            log.critical("%s", warning)
        try:
            with logins.explained():
                asyncio.run(_serve(settings, token))
        except (Refused, OSError):
            raise
        except Exception:
            log.exception("crashed")  # Through the log, which hides the token.
            return 1
    log.info("stopped")
    return 0


async def _serve(settings: Settings, token: str) -> None:
    """Until a signal comes or Discord turns us away."""
    async with create_bot(settings, shards=None) as bot:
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
    log.info(
        "Monstertable %s, with its data in %s",
        version("monstertable"),
        bot.settings.data_dir.absolute(),
    )
    await logins.wait_for_allowance(bot)
    await asyncio.gather(bot.connect(), bot.studio.draw(0, _warm_up))


def _warm_up() -> None:
    """A game's first picture takes up to a second, which no player should wait for."""
    for key, game in GAMES.items():
        opening = game.start(game.options.validate_python({}), [None, None], "warm-up")
        artist_for(key).draw(Scene(game.view(opening.state, None)))
