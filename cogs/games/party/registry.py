"""Lists the cogs of Monster Party."""

from cogs.framework.cog import Cog
from cogs.games.party.album import Album
from cogs.games.party.maker.commands import Making
from cogs.games.party.maker.gallery import Gallery
from cogs.games.party.playing import PartyPlaying
from cogs.games.party.stuff.commands import BringingStuff

PARTY_COGS: tuple[type[Cog], ...] = (Making, PartyPlaying, BringingStuff, Gallery, Album)
