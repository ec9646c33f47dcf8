"""Who has left a server. Discord says so unasked only to bots with a privileged intent."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import discord
from cachetools import TTLCache

from bot import wall_clock
from bot.durations import DAY
from bot.posting.channels import NETWORK_FAULTS

REMEMBERED = 20_000
ASK_AGAIN_AFTER = DAY
LONGEST_WAIT = 2
UNKNOWN_PERSON = (10007, 10013)


async def has_left(client: discord.Client, guild: int, user: int) -> bool:
    """In doubt, they are still there."""
    try:
        await client.http.get_member(guild, user)
    except NETWORK_FAULTS as error:
        return getattr(error, "code", 0) in UNKNOWN_PERSON
    return False


class Members:
    """Asks about each person once a day at most."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._asked = TTLCache[tuple[int, int], None](REMEMBERED, ASK_AGAIN_AFTER, wall_clock.now)

    async def gone_among(self, guild: int, users: Iterable[int]) -> list[int]:
        """Those of them who have left. Whoever there is no time for is asked about next time."""
        gone = []

        async def ask(user: int) -> None:
            if await has_left(self._client, guild, user):
                gone.append(user)
            else:
                self._asked[guild, user] = None

        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT):
                await asyncio.gather(*(ask(u) for u in users if (guild, u) not in self._asked))
        return gone
