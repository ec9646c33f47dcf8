"""The permissions that the bot asks for, and which of them it lacks in a channel."""

import discord

from engine.language import N_, _

NEEDED = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
    "create_public_threads": N_("Create Public Threads"),
}
"""Add Reactions, for the tick on a typed move, is welcome but never required."""
INVITE = discord.Permissions(add_reactions=True, **dict.fromkeys(NEEDED, True))
TO_POST = ("view_channel", "send_messages", "send_messages_in_threads")
"""Without the others, a post's words still get through."""

Place = discord.abc.GuildChannel | discord.Thread


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITE)


def missing(granted: discord.Permissions, *, in_thread: bool, new_thread: bool) -> list[str]:
    """The keys of `NEEDED` that a game would lack, without those that only follow from another."""
    if not granted.view_channel:
        return ["view_channel"]  # Discord tells nothing true about a channel that we cannot see.
    voice = "send_messages_in_threads" if in_thread or new_thread else "send_messages"
    wanted = [voice, "read_message_history"]
    if getattr(granted, voice):
        wanted.append("attach_files")
    if new_thread:
        wanted.append("create_public_threads")
    return [name for name in NEEDED if name in wanted and not getattr(granted, name)]


def missing_in(place: Place, *, new_thread: bool = False) -> list[str]:
    """`missing`, for a channel in the cache. A forum's games are in its threads."""
    holder = place.parent if isinstance(place, discord.Thread) else place
    if holder is None:
        return []
    # A channel's own method drops Attach Files with Send Messages, which its threads do without.
    granted = discord.abc.GuildChannel.permissions_for(holder, place.guild.me)
    in_thread = isinstance(place, discord.Thread | discord.ForumChannel)
    return missing(granted, in_thread=in_thread, new_thread=new_thread and not in_thread)


def labels(names: list[str]) -> list[str]:
    """As Discord's settings call them."""
    return [_(label) for name, label in NEEDED.items() if name in names]


def can_ping(role: discord.Role, place: Place | None) -> bool:
    """Whether the bot's mention of a role notifies it: in that channel, or else in general."""
    me = role.guild.me
    granted = place.permissions_for(me) if place else me.guild_permissions
    return role.mentionable or granted.mention_everyone
