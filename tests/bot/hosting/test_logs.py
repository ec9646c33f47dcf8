import subprocess
import sys

SCRIPT = """
import logging, sys
from bot.hosting.logs import start_logging
start_logging(sys.argv[1], "the.token")
logging.getLogger("bot.posting.outbox").debug("ours")
logging.getLogger("discord.http").debug("a hand of cards")
logging.getLogger("cogs.play").info("our news")
logging.getLogger("pyvips").info("threadpool completed")
logging.getLogger("discord.shard").error("Reconnecting", exc_info=OSError("unplugged"))
logging.getLogger("bot").error("with %s", "the.token", exc_info=ValueError("Bot the.token"))
"""


def logged(level):
    return subprocess.check_output(
        [sys.executable, "-c", SCRIPT, level], stderr=subprocess.STDOUT, text=True
    )


def test_the_fullest_log_holds_neither_the_token_nor_what_was_sent_to_players():
    log = logged("DEBUG")
    assert "ours" in log and log.count("[token]") == 2
    assert "the.token" not in log and "a hand of cards" not in log


def test_the_usual_log_has_our_news_and_no_library_s_chatter():
    log = logged("INFO")
    assert "our news" in log and "threadpool" not in log


def test_a_lost_connection_is_one_line():
    assert logged("WARNING").splitlines()[0].endswith("Reconnecting (OSError('unplugged'))")
