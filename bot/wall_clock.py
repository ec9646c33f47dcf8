"""What time it is. Everything in the bot asks here."""

import discord


def now() -> float:
    """Seconds since the epoch, from discord.py's clock, which the offline simulator can move."""
    return discord.utils.utcnow().timestamp()
