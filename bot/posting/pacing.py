"""Keeps the bot under Discord's 50 requests a second. discord.py only slows down once refused."""

import aiohttp
from aiolimiter import AsyncLimiter

REQUESTS_A_SECOND = 45
BURST = 3
"""So no second holds more than 48, which leaves room for requests that bunch up on the way."""


def pacing() -> aiohttp.TraceConfig:
    """For the client's `http_trace`, which sees every request and every retry."""
    limiter = AsyncLimiter(BURST, BURST / REQUESTS_A_SECOND)

    async def wait(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        # Answers to interactions carry no token, and Discord does not count them.
        if "Authorization" in request.headers:
            await limiter.acquire()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait)
    return trace
