"""The log: one line an event on standard error, and never the token."""

import logging

LIBRARIES = ("discord", "aiosqlite", "asyncio", "filelock", "PIL", "fontTools")
"""Their debugging lines hold hands, plans and interaction tokens."""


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
    logging.basicConfig(level=level, handlers=[handler])
    ours = logging.getLevelNamesMapping()[level]
    for name in LIBRARIES:
        logging.getLogger(name).setLevel(
            logging.INFO if ours < logging.INFO else max(ours, logging.WARNING)
        )
    logging.captureWarnings(True)
