"""`python -m testkit.loopback.launcher URL`: `monstertable run`, against a loopback."""

import re
import sys

from bot.cli.main import main


def point_at(url: str) -> None:
    """Points discord.py at a loopback. Any other address ends the process, so none is dialled."""
    if not re.fullmatch(r"http://127\.0\.0\.1:[0-9]+", url):
        sys.exit("Give the loopback Discord's address, as http://127.0.0.1:PORT.")
    # Imported late, since a spawned worker imports this module, as its `__main__`.
    import yarl
    from discord import Asset
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    Route.BASE = f"{url}/api/v10"
    Asset.BASE = f"{url}/files"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"{url.replace('http', 'ws')}/gateway")


def launch(url: str) -> None:
    point_at(url)
    sys.exit(main(["run"]))


if __name__ == "__main__":
    launch("".join(sys.argv[1:]))
