import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.people.phrases.hours import EXAMPLES, read_quiet_hours
from bot.people.preferences import QuietHours
from engine.errors import Malformed

FUZZ = settings(derandomize=True, deadline=None, database=None, max_examples=300)
PIECES = ["22", "8", "12", "0", "24", "99", ":30", ":75", "am", "p", "-", " to ", "noon", " "]


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("22-8", "22:00–08:00"),
        ("22:30 - 07:00", "22:30–07:00"),
        ("midnight until noon", "00:00–12:00"),
        ("2300-0700", "23:00–07:00"),
        ("18-24", "18:00–00:00"),
        ("10p-8a", "22:00–08:00"),
        ("11-7am", "23:00–07:00"),
        ("9am-5", "09:00–17:00"),
        ("10 p.m. - 7 a.m.", "22:00–07:00"),
        ("from 10pm till 7am", "22:00–07:00"),
        ("between ten at night and seven in the morning", "22:00–07:00"),
        ("after 11pm, before 7am", "23:00–07:00"),
        ("9-5", "21:00–05:00 09:00–17:00"),
        ("10:05-8", "22:05–08:00 10:05–20:00"),
        ("none", ""),
    ],
)
def test_quiet_hours_are_read_as_people_type_them(text, hours):
    assert [str(span) for span in read_quiet_hours(text)] == hours.split()


@pytest.mark.parametrize("text", ["20-8:01", "10am-8am", "08-08", "22-12"])
def test_quiet_hours_last_at_most_twelve_hours(text):
    with pytest.raises(Malformed, match="at most 12 hours"):
        read_quiet_hours(text)


@st.composite
def released_clock(draw):
    """A time in the first release's grammar, and the minute that it stood for."""
    half = draw(st.sampled_from(["", "h", "am", "pm"]))
    hour = draw(st.integers(0, 12 if "m" in half else 24))
    minute = draw(st.none() | st.integers(0, 59))
    text = draw(st.sampled_from([f"{hour}", f"{hour:02}"]))
    if minute is not None:
        text += draw(st.sampled_from(["", ":", ".", "h"])) + f"{minute:02}"
    if "m" in half:
        hour = hour % 12 + 12 * (half == "pm")
    return text + draw(st.sampled_from(["", " "])) * bool(half) + half, hour % 24 * 60 + (
        minute or 0
    )


@FUZZ
@given(released_clock(), st.sampled_from(["-", " – ", "—", "to", " until "]), released_clock())
def test_what_the_first_release_took_means_what_it_meant(start, between, end):
    if 0 < (end[1] - start[1]) % 1440 <= 720:
        assert read_quiet_hours(start[0] + between + end[0]) == [QuietHours(start[1], end[1])]


@FUZZ
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=7).map("".join))
def test_any_text_is_quiet_hours_that_read_back_or_is_refused(text):
    try:
        spans = read_quiet_hours(text)
    except Malformed as error:
        assert all(example in str(error) and read_quiet_hours(example) for example in EXAMPLES)
    else:
        for span in spans:
            assert 0 < span.minutes <= 720 and read_quiet_hours(str(span)) == [span]
