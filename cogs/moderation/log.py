"""The moderation log: recording an act, wording it, and posting it to the moderators."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot import wall_clock
from bot.club.moderation_log import Act, LogEntry
from bot.club.servers import ServerSettings
from bot.content.model import PLAYER, TABLE_NAME
from bot.posting import permissions
from bot.posting.channels import NETWORK_FAULTS
from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.context import WARNING, InteractionContext
from cogs.framework.widgets import Button, button, link
from cogs.moderation.controls import ShowLog
from engine.language import N_, _, speaking
from engine.words import quoted

log = logging.getLogger(__name__)

REPORT = N_("Report to moderators")
"""The name of the command in a post's Apps menu."""
_WORDS: dict[Act, str] = {
    "report": N_("🚩 {actor} reported a post in {place}."),
    "words": N_("✂️ {actor} took down words by {subject} in {place} ({kind})."),
    "picture": N_("🖼️ {actor} took down a picture by {subject} in {place}."),
    "unseat": N_("🚪 {actor} unseated {subject} in {place}."),
    "erase": N_("🧹 {actor} erased the words and pictures of {subject} in {place}."),
    "bar": N_("⛔ {actor} barred {subject} from this server's tables."),
    "lift": N_("✅ {actor} lifted the bar on {subject}."),
}
_KINDS = {
    PLAYER: N_("Player"),
    TABLE_NAME: N_("Table name"),
    "name": N_("Name"),
    "likes": N_("Likes"),
    "yell": N_("Yell"),
    "way": N_("Way to move or grab"),
    "description": N_("Description"),
    "artist": N_("Artist"),
    "scene": N_("Scene"),
    "effect": N_("Effect"),
}


async def record(ctx: InteractionContext, act: Act, subject: int | None) -> None:
    """Logs what the person has just done in this channel."""
    async with recorded(ctx, act, subject):
        pass


@asynccontextmanager
async def recorded(
    ctx: InteractionContext, act: Act, subject: int | None, detail: str = ""
) -> AsyncIterator[None]:
    """Logs what the block does in this channel: first, so that no crash leaves it out."""
    entry = LogEntry(wall_clock.now(), act, ctx.user, subject, ctx.channel, None, detail)
    await ctx.bot.moderation.record(ctx.guild, entry)
    yield
    await announce(ctx, entry)


async def announce(ctx: InteractionContext, entry: LogEntry) -> bool:
    """Posts a logged entry in the moderators' channel. Returns whether they were alerted."""
    guild, place = ctx.interaction.guild, ctx.server.log_channel
    if not (guild and place):
        return False
    if entry.act == "report" and reports_are_public(ctx):
        entry = entry._replace(actor=None)
    try:
        with speaking(ctx.server_language):
            screen = _post(guild.id, ctx.server, entry)
            await ctx.bot.posts.send(guild.id, place, screen, author=ctx.user)
    except NETWORK_FAULTS as error:
        log.warning("server %d: could not post to its moderators: %s", guild.id, error)
        return False
    if role := guild.get_role(ctx.server.moderator_role or 0):
        return permissions.can_ping(role, guild.get_channel(place))
    return ctx.server.moderator_role is None


def reports_are_public(ctx: InteractionContext) -> bool:
    """Whether everyone can read the moderators' channel."""
    guild = ctx.interaction.guild
    place = guild.get_channel(ctx.server.log_channel or 0) if guild else None
    return bool(place and place.permissions_for(place.guild.default_role).view_channel)


def _post(guild: int, settings: ServerSettings, entry: LogEntry) -> Screen:
    """An entry, for the moderators' channel. Only a report pings."""
    if entry.act != "report":
        return Screen().say(in_words(entry))
    roles = [settings.moderator_role] if settings.moderator_role else []
    line = " ".join([in_words(entry), *(f"<@&{role}>" for role in roles)])
    remedies = _(
        "In that channel, use `/table remove-words`, `/table remove-picture` or "
        "`/table remove-player`."
    )
    screen = Screen(WARNING).notify(line, roles=roles)
    screen.say(line, entry.detail and quoted(text.plain(entry.detail)), text.small(remedies))
    return screen.row(post_link(guild, entry), button(_("Log"), ShowLog()))


def kind_of_words(kind: str) -> str:
    """The label of a stored kind."""
    return _(_KINDS.get(kind, kind))


def in_words(entry: LogEntry) -> str:
    return _(
        _WORDS[entry.act],
        actor=text.mention(entry.actor) if entry.actor else _("Someone"),
        subject=text.mention(entry.subject) if entry.subject else _("someone"),
        place=f"<#{entry.channel}>",
        kind=kind_of_words(entry.detail) if entry.act == "words" else "",
    )


def post_link(guild: int, entry: LogEntry) -> Button | None:
    url = f"https://discord.com/channels/{guild}/{entry.channel}/{entry.message}"
    return link(_("See the post"), url) if entry.message else None
