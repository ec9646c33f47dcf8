"""`monstertable run`: the bot, on Discord."""

import argparse
import logging
from concurrent.futures import ThreadPoolExecutor

from bot.database import connection, files, schema
from bot.hosting import folder, health
from bot.hosting.logs import start_logging
from bot.settings import ENV_FILE, load_settings
from engine.errors import Refused

log = logging.getLogger(__name__)


def run(args: argparse.Namespace) -> None:
    settings = load_settings()
    token = settings.required_token()
    folder.require_lasting_disk(settings)
    start_logging(settings.log_level, token)
    with folder.claimed(settings.data_dir):
        health.withdraw(settings.data_dir)  # A killed bot leaves its last report behind.
        # Before the login, so that a fault on this machine costs nothing on Discord.
        with ThreadPoolExecutor(1) as pool:
            # Every page is read while the code loads, which hides some of the time it takes.
            # The indexes are left to the daily backup's check, and to `doctor`.
            path = settings.database
            checked = path.exists() and pool.submit(schema.verify, path, quick=True)
            from bot.hosting import serving

            serving.load_cogs()
        if checked:
            checked.result()
        folder.require_deletions_log(path)
        connection.prepare(path)
        files.make_private(ENV_FILE)
        try:
            serving.serve(settings, token)
        except (Refused, OSError):
            raise
        except Exception:
            log.exception("crashed")  # Through the log, which hides the token.
            raise SystemExit(1) from None
    log.info("stopped")
