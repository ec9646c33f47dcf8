"""Invitations, endings and a second server, for tests of finding and filling tables."""

import discord
from simcord.backend.models import Overwrite

from bot.people.preferences import QuietHours
from testkit.club import BUTTON, Friend


async def invite(host, *guests, table=1):
    """Returns the host's panel of players."""
    await host.slash("hand")
    await host.send_control(f"mt:players:{table}")
    return await host.send_control(f"mt:invite:{table}", *(str(guest.id) for guest in guests))


async def make_invite_only(host, table=1, **where):
    await host.slash("hand", **where)
    await host.send_control(f"mt:invite:{table}:nobody")


async def end(host, **where):
    await host.slash("table end", **where)
    await host.press(host.panel.buttons[0])


async def sleep_at_night(*friends):
    for friend in friends:
        async with friend.club.backstage(), friend.club.bot.people.edit(friend.id) as person:
            person.zone, person.quiet = "UTC", QuietHours(22 * 60, 8 * 60)


async def other_server(club, friend):
    """The same person as a member of another server, and that server's channel."""
    guild = club.env.create_guild("Elsewhere")
    channel, member = guild.create_text_channel("games"), guild.add_member(friend.actor.user)
    await club.env.settle()
    return Friend(club, member), channel


def posts_pinging(club, friend, channel=None):
    return [post for post in club.posts(channel) if friend.id in post.pinged]


def links(shown):
    """Each link button's label and address."""
    return [(button["label"], button["url"]) for button in shown.parts(BUTTON) if "url" in button]


async def deny(club, channel, *permissions, but=None):
    """Takes permissions from everyone there, and gives them to the role `but`."""
    bits = discord.Permissions(**dict.fromkeys(permissions, True)).value
    club.env.backend.set_overwrite(channel.id, Overwrite(club.guild.id, 0, deny=bits))
    if but:
        club.env.backend.set_overwrite(channel.id, Overwrite(but.id, 0, allow=bits))
    await club.env.settle()
