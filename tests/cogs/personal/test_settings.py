import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from cogs.lobby.controls import EditOptions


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


async def test_a_zone_is_understood_and_shown_back_with_its_time(club):
    me = club.friend("me")
    for typed, meant in {
        "EST": "Eastern Time (America/New\\_York)",
        "Atlanta": "Atlanta, Georgia (America/New\\_York)",
        "San Francisco": "San Francisco, California (America/Los\\_Angeles)",
        "NYC": "New York City, New York (America/New\\_York)",
        "Delhi": "Delhi, India (Asia/Kolkata)",
        "Milan": "Milan, Italy (Europe/Rome)",
        "CET": "Central European Time (Europe/Berlin)",
        "Eastern Time": "Eastern Time (America/New\\_York)",
        "Germany": "Germany (Europe/Berlin)",
        "UTC+2": "UTC+2",
        "GMT+1": "UTC+1",
    }.items():
        assert f"zone** {meant}, where it is" in (await me.slash("settings", timezone=typed)).text
    hour = datetime.fromisoformat(club.env.backend.now_iso()).hour
    assert f"where it is {(hour + 1) % 24:02}:" in me.panel.text


async def test_a_zone_with_several_meanings_is_asked_about_and_then_the_hours(club):
    me = club.friend("me")
    for typed, zone in ("IST", "Europe/Dublin"), ("USA", "America/Denver"):
        shown = await me.slash("settings", timezone=typed)
        assert "not set" in shown.text and zone in [each["value"] for each in shown.options]
    await me.slash("settings", timezone="Portland", quiet_hours="9-5:30")
    assert "America/New\\_York" in (await me.choose("America/New_York")).text
    assert me.panel.buttons[:2] == ["21:00–05:30", "09:00–17:30"]
    assert "**Quiet hours** 09:00–17:30" in (await me.press("09:00–17:30")).text


async def test_a_zone_is_cleared_by_none_or_by_emptying_its_field(club):
    me = club.friend("me")
    await me.slash("settings", timezone="Oslo")
    assert "not set" in (await me.slash("settings", timezone="none")).text
    await me.slash("settings", timezone="Oslo")
    await me.press("Change")
    assert "not set" in (await me.submit(zone="", quiet="")).text


async def test_quiet_hours_are_shown_back_on_the_24_hour_clock(club):
    me = club.friend("me")
    for typed, hours in {
        "10p-8a": "22:00–08:00",
        "11-7am": "23:00–07:00",
        "10 p.m. - 7 a.m.": "22:00–07:00",
        "from 10pm till 6am": "22:00–06:00",
    }.items():
        assert f"**Quiet hours** {hours}" in (await me.slash("settings", quiet_hours=typed)).text


async def test_a_mistyped_setting_loses_none_of_the_others_and_says_so(club):
    me = club.friend("me")
    shown = (await me.slash("settings", timezone="../passwd", quiet_hours="22-8", dms=True)).text
    assert "I know no place" in shown and "Saved: quiet hours and DMs." in shown
    assert "only apply once you set your time zone" in shown

    await me.press("Change")
    shown = (await me.submit(zone="Berlin", quiet="6pm-9am")).text
    assert "at most 12 hours" in shown and "Saved: time zone." in shown
    assert "Europe/Berlin" in shown and "22:00–08:00" in shown


async def test_a_mistyped_deadline_loses_none_of_a_tables_settings_and_says_so(club):
    host = club.friend("host")
    await host.slash("new", game="men", deadline="1h30")
    await host.send_control(str(EditOptions(1)))
    shown = await host.submit(deadline="soonish", pace=["open"])
    assert "still 1 hour 30 minutes. Your other choices are saved." in shown.text
    assert "Open pace (house rule)" in club.last_post.text


async def test_autocomplete_offers_places_and_takes_its_labels_back(club):
    me = club.friend("me")
    await me.slash("settings", timezone="UTC")
    first, *_ = await me.actor.autocomplete(club.channel, "settings", "timezone", "seatt")
    assert first["value"] == "America/Los_Angeles"
    assert "Los\\_Angeles" in (await me.slash("settings", timezone=first["name"])).text
    assert len(await me.actor.autocomplete(club.channel, "settings", "timezone", "a")) == 25


def moments(shown):
    return [int(moment) for moment in re.findall(r"<t:(\d+):[fF]>", shown.text)]


async def test_time_off_is_read_in_the_players_own_zone(club):
    me, now = club.friend("me"), datetime.fromisoformat(club.env.backend.now_iso())
    for typed, days in ("two weeks", 14), ("for 3 days", 3):
        (back,) = moments(await me.slash("away", time=typed))
        assert round((back - now.timestamp()) / 3600) == days * 24
    assert "I took that as UTC" in (await me.slash("away", time="tomorrow")).text
    await me.slash("settings", timezone="Tokyo")
    (back,) = moments(await me.slash("away", time="until monday"))
    assert f"{datetime.fromtimestamp(back, ZoneInfo('Asia/Tokyo')):%a %H:%M}" == "Mon 09:00"
    assert "UTC" not in me.panel.text


async def test_time_off_with_two_meanings_offers_both(club):
    me = club.friend("me")
    days, hours = moments(await me.slash("away", time="3", stand_in=True))
    assert days - hours == 69 * 3600
    shown = await me.press("Back then")
    assert moments(shown) == [days] and "stand-in" in shown.text


async def test_a_states_letters_are_never_taken_for_somewhere_far_away(club):
    me = club.friend("me")
    for typed, state in {
        "PA": "Pennsylvania",
        "WA": "Washington",
        "VIC": "Victoria",
        "SD": "South Dakota: Central Time",
        "IN": "Indiana: Eastern Time",
    }.items():
        shown = await me.slash("settings", timezone=typed)
        assert "not set" in shown.text and shown.options[0]["label"] == state
    assert "America/Chicago" in (await me.slash("settings", timezone="TX")).text


async def test_time_off_typed_on_a_sunday_morning_is_what_was_meant_or_a_question(club):
    me, today = club.friend("me"), datetime.fromisoformat(club.env.backend.now_iso())
    sunday = (today + timedelta(days=13 - today.weekday())).replace(hour=10, minute=0, second=0)
    await club.env.advance_time((sunday - today).total_seconds())
    wednesday = int((sunday + timedelta(days=3)).timestamp())
    for typed, days, is_question in (
        ("until 5:30", [(0, "17:30"), (1, "05:30")], True),
        ("friday-sunday", [(1, "09:00"), (8, "09:00")], True),
        ("tuesday to thursday", [(5, "09:00")], True),
        ("for tomorrow", [(2, "09:00")], False),
        (f"<t:{wednesday}:F>", [(3, "10:00")], False),
    ):
        shown = await me.slash("away", time=typed)
        back = [datetime.fromtimestamp(moment, UTC) for moment in moments(shown)]
        assert [((each.date() - sunday.date()).days, f"{each:%H:%M}") for each in back] == days
        assert ("Back then" in shown.buttons) == is_question


async def test_numbers_may_be_typed_as_words(club):
    me = club.friend("me")
    await me.slash("new", game="men", deadline="thirty-six hours")
    assert "1 day 12 hours" in club.last_post.text
