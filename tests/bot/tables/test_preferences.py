from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.durations import DAY, HOUR
from bot.tables.preferences import Preferences, QuietHours, read_quiet_hours
from engine.errors import Malformed
from tests.support.clocks import at

FUZZ = settings(derandomize=True, deadline=None, database=None, max_examples=300)
PIECES = ["22", "8", "12", "0", "24", "99", ":30", ":75", "am", "pm", "-", " to ", "noon", " "]
CLOCK_CHANGES = [
    ("Europe/London", "2027-03-28T01:00Z"),
    ("Europe/London", "2027-10-31T01:00Z"),
    ("America/Santiago", "2027-09-05T04:00Z"),
    ("America/Santiago", "2027-04-04T03:00Z"),
    ("Australia/Lord_Howe", "2027-10-02T15:30Z"),
]
QUIET = st.builds(
    lambda start, length: QuietHours(start, (start + length) % 1440),
    st.integers(0, 1439),
    st.integers(1, 720),
)


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("22-8", "22:00–08:00"),
        ("22:30 - 07:00", "22:30–07:00"),
        ("10PM to 8am", "22:00–08:00"),
        ("midnight until noon", "00:00–12:00"),
        ("2300-0700", "23:00–07:00"),
        ("18-24", "18:00–00:00"),
        ("none", "None"),
    ],
)
def test_quiet_hours_are_read_as_people_type_them(text, hours):
    assert str(read_quiet_hours(text)) == hours


@pytest.mark.parametrize("text", ["20-8:01", "10-8", "8-8"])
def test_quiet_hours_last_at_most_twelve_hours(text):
    with pytest.raises(Malformed, match="at most 12 hours"):
        read_quiet_hours(text)


@FUZZ
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=7).map("".join))
def test_any_text_is_quiet_hours_that_read_back_or_is_refused(text):
    try:
        quiet = read_quiet_hours(text)
    except Malformed as error:
        assert "22-8" in str(error)
    else:
        assert quiet is None or 0 < quiet.minutes <= 720
        assert read_quiet_hours(str(quiet)) == quiet


@pytest.mark.parametrize(
    ("hours", "moment", "awake"),
    [
        ("22-8", "2027-03-27T23:00Z", "2027-03-28T08:00+01:00"),
        ("22-8", "2027-10-30T23:00Z", "2027-10-31T08:00Z"),
        ("1:30-8", "2027-03-28T02:10+01:00", "2027-03-28T08:00+01:00"),
        ("22-1:30", "2027-10-31T01:10Z", "2027-10-31T01:30Z"),
    ],
)
def test_quiet_hours_follow_the_wall_clock_through_daylight_saving(hours, moment, awake):
    londoner = Preferences(zone="Europe/London", quiet=read_quiet_hours(hours))
    assert londoner.awake_at(at(moment)) == at(awake)


@FUZZ
@given(st.sampled_from(CLOCK_CHANGES), st.integers(-DAY, DAY), QUIET)
def test_nobody_is_woken_in_their_quiet_hours_nor_left_asleep(change, offset, quiet):
    zone, moment = change[0], at(change[1]) + offset
    person = Preferences(zone=zone, quiet=quiet)
    awake = person.awake_at(moment)
    wall = datetime.fromtimestamp(awake, ZoneInfo(zone))
    assert (wall.hour * 60 + wall.minute - quiet.start) % 1440 >= quiet.minutes
    assert 0 <= awake - moment <= quiet.minutes * 60 + HOUR
    assert person.awake_at(awake) == awake
