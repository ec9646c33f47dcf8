"""Lists the cogs of Of Monsters and Men."""

from cogs.framework.cog import Cog
from cogs.men.editing import MenEditing
from cogs.men.playing import MenPlaying
from cogs.men.review import MenReview

MEN_COGS: tuple[type[Cog], ...] = (MenPlaying, MenEditing, MenReview)
