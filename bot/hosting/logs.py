"""The log: one line an event on standard error, and never the token."""

import logging

OURS = ("bot", "cogs", "engine", "rendering")
"""Libraries log less than these: their debugging lines hold hands, plans and interaction tokens."""


class _Formatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        if record.name == "discord.shard" and record.exc_info:
            # A lost connection is routine, and discord.py mends it.
            record.msg, record.args = f"{record.getMessage()} ({record.exc_info[1]!r})", None
            record.exc_info = record.exc_text = None
        return super().format(record).replace(self._token, "[token]")


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token))
    ours = logging.getLevelNamesMapping()[level]
    theirs = logging.INFO if ours < logging.INFO else max(ours, logging.WARNING)
    logging.basicConfig(level=theirs, handlers=[handler])
    for name in OURS:
        logging.getLogger(name).setLevel(ours)
    logging.captureWarnings(True)
