"""/tables, and what makes a table easy to find and fill: a name, seats and a thread."""

import discord
import pytest

from bot.tables.model import Status
from cogs.club import open_tables
from testkit.games.party import make
from tests.support.clocks import begin, now
from tests.support.lobbies import end, links, make_invite_only, other_server


async def test_tables_says_what_each_is_and_seats_me_from_another_channel(club):
    due, _ = await begin(club, "men", name="Old hands", deadline="2h")
    asked, den = now(club), club.guild.create_text_channel("den")
    host, newcomer = club.friend("Host"), club.friend("Newcomer")
    await host.slash("new", game="men", pace="open", name="All welcome", seats=4, channel=den)
    await club.wait(hours=1)

    shown = await newcomer.slash("tables")
    lobby, game = shown.text.split("### In play")
    for fact in ("**All welcome**", "Of Monsters and Men", "3 seats free · Host", "open pace"):
        assert fact in lobby
    assert f"/{den.id}/{club.posts(den)[0].stored.id})" in lobby
    assert "**Old hands**" in game and "2 hours a turn" in game
    waiting, since = game.split(", since <t:")
    assert waiting.endswith(f"Waiting for {due.name}")
    assert abs(int(since.split(":")[0]) - asked) < 60
    assert [label for label, _ in links(shown)] == ["Watch"]

    ((_, way),) = links(await newcomer.press("Join"))
    assert f"/{den.id}/" in way
    assert "**Newcomer**" in club.posts(den)[0].text
    assert [label for label, _ in links(await newcomer.slash("tables"))] == ["Go", "Watch"]


async def test_tables_hides_channels_and_threads_that_i_cannot_see(club):
    insider, outsider = club.friends(2)
    staff = await club.hidden_channel("staff", insider)
    places = (
        staff,
        await club.thread("under", parent=staff),
        await club.thread("ours", private_to=[insider]),
    )
    for place in places:
        await insider.slash("new", game="men", name="Hush", channel=place)
    assert (await insider.slash("tables")).text.count("Hush") == 3
    assert "no open table" in (await outsider.slash("tables")).text
    for table in (1, 2, 3):
        assert "cannot see" in (await outsider.send_control(f"mt:join-listed:{table}")).text
        assert (await club.session(table)).table.users == [insider.id]


async def test_one_servers_tables_are_neither_listed_nor_joined_from_another(club):
    host, traveller = club.friends(2)
    await host.slash("new", game="men", name="Ours")
    abroad, channel = await other_server(club, traveller)
    assert "no open table" in (await abroad.slash("tables", channel=channel)).text
    assert "cannot see" in (await abroad.send_control("mt:join-listed:1")).text
    assert (await club.session()).table.users == [host.id]


async def test_join_is_offered_only_where_it_would_work(club):
    host, viewer = club.friend("Host"), club.friend("Viewer")
    closed, full, party = map(club.guild.create_text_channel, ("closed", "full", "party"))
    await host.slash("new", game="men", channel=closed)
    await make_invite_only(host, channel=closed)
    await host.slash("new", game="men", computers=9, channel=full)
    shown = await viewer.slash("tables")
    assert "Invite-only" in shown.text and "Full" in shown.text and not shown.buttons

    await host.slash("new", game="party", computers=1, seats=2, channel=party)
    await make(host, channel=party)
    await viewer.slash("tables")
    assert "Come in!" in (await viewer.press("Join")).text


async def test_tables_turns_pages_and_drops_a_table_that_has_closed(club, monkeypatch):
    monkeypatch.setattr(open_tables, "TABLES_A_PAGE", 2)
    host = club.friend("Host")
    await host.slash("new", game="men", name="First")
    for name in ("Second", "Third"):
        await host.slash("new", game="men", name=name, thread=True)
    assert "First" not in (await host.slash("tables")).text
    assert "First" in (await host.press("Next")).text
    assert host.panel.buttons == ["Previous"]
    await end(host)
    shown = await host.send_control("mt:tables:0:1")
    assert "First" not in shown.text and "Third" in shown.text and not shown.buttons


async def test_a_name_stays_text_and_only_the_host_changes_it(club):
    host, guest = club.friends(2)
    await host.slash("new", game="men", name="@everyone **[x](y)**")
    lobby, escaped = club.last_post, r"\@everyone \*\*\[x\](y)\*\*"
    for shown in (lobby, await guest.slash("tables"), await host.slash("games")):
        assert escaped in shown.text
    assert "Only the host" in (await guest.send_control("mt:name-seats:1")).text
    await host.press("Players", on=lobby)
    await host.press("Name and seats")
    await host.submit(name="Tuesday  club", seats=["3"])
    assert "Tuesday club" in lobby.text and "1 of 3" in lobby.text


async def test_a_table_starts_by_itself_when_its_seats_are_full_and_nobody_is_choosing(club):
    host, chooser, last, late = club.friends(4)
    await host.slash("new", game="men", pace="open", seats=3)
    lobby = club.last_post
    assert "3 players take about" in lobby.text
    await chooser.press("Choose race", on=lobby)
    await last.slash("join")
    assert f"Waiting for **{chooser.name}**" in lobby.text
    assert "is full" in (await late.slash("join")).text

    await club.restart()
    await chooser.choose("Dwarves")
    await chooser.press("Start here")
    assert "Round 1" in club.last_post.text
    assert club.last_post.pinged == {host.id, last.id}
    assert "Play this round" in chooser.panel.buttons


async def test_a_full_party_starts_once_every_monster_is_made(club):
    host, guest = club.friends(2)
    await host.slash("new", game="party", seats=2)
    await guest.slash("join")
    await make(host)
    assert (await club.session()).table.status is Status.LOBBY
    await make(guest)
    assert (await club.session()).table.status is Status.PLAYING


async def test_seats_that_cannot_work_are_explained_and_open_nothing(club):
    host = club.friend("Host")
    assert "seats 2 to" in (await host.slash("new", game="party", seats=1)).text
    assert "only 1 seat" in (await host.slash("new", game="men", seats=2, computers=2)).text
    assert not club.posts()


async def test_a_busy_channel_offers_a_thread_that_keeps_all_that_was_asked_for(club):
    first, host, guest = club.friends(3)
    await first.slash("new", game="men")
    asked = {"pace": "printed", "deck": "lean", "computers": 1, "seats": 4, "deadline": "3h"}
    await host.slash("new", game="men", preset="quick", name=r"1. *Us* \ `/new`", **asked)
    assert not club.channel.threads

    await club.restart()
    await host.press("Open a thread")
    (thread,) = club.channel.threads
    session = await club.session(2)
    table = session.table
    assert table.name == thread.name == r"1. *Us* \ `/new`"
    assert (table.channel, table.seats, table.deadline) == (thread.id, 4, 3 * 3600)
    assert (session.options.pace, session.options.deck, len(table.players)) == (
        "printed",
        "lean",
        2,
    )

    await guest.slash("tables")
    await guest.press("Join")
    members = await club.bot.get_channel(thread.id).fetch_members()
    assert {host.id, guest.id} <= {member.id for member in members}
    assert first.id not in {member.id for member in members}


async def test_a_busy_channel_where_no_thread_can_be_opened_says_what_to_do(club):
    denied = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    host, bare = club.friend("Host"), club.guild.create_text_channel("bare", overwrites=denied)
    await host.slash("new", game="men", channel=bare)
    refusal = await host.slash("new", game="men", channel=bare)
    assert "already has a game" in refusal.text and not refusal.buttons


@pytest.mark.parametrize("then", ["chooses", "is ready", "wanders off"])
async def test_the_last_to_join_a_table_that_starts_by_itself_chooses_first(club, then):
    host, last = club.friends(2)
    await host.slash("new", game="men", seats=2)
    assert "starts once you have chosen" in (await last.press("Join", on=club.last_post)).text
    await club.wait(9 * 60)
    assert (await club.session()).table.status is Status.LOBBY
    if then == "chooses":
        await last.choose("Dwarves")
        await last.press("Start here")
        assert f"**Dwarves** ({last.name})" in (await last.slash("board")).text
    elif then == "is ready":
        assert "has begun" in (await last.press("I'm ready")).text
    else:
        await club.wait(2 * 60)
    assert (await club.session()).table.status is Status.PLAYING
