"""The place of a game: whether the bot can hold one there, and who can be asked to it."""

from typing import Literal, TypeGuard

import discord

from bot.club import bars
from bot.posting import permissions
from bot.posting.screen import Screen
from cogs.framework.context import WARNING, InteractionContext, RefusedWithScreen
from cogs.framework.widgets import link
from engine.errors import Refused
from engine.language import N_, _
from engine.words import listed, shorten

WEEK_IN_MINUTES: Literal[10080] = 10080
TOO_MANY_THREADS = (160006, 160007)
MUST_SEE = N_("Only people who can see this channel or thread can be asked to play here.")
CANNOT_PING = N_("I can't ping {role} until its settings let anyone mention it.")
NO_PLACE_LEFT = N_(
    "The channel that was chosen for this server's games has been deleted. "
    "Someone with Manage Server can choose again in /setup."
)
NOT_A_MEMBER = N_(
    "⚠️ This server has my commands but not me, so I could not post a game here. "
    "Someone with Manage Server can add me with this link."
)


def require_fit(ctx: InteractionContext, *, new_thread: bool, command: str = "new") -> None:
    """Refuses unless a table can open here."""
    bot, interaction = ctx.bot, ctx.interaction
    if bot.is_ready() and bot.get_guild(ctx.guild) is None:
        add_me = link(_("Add me"), permissions.invite_link(interaction.application_id))
        raise RefusedWithScreen(Screen(WARNING).say(_(NOT_A_MEMBER)).row(add_me))
    here, allowed = interaction.channel, ctx.server.channels
    in_thread = isinstance(here, discord.Thread)
    if allowed and getattr(here, "parent_id", ctx.channel) not in allowed:
        standing = [f"<#{id_}>" for id_ in allowed if bot.get_channel(id_) or not bot.is_ready()]
        if not standing:
            raise Refused(_(NO_PLACE_LEFT))
        words = N_("This server plays its games in {channels}. Use `/{command}` there.")
        where = _(words, channels=listed(standing, "or"), command=command)
        raise RefusedWithScreen(Screen().say(where))
    granted = interaction.app_permissions
    if lacking := permissions.missing(granted, in_thread=in_thread, new_thread=new_thread):
        raise _lacking(lacking)


async def require_may_show(ctx: InteractionContext, command: str) -> None:
    """Like `require_fit`. Nobody may post through the bot where they could not post themselves."""
    may = ctx.interaction.permissions
    in_thread = isinstance(ctx.interaction.channel, discord.Thread)
    if not (may.send_messages_in_threads if in_thread else may.send_messages):
        raise Refused(_("You can't send messages in this channel, so show it in another."))
    await bars.refuse_barred(ctx.bot.database, ctx.guild, ctx.user)
    require_fit(ctx, new_thread=False, command=command)


async def enter(ctx: InteractionContext) -> str | None:
    """Joins the private thread that this is, if it may. Returns what keeps the bot out."""
    here = ctx.interaction.channel
    if isinstance(here, discord.Thread) and here.is_private():
        try:
            await here.join()
        except discord.Forbidden:
            return "view_channel"
    return None


def can_open_thread(ctx: InteractionContext, *, from_thread: bool = False) -> bool:
    """Whether one can be opened in this channel; or, `from_thread`, also beside this thread."""
    granted = ctx.interaction.app_permissions
    lacking = permissions.missing(granted, in_thread=False, new_thread=True)
    return _holds_threads(_holder(ctx) if from_thread else ctx.interaction.channel) and not lacking


async def open_thread(ctx: InteractionContext, name: str) -> int:
    """Opens a public thread in this channel or beside this thread, and returns its id."""
    here = _holder(ctx)
    if not _holds_threads(here):
        raise Refused(
            _("A thread can only be opened from an ordinary text channel. Leave out thread:True.")
        )
    try:
        thread = await here.create_thread(
            name=shorten(name, 100),
            type=discord.ChannelType.public_thread,
            auto_archive_duration=WEEK_IN_MINUTES,
        )
    except discord.Forbidden:
        raise _lacking(["create_public_threads"]) from None
    except discord.HTTPException as error:
        if error.status != 400:
            raise
        words = N_("Discord would not open a thread: {reason}. Leave out thread:True.")
        if error.code in TOO_MANY_THREADS:
            words = N_("This server has all the threads that it may. Leave out thread:True.")
        raise Refused(_(words, reason=error.text)) from None
    return thread.id


async def is_open_to(ctx: InteractionContext, user: int) -> bool:
    """Whether that is a person, in this server, who can see this channel."""
    guild = ctx.interaction.guild
    try:
        member = guild and await guild.fetch_member(user)
    except discord.NotFound:
        return False
    return bool(member and not member.bot and await ctx.bot.visibility.can_see(member, ctx.channel))


def role_to_call(ctx: InteractionContext) -> tuple[int, int]:
    """The server's opt-in role, and the channel to call it in. Refused unless that would reach it.

    In a thread, the call would add the whole role, and Discord drops it if the role is large.
    """
    here, guild = ctx.interaction.channel, ctx.interaction.guild
    role = guild.get_role(ctx.server.call_role or 0) if guild else None
    if role is None or role.is_default():
        raise Refused(_("This server has no role to call. Its managers can choose one in /setup."))
    place = role.guild.get_channel(getattr(here, "parent_id", ctx.channel))
    if isinstance(here, discord.Thread):
        if here.is_private():
            raise Refused(_("A call would send the whole role to a private thread. Invite people."))
        if not isinstance(place, discord.TextChannel):
            raise Refused(_("A forum has no channel in which to call the role. Invite people."))
        if "send_messages" in permissions.missing_in(place):
            raise Refused(_("To call, I need Send Messages in the channel that holds this thread."))
    if not permissions.can_ping(role, place):
        raise Refused(_(CANNOT_PING, role=role.name))
    return role.id, place.id if place else ctx.channel


def _holder(ctx: InteractionContext) -> object:
    """This channel, or the one that holds this public thread."""
    here = ctx.interaction.channel
    return here.parent if isinstance(here, discord.Thread) and not here.is_private() else here


def _holds_threads(channel: object) -> TypeGuard[discord.TextChannel]:
    return isinstance(channel, discord.TextChannel) and not channel.is_news()


def _lacking(names: list[str]) -> Refused:
    words = N_("I need {permissions} in this channel. Ask an admin to allow it.")
    return Refused(_(words, permissions=listed(permissions.labels(names))))
