"""The file in the data folder by which a running bot tells `monstertable health` how it is."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.hosting.folder import is_claimed
from engine.errors import Refused

FILE = "status.json"
INTERVAL = 60
"""Seconds between reports."""
STALE_AFTER = 2.5 * INTERVAL


class Report(NamedTuple):
    figures: dict[str, int]
    troubles: list[str]

    def __str__(self) -> str:
        figures = " ".join(f"{name}={value}" for name, value in self.figures.items())
        return f"{', '.join(self.troubles) or 'healthy'}: {figures}"


def publish(folder: Path, report: Report) -> None:
    draft = folder / f"{FILE}.unfinished"
    draft.write_text(json.dumps(report._asdict()), encoding="utf-8")
    draft.replace(folder / FILE)


def withdraw(folder: Path) -> None:
    with suppress(OSError):
        (folder / FILE).unlink()


def read(folder: Path) -> Report:
    """The latest report. Refuses if there is none, or if the bot has stopped making them."""
    path = folder / FILE
    try:
        age = time.time() - path.stat().st_mtime
        report = Report(**json.loads(path.read_bytes()))
    except (FileNotFoundError, NotADirectoryError, ValueError):  # A power cut can empty the file.
        raise Refused(f"No bot is running on {folder.absolute()}, or it is starting.") from None
    if not is_claimed(folder):
        raise Refused("The bot has died: it was killed, or its machine stopped. See its log.")
    if abs(age) > STALE_AFTER:
        raise Refused(
            f"The bot has not reported for {abs(age):.0f} s. It has hung, or its disk is full. "
            "See its log."
        )
    return report
