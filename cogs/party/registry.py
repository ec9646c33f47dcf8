"""Lists the cogs of Monster Party."""

from cogs.framework.cog import Cog
from cogs.party.album import Album
from cogs.party.maker.commands import Making
from cogs.party.maker.gallery import Gallery
from cogs.party.playing import PartyPlaying
from cogs.party.stuff.commands import BringingStuff

PARTY_COGS: tuple[type[Cog], ...] = (Making, PartyPlaying, BringingStuff, Gallery, Album)
