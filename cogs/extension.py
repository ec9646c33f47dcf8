"""The one extension that the client loads."""

from bot.client import Monstertable
from cogs.kit.cog import Cog
from cogs.learning import Learning
from cogs.lobby import Lobby
from cogs.men.cog import MenControls
from cogs.mentions import Mentions
from cogs.opening import Opening
from cogs.party.cogs import PARTY_COGS
from cogs.personal import Personal
from cogs.play import Play
from cogs.posts.composer import PostComposer
from cogs.privacy import Privacy
from cogs.records import Records
from cogs.router import Router
from cogs.stats import Stats
from cogs.table import TableCommands
from cogs.watching import ChannelWatch

COGS: tuple[type[Cog], ...] = (
    Opening,
    Lobby,
    Play,
    Mentions,
    TableCommands,
    ChannelWatch,
    Personal,
    Learning,
    Records,
    Stats,
    Privacy,
    MenControls,
    *PARTY_COGS,
)


async def setup(bot: Monstertable) -> None:
    bot.composer = PostComposer(bot)
    cogs = [kind(bot) for kind in COGS]
    for cog in (*cogs, Router(bot, cogs)):
        await bot.add_cog(cog)
