"""A server's managers set its defaults."""

import discord
import pytest

from testkit.games.party import drawing, stored_pictures


@pytest.fixture
def manager(club):
    role = club.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    return club.friend("Manager", roles=[role])


async def choose(manager, setting, *values):
    await manager.slash("setup")
    return await manager.send_control(f"mt:set-up:0:{setting}", *(str(v) for v in values))


async def switch(manager, setting, to):
    await manager.slash("setup")
    return await manager.send_control(f"mt:switch:0:{setting}:{to}")


async def test_the_welcome_offers_it_and_each_press_needs_manage_server(club, manager):
    member = club.friend("Ann")
    await member.slash("help")
    assert "Manage Server" in (await member.press("Server set-up")).text
    assert "Manage Server" in (await member.send_control("mt:switch:0:uploads:off")).text
    await manager.slash("help")
    assert "**Uploads** on" in (await manager.press("Server set-up")).text


async def test_games_keep_to_the_chosen_channels_and_their_threads(club, manager):
    den = club.guild.create_text_channel("den")
    await choose(manager, "channels", den.id)
    await club.restart()
    assert f"<#{den.id}>" in (await manager.slash("new", game="men")).text
    assert not club.posts()
    assert "is ready" in (await manager.slash("new", game="men", thread=True, channel=den)).text
    await choose(manager, "channels")
    await manager.slash("new", game="men")
    assert club.posts()


async def test_it_names_what_the_bot_lacks_in_a_chosen_channel(club, manager):
    denied = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    bare = club.guild.create_text_channel("bare", overwrites=denied)
    await club.env.settle()
    assert (
        f"In <#{bare.id}> I need Attach Files." in (await choose(manager, "channels", bare.id)).text
    )
    assert "I have the permissions" in (await choose(manager, "channels", club.channel.id)).text


async def test_new_games_take_the_servers_preset_and_thread_unless_told_otherwise(club, manager):
    await choose(manager, "preset", "live")
    await switch(manager, "threads", "on")
    await manager.slash("new", game="party")
    await manager.slash("new", game="party", thread=False, preset="days")
    first, second = (await club.session(1)).table, (await club.session(2)).table
    assert first.is_live and first.channel != club.channel.id
    assert not second.is_live and second.channel == club.channel.id


async def test_the_moderator_role_counts_until_it_is_cleared(club, manager):
    role = club.guild.create_role("Game mods")
    mod = club.friend("Mod", roles=[role])
    await club.start("men", 1)
    await choose(manager, "moderator_role", role.id)
    await mod.slash("table end")
    await choose(manager, "moderator_role")
    assert "Only the host" in (await mod.press("End the game")).text
    assert "not everyone" in (await choose(manager, "moderator_role", club.guild.id)).text


async def test_with_uploads_off_no_picture_is_kept(club, manager):
    await switch(manager, "uploads", "off")
    await manager.slash("new", game="party")
    assert "uploads switched off" in (await manager.slash("monster", sketch=drawing())).text
    assert not await stored_pictures(club)


async def test_one_servers_settings_do_not_touch_another(club, manager):
    await choose(manager, "preset", "quick")
    other = club.env.create_guild("Other")
    channel, stranger = other.create_text_channel("games"), other.add_member(manager.actor.user)
    await stranger.slash(channel, "new", game="men")
    assert (await club.session()).table.preset == "days"


async def test_no_thread_is_offered_where_games_may_no_longer_be_played(club, manager):
    await manager.slash("new", game="men")
    den = club.guild.create_text_channel("den")
    await choose(manager, "channels", den.id)
    assert f"<#{den.id}>" in (await manager.slash("new", game="men")).text


async def test_a_warning_stands_under_the_setting_that_it_is_about(club, manager):
    shown = (await choose(manager, "log_channel", club.channel.id)).text
    assert shown.index("Where reports go") < shown.index("Everyone can") < shown.index("to call")
