from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.durations import DAY, WEEK
from bot.people.phrases.time_off import EXAMPLES, read_return
from engine.errors import Malformed
from tests.support.clocks import at

WEDNESDAY = at("2027-03-03T15:20+01:00")
PIECES = [
    "until ",
    "next ",
    "monday ",
    "the ",
    "3",
    "10",
    "/",
    "th ",
    "pm",
    ":30",
    "h",
    " ",
    "days",
    "tomorrow ",
    "march ",
    "9999",
    "-",
    ".",
]


def returns(text, now=WEDNESDAY, zone="Europe/Berlin"):
    moments = read_return(text, now, zone).moments
    return ", ".join(f"{datetime.fromtimestamp(m, ZoneInfo(zone)):%a %d %H:%M}" for m in moments)


@pytest.mark.parametrize(
    ("text", "back"),
    [
        ("two weeks", "Wed 17 15:20"),
        ("for 3 days", "Sat 06 15:20"),
        ("3 hours", "Wed 03 18:20"),
        ("tomorrow", "Thu 04 09:00"),
        ("until monday", "Mon 08 09:00"),
        ("Wednesday", "Wed 10 09:00"),
        ("back on the 10th", "Wed 10 09:00"),
        ("10/3", "Wed 10 09:00"),
        ("3/10", "Wed 10 09:00"),
        ("2027-03-10", "Wed 10 09:00"),
        ("friday 6pm", "Fri 05 18:00"),
        ("friday midnight", "Sat 06 00:00"),
        ("through friday", "Sat 06 09:00"),
        ("until 18h30", "Wed 03 18:30"),
        ("until noon", "Thu 04 12:00"),
        ("the weekend", "Mon 08 09:00"),
        ("until the weekend", "Sat 06 09:00"),
        ("next monday", "Mon 08 09:00"),
        ("next friday", "Fri 05 09:00, Fri 12 09:00"),
        ("friday next week", "Fri 12 09:00"),
        ("till tues next week", "Tue 09 09:00"),
        ("a week from today", "Wed 10 15:20"),
        ("3", "Sat 06 15:20, Wed 03 18:20"),
        ("for tonight", "Thu 04 09:00"),
        ("friday 7 in the evening", "Fri 05 19:00"),
        ("6 p.m. on friday", "Fri 05 18:00"),
        ("until 5 a.m.", "Thu 04 05:00"),
        ("fri 6", "Fri 05 06:00, Fri 05 18:00"),
        ("march 10 at 6pm", "Wed 10 18:00"),
        ("the day after tomorrow", "Fri 05 09:00"),
        ("until the tenth", "Wed 10 09:00"),
        ("until 10.03", "Wed 03 22:03, Thu 04 10:03, Wed 10 09:00"),
        ("10th-12th", "Sat 13 09:00"),
        ("none", ""),
        ("I'm back", ""),
    ],
)
def test_time_off_is_read_as_people_type_it(text, back):
    assert returns(text) == back


def test_days_are_the_players_own_through_a_change_of_the_clocks():
    assert returns("tomorrow", zone="Pacific/Auckland") == "Fri 05 09:00"
    assert returns("until monday", at("2027-03-26T12:00Z")) == "Mon 29 09:00"
    assert returns("until jan 2", at("2027-12-28T12:00Z")) == "Sun 02 09:00"


@pytest.mark.parametrize(
    "text",
    [
        "30m",
        "3 weeks",
        "until june",
        "yesterday",
        "6pm EST",
        "10:00 -5",
        "soon",
        "",
        "<t:1:F>",
        "1 day " * 30,
    ],
)
def test_a_refusal_gives_examples_that_work(text):
    with pytest.raises(Malformed) as refusal:
        returns(text)
    assert all(example in str(refusal.value) and returns(example) for example in EXAMPLES)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(
    st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=5).map("".join),
    st.integers(0, 365),
)
def test_any_text_ends_within_two_weeks_or_is_refused(text, days):
    now = WEDNESDAY + days * DAY
    try:
        moments = read_return(text, now, "America/Santiago").moments
    except Malformed as error:
        assert "until monday" in str(error)
    else:
        assert all(now < moment <= now + 2 * WEEK for moment in moments)
