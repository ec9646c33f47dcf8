from tests.support.clocks import begin, move


async def test_games_lists_my_tables_with_links_and_those_waiting_on_me_first(club):
    me, other = await begin(club, "men")
    await move(club, me)
    channels = [club.guild.create_text_channel(name) for name in ("slow", "quick")]
    for channel, deadline in zip(channels, ("2 days", "1h"), strict=True):
        await me.slash("new", game="men", deadline=deadline, channel=channel)
        await me.slash("start", channel=channel)

    rows = (await me.slash("games")).text.splitlines()[1:]
    for row, channel in zip(rows, [*channels[::-1], club.channel], strict=True):
        newest = club.posts(channel)[-1].stored.id
        assert f"https://discord.com/channels/{club.guild.id}/{channel.id}/{newest})" in row
    assert ["**Your turn**, due <t:" in row for row in rows] == [True, True, False]
    assert f"Waiting for {other.name}" in rows[2]
