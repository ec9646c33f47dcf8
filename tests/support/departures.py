"""A server that removes the bot, and long waits."""

from simcord.backend.serializers import guild_create_payload


async def remove_bot(club, *, while_down=False):
    """Returns how to invite it back. The channels and their posts stay as they were."""
    backend = club.env.backend
    guild = backend.guilds.pop(club.guild.id)
    if while_down:
        await club.restart()
    else:
        backend.emit("GUILD_DELETE", {"id": str(guild.id)})
        await club.env.settle()

    async def invite_back(*, while_down=False):
        backend.guilds[guild.id] = guild
        if while_down:
            await club.restart()
        else:
            backend.emit("GUILD_CREATE", guild_create_payload(backend, guild))
            await club.env.settle()

    return invite_back


async def skip(club, seconds):
    """Far quicker than living through it, and the day's chores follow."""
    await club.restart(down_for=seconds)
    await club.wait(hours=1)
