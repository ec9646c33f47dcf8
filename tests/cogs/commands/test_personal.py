import pytest

from tests.support.clocks import begin, move


async def test_settings_are_kept_over_a_restart_and_dms_are_off_until_asked_for(club):
    me = club.friend("me")
    assert "**Pings by DM too** off" in (await me.slash("settings")).text
    await me.slash("settings", timezone="são paulo", quiet_hours="11pm-7am")
    await me.press("Turn on")
    await club.restart()
    shown = (await me.slash("settings")).text
    assert "America/Sao\\_Paulo" in shown
    assert "23:00–07:00" in shown
    assert "**Pings by DM too** on" in shown


async def test_a_mistyped_setting_loses_none_of_the_others(club):
    me = club.friend("me")
    shown = (await me.slash("settings", timezone="Berlni", quiet_hours="22-8", dms=True)).text
    assert "Did you mean Europe/Berlin?" in shown
    assert "22:00–08:00" in shown
    assert "only apply once you set your time zone" in shown

    await me.press("Change")
    shown = (await me.submit(zone="Berlin", quiet="6pm-9am")).text
    assert "at most 12 hours" in shown
    assert "Europe/Berlin" in shown
    assert "22:00–08:00" in shown


@pytest.mark.parametrize("zone", ["GMT+2", "EST", "../../etc/passwd"])
async def test_a_zone_that_would_not_mean_what_it_seems_is_refused(club, zone):
    shown = (await club.friend("me").slash("settings", timezone=zone)).text
    assert "I can't tell which time zone" in shown
    assert "**Time zone** not set" in shown


async def test_time_zones_autocomplete_by_city(club):
    me = club.friend("me").actor
    offered = await me.autocomplete(club.channel, "settings", "timezone", "new y")
    assert [choice["value"] for choice in offered] == ["America/New_York"]
    assert len(await me.autocomplete(club.channel, "settings", "timezone", "a")) == 25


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
