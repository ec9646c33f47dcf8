"""Who can see which channel or thread."""

import discord


async def sees(club, friend, channel):
    async with club.backstage():
        member = await club.bot.get_guild(club.guild.id).fetch_member(friend.id)
        return await club.bot.visibility.can_see(member, channel.id)


def archive(club, thread):
    """As after a restart, when Discord leaves archived threads out of the cache."""
    club.bot.get_guild(club.guild.id)._remove_thread(discord.Object(thread.id))


async def test_a_hidden_channel_and_its_threads_are_seen_only_by_those_let_in(club):
    ann, bob = club.friends(2)
    staff = await club.hidden_channel("staff", ann)
    live, old = await club.thread("live", parent=staff), await club.thread("old", parent=staff)
    archive(club, old)
    assert await sees(club, bob, club.channel)
    for place in (staff, live, old):
        assert await sees(club, ann, place)
        assert not await sees(club, bob, place)


async def test_a_private_thread_is_seen_by_its_members_and_by_those_who_manage_threads(club):
    ann, bob = club.friends(2)
    role = club.guild.create_role("mods", permissions=discord.Permissions(manage_threads=True))
    mod = club.friend("Mod", roles=[role])
    thread = await club.thread("ours", private_to=[ann])
    assert [await sees(club, who, thread) for who in (ann, bob, mod)] == [True, False, True]


async def test_another_servers_channel_is_hidden(club):
    elsewhere = club.env.create_guild("Elsewhere").create_text_channel("games")
    await club.env.settle()
    assert not await sees(club, club.friend("Ann"), elsewhere)


async def test_a_thread_is_hidden_while_discord_will_not_say(club):
    ann, thread = club.friend("Ann"), await club.thread("old")
    archive(club, thread)
    club.env.inject_error("GET", f"/channels/{thread.id}", status=503)
    assert not await sees(club, ann, thread)
    assert await sees(club, ann, thread)
