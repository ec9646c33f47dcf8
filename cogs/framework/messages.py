"""What a channel message holds for the bot.

Without the Message Content intent, Discord sends a message's text and files only if it mentions
the bot's user. A mention of its role, or a message that is only replied to, arrives empty.
"""

import re

import discord

from bot.limits import LONGEST_MOVE
from cogs.framework.text import as_typed
from engine.words import without_closing


def addressed_text(message: discord.Message) -> str | None:
    """The text of a message that begins or ends with a typed mention of the bot or its role.

    A reply's own ping is not typed, and a mention in passing is chat.
    """
    if message.author.bot or message.guild is None:
        return None
    ids = [f"!?{message.guild.me.id}", *(f"&{role.id}" for role in _own_roles(message))]
    mention = f"<@(?:{'|'.join(ids)})>"
    rest, found = re.subn(rf"^(\s*{mention}[\s,:]*)+", "", message.content)
    if not found:
        rest, found = re.subn(rf"{mention}[\s.!?]*$", "", without_closing(rest))
    if not found:
        return None
    if len(rest) > LONGEST_MOVE:  # It will be refused, so it is not worth tidying.
        return rest
    names = {user.id: user.display_name for user in message.mentions}
    typed = as_typed(rest, message.guild, names).rstrip(",")
    return re.sub(r"^([*_`]{1,3})(.+)\1$", r"\2", typed)  # All in bold, or as code.


def calls_only_the_role(message: discord.Message) -> bool:
    """Whether the writer picked the bot's role, which has the same name, and so went unheard."""
    return not message.author.bot and not message.content and bool(_own_roles(message))


def own_message_replied_to(message: discord.Message) -> discord.Message | None:
    earlier = message.reference and message.reference.resolved
    if isinstance(earlier, discord.Message) and earlier.author.id == message.author.id:
        return earlier
    return None


def file_in(message: discord.Message) -> discord.Attachment | None:
    """The first picture that a message holds or forwards, or else its first file."""
    forwarded = (file for snapshot in message.message_snapshots for file in snapshot.attachments)
    files = (*message.attachments, *forwarded)
    pictures = (file for file in files if (file.content_type or "").startswith("image/"))
    return next(iter((*pictures, *files)), None)


def _own_roles(message: discord.Message) -> list[discord.Role]:
    """The role that Discord made for the bot, if it is mentioned. Others it shares with people."""
    mine = message.guild.me.roles if message.guild else []
    return [role for role in message.role_mentions if role.managed and role in mine]
