"""Two corrections to discord.py 2.7, for which it has no public hook."""

import asyncio
from typing import Any

import discord


def finish_every_request(client: discord.Client) -> None:
    """Lets a request run on when whoever waits for it is cancelled, as by a timeout.

    Cancelled while it sleeps out a global rate limit, it would hang every later request.
    """
    request = client.http.request

    async def shielded(*args: Any, **options: Any) -> Any:
        return await asyncio.shield(request(*args, **options))

    vars(client.http)["request"] = shielded


def notice_lost_servers(client: discord.AutoShardedClient) -> None:
    """Drops the servers that a shard's fresh login no longer lists, as if Discord had said so.

    A sharded client would keep them in its cache for good.
    """
    parsers = client._connection.parsers
    parse_ready = parsers["READY"]

    def ready(data: Any) -> None:
        listed = {int(guild["id"]) for guild in data["guilds"]}
        for guild in client.guilds:
            if guild.shard_id == data["shard"][0] and guild.id not in listed:
                parsers["GUILD_DELETE"]({"id": guild.id})
        parse_ready(data)

    parsers["READY"] = ready
