"""The permissions that the bot asks for, and no others."""

import discord

NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "create_public_threads": "Create Public Threads",
}
"""Add Reactions, for the tick on a typed move, is welcome but never required."""
INVITE = discord.Permissions(add_reactions=True, **dict.fromkeys(NEEDED, True))


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITE)


def missing(granted: discord.Permissions, *, in_thread: bool, new_thread: bool) -> list[str]:
    """What a game here would lack, by the names that Discord's settings use."""
    unused = {"send_messages" if in_thread or new_thread else "send_messages_in_threads"}
    if not new_thread:
        unused.add("create_public_threads")
    return [
        label for name, label in NEEDED.items() if name not in unused and not getattr(granted, name)
    ]
