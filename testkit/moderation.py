"""What moderators, and those who call them, do in a simulated club."""

import discord

from cogs.moderation.log import REPORT
from testkit.club import Club, Friend, Shown


def moderator_of(club: Club) -> Friend:
    role = club.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    return club.friend("Moderator", roles=[role])


async def bar(moderator: Friend, friend: Friend) -> Shown:
    await moderator.slash("table moderate")
    await moderator.press("Bars")
    await moderator.send_control("mt:choose-bar:0", str(friend.id))
    return await moderator.press("Bar them")


async def report(friend: Friend, post: Shown, reason: str = "") -> Shown:
    """Returns the thanks, or the refusal."""
    result = await friend.actor.context_menu(friend.club.channel, REPORT, post.handle)
    if result.response and not result.modal:
        return Shown.of(friend.club.env, result.response)
    return await friend.submit(result, reason=reason)
