"""A trial in a real channel: one message of each kind is sent, edited and deleted."""

from contextlib import suppress
from datetime import timedelta

import discord

from bot import wall_clock
from bot.hosting.doctor import samples
from bot.hosting.doctor.report import BROKEN, DOUBTFUL, FINE, Report
from bot.posting import permissions
from bot.posting.channels import NETWORK_FAULTS, Channel
from bot.posting.screen import Screen
from bot.tables import randomness
from engine.errors import Refused
from engine.words import shorten

Place = discord.TextChannel | discord.VoiceChannel | discord.Thread
_THREAD_UNTRIED = (
    "Not tried, as the bot could not delete it afterwards. "
    "Give the bot Manage Threads for a minute, or run this again with a thread's id."
)


async def try_channel(report: Report, client: discord.Client, channel: int, owner: int) -> None:
    """`client` has logged in, and needs no gateway. The sample ping goes to `owner`."""
    try:
        place, granted = await _look_up(client, channel)
    except NETWORK_FAULTS as error:
        advice = "Check the id, that the bot is in that server, and that it has View Channel there."
        report.add(BROKEN, "Channel", f"It can't be opened: {_reason(error)}. {advice}")
        return
    except Refused as error:
        report.add(BROKEN, "Channel", str(error))
        return
    report.add(FINE, "Channel", f"#{place.name}, in {place.guild.name}.")
    _check_permissions(report, place, granted)
    for kind, screen in samples.messages(owner).items():
        _add_trial(report, kind, await _try_message(client, place, screen))
    if isinstance(place, discord.TextChannel) and not place.is_news():
        if granted.create_public_threads and not granted.manage_threads:
            report.add(DOUBTFUL, "Thread", _THREAD_UNTRIED)
        else:
            _add_trial(report, "Thread", await _try_thread(client, place))


async def _look_up(client: discord.Client, channel: int) -> tuple[Place, discord.Permissions]:
    """The channel, and what the bot may do there."""
    found = await client.http.get_channel(channel)
    if not (guild_id := found.get("guild_id")):
        raise Refused("That is a DM. Give the id of a channel in a server.")
    # Only a server that was fetched knows its roles, and so can work out permissions.
    guild = await client.fetch_guild(int(str(guild_id)), with_counts=False)
    place = await guild.fetch_channel(channel)
    if not isinstance(place, Place):
        raise Refused(f"#{place.name} holds no messages itself. Give a channel or thread in it.")
    assert client.user is not None
    member = await guild.fetch_member(client.user.id)
    holder = await guild.fetch_channel(place.parent_id) if type(place) is discord.Thread else place
    assert isinstance(holder, discord.abc.GuildChannel)
    # A text channel's own method would drop Attach Files with Send Messages, unlike a thread.
    return place, discord.abc.GuildChannel.permissions_for(holder, member)


def _check_permissions(report: Report, place: Place, granted: discord.Permissions) -> None:
    in_thread = isinstance(place, discord.Thread)
    lacking = set(permissions.missing(granted, in_thread=in_thread, new_thread=False))
    if place.type is discord.ChannelType.text:
        lacking.update(permissions.missing(granted, in_thread=False, new_thread=True))
    if not granted.attach_files:
        lacking.add("attach_files")
    for name, label in permissions.NEEDED.items():
        if name in lacking:
            report.add(BROKEN, label, "Missing. Give it to the bot here.")
        else:
            report.add(FINE, label, "Granted." if getattr(granted, name) else "Not needed here.")
    if granted.add_reactions:
        report.add(FINE, "Add Reactions", "Granted.")
    else:
        report.add(DOUBTFUL, "Add Reactions", "Typed moves will get no tick.")


async def _try_message(client: discord.Client, place: Place, screen: Screen) -> list[str]:
    """Sends it, finds it as the bot would after a crash, edits it and deletes it. Lists faults."""
    channel, began = Channel(client, place.guild.id, place.id), wall_clock.now()
    nonce = randomness.new_nonce()
    message, faults, step = None, [], "sent"
    try:
        message = await channel.send(screen, nonce)
        step = "read back"
        if await channel.find(nonce, began) != message:
            faults.append("It is not in the channel's history, so a post could repeat.")
        step = "edited"
        await channel.edit(message, screen.footnote("Edited."), nonce)
    except NETWORK_FAULTS as error:
        faults.append(f"It could not be {step}: {_reason(error)}.")
    finally:
        if message is None:  # It may have arrived, although the answer did not.
            with suppress(*NETWORK_FAULTS):
                message = await channel.find(nonce, began)
        if message is not None:
            faults += await _delete(place.get_partial_message(message))
    return faults


async def _try_thread(client: discord.Client, parent: discord.TextChannel) -> list[str]:
    try:
        public = discord.ChannelType.public_thread
        thread = await parent.create_thread(name="Monstertable test", type=public)
    except NETWORK_FAULTS as error:
        return [f"It could not be opened: {_reason(error)}."]
    try:
        faults = await _try_message(client, thread, samples.words("a game in a thread"))
    finally:
        left = await _delete_notice(parent, thread) + await _delete(thread)
    return faults + left


async def _delete_notice(parent: discord.TextChannel, thread: discord.Thread) -> list[str]:
    """Deletes the line by which Discord announces a new thread in its channel."""
    earlier = discord.utils.snowflake_time(thread.id) - timedelta(minutes=1)
    try:
        async for message in parent.history(after=earlier):
            is_notice = message.type is discord.MessageType.thread_created
            if is_notice and message.reference and message.reference.channel_id == thread.id:
                return await _delete(message)
    except NETWORK_FAULTS as error:
        return [f"Its notice in the channel could not be looked for: {_reason(error)}."]
    return []


def _add_trial(report: Report, kind: str, faults: list[str]) -> None:
    report.add(BROKEN if faults else FINE, kind, " ".join(faults) or "Sent, edited and deleted.")


async def _delete(thing: discord.PartialMessage | discord.Thread) -> list[str]:
    """What went wrong, if anything."""
    try:
        await thing.delete()
    except discord.NotFound:
        pass
    except NETWORK_FAULTS as error:
        return [f"It could not be deleted: {_reason(error)}. Delete {thing.jump_url} by hand."]
    return []


def _reason(error: Exception) -> str:
    if not isinstance(error, discord.HTTPException):
        return f"no answer from Discord ({error})"
    # The text of a failure in front of Discord is a whole web page.
    words = shorten(" ".join(error.text.split()), 300)
    return f"Discord said “{words}” ({error.status}, code {error.code})"
