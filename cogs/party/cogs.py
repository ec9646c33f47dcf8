"""Monster Party's cogs."""

from cogs.kit.cog import Cog

PARTY_COGS: tuple[type[Cog], ...] = ()
