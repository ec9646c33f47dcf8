"""`monstertable run`: the bot, on Discord."""

import argparse

from bot.client import create_bot
from bot.settings import load_settings
from engine.errors import Refused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Its settings all come from the environment."""


def run(args: argparse.Namespace) -> int:
    settings = load_settings()
    if settings.token is None:
        raise Refused("Set DISCORD_TOKEN in the environment or in .env.")
    create_bot(settings, shards=None).run(settings.token.get_secret_value(), root_logger=True)
    return 0
