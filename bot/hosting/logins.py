"""Logging in: what can go wrong, in one line each, and a brake on crash loops."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from engine.errors import Refused

log = logging.getLogger(__name__)

FREE_LOGINS = 50
RESERVE = 100
"""Left for reconnections, which count as logins too."""
AUTHENTICATION_FAILED = 4004
REJECTED = (
    "Discord rejected DISCORD_TOKEN. In the Developer Portal, open your application's Bot page, "
    "press Reset Token and copy the new one."
)


def pause_before_login(total: int, remaining: int, reset_in: float, shards: int) -> float:
    """Seconds to wait so that starts at this rate last until Discord renews the allowance."""
    spare = remaining - RESERVE
    if total - remaining < FREE_LOGINS * shards and spare >= shards:
        return 0
    return reset_in * shards / max(spare, shards)


async def wait_for_allowance(client: discord.Client) -> None:
    """Discord resets the token of a bot that uses up the day's logins.

    Its own count is used, because a count of ours would not outlive a wiped or full disk.
    """
    shards, _, limit = await client.http.get_bot_gateway()
    total, remaining = limit["total"], limit["remaining"]
    if pause := pause_before_login(total, remaining, limit["reset_after"] / 1000, shards):
        warning = "%d of today's %d logins are gone, so this one waits %d s. Is the bot crashing?"
        log.warning(warning, total - remaining, total, pause)
        await asyncio.sleep(pause)


@contextmanager
def explained() -> Iterator[None]:
    """Turns a failure to reach Discord into a refusal that says what to do."""
    try:
        yield
    except discord.LoginFailure:
        raise Refused(REJECTED) from None
    except discord.ConnectionClosed as error:
        if error.code == AUTHENTICATION_FAILED:
            raise Refused(REJECTED) from None
        raise Refused(f"Discord hung up with code {error.code}. Start the bot again.") from None
    except discord.HTTPException as error:
        # The text of a failure in front of Discord is a whole web page.
        detail = f" ({error.text})" if error.code else ""
        raise Refused(f"Discord answered {error.status}{detail}. Try again later.") from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError, discord.GatewayNotFound) as error:
        reason = str(error) or "no answer"
        raise Refused(f"Discord can't be reached ({reason}). Check the network.") from None
