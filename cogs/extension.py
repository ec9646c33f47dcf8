"""The one extension that the client loads."""

from bot.client import Monstertable
from cogs.club.history import History
from cogs.club.ladder import Ladder
from cogs.club.open_tables import Finding
from cogs.club.records import Records
from cogs.club.setup import Setup
from cogs.club.stats import Stats
from cogs.framework.cog import Cog
from cogs.framework.router import Router
from cogs.help.commands import Learning
from cogs.lobby.commands import Lobby
from cogs.lobby.guests import Guests
from cogs.lobby.opening import Opening
from cogs.lobby.rematch import Rematches
from cogs.lobby.seating import Arrivals
from cogs.men.registry import MEN_COGS
from cogs.moderation.commands import Moderating
from cogs.moderation.privacy import Privacy
from cogs.moderation.removing import Removing
from cogs.moderation.reports import Reports
from cogs.party.registry import PARTY_COGS
from cogs.personal.away import TimeOff
from cogs.personal.games import Personal
from cogs.personal.settings import PersonalSettings
from cogs.play.channel_events import ChannelWatch
from cogs.play.commands import Play
from cogs.play.mentions import Mentions
from cogs.play.recap import Recap
from cogs.play.table_commands import TableCommands
from cogs.posts.composer import PostComposer
from cogs.puzzles.commands import Puzzles
from cogs.puzzles.sharing import DailyPost, Sharing

COGS: tuple[type[Cog], ...] = (
    Opening,
    Rematches,
    Finding,
    Lobby,
    Guests,
    Arrivals,
    Play,
    Recap,
    Mentions,
    TableCommands,
    ChannelWatch,
    Personal,
    TimeOff,
    PersonalSettings,
    Learning,
    Puzzles,
    Sharing,
    DailyPost,
    Records,
    History,
    Ladder,
    Stats,
    Privacy,
    Removing,
    Moderating,
    Reports,
    Setup,
    *MEN_COGS,
    *PARTY_COGS,
)


async def setup(bot: Monstertable) -> None:
    bot.composer = PostComposer(bot)
    cogs = [kind(bot) for kind in COGS]
    for cog in (*cogs, Router(bot, cogs)):
        await bot.add_cog(cog)
