"""`monstertable health`: whether the bot on this data folder is well, for a container to call."""

import argparse

from bot.hosting import health
from bot.settings import load_settings
from engine.errors import Refused


def run(args: argparse.Namespace) -> None:
    report = health.read(load_settings().data_dir)
    if report.troubles:
        raise Refused(str(report))
    print(report)
