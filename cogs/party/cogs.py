"""Monster Party's cogs."""

from cogs.kit.cog import Cog
from cogs.party.gallery import Gallery
from cogs.party.making import Making
from cogs.party.playing import Playing

PARTY_COGS: tuple[type[Cog], ...] = (Making, Playing, Gallery)
