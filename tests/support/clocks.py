"""Reading a table's pings and deadlines off its channel, and playing it along."""

import re
from contextlib import asynccontextmanager
from copy import copy
from datetime import datetime

import pytest

from bot.tables.rules import play
from testkit.club import Shown

BOTH_GAMES = pytest.mark.parametrize("game", ["men", "party"])
FIRST, REMINDER, NUDGE, PLAN = "▶️", "⏰", "👉", "📝"


def now(club):
    return club.env.now().timestamp()


def at(moment):
    return datetime.fromisoformat(moment).timestamp()


def posted_at(post):
    return at(post.stored.timestamp)


async def wait_until(club, moment):
    await club.wait(moment - now(club))


async def set_time(club, moment):
    """Jumps to an ISO time. Call it before any game begins."""
    await club.restart(down_for=at(moment) - now(club))


def keep_posts_as_sent(club):
    """For `pings`, since a later edit tidies a post's pings away."""
    club.as_sent = []

    def keep(message):
        if not message.is_ephemeral:
            club.as_sent.append(Shown(club.env, copy(message)))

    club.env.before_post(keep)
    return club


def pings(club, friend, *kinds):
    """The posts that notified a friend, in a line that begins with one of the signs."""
    return [
        post
        for post in club.as_sent
        if friend.id in post.pinged
        for line in post.text.splitlines()
        if f"<@{friend.id}>" in line and line.startswith(kinds or "")
    ]


def deadline_on(shown):
    return int(re.findall(r"<t:(\d+):R>", shown.text)[-1])


def told(club, words):
    """How many posts say so."""
    return sum(words in post.text for post in club.posts())


async def begin(club, game, people=2, **options):
    """A started game's players, with the one who is due first."""
    players = await club.start(game, people, **options)
    due = await club.due()
    return sorted(players, key=lambda friend: friend not in due)


async def seat(club, friend):
    return (await club.session()).player_of(friend.id)


async def move(club, friend, style="steady"):
    """Types what that computer player would play."""
    session = await club.session()
    view = session.view(session.seat_of(friend.id))
    text = session.game.spell(session.game.players[style](view, club.random), view)
    panel = await friend.slash("play", move=text)
    assert panel.text.startswith("✅ Played"), panel


async def play_until_due(club, friend):
    """The others play, until this friend alone is due or the game is over."""
    while others := [other for other in await club.due() if other is not friend]:
        await move(club, others[0])


async def miss_a_turn(club, friend):
    await play_until_due(club, friend)
    await wait_until(club, deadline_on(await friend.slash("hand")) + 2)


async def draft(club, friend):
    """Lays the plan that `steady` would."""
    async with backstage(club), club.bot.tables.edit(1) as session:
        mine, planner = session.seat_of(friend.id), session.game.planner
        plan = planner.draft(session.plan(mine), session.view(mine), club.random)
        play.lay_plan(session, friend.id, plan)


@asynccontextmanager
async def backstage(club):
    """Work done as the bot, for what no player can arrange."""
    async with club.backstage():
        yield
