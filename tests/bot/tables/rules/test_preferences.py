from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.durations import DAY, HOUR
from bot.people.phrases.hours import read_quiet_hours
from bot.people.preferences import Preferences, QuietHours
from tests.support.clocks import at

FUZZ = settings(derandomize=True, deadline=None, database=None, max_examples=300)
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
    ("hours", "moment", "awake"),
    [
        ("22-8", "2027-03-27T23:00Z", "2027-03-28T08:00+01:00"),
        ("22-8", "2027-10-30T23:00Z", "2027-10-31T08:00Z"),
        ("1:30-8", "2027-03-28T02:10+01:00", "2027-03-28T08:00+01:00"),
        ("22-1:30", "2027-10-31T01:10Z", "2027-10-31T01:30Z"),
    ],
)
def test_quiet_hours_follow_the_wall_clock_through_daylight_saving(hours, moment, awake):
    londoner = Preferences(zone="Europe/London", quiet=read_quiet_hours(hours)[0])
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
