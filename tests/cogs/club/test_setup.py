"""A server's managers set its defaults."""

from itertools import pairwise

import discord
import pytest

from testkit.games.party import drawing, stored_pictures
from testkit.moderation import report
from testkit.simulator import send_component
from tests.support.lobbies import deny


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


async def test_every_menu_has_a_heading_of_its_own(manager):
    panel = await manager.slash("setup")
    (container,) = panel.stored.components
    kinds = [discord.ComponentType(part["type"]) for part in container["components"]]
    assert (discord.ComponentType.action_row,) * 2 not in pairwise(kinds)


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


async def test_a_channel_that_is_hidden_from_the_bot_is_taken_and_the_lack_named(club, manager):
    """Discord shows the bot such a channel as closed to everyone, the manager included."""
    closed = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    office = club.guild.create_text_channel("office", overwrites=closed)
    await club.env.settle()
    assert (
        f"<#{office.id}> I need View Channel."
        in (await choose(manager, "channels", office.id)).text
    )
    assert "that you can see" in (await choose(manager, "log_channel", office.id)).text

    await manager.slash("setup")
    picked = {str(office.id): {"permissions": str(discord.Permissions(view_channel=True).value)}}
    data = {"custom_id": "mt:set-up:0:log_channel", "component_type": 8, "values": [*picked]}
    await send_component(
        manager.actor, manager.panel.stored, data | {"resolved": {"channels": picked}}
    )
    assert f"To post reports in <#{office.id}> I need View Channel." in manager.panel.text


@pytest.mark.parametrize(
    ("denied", "said"),
    [
        ("send_messages", "I have the permissions"),
        ("send_messages_in_threads", "I need Send Messages in Threads."),
        ("attach_files", "I need Attach Files."),
    ],
)
async def test_a_forum_needs_only_what_its_threads_do(club, manager, denied, said):
    forum = club.guild.create_forum_channel("forum")
    await deny(club, forum, denied)
    assert said in (await choose(manager, "channels", forum.id)).text


async def test_a_deleted_channel_is_never_named_and_managers_are_told(club, manager):
    den, attic = (club.guild.create_text_channel(name) for name in ("den", "attic"))
    await choose(manager, "channels", den.id, attic.id)
    club.env.backend.delete_channel(den.id)
    assert f"games in <#{attic.id}>." in (await manager.slash("new", game="men")).text
    club.env.backend.delete_channel(attic.id)
    refused = await manager.slash("new", game="men")
    assert "has been deleted" in refused.text and "<#" not in refused.text
    assert refused.commands == ["setup"] and not club.posts()
    assert "Choose again" in (await manager.slash("setup")).text


async def test_moderators_who_cannot_be_pinged_are_not_said_to_have_a_report(club, manager):
    role, office = club.guild.create_role("Wardens"), await club.hidden_channel("office", manager)
    await deny(club, office, "mention_everyone", "view_channel")
    await choose(manager, "log_channel", office.id)
    assert f"I can't ping <@&{role.id}>" in (await choose(manager, "moderator_role", role.id)).text
    await manager.slash("new", game="men")
    assert "I could not ping them" in (await report(manager, club.last_post)).text
    assert f"<@{manager.id}> reported" in club.posts(office)[0].text


async def test_a_report_in_a_channel_that_everyone_reads_names_no_sender(club, manager):
    hall, ann = club.guild.create_text_channel("hall"), club.friend("Ann")
    await choose(manager, "log_channel", hall.id)
    await manager.slash("new", game="men")
    await report(ann, club.last_post)
    assert "Someone reported" in club.posts(hall)[0].text
    assert f"<@{ann.id}> reported" in (await manager.slash("table moderate")).text
