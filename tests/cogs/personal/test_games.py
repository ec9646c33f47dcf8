import re

from bot.tables.rules import pinging
from tests.support.clocks import begin, move
from tests.support.lobbies import other_server


async def test_games_lists_my_tables_with_links_and_those_waiting_on_me_first(club):
    me, other = await begin(club, "men")
    await move(club, me)
    channels = [club.guild.create_text_channel(name) for name in ("slow", "quick")]
    for channel, deadline in zip(channels, ("2 days", "1h"), strict=True):
        await me.slash("new", game="men", deadline=deadline, channel=channel)
        await me.slash("start", channel=channel)
    await club.wait(pinging.AT_THE_TABLE + 1)

    rows = (await me.slash("games")).text.splitlines()[1:]
    for row, channel in zip(rows, [*channels[::-1], club.channel], strict=True):
        newest = [post for post in club.posts(channel) if post.pictures][-1].stored.id
        assert f"https://discord.com/channels/{club.guild.id}/{channel.id}/{newest})" in row
    assert ["**Your turn**, due <t:" in row for row in rows] == [True, True, False]
    assert f"Waiting for {other.name}" in rows[2]


async def test_games_shows_all_of_fifty_tables_in_pages_with_the_urgent_first(club):
    me = club.friend("Me")
    channels = [club.guild.create_text_channel(f"c{number}") for number in range(50)]
    for channel in channels[:-1]:
        await me.slash("new", game="men", name="n" * 60, channel=channel)
    await me.slash("new", game="men", seats=1, channel=channels[-1])
    pages = [(await me.slash("games")).text]
    while "Next" in me.panel.buttons:
        pages.append((await me.press("Next")).text)
    listed = [int(channel) for channel in re.findall(r"<#(\d+)>", "".join(pages))]
    assert listed == [channel.id for channel in (channels[-1], *channels[:-1])]


async def test_games_shows_no_name_from_another_server(club):
    me, other = await begin(club, "men", name="Hush")
    await move(club, me)
    abroad, channel = await other_server(club, me)
    shown = (await abroad.slash("games", channel=channel)).text
    assert f"<#{club.channel.id}>" in shown
    assert "Hush" not in shown and other.name not in shown
