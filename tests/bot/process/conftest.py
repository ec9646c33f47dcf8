from random import Random

import pytest

from testkit.loopback.audit import audit, watch_posts
from testkit.loopback.players import Players
from testkit.loopback.preparations import seed_and_draw_quickly
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, until


@pytest.fixture
async def discord():
    async with Loopback(history=None, per_channel=(20, 1)) as discord:
        yield discord
    assert not discord.violations


@pytest.fixture
async def bot(request, discord, tmp_path):
    """The real process. It must log no error."""
    async with BotProcess(discord, tmp_path, forked=True, prepare=seed_and_draw_quickly) as bot:
        watch_posts(bot.settings.database)
        yield bot
    if not request.node.get_closest_marker("logs_errors"):
        assert " ERROR " not in bot.log


class Game(Players):
    """Two people at Of Monsters and Men, taking one card each in turn."""

    @property
    def messages(self):
        return f"/channels/{self.channel.id}/messages"

    async def take_turn(self):
        """Makes the move that ends a turn, and so owes a post. Returns who is up next."""
        user, _ = await self.due()
        while moves := await self.moves(user):
            await self.make_move(user, moves[0])
        return next(other for other in self.users if other is not user)

    async def pings(self, user, since, patience=20):
        return await until(
            lambda: [post for post in self.channel.posts[since:] if user.id in post.pinged],
            patience,
        )

    async def play_on(self):
        """One more turn, up to the post that tells of it."""
        before = len(self.channel.posts)
        return (await self.pings(await self.take_turn(), before))[-1]


@pytest.fixture
def start(discord, bot):
    """Starts a game, and waits for its first turn to be posted."""

    async def start(*, in_thread=False):
        game = Game(discord, discord.add_guild(), Random(0), "men", 2, pace="printed")
        if in_thread:
            game.channel = discord.add_channel(game.channel.guild, game.channel)
        await game.begin()
        # Not for a ping: a host who is first to move has their panel.
        await until(lambda: any("Play" in post.labels for post in game.channel.posts))
        await game.play_on()
        return game

    return start


@pytest.fixture
def faults(bot):
    """The kinds of fault that the audit finds in games that are still under way."""
    return lambda *games: {k for k, _ in audit(bot.settings.database, games)} - {"unfinished games"}
